import { type Command, InvalidArgumentError, Option } from 'commander';
import { mapTitle, numberIn, WHOLE } from './arguments.ts';
import type { FromGeoOptions } from './map-from-geo.ts';

export function addFromGeo(map: Command): void {
  map
    .command('from-geo')
    .description('make a map of a real place')
    .requiredOption('--center <lon,lat>', 'the middle of the map, in degrees east and north', lonLat)
    .requiredOption('--km <number>', 'the distance between neighbouring hex centres', decimal)
    .requiredOption('--size <CxR>', 'columns and rows, up to 320x320', size)
    .addOption(new Option('--orientation <top>', 'of the hexes').choices(['flat', 'pointy']).default('flat'))
    .option('--title <text>', 'by default, the centre', mapTitle)
    .option('--land <file>', 'polygons; only the files given are then used')
    .option('--lakes <file>', 'polygons')
    .option('--rivers <file>', 'lines')
    .option('--mountains <file>', 'polygons, ridge lines or peaks')
    .option('--places <file>', 'points, with a "name" and perhaps a "population"')
    .requiredOption('-o, --output <file>', 'the .hexmap file to write')
    .option('--json', 'print one line of JSON')
    .addHelpText(
      'after',
      `
The files are GeoJSON of up to 32 MB; - is standard input. With none, the coasts, lakes and
rivers come from Natural Earth.

Examples:
  pastimery map from-geo --center 137,37 --km 25 --size 80x70 -o japan.hexmap
  pastimery map from-geo --center -4.5,54.2 --km 1 --size 50x60 --land man.geojson -o man.hexmap`,
    )
    .action(async (options: FromGeoOptions) => {
      await (await import('./map-from-geo.ts')).mapFromGeo(options);
    });
}

function decimal(text: string): number {
  if (Number.isNaN(numberIn(text))) throw new InvalidArgumentError('It must be a number such as 45 or 2.5.');
  return numberIn(text);
}

function lonLat(text: string): [number, number] {
  const parts = text.split(',').map(numberIn);
  if (parts.length !== 2 || parts.some(Number.isNaN))
    throw new InvalidArgumentError('It must be a longitude and a latitude, such as -3.7,40.4.');
  return [parts[0]!, parts[1]!];
}

function size(text: string): FromGeoOptions['size'] {
  const parts = new RegExp(`^${WHOLE} *[x×] *${WHOLE}$`, 'i').exec(text.trim());
  if (!parts) throw new InvalidArgumentError('It must be columns and rows, such as 100x80.');
  return { columns: Number(parts[1]), rows: Number(parts[2]) };
}

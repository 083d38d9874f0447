import { type Command, InvalidArgumentError, Option } from 'commander';
import { numberIn, WHOLE, wholeNumber } from '../../terminal/arguments.ts';
import { INFERRED, type Part, PARTS, SURVEYED } from '../geography/earth/parts.ts';
import type { FromGeoOptions } from './from-geo.ts';
import type { ExportOptions } from './export.ts';
import type { ImportOptions } from './import.ts';
import type { MergeOptions } from './merge.ts';
import type { SetOptions } from './set.ts';
import type { SymbolsOptions } from './symbols.ts';

const LONGEST_TITLE = 200;

export function addMapCommands(program: Command): void {
  const map = program
    .command('map')
    .description('work with hex maps')
    .addHelpText('after', '\nExample:\n  pastimery map info island.hexmap');
  addInfo(map);
  addSet(map);
  addSymbols(map);
  addMerge(map);
  addImport(map);
  addExport(map);
  addFromGeo(map);
}

function addInfo(map: Command): void {
  map
    .command('info')
    .description('print a map’s title, size and variants')
    .argument('<map>', 'a .hexmap file, or europe; - is standard input')
    .option('--json', 'print one line of JSON')
    .addHelpText('after', '\nExample:\n  pastimery map info island.hexmap --json')
    .action(async (name: string, options: { json?: boolean }) => {
      await (await import('./info.ts')).mapInfo(name, options.json ?? false);
    });
}

function addSet(map: Command): void {
  map
    .command('set')
    .description('change one hex of a map file, or its style, tints and pictures, in place')
    .argument('<map>', 'a .hexmap file')
    .argument('[hex]', 'its column and row, such as 0312')
    .argument('[field=value...]', 'the changes')
    .option('--variant <name>', 'the variant to change; not needed if the map has only one')
    .addOption(new Option('--style <style>', 'how the map is drawn').choices(['classic', 'ink', 'painted']))
    .option('--caption <text>', 'a line under the variant’s title, such as "Borders are approximate"')
    .option(
      '--tint <realm=colour>',
      'a realm’s tint in the variant, such as "France=#3d7dca"; may be repeated',
      collect,
    )
    .option(
      '--picture <file>',
      'add a PNG, JPEG, GIF or WebP as a symbol that has the file’s name; may be repeated',
      collect,
    )
    .option('--author <name>', 'the name that a clash will show for these changes')
    .option('--json', 'print one line of JSON for each field')
    .addHelpText(
      'after',
      `
In the base, which every variant shares:
  terrain=hills        sea, lake, plain, hills, mountain, or a kind of the map's own
  river=N,NE           hexsides, by compass point or by the neighbour's id; also strait, cliff
In a variant:
  cover=forest         or marsh
  settlement=town      village, town, city or capital
  name=Ulm, label=Swabia
  road=S,0413          hexsides again; also railway, trail, canal, ferry, border, wall
In the only variant, or the one that --variant names, or else in the base:
  realm=France         the hex's country or owner
  symbol=ruin          an id or a name from "map symbols", or a picture's name; up to four
Secrets, which viewers and exports do not get:
  secret:hex=true      hides the hex; false reveals it
  secret:label=true    keeps that field secret; also settlement, name, symbol, note or your own
note=TEXT shows a mark on the hex. Any other field is your own, and holds text. Both go in the
base unless --variant is given.
Water clears the hex's cover in every variant, as it does in the editor.

FIELD= clears a field, and naming a field twice makes a list. FIELD+=VALUE adds to a list or
to the hexsides, and FIELD-=VALUE takes away.

Examples:
  pastimery map set island.hexmap 0312 terrain=hills river+=NE goods=salt goods=iron
  pastimery map set island.hexmap 0312 settlement=town name=Ulm cover= --variant 1805
  pastimery map set island.hexmap 0312 realm=Baden border=N,NE --tint "Baden=#e9b024"
  pastimery map set island.hexmap 0312 symbol=ruin symbol=ogre --picture ogre.png`,
    )
    .action(async (file: string, hex: string | undefined, changes: string[], options: SetOptions) => {
      await (await import('./set.ts')).mapSet(file, hex, changes, options);
    });
}

function addSymbols(map: Command): void {
  map
    .command('symbols')
    .description('list the symbols that a hex can show')
    .argument('[word...]', 'only those that fit these words')
    .option('--map <map>', 'list this map’s own pictures too')
    .option('--json', 'print one line of JSON for each')
    .addHelpText('after', '\nExample:\n  pastimery map symbols harbour')
    .action(async (words: string[], options: SymbolsOptions) => {
      await (await import('./symbols.ts')).mapSymbols(words, options);
    });
}

function addMerge(map: Command): void {
  map
    .command('merge')
    .description('bring copies of one map into step, and list where they clash')
    .argument('<map...>', '.hexmap files that began as one map, or europe; - is standard input')
    .requiredOption('-o, --output <file>', 'the .hexmap file to write; it may be one of them')
    .option('--json', 'print one line of JSON')
    .addHelpText(
      'after',
      `
The order makes no difference. Where two copies changed one field, the result shows one value and
keeps the other: open it in the editor to choose.

Example:
  pastimery map merge island.hexmap from-ben.hexmap -o island.hexmap`,
    )
    .action(async (names: string[], options: MergeOptions) => {
      await (await import('./merge.ts')).mapMerge(names, options);
    });
}

function addImport(map: Command): void {
  map
    .command('import')
    .description('make a map from a Tiled, Worldographer, Wesnoth or Text Mapper file, or from our own JSON')
    .argument('<file>', 'the file, of up to 32 MB and 320×320 hexes; - is standard input')
    .requiredOption('-o, --output <file>', 'the .hexmap file to write')
    .option('--title <text>', 'the map’s title; by default, the file’s name', mapTitle)
    .option('--tile <name=meaning>', 'what a tile means, in place of the guess; may be repeated', collect)
    .option('--layer <name>', 'read only this layer; may be repeated', collect)
    .option('--skip-layer <name>', 'leave this layer out; may be repeated', collect)
    .option('--json', 'print one line of JSON')
    .addHelpText(
      'after',
      `
It prints the layers, each tile with its meaning, and what was skipped. A meaning is a terrain, a
cover or a settlement, or several joined by +. "empty" leaves the tile's hexes empty.

Examples:
  pastimery map import island.tmx -o island.hexmap
  pastimery map import island.tmx -o island.hexmap --tile "tiles 3=sea" --tile "tiles 7=hills+forest"
  pastimery map import front.tmx -o front.hexmap --layer terrain --layer towns`,
    )
    .action(async (file: string, options: ImportOptions) => {
      await (await import('./import.ts')).mapImport(file, options);
    });
}

function collect(value: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), value];
}

function addExport(map: Command): void {
  const command = map
    .command('export')
    .description('write one variant of a map in another format')
    .argument('<map>', 'a .hexmap file, or europe; - is standard input')
    .requiredOption('-o, --output <file>', 'the file to write; its extension chooses the format')
    .option('--variant <name>', 'the variant; by default, the first')
    .option('--base', 'the base alone, with no variant')
    .addOption(
      new Option('--for <reader>', 'only a referee’s has the secrets; by default, players').choices([
        'players',
        'referee',
      ]),
    )
    .option('--json', 'print one line of JSON')
    .addHelpText(
      'after',
      `
Formats:
  .svg    a picture whose names stay text
  .png    a picture in pixels
  .pdf    sheets to print at a true size and put together
  .tmx    Tiled, with its tiles inside
  .tmj    Tiled's JSON, with its tiles beside it as NAME.tiles.png
  .json   every field of every hex
  .csv    a line for each hex that has terrain
  .geojson  hexes and lines where they lie on Earth, for a map of a real place
  .hexmap a copy of every variant, without the history

Examples:
  pastimery map export island.hexmap --variant 1805 -o island.tmx
  pastimery map export island.hexmap --hex-mm 19 --paper letter -o island.pdf`,
    )
    .action(async (name: string, options: ExportOptions) => {
      await (await import('./export.ts')).mapExport(name, options);
    });
  addPictureFlags(command);
}

function addPictureFlags(command: Command): void {
  command
    .addOption(
      new Option('--style <style>', 'SVG, PNG and PDF: how it is drawn (default: the map’s own)').choices([
        'classic',
        'ink',
        'painted',
      ]),
    )
    .option(
      '--hex-pixels <n>',
      'SVG and PNG: a hex’s size between opposite sides (default: 64, or less for a large PNG)',
      wholeNumber(512, 2),
    )
    .option('--hex-mm <n>', 'PDF: a hex’s true size between opposite sides (default: 16)', millimetres)
    .option('--paper <size>', 'PDF: a4, letter or a3 (default: a4)', (text) => text.toLowerCase())
    .option('--numbers', 'draw hex numbers even on hexes that are too small for them')
    .option('--no-numbers', 'leave out hex numbers')
    .option('--no-legend', 'leave out the title, the legend and a PDF’s index of sheets');
}

function millimetres(text: string): number {
  const number = numberIn(text.replace(/mm$/i, '').replace(',', '.'));
  if (number >= 0) return number;
  throw new InvalidArgumentError('It must be a number of millimetres, such as 16 or 12.7.');
}

function addFromGeo(map: Command): void {
  map
    .command('from-geo')
    .description('make a map of a real place')
    .addOption(
      new Option(
        '--place <name>',
        'a town, country, region, river or the like, to put in the middle',
      ).conflicts('center'),
    )
    .option('--center <lon,lat>', 'or else the middle, in degrees east and north', lonLat)
    .option(
      '--km <number>',
      'the distance between neighbouring hex centres; by default, what shows the place',
      decimal,
    )
    .option('--size <CxR>', 'columns and rows, up to 320x320 (default: 60x45)', size)
    .addOption(new Option('--orientation <top>', 'of the hexes').choices(['flat', 'pointy']).default('flat'))
    .option('--title <text>', 'by default, the place or the centre', mapTitle)
    .option('--without <parts>', 'what to leave out, parted by commas; may be repeated', partList)
    .option('--elevation <file>', 'heights, as GeoTIFF or HGT; may be repeated', collect)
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
The map comes from the built-in atlas: Natural Earth, NASA's SRTM30 and Blue Marble, and GeoNames.
Of namesakes the largest is taken; "Paris, Texas" names another. The parts to leave out are:
  ${SURVEYED.join(', ')}
  ${INFERRED.join(', ')}   which are not surveyed; "inferred" is all of these

A file replaces its layer of the atlas. Shapes are GeoJSON, KML, KMZ, GPX or shapefiles (the .shp,
or a zip), of up to 32 MB; - is standard input.

Examples:
  pastimery map from-geo --place Korea --km 20 --size 45x60 -o korea.hexmap
  pastimery map from-geo --place Bastogne --km 1 --elevation N50E005.hgt --without inferred -o bastogne.hexmap
  pastimery map from-geo --center 137,37 --km 25 --size 80x70 -o japan.hexmap
  pastimery map from-geo --center -4.5,54.2 --km 1 --size 50x60 --land man.geojson -o man.hexmap`,
    )
    .action(async (options: FromGeoOptions) => {
      await (await import('./from-geo.ts')).mapFromGeo(options);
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

function partList(text: string, earlier: Part[] = []): Part[] {
  const words = text.split(',').map((word) => word.trim().toLowerCase());
  const named = words.map((word): readonly Part[] =>
    word === 'inferred' ? INFERRED : PARTS.filter((part) => part === word),
  );
  if (named.every(({ length }) => length > 0)) return [...earlier, ...named.flat()];
  throw new InvalidArgumentError(`It must be some of ${PARTS.join(', ')} or inferred.`);
}

function size(text: string): FromGeoOptions['size'] {
  const parts = new RegExp(`^${WHOLE} *[x×] *${WHOLE}$`, 'i').exec(text.trim());
  if (!parts) throw new InvalidArgumentError('It must be columns and rows, such as 100x80.');
  return { columns: Number(parts[1]), rows: Number(parts[2]) };
}

function mapTitle(text: string): string {
  if (text.length <= LONGEST_TITLE) return text;
  throw new InvalidArgumentError(`It must be at most ${LONGEST_TITLE} characters long.`);
}

import type { Command } from 'commander';
import { mapTitle } from './arguments.ts';
import type { ExportOptions } from './map-export.ts';
import { addPictureFlags } from './map-picture-flags.ts';
import type { ImportOptions } from './map-import.ts';

export function addExchangeCommands(map: Command): void {
  addImport(map);
  addExport(map);
}

function addImport(map: Command): void {
  map
    .command('import')
    .description('make a map from a Tiled, Wesnoth or Text Mapper file, or from our own JSON')
    .argument('<file>', 'the file, of up to 32 MB and 320×320 hexes; - is standard input')
    .requiredOption('-o, --output <file>', 'the .hexmap file to write')
    .option('--title <text>', 'the map’s title; by default, the file’s name', mapTitle)
    .option(
      '--tile <name=meaning>',
      'what a tile means, in place of the guess; may be repeated',
      (rule: string, earlier: string[] | undefined) => [...(earlier ?? []), rule],
    )
    .option('--json', 'print one line of JSON')
    .addHelpText(
      'after',
      `
It prints each tile with its meaning, and what was skipped. A meaning is a terrain, a cover or a
settlement, or several joined by +. "empty" leaves the tile's hexes empty.

Examples:
  pastimery map import island.tmx -o island.hexmap
  pastimery map import island.tmx -o island.hexmap --tile "tiles 3=sea" --tile "tiles 7=hills+forest"`,
    )
    .action(async (file: string, options: ImportOptions) => {
      await (await import('./map-import.ts')).mapImport(file, options);
    });
}

function addExport(map: Command): void {
  const command = map
    .command('export')
    .description('write one variant of a map in another format')
    .argument('<map>', 'a .hexmap file, or europe; - is standard input')
    .requiredOption('-o, --output <file>', 'the file to write; its extension chooses the format')
    .option('--variant <name>', 'the variant; by default, the first')
    .option('--base', 'the base alone, with no variant')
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

Examples:
  pastimery map export island.hexmap --variant 1805 -o island.tmx
  pastimery map export island.hexmap --hex-mm 19 --paper letter -o island.pdf`,
    )
    .action(async (name: string, options: ExportOptions) => {
      await (await import('./map-export.ts')).mapExport(name, options);
    });
  addPictureFlags(command);
}

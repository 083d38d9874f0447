import type { Command } from 'commander';
import { addExchangeCommands } from './map-exchange-commands.ts';
import { addFromGeo } from './map-geo-command.ts';
import type { SetOptions } from './map-set.ts';

/** Each command of the group is added by a function of its own, which may live in another file. */
export function addMapCommands(program: Command): void {
  const map = program
    .command('map')
    .description('work with hex maps')
    .addHelpText('after', '\nExample:\n  pastimery map info island.hexmap');
  addInfo(map);
  addSet(map);
  addExchangeCommands(map);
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
      await (await import('./map-info.ts')).mapInfo(name, options.json ?? false);
    });
}

function addSet(map: Command): void {
  map
    .command('set')
    .description('change one hex of a map file, in place')
    .argument('<map>', 'a .hexmap file')
    .argument('<hex>', 'its column and row, such as 0312')
    .argument('<field=value...>', 'the changes')
    .option('--variant <name>', 'the variant to change; not needed if the map has only one')
    .option('--json', 'print one line of JSON for each field')
    .addHelpText(
      'after',
      `
In the base, which every variant shares:
  terrain=hills        sea, lake, plain, hills, mountain, or a kind of the map's own
  river=N,NE           hexsides, by compass point or by the neighbour's id; also strait
In a variant:
  cover=forest         or marsh
  settlement=town      village, town, city or capital
  name=Ulm, label=Swabia
  road=S,0413          hexsides again; also railway
Any other field is your own, and holds text. It goes in the base unless --variant is given.

FIELD= clears a field, and naming a field twice makes a list. FIELD+=VALUE adds to a list or
to the hexsides, and FIELD-=VALUE takes away.

Examples:
  pastimery map set island.hexmap 0312 terrain=hills river+=NE goods=salt goods=iron
  pastimery map set island.hexmap 0312 settlement=town name=Ulm cover= --variant 1805`,
    )
    .action(async (file: string, hex: string, changes: string[], options: SetOptions) => {
      await (await import('./map-set.ts')).mapSet(file, hex, changes, options);
    });
}

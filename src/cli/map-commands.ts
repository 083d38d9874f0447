import type { Command } from 'commander';
import { addExchangeCommands } from './map-exchange-commands.ts';
import { addFromGeo } from './map-geo-command.ts';
import type { MergeOptions } from './map-merge.ts';
import type { SetOptions } from './map-set.ts';

/** Each command of the group is added by a function of its own, which may live in another file. */
export function addMapCommands(program: Command): void {
  const map = program
    .command('map')
    .description('work with hex maps')
    .addHelpText('after', '\nExample:\n  pastimery map info island.hexmap');
  addInfo(map);
  addSet(map);
  addMerge(map);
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
    .option('--author <name>', 'the name that a clash will show for these changes')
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
      await (await import('./map-merge.ts')).mapMerge(names, options);
    });
}

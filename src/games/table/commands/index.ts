import { type Command, Option } from 'commander';
import type { LoadGame } from '../../../core/contract.ts';
import type { ImportOptions } from './import.ts';
import type { PrintOptions } from './print.ts';

export function addCommands(table: Command, loadGame: LoadGame): void {
  const importing = 'pastimery table import game.vmod -o game.table.json';
  const printing = 'pastimery table print skirmish -o skirmish.pdf';
  table
    .description('open VASSAL modules as tables, and print tables and scenarios')
    .addHelpText('after', `\nExamples:\n  ${importing}\n  ${printing}`);

  table
    .command('import')
    .description('make a table of a VASSAL module, and list what is left out')
    .argument('<file>', 'a .vmod; - is standard input')
    .requiredOption('-o, --output <file>', 'the table’s file, with its pictures in it')
    .option('--json', 'print one line of JSON')
    .addHelpText('after', `\nExample:\n  ${importing}`)
    .action(async (file: string, options: ImportOptions) =>
      (await import('./import.ts')).importModule(file, options),
    );

  table
    .command('print')
    .description('write a PDF of counter sheets at true size, set-up maps and charts')
    .argument(
      '<file>',
      'a table’s file, a scenario’s or a .vmod, or the name of a built-in table or scenario',
    )
    .requiredOption('-o, --output <file>', 'the PDF')
    .option(
      '--parts <list>',
      'any of counters, setups, charts and boards, with commas',
      'counters,setups,charts',
    )
    .addOption(new Option('--paper <size>', 'the paper').choices(['a4', 'letter', 'a3']).default('a4'))
    .option('--json', 'print one line of JSON')
    .addHelpText('after', `\nExample:\n  ${printing}`)
    .action(async (file: string, options: PrintOptions) =>
      (await import('./print.ts')).printFile(file, options, loadGame),
    );
}

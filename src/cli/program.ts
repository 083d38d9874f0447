import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addBubblesCommands } from './bubbles-commands.ts';
import { addFreecellCommands } from './freecell-commands.ts';
import { addKlondikeCommands } from './klondike-commands.ts';
import { addMapCommands } from './map-commands.ts';
import { addMinesCommands } from './mines-commands.ts';
import { addNineBitCommands } from './nine-bit-commands.ts';
import { addPegsCommands } from './pegs-commands.ts';
import { addServerCommands } from './server-commands.ts';
import { addWargameCommands } from './wargame-commands.ts';

// Each command's code is imported by its action, so that it loads only what it needs.
export const program = new Command('pastimery')
  .description('A games room in the browser. With no command, it serves the games.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(text.replace(/^error:/, 'pastimery:')) })
  .addHelpText('after', '\nExample:\n  pastimery serve --port 8000');

addServerCommands(program);

program
  .command('verify')
  .description('replay recordings under the real rules, and print their results')
  .argument('<file...>', 'recordings; - is standard input')
  .option<string[] | undefined>(
    '--game <package>',
    'add a game from an installed package; may be repeated',
    (names, earlier = []) => [...earlier, ...names.split(',')],
  )
  .option('--json', 'print one line of JSON for each recording')
  .addHelpText('after', '\nExample:\n  pastimery verify --json mines-41250ms.json')
  .action(async (files: string[], options: { json?: boolean; game?: string[] }) => {
    await (await import('./verify.ts')).verify(files, options.json ?? false, options.game ?? []);
  });

addMinesCommands(program);
addFreecellCommands(program);
addKlondikeCommands(program);
addPegsCommands(program);
addMapCommands(program);
addBubblesCommands(program);
addNineBitCommands(program);
addWargameCommands(program);

import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { packageNames } from '../terminal/arguments.ts';
import { addBubblesCommands } from '../games/bubbles/commands/index.ts';
import { addFreecellCommands } from '../games/freecell/commands/index.ts';
import { addKlondikeCommands } from '../games/klondike/commands/index.ts';
import { addMapCommands } from '../maps/commands/index.ts';
import { addMinesCommands } from '../games/mines/commands/index.ts';
import { addNineBitCommands } from './nine-bit/index.ts';
import { addPegsCommands } from '../games/pegs/commands/index.ts';
import { BAD_INPUT, clearProgress, printable, reportFailure } from '../terminal/report.ts';
import { addServerCommands } from './server/index.ts';
import { addWargameCommands } from '../games/wargame/commands/index.ts';

// Each command's code is imported by its action, so that it loads only what it needs.
export const program = new Command('pastimery')
  .description('A games room in the browser. With no command, it serves the games.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(usageFault(text)) })
  .addHelpText('after', '\nExample:\n  pastimery serve --port 8000');

addServerCommands(program);
addVerify();
addMinesCommands(program);
addFreecellCommands(program);
addKlondikeCommands(program);
addPegsCommands(program);
addMapCommands(program);
addBubblesCommands(program);
addNineBitCommands(program);
addWargameCommands(program);

/** A failure is reported, and sets the exit status. */
export async function run(words: readonly string[]): Promise<void> {
  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) reportFailure(error);
    else if (error.exitCode !== 0) process.exitCode = BAD_INPUT;
  }
  clearProgress();
}

/** Commander repeats what was typed, and may add a line with a suggestion. */
function usageFault(text: string): string {
  const lines = text.trimEnd().split(/\n(?=\(Did you mean)/, 2);
  return `${lines.map(printable).join('\n')}\n`.replace(/^error:/, 'pastimery:');
}

function addVerify(): void {
  program
    .command('verify')
    .description('replay recordings under the real rules, and print their results')
    .argument('<file...>', 'recordings; - is standard input')
    .option('--game <package>', 'add a game from an installed package; may be repeated', packageNames)
    .option('--json', 'print one line of JSON for each recording')
    .addHelpText('after', '\nExample:\n  pastimery verify --json mines-41250ms.json')
    .action(async (files: string[], options: { json?: boolean; game?: string[] }) => {
      await (await import('./verify.ts')).verify(files, options.json ?? false, options.game ?? []);
    });
}

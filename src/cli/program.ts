import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import type { LoadGame } from '../core/contract.ts';
import { packageNames } from '../terminal/arguments.ts';
import { loadGame, manifests } from '../games/index.ts';
import { addMapCommands } from '../maps/commands/index.ts';
import { addNineBitCommands } from './nine-bit/index.ts';
import { BAD_INPUT, clearProgress, printable, reportFailure } from '../terminal/report.ts';
import { addServerCommands } from './server/index.ts';

// Each command's code is imported by its action, so that it loads only what it needs.
export const program = new Command('pastimery')
  .description('A games room in the browser. With no command, it serves the games.')
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: (text, write) => write(usageFault(text)) })
  .addHelpText('after', '\nExample:\n  pastimery serve --port 8000');

addServerCommands(program);
addVerify();
await addGameCommands();
addMapCommands(program);
addNineBitCommands(program);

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

/** What a game's `commands/index.ts` exports. It is given the command that bears the game's id. */
type GameCommands = { readonly addCommands: (group: Command, loadGame: LoadGame) => void };

async function addGameCommands(): Promise<void> {
  await Promise.all(
    manifests
      .filter(({ commands }) => commands)
      .map(async ({ id }) => {
        // Made before the wait, so that the help keeps the order of the list.
        const group = program.command(id);
        const { addCommands }: GameCommands = await import(`../games/${id}/commands/index.ts`);
        addCommands(group, loadGame);
      }),
  );
}

function addVerify(): void {
  program
    .command('verify')
    .description('replay recordings under the real rules, and print their results')
    .argument('<file...>', 'recordings; - is standard input')
    .option('--game <package>', 'add a game from an installed package; may be repeated', packageNames)
    .option('--json', 'print one line of JSON for each recording')
    .addHelpText('after', '\nExample:\n  pastimery verify --json recording.json')
    .action(async (files: string[], options: { json?: boolean; game?: string[] }) => {
      await (await import('./verify.ts')).verify(files, options.json ?? false, options.game ?? []);
    });
}

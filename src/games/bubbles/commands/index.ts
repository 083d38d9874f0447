import type { Command } from 'commander';
import type { ImportOptions } from './import.ts';
import { addPlaytestCommand } from '../../../terminal/playtest-command.ts';
import type { PlaytestOptions } from '../../../terminal/playtest.ts';

export function addCommands(bubbles: Command): void {
  bubbles
    .description('play-test and import levels of the bubble shooter')
    .addHelpText('after', '\nExample:\n  pastimery bubbles playtest my-level.json');

  addPlaytestCommand(
    bubbles,
    'search for a winning game, and grade the difficulty',
    'It plays by the level’s own rules, and sees only what a player sees.',
  ).action(async (files: string[], options: PlaytestOptions) => {
    await (await import('./worker.ts')).playtestBubbles(files, options);
  });

  bubbles
    .command('import')
    .description('turn a Frozen Bubble level file into level files of ours, one for each level')
    .argument('<file>', 'a Frozen Bubble level file; - is standard input')
    .requiredOption('-o, --output <folder>', 'where to write the levels; created if need be')
    .option('--json', 'print one line of JSON for each level')
    .addHelpText(
      'after',
      `
If any level is malformed, nothing is written. No file is ever overwritten: if a name is
taken by something else, the level gets another.

Example:
  pastimery bubbles import /usr/share/games/frozen-bubble/data/levels -o imported`,
    )
    .action(async (file: string, options: ImportOptions) => {
      await (await import('./import.ts')).importBubbles(file, options);
    });
}

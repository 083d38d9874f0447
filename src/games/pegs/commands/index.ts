import type { Command } from 'commander';
import { addPlaytestCommand } from '../../../terminal/playtest-command.ts';
import type { PlaytestOptions } from '../../../terminal/playtest.ts';

export function addCommands(pegs: Command): void {
  pegs
    .description('play-test levels of the peg game')
    .addHelpText('after', '\nExample:\n  pastimery pegs playtest my-level.json');

  addPlaytestCommand(
    pegs,
    'search for a winning game, grade the difficulty, and list the pegs out of reach',
    'In JSON, "unreached" counts the level\'s objects from 0.',
  ).action(async (files: string[], options: PlaytestOptions) => {
    await (await import('./worker.ts')).playtestPegs(files, options);
  });
}

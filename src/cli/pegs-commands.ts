import type { Command } from 'commander';
import type { PlaytestOptions } from './playtest.ts';

export function addPegsCommands(program: Command): void {
  program
    .command('pegs')
    .description('play-test levels of the peg game')
    .addHelpText('after', '\nExample:\n  pastimery pegs playtest my-level.json')
    .command('playtest')
    .description('search for a winning game, grade the difficulty, and list the pegs out of reach')
    .argument(
      '[file...]',
      'level files from the designer; - is standard input; none tests the built-in levels',
    )
    .option('--record <folder>', 'write each winning game there, as a recording; created if need be')
    .option('--json', 'print one line of JSON for each level')
    .addHelpText(
      'after',
      `
The difficulty is easy, medium, hard or expert, by how often a simulated player of modest
skill wins. "Undecided" means that the search found no win, not that there is none.
In JSON, "unreached" counts the level's objects from 0.

Examples:
  pastimery pegs playtest my-level.json
  pastimery pegs playtest --record wins --json`,
    )
    .action(async (files: string[], options: PlaytestOptions) => {
      await (await import('./pegs.ts')).playtestPegs(files, options);
    });
}

import type { Command } from 'commander';
import { jobCount, seconds, seed, wholeNumber } from '../../../terminal/arguments.ts';
import type { DealOptions, SolveOptions } from './deals.ts';

/** `deal` and `solve` name their shuffles in the same way. */
function withShuffles(command: Command): Command {
  return command
    .argument('<game>', 'an id from "patience list", or a file of rules; - is standard input')
    .option('--count <number>', 'how many deals', wholeNumber(10_000_000, 1), 1)
    .option('--seed <text>', 'any text; the same seed gives the same deals', seed);
}

export function addCommands(patience: Command): void {
  patience
    .description('deal and solve any patience, built in or from a file of rules')
    .addHelpText('after', '\nExample:\n  pastimery patience solve black-hole --count 100');

  patience
    .command('list')
    .description('list the built-in games')
    .option('--json', 'print one line of JSON for each game')
    .addHelpText('after', '\nExample:\n  pastimery patience list')
    .action(async (options: { json?: boolean }) => {
      await (await import('./deals.ts')).list(options.json ?? false);
    });

  withShuffles(patience.command('deal'))
    .description('print plain shuffles: a line for each pile, buried card first')
    .option('--json', 'print one line of JSON for each deal')
    .addHelpText('after', '\nExample:\n  pastimery patience deal spider-2 --seed 7')
    .action(async (game: string, options: DealOptions) => {
      await (await import('./deals.ts')).deal(game, options);
    });

  withShuffles(patience.command('solve'))
    .description('win plain shuffles, or prove that they cannot be won, with every face-down card known')
    .option('--seconds <number>', 'the time for each deal', seconds)
    .option(
      '--work <number>',
      'the work for each deal; by default, a million, which takes about two seconds',
      wholeNumber(10 ** 10, 1),
    )
    .option('--moves', 'print each solution too')
    .option('--record <folder>', 'write a recording of each win there')
    .option('--jobs <number>', 'how many threads share the deals', jobCount, 1)
    .option('--json', 'print one line of JSON for each deal')
    .addHelpText(
      'after',
      `
With one seed, "deal" and "solve" give the same deals.

Examples:
  pastimery patience solve yukon --seed 7 --moves
  pastimery patience solve my-game.json --count 1000 --seconds 0.5 --jobs 2
  pastimery patience solve pyramid --count 10 --record wins --json`,
    )
    .action(async (game: string, options: SolveOptions) => {
      await (await import('./deals.ts')).solve(game, options);
    });
}

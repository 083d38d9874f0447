import { type Command, Option } from 'commander';
import { jobCount, seed, wholeNumber } from '../../../terminal/arguments.ts';
import type { BotOptions, GenerateOptions } from './boards.ts';
import type { OddsOptions } from './odds-worker.ts';

const BOARD = 'width x height / mines, such as 30x16/99; or easy, medium, hard, beginner (8x8) or beginner-9';
const SEED = 'any text; the same seed gives the same boards';
const howMany = wholeNumber(1_000_000_000, 1);

export function addCommands(mines: Command): void {
  mines
    .description('work with Minesweeper boards and replays')
    .addHelpText('after', '\nExample:\n  pastimery mines stats expert.rawvf');

  mines
    .command('stats')
    .description("print a board's 3BV and openings, and a replay's result and time")
    .argument(
      '<file...>',
      'text grids, MBF boards, replays (AVF, RMV, MVF, EVF, RAWVF) or Tatham game IDs; - is standard input',
    )
    .option('--json', 'print one line of JSON for each file')
    .addHelpText(
      'after',
      `
The format is told by the content. A text grid has * for a mine and . for a safe cell.
MBF may be written as hex. A replay's figures come from playing it, not from its header.

Examples:
  pastimery mines stats board.mbf expert.rawvf --json
  echo '5x5:3,4,mfa2f220' | pastimery mines stats -`,
    )
    .action(async (files: string[], options: { json?: boolean }) => {
      await (await import('./stats.ts')).stats(files, options.json ?? false);
    });

  addSolvingCommands(mines);
}

function startRule(...choices: string[]): Option {
  return new Option('--first <rule>', 'what the first click is promised').choices(choices).default('safe');
}

function addSolvingCommands(mines: Command): void {
  mines
    .command('odds')
    .description('print the exact chance of a mine in each covered cell')
    .argument('<file>', 'positions as JSON, one to a line, or one text grid; - is standard input')
    .option('--mines <number>', 'the mines on the whole board, flagged or not', wholeNumber(65_025))
    .option('--jobs <number>', 'how many threads share the positions', jobCount, 1)
    .option('--json', 'print one line of JSON for each position')
    .addHelpText(
      'after',
      `
A grid has a digit for an open cell, and ?, # or . for a covered one. A flag, F, counts
as covered. A line of JSON looks like this:
  {"mines": 1, "rows": ["??", "11", "00"]}
In the answer, "p" has null for an open cell. It is null itself if the position is too
tangled to count.

Example:
  pastimery mines odds position.txt --mines 99`,
    )
    .action(async (file: string, options: OddsOptions) => {
      await (await import('./odds-worker.ts')).odds(file, options);
    });

  mines
    .command('generate')
    .description('deal boards, each with the cell to start from')
    .argument('<board>', BOARD)
    .addOption(
      new Option('--no-guess', 'only boards that reasoning can clear from the start').conflicts('first'),
    )
    .addOption(startRule('safe', 'opening'))
    .option('--start <column,row>', 'the first cell, counting from 0; by default, a random one')
    .option('--count <number>', 'how many boards', howMany, 1)
    .option('--seed <text>', SEED, seed)
    .option('--jobs <number>', 'how many threads share the boards', jobCount, 1)
    .option('--json', 'print one line of JSON for each board')
    .addHelpText('after', '\nExample:\n  pastimery mines generate 30x16/99 --no-guess --count 10 --json')
    .action(async (board: string, options: GenerateOptions) => {
      await (await import('./boards.ts')).generate(board, options);
    });

  mines
    .command('bot')
    .description('let the computer play, and count its wins')
    .argument('<board>', BOARD)
    .addOption(startRule('safe', 'opening', 'no-guess'))
    .option('--games <number>', 'how many games', howMany, 100)
    .option('--seed <text>', SEED, seed)
    .option('--record <folder>', 'write each game there, as a recording; created if need be')
    .option('--jobs <number>', 'how many threads share the games', jobCount, 1)
    .option('--json', 'print the result as a line of JSON')
    .addHelpText('after', '\nExample:\n  pastimery mines bot 30x16/99 --first opening --games 1000')
    .action(async (board: string, options: BotOptions) => {
      await (await import('./boards.ts')).bot(board, options);
    });
}

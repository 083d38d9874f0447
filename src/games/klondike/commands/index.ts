import { type Command, InvalidArgumentError } from 'commander';
import { jobCount, numberIn, seconds } from '../../../terminal/arguments.ts';
import type { SolveOptions } from './solve.ts';

export function addCommands(klondike: Command): void {
  klondike
    .description('solve Klondike deals')
    .addHelpText('after', '\nExample:\n  pastimery klondike solve deals.jsonl --seconds 1')
    .command('solve')
    .description('find a solution, or prove that there is none, with every face-down card known')
    .argument('<file>', 'boards as JSON, one to a line, or one board as typed; - is standard input')
    .option('--seconds <number>', 'the time for each deal; by default, about two seconds of work', seconds)
    .option('--draw <number>', 'draw 1 or 3, whatever the board says', draw)
    .option('--vegas', 'allow only one pass through the stock in draw-one, and three in draw-three')
    .option('--short', 'take longer, to find a shorter solution')
    .option('--jobs <number>', 'how many threads share the deals', jobCount, 1)
    .option('--json', 'print one line of JSON for each deal')
    .addHelpText(
      'after',
      `
A line of JSON gives the seven columns, buried card first, and the stock as it is drawn:
  {"id": "mine", "draw": 3, "tableau": ["KD", "3D TD", ...], "stock": "9D AS 5H ..."}
A typed board has a line for each column, a "Stock:" line and a "Draw:" line.

In a solution, D draws or turns the waste over, and 4C:65 moves 4C from column 6 to
column 5. Columns are 1-7, w is the waste and f is a foundation.

Examples:
  pastimery klondike solve board.txt --draw 3 --short
  pastimery klondike solve deals.jsonl --seconds 1 --jobs 4 --json`,
    )
    .action(async (file: string, options: SolveOptions) => {
      await (await import('./solve.ts')).solve(file, options);
    });
}

function draw(text: string): number {
  if (numberIn(text) === 1 || numberIn(text) === 3) return numberIn(text);
  throw new InvalidArgumentError('It must be 1 or 3.');
}

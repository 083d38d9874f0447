import type { Command } from 'commander';
import { jobCount } from '../../../terminal/arguments.ts';
import type { SolveOptions } from './solve.ts';

export function addCommands(freecell: Command): void {
  freecell
    .description('print and solve FreeCell deals')
    .addHelpText('after', '\nExample:\n  pastimery freecell solve 617 --short');

  freecell
    .command('deal')
    .description("print a deal by Microsoft's numbering: a line for each column, buried card first")
    .argument('<number>', 'from 1 to 8589934591')
    .option('--json', 'print a line of JSON')
    .addHelpText('after', '\nExample:\n  pastimery freecell deal 11982')
    .action(async (number: string, options: { json?: boolean }) => {
      await (await import('./solve.ts')).deal(number, options.json ?? false);
    });

  freecell
    .command('solve')
    .description('find a solution, or prove that there is none')
    .argument(
      '<deals>',
      'a deal number, a range such as 1..32000, or a file with a board; - is standard input',
    )
    .option('--short', 'take longer, to find a shorter solution')
    .option('--jobs <number>', 'how many threads share a range', jobCount, 1)
    .option('--json', 'print one line of JSON for each deal')
    .addHelpText(
      'after',
      `
A move says where from and where to: columns are 1-8, cells are a-d, and h is home.
26v4 moves four cards into a gap; that count is hexadecimal.

Examples:
  pastimery freecell solve 617 --short
  pastimery freecell solve 1..32000 --jobs 4 --json
  pastimery freecell solve board.txt`,
    )
    .action(async (deals: string, options: SolveOptions) => {
      await (await import('./solve.ts')).solve(deals, options);
    });
}

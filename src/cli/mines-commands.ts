import type { Command } from 'commander';
import { addMinesSolvingCommands } from './mines-solving-commands.ts';

export function addMinesCommands(program: Command): void {
  const mines = program
    .command('mines')
    .description('work with Minesweeper boards and replays')
    .addHelpText('after', '\nExample:\n  pastimery mines stats expert.rawvf');

  mines
    .command('stats')
    .description("print a board's 3BV and openings, and a replay's result and time")
    .argument('<file...>', 'text grids, MBF boards, RAWVF replays or Tatham game IDs; - is standard input')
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
      await (await import('./mines-stats.ts')).stats(files, options.json ?? false);
    });

  addMinesSolvingCommands(mines);
}

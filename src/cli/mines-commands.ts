import type { Command } from 'commander';
import { addMinesSolvingCommands } from './mines-solving-commands.ts';

export function addMinesCommands(program: Command): void {
  const mines = program
    .command('mines')
    .description('work with Minesweeper boards and replays')
    .addHelpText('after', '\nExample:\n  pastimery mines generate 30x16/99 --no-guess');

  addMinesSolvingCommands(mines);
}

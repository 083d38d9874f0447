import { type Command, InvalidArgumentError } from 'commander';
import { numberIn, wholeNumber } from './arguments.ts';

/** Kept apart from the pictures' code, which `--help` need not load. */
export function addPictureFlags(command: Command): void {
  command
    .option(
      '--hex-pixels <n>',
      'SVG and PNG: a hex’s size between opposite sides (default: 64, or less for a large PNG)',
      wholeNumber(512, 2),
    )
    .option('--hex-mm <n>', 'PDF: a hex’s true size between opposite sides (default: 16)', millimetres)
    .option('--paper <size>', 'PDF: a4, letter or a3 (default: a4)', (text) => text.toLowerCase())
    .option('--numbers', 'draw hex numbers even on hexes that are too small for them')
    .option('--no-numbers', 'leave out hex numbers')
    .option('--no-legend', 'leave out the title, the legend and a PDF’s index of sheets');
}

function millimetres(text: string): number {
  const number = numberIn(text.replace(/mm$/i, '').replace(',', '.'));
  if (number >= 0) return number;
  throw new InvalidArgumentError('It must be a number of millimetres, such as 16 or 12.7.');
}

import type { Result } from '../../../core/result.ts';
import { counted } from '../../../core/words.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { exactTime, percent } from '../../../ui/words.ts';
import { boardOf, PRESETS, readTable } from '../level.ts';
import { type Cell, columnOf, neighbours, rowOf, type Size } from '../rules/grid.ts';
import { Face, faceAt, type Scene, UNOPENED_NUMBERS } from '../rules/scene.ts';

export const NAMED_PRESETS = [
  ['Easy', PRESETS.easy],
  ['Medium', PRESETS.medium],
  ['Hard', PRESETS.hard],
  ['Beginner', PRESETS.beginner],
  ['Beginner', PRESETS['beginner-9']],
] as const;

function presetName(board: Size & { mines: number }): string | undefined {
  return NAMED_PRESETS.find(([, preset]) => boardOf(preset) === boardOf(board))?.[0];
}

export function describe(table: string): ReturnType<GameUi['describe']> {
  const board = readTable(table);
  const parts = [`${board.width}×${board.height}`, counted(board.mines, 'mine')];
  if (board.start === 'opening') parts.push('opening start');
  if (board.start === 'no-guess') parts.push('no guessing');
  if (board.finish === 'flag') parts.push('flag every mine');
  const name = board.start === 'imported' ? 'Imported' : (presetName(board) ?? 'Custom');
  return { name, detail: parts.join(', ') };
}

export function ending({ bbbv, clicks }: Scene, { won, ms }: Result): ReturnType<GameUi['ending']> {
  const { total = 0, solved = 0 } = bbbv ?? {};
  return {
    headline: won ? 'Cleared!' : 'Boom! That was a mine',
    figures: [
      ['Time', exactTime(ms)],
      ['3BV', won ? String(total) : `${solved} of ${total}`],
      ['3BV/s', ms === 0 ? '–' : ((solved * 1000) / ms).toFixed(2)],
      ['Efficiency', percent(solved, clicks)],
    ],
  };
}

const FACE_NAMES: Readonly<Record<string, string>> = {
  [Face.covered]: 'covered',
  [Face.flag]: 'flagged',
  [Face.question]: 'question mark',
  [Face.mine]: 'mine',
  [Face.fatalMine]: 'exploded mine',
  [Face.wrongFlag]: 'wrong flag',
  '0': 'empty',
};

/** What the coach has to add to a cell's name. */
export type Notes = (cell: Cell) => string | undefined;

/** What a screen reader says for a cell. */
export function cellName(scene: Scene, cell: Cell, noteOn?: Notes): string {
  const face = faceAt(scene, cell);
  const unopened = UNOPENED_NUMBERS.indexOf(face);
  const name = unopened >= 0 ? `${unopened || 'empty'}, not opened` : (FACE_NAMES[face] ?? face);
  const note = cell === scene.first ? 'start here' : noteOn?.(cell);
  return note ? `${name}, ${note}` : name;
}

function minesLeft({ mines, flags }: Scene): string {
  return `${counted(mines - flags, 'mine')} left`;
}

/** What a screen reader says after a move. The end screen speaks for the last one. */
export function moveReport(before: Scene, after: Scene, cell: Cell): string {
  const opened = after.opened - before.opened;
  if (opened === 0) return `${cellName(after, cell)}, ${minesLeft(after)}`;
  const onlyThisCell = opened === 1 && faceAt(before, cell) !== faceAt(after, cell);
  return onlyThisCell ? cellName(after, cell) : `opened ${counted(opened, 'cell')}`;
}

/** The neighbours of a cell in reading order, which saves a blind player eight trips. */
export function surroundings(scene: Scene, cell: Cell, noteOn?: Notes): string {
  const parts = neighbours(scene, cell).map((other) => {
    const vertical = ['up', '', 'down'][rowOf(scene, other) - rowOf(scene, cell) + 1];
    const horizontal = ['left', '', 'right'][columnOf(scene, other) - columnOf(scene, cell) + 1];
    return `${`${vertical} ${horizontal}`.trim()}: ${cellName(scene, other, noteOn)}`;
  });
  return [`Row ${rowOf(scene, cell) + 1}, column ${columnOf(scene, cell) + 1}`, ...parts].join('. ');
}

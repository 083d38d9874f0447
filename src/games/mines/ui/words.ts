import { t } from '../../../core/language.ts';
import type { Result } from '../../../core/result.ts';
import { decimal, withCommas } from '../../../core/words.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { exactTime, percent } from '../../../ui/words.ts';
import { boardOf, PRESETS, readTable } from '../level.ts';
import { withRules } from '../rule-words.ts';
import { type Cell, columnOf, neighbours, rowOf, type Size } from '../rules/grid.ts';
import { Face, faceAt, type Scene, UNOPENED_NUMBERS } from '../rules/scene.ts';

export const NAMED_PRESETS = [
  [t('Easy'), PRESETS.easy],
  [t('Medium'), PRESETS.medium],
  [t('Hard'), PRESETS.hard],
  [t('Beginner'), PRESETS.beginner],
  [t('Beginner'), PRESETS['beginner-9']],
] as const;

function presetName(board: Size & { mines: number }): string | undefined {
  return NAMED_PRESETS.find(([, preset]) => boardOf(preset) === boardOf(board))?.[0];
}

export function minesIn({ mines }: { mines: number }): string {
  return t('{count, plural, one {# mine} other {# mines}}', { count: mines });
}

export function describe(table: string): ReturnType<GameUi['describe']> {
  const board = readTable(table);
  const name = board.start === 'imported' ? t('Imported') : (presetName(board) ?? t('Custom'));
  return { name, detail: withRules(withCommas([`${board.width}×${board.height}`, minesIn(board)]), board) };
}

export function ending({ bbbv, clicks }: Scene, { won, ms }: Result): ReturnType<GameUi['ending']> {
  const { total = 0, solved = 0 } = bbbv ?? {};
  return {
    headline: won ? t('Cleared!') : t('Boom! That was a mine'),
    figures: [
      [t('Time'), exactTime(ms)],
      [t('3BV'), won ? String(total) : t('{solved} of {total}', { solved, total })],
      [t('3BV/s'), ms === 0 ? '–' : decimal((solved * 1000) / ms, 2)],
      [t('Efficiency'), percent(solved, clicks)],
    ],
  };
}

const FACE_NAMES: Readonly<Record<string, string>> = {
  [Face.covered]: t('covered'),
  [Face.flag]: t('flagged'),
  [Face.question]: t('question mark'),
  [Face.mine]: t('mine'),
  [Face.fatalMine]: t('exploded mine'),
  [Face.wrongFlag]: t('wrong flag'),
  '0': t('empty'),
};

/** What the coach has to add to a cell's name. */
export type Notes = (cell: Cell) => string | undefined;

/** What a screen reader says for a cell. */
export function cellName(scene: Scene, cell: Cell, noteOn?: Notes): string {
  const face = faceAt(scene, cell);
  const unopened = UNOPENED_NUMBERS.indexOf(face);
  const shown = unopened >= 0 ? String(unopened) : face;
  const note = cell === scene.first ? t('start here') : noteOn?.(cell);
  return withCommas([FACE_NAMES[shown] ?? shown, unopened >= 0 && t('not opened'), note]);
}

/** What a screen reader says after a move. The end screen speaks for the last one. */
export function moveReport(before: Scene, after: Scene, cell: Cell): string {
  const opened = after.opened - before.opened;
  const name = cellName(after, cell);
  if (opened === 0)
    return withCommas([
      name,
      t('{count, plural, one {# mine} other {# mines}} left', { count: after.mines - after.flags }),
    ]);
  const onlyThisCell = opened === 1 && faceAt(before, cell) !== faceAt(after, cell);
  return onlyThisCell ? name : t('opened {count, plural, one {# cell} other {# cells}}', { count: opened });
}

const DIRECTIONS = [
  [t('up left'), t('up'), t('up right')],
  [t('left'), '', t('right')],
  [t('down left'), t('down'), t('down right')],
];

/** The neighbours of a cell in reading order, which saves a blind player eight trips. */
export function surroundings(scene: Scene, cell: Cell, noteOn?: Notes): string {
  const [row, column] = [rowOf(scene, cell), columnOf(scene, cell)];
  const parts = neighbours(scene, cell).map((other) => {
    const direction = DIRECTIONS[rowOf(scene, other) - row + 1]![columnOf(scene, other) - column + 1];
    return `${direction}: ${cellName(scene, other, noteOn)}`;
  });
  return [t('Row {row}, column {column}', { row: row + 1, column: column + 1 }), ...parts].join('. ');
}

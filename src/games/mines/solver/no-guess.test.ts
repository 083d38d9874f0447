import { expect, test } from 'vitest';
import { around, picks } from '../../../../tests/support/mines-layouts.ts';
import { playDealt } from '../../../../tests/support/mines.ts';
import { BadInput } from '../../../core/bad-input.ts';
import { addDays, dealDaily } from '../../../core/daily.ts';
import { digest } from '../../../core/digest.ts';
import { times } from '../../../core/lists.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../game.ts';

const levelOf = (width, height, mines, first) => ({
  width,
  height,
  mines,
  first,
  start: 'no-guess',
  finish: 'open',
});

/** The layouts that can be cleared by opening only cells that are safe in every layout that still fits. */
function solvable({ width, height, mines, first }) {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const near = cells.map((cell) => around(width, height, cell));
  const all = picks(cells, mines).map((layout) =>
    cells.map((cell) =>
      layout.includes(cell) ? '*' : near[cell].filter((other) => layout.includes(other)).length,
    ),
  );
  const opening = all.filter((layout) => layout[first] === 0);
  return opening
    .filter((truth) => {
      let fitting = opening;
      for (let count; count !== fitting.length;) {
        count = fitting.length;
        const safe = cells.filter((cell) => fitting.every((layout) => layout[cell] !== '*'));
        fitting = fitting.filter((layout) => safe.every((cell) => layout[cell] === truth[cell]));
      }
      return fitting.length === 1;
    })
    .map((layout) => layout.join('').replaceAll(/\d/g, '.'));
}

test.each([levelOf(4, 4, 3, 0), levelOf(5, 3, 4, 0)])(
  'every $width×$height layout that needs no guess is equally likely, and no other is dealt',
  (level) => {
    const layouts = solvable(level);
    const below = seededRandom('uniform');
    const each = 40;
    const counts = new Map();
    for (let round = 0; round < each * layouts.length; round++) {
      const layout = game.deal(level, below).rows.join('');
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    expect(new Set(counts.keys())).toEqual(new Set(layouts));
    // Chi-squared is seldom four standard deviations above its degrees of freedom.
    const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - each) ** 2 / each, 0);
    expect(chiSquared).toBeLessThan(layouts.length + 4 * Math.sqrt(2 * layouts.length));
  },
);

test.each([
  levelOf(30, 16, 170, 0),
  levelOf(30, 16, 170, 255),
  levelOf(9, 9, 35, 4),
  levelOf(50, 50, 520, 7),
])(
  'a $width×$height board with $mines mines is repaired until it needs no guess from cell $first',
  (level) => {
    const play = playDealt(level, seededRandom(1));
    expect(play.scene(0).mines).toBe(level.mines);
    expect(play.scene(0).rows.join('')[level.first]).toBe('0');
    const cells = play.setup.rows.join('');
    while (!play.outcome) {
      const { chances } = game.coach(play.recording(), { ask: 'odds' });
      const safe = [...chances.keys()].filter((cell) => chances[cell] === 0);
      expect(safe.map((cell) => cells[cell]).join('')).toMatch(/^\.+$/);
      for (const cell of safe) play.send(0, { kind: 'open', cell });
    }
    expect(play.outcome.winners).toEqual([0]);
  },
);

// A quicker solver must accept and repair the very same boards, or a shared seed or day would change its deal.
test('past days keep their deals', () => {
  const days = times(28, (day) => dealDaily(game, addDays('2026-12-01', day)));
  expect(digest(days)).toBe('4ebeea4cd0016861bc675345701e6743');
});

test.each([
  [9, 9, 10, '0635abf4db75e5a106a73805b8b45ef7'],
  [9, 9, 35, 'f4cd07aff65c576280f2467eb5c4ac4b'],
  [30, 16, 99, 'ec5ca7a4f75c0a9d0187d87a6ce0d88f'],
  [30, 16, 170, '2594ba360a21842d43fb2c0c2618b9e5'],
  [50, 50, 520, '2f8fd05f847e44e0cdc43c83c66fce41'],
])('seeds keep their deals of %i×%i with %i mines', (width, height, mines, pinned) => {
  const level = levelOf(width, height, mines);
  expect(digest([1, 2].map((seed) => game.deal(level, seededRandom(seed))))).toBe(pinned);
});

test('where every board needs a guess, the player is told what to change', () => {
  // In two columns, each number sees both cells of a row, so an odd mine can never be placed.
  const deal = () => game.deal(levelOf(2, 6, 3, 0), seededRandom(1));
  expect(deal).toThrow(BadInput);
  expect(deal).toThrow('Use fewer mines');
});

test('the start rule no-guess is dealt in a worker, needs room for an opening and has its own best times', () => {
  const level = levelOf(9, 9, 10, 0);
  expect(game.dealsAtOnce(level)).toBe(false);
  expect(() => game.parseLevel(levelOf(5, 5, 17, 0))).toThrow('with no guessing takes 1 to 16 mines');
  expect(game.table(game.deal(level, seededRandom(1)))).toBe('9x9/10 no-guess open');
});

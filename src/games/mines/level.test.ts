import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { move, playDealt, playOf } from '../../../tests/support/mines.ts';
import { Play } from '../../core/play.ts';
import { seededRandom } from '../../core/random.ts';
import { game } from './game.ts';

const custom = (width, height, mines, start = 'safe') => ({ width, height, mines, start, finish: 'open' });
const minesIn = ({ rows }) => rows.join('').replaceAll('.', '').length;

test('the presets are Easy 10×10 with 10 mines, Medium 16×16 with 40, Hard 30×16 with 99 and Beginner 8×8 and 9×9 with 10, all with a safe start', () => {
  expect(game.levels).toEqual({
    easy: custom(10, 10, 10),
    medium: custom(16, 16, 40),
    hard: custom(30, 16, 99),
    beginner: custom(8, 8, 10),
    'beginner-9': custom(9, 9, 10),
  });
});

describe('a custom game', () => {
  test.each([custom(1, 3, 1), custom(5, 5, 23), custom(5, 5, 16, 'opening'), custom(255, 255, 65_023)])(
    'of $width×$height with $mines mines and a $start start is dealt',
    (level) => {
      expect(minesIn(game.deal(game.parseLevel(level), seededRandom(1)))).toBe(level.mines);
    },
  );

  test.each([
    [custom(0, 5, 1), 'the width must be 1 to 255 cells'],
    [custom(5, 256, 1), 'the height must be 1 to 255 cells'],
    [custom(5.5, 5, 1), 'the width must be 1 to 255 cells'],
    [custom(5, 5, 0), 'a 5×5 board takes 1 to 23 mines'],
    [custom(5, 5, 24), 'a 5×5 board takes 1 to 23 mines'],
    [custom(5, 5, 99), 'a 5×5 board takes 1 to 23 mines'],
    [custom(5, 5, 17, 'opening'), 'a 5×5 board with an opening start takes 1 to 16 mines'],
    [custom(2, 1, 1), 'it needs at least 3 cells'],
    [custom(3, 3, 1, 'opening'), 'it needs at least 10 cells'],
  ])('out of range is refused with the allowed range: %#', (level, range) => {
    expect(() => game.parseLevel(level)).toThrow(range);
  });
});

describe('the deal', () => {
  const levels = fc
    .record({
      width: fc.integer({ min: 1, max: 12 }),
      height: fc.integer({ min: 10, max: 12 }),
      start: fc.constantFrom('safe', 'opening'),
      finish: fc.constantFrom('open', 'flag'),
    })
    .chain((level) =>
      fc
        .record({
          mines: fc.integer({ min: 1, max: level.width * level.height - (level.start === 'safe' ? 2 : 9) }),
          first: fc.nat(level.width * level.height - 1),
        })
        .map((rest) => ({ ...level, ...rest })),
    );

  test('puts no mine under the first click, nor beside it for an opening start', () => {
    fc.assert(
      fc.property(levels, fc.nat(), (level, seed) => {
        const setup = game.deal(game.parseLevel(level), seededRandom(seed));
        const shown = move(new Play(game, setup), `open ${level.first}`).join('')[level.first];
        expect(shown).toMatch(level.start === 'opening' ? /0/ : /[0-8]/);
        expect(minesIn(setup)).toBe(level.mines);
      }),
      { numRuns: 300 },
    );
  });

  test('looks just like the covered board that waited for the first click', () => {
    fc.assert(
      fc.property(levels, ({ first, ...level }) => {
        const standIn = game.lateDeal.standIn(level);
        const dealt = game.deal(game.lateDeal.settle(level, { kind: 'open', cell: first }), seededRandom(1));
        expect(new Play(game, dealt).scene(0)).toEqual(
          Object.assign(new Play(game, standIn).scene(0), { first }),
        );
        expect(game.table(standIn)).toBe(game.table(dealt));
        expect([game.levelOf(standIn), game.levelOf(dealt)]).toEqual([level, level]);
      }),
    );
  });

  test('makes each layout equally likely', () => {
    const below = seededRandom('layouts');
    const counts = new Map();
    for (let round = 0; round < 28_000; round++) {
      const layout = game.deal({ ...custom(3, 3, 2), first: 1 }, below).rows.join('');
      counts.set(layout, (counts.get(layout) ?? 0) + 1);
    }
    // Two of eight cells is 28 layouts. Chi-squared with 27 degrees of freedom passes 55.5 once in a thousand times.
    expect(counts.size).toBe(28);
    expect([...counts.values()].reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(
      55.5,
    );
  });
});

describe('best times', () => {
  test('are kept apart for each size, mine count, start rule and finish rule', () => {
    const { easy } = game.levels;
    const changes = [
      {},
      { width: 11 },
      { height: 11 },
      { mines: 11 },
      { start: 'opening' },
      { finish: 'flag' },
    ];
    const tables = changes.map((change) => game.table(game.deal({ ...easy, ...change }, seededRandom(1))));
    expect(new Set(tables).size).toBe(changes.length);
    expect(game.table(game.deal(easy, seededRandom(2)))).toBe(tables[0]);
  });

  test.each([
    ['a win ranks by its time', { start: 'safe', first: 0 }, 'open 2', [1234]],
    ['a loss sets no record', { start: 'safe', first: 0 }, 'open 1', undefined],
    ['an imported board sets no record', { first: 0 }, 'open 2', undefined],
  ])('%s', (_name, changes, last, rank) => {
    const play = playOf(['.*.'], changes);
    move(play, 'open 0');
    play.advance(1234);
    move(play, last);
    expect(game.rank(play.outcome, play.recording())).toEqual(rank);
  });
});

test('a new game of the same level starts with the board covered, no flags and the clock at 0', () => {
  const played = playDealt(game.levels.medium, seededRandom(1));
  played.advance(5000);
  expect(played.send(0, { kind: 'flag', cell: played.setup.rows.join('').indexOf('*') })).toBeUndefined();
  const next = new Play(game, game.lateDeal.standIn(game.levelOf(played.setup)));
  expect([next.time, game.waiting(next.scene(0))]).toEqual([0, true]);
  expect(next.scene(0)).toMatchObject({ mines: 40, flags: 0, rows: Array(16).fill('#'.repeat(16)) });
});

import { expect, test } from 'vitest';
import { milestoneOf, Progress, Route } from './route.ts';
import { cellsOf, cellTowards } from './trail.ts';
import { nextStarWords } from './words.ts';

const game = { levels: { a: 'A', b: 'B', c: 'C', d: 'D' }, tableOfLevel: (level) => `table ${level}` };
const BY_SCORE = [{ score: 2000 }, { score: 5000 }];
const route = new Route(game, [
  {
    stages: [
      { level: 'a', marks: BY_SCORE },
      { level: 'b', marks: [{ moves: 4 }, { moves: 1 }] },
    ],
  },
  { stages: ['c', 'd'].map((level) => ({ level, marks: BY_SCORE })) },
]);
const [a, b, c, d] = route.stops;
const win = (level, more) => ({
  table: `table ${level}`,
  won: true,
  score: 0,
  moves: 9,
  assisted: false,
  ...more,
});
const perfect = (level) => win(level, { score: 5000, moves: 1 });
const progress = (...plays) => new Progress(route, plays);

test.each([
  [[], 0],
  [[win('A', { won: false, score: 9000 }), perfect('B')], 0],
  [[win('A', { score: 1999 })], 1],
  [[win('A', { score: 2000 })], 2],
  [[win('A'), win('A', { score: 5000 }), win('A', { score: 2000 })], 3],
  [[win('A', { score: 9000, assisted: true })], 1],
  [[win('A'), win('A', { score: 4999 })], 2],
])('a level has the stars of its best win: %#', (plays, stars) => {
  expect(progress(...plays).starsAt(a)).toBe(stars);
});

test('a mark in moves is met by so many or fewer', () => {
  expect([5, 4, 2, 1].map((moves) => progress(win('B', { moves })).starsAt(b))).toEqual([1, 2, 2, 3]);
});

test('a table leads to its level', () => {
  expect(['table C', 'table A', 'table E'].map((table) => route.stopAt(table)?.number)).toEqual([
    3,
    1,
    undefined,
  ]);
});

test('the next level is the first not won from here, and then one that was passed over', () => {
  expect(progress().nextFrom(c)).toBe(c);
  expect(progress(win('B'), win('C')).nextFrom(b)).toBe(d);
  expect(progress(win('C'), win('D')).nextFrom(c)).toBe(a);
  expect(progress(...['A', 'B', 'C', 'D'].map((level) => win(level))).nextFrom(c)).toBeUndefined();
});

test.each([
  [[], win('A'), undefined],
  [[win('B')], win('A'), 'chapter'],
  [[win('A'), win('B')], perfect('A'), undefined],
  [[win('B'), win('C'), win('D')], win('A'), 'campaign'],
  [[win('A'), perfect('B'), perfect('C'), perfect('D')], perfect('A'), 'every-star'],
  [['A', 'B', 'C', 'D'].map(perfect), perfect('A'), undefined],
])('only the win that completes something celebrates it: %#', (earlier, play, milestone) => {
  expect(milestoneOf(route, a, progress(...earlier), progress(...earlier, play))).toBe(milestone);
});

test.each([
  [win('A', { score: 800 }), a, 0, 'The second star takes 2,000 points. You were 1,200 short.'],
  [win('A', { score: 800 }), a, 2, 'The third star takes 5,000 points. You were 4,200 short.'],
  [win('B', { moves: 3 }), b, 0, 'Win within 1 shot for the third star.'],
  [win('B', { moves: 1, assisted: true }), b, 1, 'Win without help for more.'],
  [win('B'), b, 3, 'You already have all three'],
])('a win says what the next star needs: %#', (play, stop, had, words) => {
  expect(nextStarWords(play, stop, had)).toContain(words);
});

test('the arrow keys follow the map as it is seen', () => {
  // 0 1 2
  //   4 3
  const cells = cellsOf(5, 3);
  const ways = [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ].map(([x, y]) => ({ x, y }));
  expect(ways.map((way) => cellTowards(cells, 4, way))).toEqual([3, undefined, undefined, 1]);
  expect(ways.map((way) => cellTowards(cells, 0, way))).toEqual([1, undefined, 4, undefined]);
});

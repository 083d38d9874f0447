import { expect, test } from 'vitest';
import { rulesOf } from '../../../tests/support/ruled-cards.ts';
import { Play } from '../../core/play.ts';
import { seededRandom } from '../../core/random.ts';
import { game as patience } from '../../games/patience/game.ts';
import { game as spider } from '../../games/spider/game.ts';

const setupOf = (game, rules) => game.deal(game.parseLevel({ rules, source: 'shuffled' }), seededRandom(1));
const tableOf = (rules) => patience.table(setupOf(patience, rules));
const easier = rulesOf('spider-4', { cells: { count: 2 } });

test('each variant and grade has a table', () => {
  expect(['spider-1', 'spider-4'].map((id) => spider.table(setupOf(spider, id)))).toEqual([
    'spider-1 shuffled',
    'spider-4 shuffled',
  ]);
  expect(spider.table({ ...setupOf(spider, 'spider-2'), source: 'hard' })).toBe('spider-2 hard');
  expect(spider.tableOfLevel(spider.levels.hard)).toBe('spider-2 hard');
});

test('a player’s own rules never enter a built-in game’s table, whatever they are called', () => {
  const richer = rulesOf('spider-4', { scoring: { start: 9000 } });
  const tables = [easier, richer, rulesOf('spider-4', { name: 'spider-4 shuffled' })].map(tableOf);
  for (const table of tables) expect(table).toMatch(/^[\da-f]{12} /);
  expect(new Set(tables).size).toBe(3);
});

test.each([
  ['level', () => spider.parseLevel({ rules: 'golf', source: 'easy' })],
  ['changed level', () => spider.parseLevel(easier)],
  ['setup', () => new Play(spider, setupOf(patience, easier))],
])('a game with a page of its own refuses another’s %s', (_, read) => {
  expect(read).toThrow('are not those of spider');
});

test('an id that is not built in is refused, with those that are', () => {
  expect(() => patience.parseLevel({ rules: 'constructor', source: 'easy' })).toThrow('There are: spider-1,');
});

test('a setup holds its rules, and leads back to its level', () => {
  const setup = JSON.parse(JSON.stringify(setupOf(patience, easier)));
  expect(new Play(patience, setup).scene(0).piles.filter(({ name }) => name.startsWith('cell'))).toHaveLength(
    2,
  );
  expect(patience.levelOf(setup)).toEqual(patience.parseLevel(easier));
  expect(patience.levelOf(setupOf(patience, 'golf'))).toEqual({ rules: 'golf', source: 'shuffled' });
});

test('a setup holds each card of its pack once', () => {
  const setup = setupOf(spider, 'spider-1');
  const swapped = (card) => ({ ...setup, cards: setup.cards.map((one) => (one === 'AS2' ? card : one)) });
  expect(() => new Play(spider, swapped('AS'))).toThrow('AS is there more than once, and AS2 is missing');
  expect(() => new Play(spider, swapped('AH'))).toThrow('AH is not in the pack');
});

test('swapping like cards makes no new deal to try afresh', () => {
  const setup = setupOf(spider, 'spider-4');
  const swapping = (a, b) => ({
    ...setup,
    cards: setup.cards.map((card) => ({ [a]: b, [b]: a })[card] ?? card),
  });
  expect(spider.dealOf(swapping('AS', 'AS2'))).toEqual(spider.dealOf(setup));
  expect(spider.dealOf(swapping('AS', 'KS'))).not.toEqual(spider.dealOf(setup));
});

test('the number of a like card in sight says nothing of where it lies', () => {
  // Were like cards numbered as they are dealt, the first column's would be among the first.
  const numbers = Array.from({ length: 60 }, (_, seed) => {
    const setup = spider.deal({ rules: 'spider-1', source: 'shuffled' }, seededRandom(seed));
    return setup.cards[5].slice(2);
  });
  expect(new Set(numbers).size).toBe(8);
});

test('a higher score ranks first and then a quicker win, but no loss or chosen deal ranks at all', () => {
  const recording = { setup: setupOf(spider, 'spider-1'), until: 900 };
  expect(spider.rank({ winners: [0], score: 1100 }, recording)).toEqual([-1100, 900]);
  expect(spider.rank({ winners: [], score: 1100 }, recording)).toBeUndefined();
  expect(
    spider.rank({ winners: [0], score: 1100 }, { setup: { ...recording.setup, source: 'chosen' } }),
  ).toBeUndefined();
});

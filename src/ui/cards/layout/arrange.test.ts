import { expect, test } from 'vitest';
import { laid } from '../../../../tests/support/cards.ts';
import { freecell } from '../../../games/freecell/rules/index.ts';
import { numberedBoard } from '../../../games/freecell/rules/setup.ts';
import { klondike } from '../../../games/klondike/rules/index.ts';
import { boardOf } from '../../../games/klondike/rules/setup.ts';
import { seededRandom } from '../../../core/random.ts';
import { BUILT_IN } from '../../../kits/cards/built-in/index.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { shuffledPack } from '../../../kits/cards/rule-file/dealing.ts';
import { parseRuleFile } from '../../../kits/cards/rule-file/reader.ts';
import { dealtPosition } from '../../../kits/cards/ruled.ts';
import { arrange, boxOf, hasLeft, pilesUnder } from './arrange.ts';
import { clearSpace } from './clear-space.ts';
import { isInTableau } from './plan.ts';

const RUN = 'KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS';
const LONGEST = {
  Klondike: laid(
    klondike,
    { ...boardOf(DECK), draw: 3 },
    { columns: [`2C 3C 4C 5C 6C 7C | ${RUN}`], waste: '2D 3D 4D 5D' },
  ).scene(),
  FreeCell: laid(freecell, numberedBoard(1), { columns: [`2C 3C 4C 5C 6C 7C ${RUN}`] }).scene(),
};
/** What is left of each screen inside the toolbars. */
const TABLES = {
  upright: { width: 360, height: 628 },
  sideways: { width: 592, height: 360 },
  desktop: { width: 1280, height: 688 },
};
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const dealt = (rules) => dealtPosition(rules, shuffledPack(rules, seededRandom(1))).scene();
const CASES = Object.keys(LONGEST).flatMap((game) =>
  Object.keys(TABLES).flatMap((table) => [false, true].map((flip) => [game, table, flip])),
);

test.each(CASES)(
  'the longest column of %s fits %s with every rank and suit readable (stock on the right: %s)',
  (game, table, flip) => {
    const { cards, index } = arrange(LONGEST[game], TABLES[table], { stockOnRight: flip }).piles.get(
      'column-0',
    );
    const faceUp = cards.slice(game === 'Klondike' ? 6 : 0);
    const showing = faceUp.map(({ y }, depth) => (faceUp[depth + 1]?.y ?? TABLES[table].height) - y);
    expect(index).toBeGreaterThanOrEqual(16);
    expect(Math.min(...showing)).toBeGreaterThanOrEqual(Math.floor(index));
  },
);

test.each(CASES)(
  'in %s %s, piles keep apart, on the table, and a finger wide (stock on the right: %s)',
  (game, table, flip) => {
    const layout = arrange(LONGEST[game], TABLES[table], { stockOnRight: flip });
    const boxes = [...layout.piles.keys()].map((name) => boxOf(layout, name, 0));
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(boxes.filter(({ x, y, width }) => x < 0 || y < 0 || x + width > TABLES[table].width)).toEqual([]);
    expect(layout.card.width + layout.gap).toBeGreaterThanOrEqual(44);
  },
);

test('the fan shows the top three cards of the waste, whenever they were drawn', () => {
  const lefts = arrange(LONGEST.Klondike, TABLES.upright)
    .piles.get('waste')
    .cards.map(({ x }) => x);
  expect(lefts.map((x, depth) => x > lefts[depth - 1])).toEqual([false, false, true, true]);
});

test('a dropped card touches the pile that it overlaps most first, however far down a column', () => {
  const layout = arrange(LONGEST.FreeCell, TABLES.desktop);
  const { x } = layout.piles.get('column-3').base;
  expect(pilesUnder(layout, { x: x - 40, y: 600 })).toEqual(['column-3', 'column-2']);
  expect(pilesUnder(layout, { x: -500, y: 600 })).toEqual([]);
});

const SUITS_HOME = { format: 1, pack: { copies: 2 }, foundations: { kind: 'suits' } };
/** As much of everything as a file may ask for. */
const CROWDED = [
  {
    ...SUITS_HOME,
    name: 'Twenty columns',
    tableau: { kind: 'columns', columns: Array(20).fill(3), build: {} },
    stock: { to: 'waste', draw: 5 },
    cells: { count: 10, filled: 10 },
    reserve: { cards: 13 },
  },
  {
    ...SUITS_HOME,
    name: 'One column',
    tableau: { kind: 'columns', columns: [26] },
    stock: { to: 'columns' },
  },
  {
    ...SUITS_HOME,
    name: 'A wall',
    tableau: { kind: 'shape', rows: Array(7).fill('o.'.repeat(12) + 'o') },
    stock: { to: 'waste', open: true },
  },
].map(parseRuleFile);

test.each([...BUILT_IN.values(), ...CROWDED].map((rules) => [rules.name, rules]))(
  'every card of %s lies on the table, and piles overlap only where one covers another',
  (_, rules) => {
    const scene = dealt(rules);
    for (const [table, window] of Object.entries(TABLES)) {
      for (const stockOnRight of [false, true]) {
        const layout = arrange(scene, window, { stockOnRight, largePrint: stockOnRight });
        const piles = [...layout.piles].filter(([name]) => !hasLeft(scene, name));
        const isOff = ({ x, y }, { base, index }) =>
          !(x >= 0 && y >= 0 && x + base.width <= window.width && y + index <= window.height);
        const off = piles.filter(([, pile]) => [pile.base, ...pile.cards].some((at) => isOff(at, pile)));
        expect(
          off.map(([name]) => name),
          table,
        ).toEqual([]);

        const boxes = piles.map(([name, { base }]) => ({ name, ...base }));
        const clash = (a, b) =>
          a !== b &&
          overlap(a, b) &&
          !(
            rules.tableau.kind === 'shape' &&
            a.tier !== b.tier &&
            [a, b].every(({ name }) => name.startsWith('place'))
          );
        expect(
          boxes.filter((a) => boxes.some((b) => clash(a, b))).map(({ name }) => name),
          table,
        ).toEqual([]);
      }
    }
  },
);

test.each([...BUILT_IN].filter(([, rules]) => rules.stock))(
  'on an upright phone the stock of %s is a finger wide, in the lowest quarter, and clear of remarks',
  (_, rules) => {
    const [right, left] = [true, false].map((stockOnRight) =>
      arrange(dealt(rules), TABLES.upright, { stockOnRight }),
    );
    const { base } = right.piles.get('stock');
    expect(base.width).toBeGreaterThanOrEqual(44);
    expect(base.y + base.height / 2).toBeGreaterThan(0.75 * TABLES.upright.height);
    expect(base.x).toBeGreaterThanOrEqual(180);
    expect(left.piles.get('stock').base.x).toBeLessThan(180);
    expect(overlap(clearSpace(dealt(rules), right), base)).toBe(false);
  },
);

test.each(['spider-4', 'forty-thieves', 'tripeaks'])(
  'on an upright phone, the narrow cards of %s are dealt over more than a third of the height',
  (id) => {
    const { piles, card } = arrange(dealt(BUILT_IN.get(id)), TABLES.upright);
    const tops = [...piles].flatMap(([name, { cards }]) =>
      isInTableau(name) ? cards.map(({ y }) => y) : [],
    );
    expect(Math.max(...tops) + card.height - Math.min(...tops)).toBeGreaterThan(0.38 * TABLES.upright.height);
  },
);

test('in a pyramid each card lies midway under the two that cover it, with its index in sight', () => {
  const { piles, index } = arrange(dealt(BUILT_IN.get('pyramid')), TABLES.upright);
  const [peak, left, right] = [0, 1, 2].map((place) => piles.get(`place-${place}`).base);
  expect(Math.abs(peak.x - (left.x + right.x) / 2)).toBeLessThanOrEqual(1);
  expect(left.y - peak.y).toBeGreaterThanOrEqual(44);
  expect(left.y - peak.y).toBeLessThan(peak.height);
  expect(index).toBeGreaterThan(20);
});

test('a column too long for a phone folds the middles of its runs, and no other card', () => {
  const scene = dealt(BUILT_IN.get('spider-2'));
  const up = 'KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S 9H KH QH JH TH 9H2 8H 7H 6H 5H 4H 3H 5S2 4H2'.split(' ');
  const piles = scene.piles.map((pile) => (pile.name === 'column-0' ? { ...pile, up } : pile));
  const { cards, index } = arrange({ ...scene, piles }, TABLES.sideways).piles.get('column-0');
  const showing = cards.slice(5).map(({ y }, depth) => (cards[depth + 6]?.y ?? 360) - y);
  expect(up.filter((_, depth) => showing[depth] >= 15)).toEqual(['KS', '2S', '9H', 'KH', '3H', '5S2', '4H2']);
  expect(index).toBe(16);
});

test('on an upright phone a remark hides no card of a pyramid, in play or beside the end screen', () => {
  const playing = dealt(BUILT_IN.get('pyramid'));
  for (const [scene, table] of [
    [playing, TABLES.upright],
    [
      { ...playing, status: 'resigned' },
      { width: 360, height: 350 },
    ],
  ]) {
    const layout = arrange(scene, table);
    const space = clearSpace(scene, layout);
    const hidden = [...layout.piles].filter(([name, { base }]) => isInTableau(name) && overlap(space, base));
    expect(hidden.map(([name]) => name)).toEqual([]);
  }
});

test.each([true, false])(
  'on a phone on its side a remark keeps off a pyramid’s top two rows, its stock and its waste (stock on the right: %s)',
  (stockOnRight) => {
    const scene = dealt(BUILT_IN.get('pyramid'));
    const layout = arrange(scene, TABLES.sideways, { stockOnRight });
    const space = clearSpace(scene, layout);
    const kept = ['stock', 'waste', ...[0, 1, 2].map((place) => `place-${place}`)];
    expect(kept.filter((name) => overlap(space, layout.piles.get(name).base))).toEqual([]);
  },
);

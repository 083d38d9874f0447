import { expect, test } from 'vitest';
import { laid } from '../../../../tests/support/cards.ts';
import { freecell } from '../../../games/freecell/rules/index.ts';
import { numberedBoard } from '../../../games/freecell/rules/setup.ts';
import { klondike } from '../../../games/klondike/rules/index.ts';
import { boardOf } from '../../../games/klondike/rules/setup.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { arrange, boxOf, pilesUnder } from './arrange.ts';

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
const CASES = Object.keys(LONGEST).flatMap((game) =>
  Object.keys(TABLES).flatMap((table) => [false, true].map((flip) => [game, table, flip])),
);

test.each(CASES)(
  'the longest column of %s fits %s with every rank and suit readable (stock on the right: %s)',
  (game, table, flip) => {
    const { cards, index } = arrange(LONGEST[game], TABLES[table], flip).piles.get('column-0');
    const faceUp = cards.slice(game === 'Klondike' ? 6 : 0);
    const showing = faceUp.map(({ y }, depth) => (faceUp[depth + 1]?.y ?? TABLES[table].height) - y);
    expect(index).toBeGreaterThanOrEqual(16);
    expect(Math.min(...showing)).toBeGreaterThanOrEqual(Math.floor(index));
  },
);

test.each(CASES)(
  'in %s %s, piles keep apart, on the table, and a finger wide (stock on the right: %s)',
  (game, table, flip) => {
    const layout = arrange(LONGEST[game], TABLES[table], flip);
    const boxes = [...layout.piles.keys()].map((name) => boxOf(layout, name, 0));
    const overlap = (a, b) =>
      a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
    expect(boxes.filter((a) => boxes.some((b) => a !== b && overlap(a, b)))).toEqual([]);
    expect(boxes.filter(({ x, y, width }) => x < 0 || y < 0 || x + width > TABLES[table].width)).toEqual([]);
    expect(layout.card.width + layout.gap).toBeGreaterThanOrEqual(44);
  },
);

test('the fan shows the top three cards of the waste, whenever they were drawn', () => {
  const lefts = arrange(LONGEST.Klondike, TABLES.upright, false)
    .piles.get('waste')
    .cards.map(({ x }) => x);
  expect(lefts.map((x, depth) => x > lefts[depth - 1])).toEqual([false, false, true, true]);
});

test('a dropped card touches the pile that it overlaps most first, however far down a column', () => {
  const layout = arrange(LONGEST.FreeCell, TABLES.desktop, false);
  const { x } = layout.piles.get('column-3').base;
  expect(pilesUnder(layout, { x: x - 40, y: 600 })).toEqual(['column-3', 'column-2']);
  expect(pilesUnder(layout, { x: -500, y: 600 })).toEqual([]);
});

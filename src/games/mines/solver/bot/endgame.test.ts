import { expect, test } from 'vitest';
import { around, layoutsOf } from '../../../../../tests/support/mines-layouts.ts';
import { playDealt } from '../../../../../tests/support/mines.ts';
import { seededRandom } from '../../../../core/random.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { deduce } from '../logic/deduce.ts';
import { bestToTheEnd } from './guess.ts';
import { Position, UNKNOWN } from '../logic/position.ts';

/** In how many layouts the best play wins after opening a cell, by trying every cell that tells something. */
function triedInFull({ width, height }, layouts, cells) {
  const faces = layouts.map((mines) =>
    cells.map((cell) =>
      mines.includes(cell) ? -1 : around(width, height, cell).filter((near) => mines.includes(near)).length,
    ),
  );
  const known = new Map();
  const partsOf = (set, at) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8]
      .map((number) => set.filter((layout) => faces[layout][at] === number))
      .filter((part) => part.length > 0);
  const total = (parts) => parts.reduce((sum, part) => sum + wins(part), 0);
  function wins(set) {
    const name = set.join();
    if (known.has(name)) return known.get(name);
    const moves = cells.map((_, at) => partsOf(set, at)).filter((parts) => parts[0]?.length < set.length);
    known.set(name, Math.max(1, ...moves.map(total)));
    return known.get(name);
  }
  return (cell) => total(partsOf([...layouts.keys()], cells.indexOf(cell)));
}

function* guessesOn(level, opens, suits, wanted) {
  const below = seededRandom('endings');
  while (wanted > 0) {
    const scene = playDealt(level, below, opens).scene(0);
    const position = Position.seen(scene);
    const count = deduce(position, new Budget(ODDS_WORK));
    if (count === 'enough' || !suits(position, Math.exp(count.logLayouts))) continue;
    const layouts = layoutsOf(scene);
    const cells = position.cellsThatAre(UNKNOWN);
    yield { position, count, cells, layouts: layouts.length, winsAfter: triedInFull(scene, layouts, cells) };
    wanted--;
  }
}

const small = () =>
  guessesOn({ width: 5, height: 3, mines: 4 }, 4, (_, layouts) => layouts > 8 && layouts < 45, 20);

test('the search finds a best move and its exact chance', () => {
  for (const { position, count, cells, layouts, winsAfter } of small()) {
    const { cell, chanceToWin } = bestToTheEnd(position, count, new Budget(Infinity));
    const most = Math.max(...cells.map(winsAfter));
    expect([winsAfter(cell), chanceToWin]).toEqual([most, most / layouts]);
  }
});

test('a narrow search keeps to its first moves, and claims no more than the best play wins', () => {
  for (const { position, count, cells, layouts, winsAfter } of small()) {
    const first = cells.slice(-3);
    const { cell, chanceToWin } = bestToTheEnd(position, count, new Budget(Infinity), { first, width: 1 });
    expect(first).toContain(cell);
    expect(chanceToWin).toBeLessThanOrEqual(winsAfter(cell) / layouts);
  }
});

test('cells past the first 32 count too', () => {
  // One mine in a row of n cells. Opening an end is safe but for one layout, and a blank there makes the next cell safe.
  // A 1 finds the mine, so only that first guess can lose.
  const position = new Position({ width: 70, height: 1, mines: 1 });
  const count = deduce(position, new Budget(ODDS_WORK));
  const ending = bestToTheEnd(position, count, new Budget(Infinity), { first: [69], width: 70 });
  expect(ending).toEqual({ cell: 69, chanceToWin: 69 / 70 });
});

test('the search admits when its work runs out', () => {
  const position = new Position({ width: 5, height: 4, mines: 4 });
  expect(bestToTheEnd(position, deduce(position, new Budget(ODDS_WORK)), new Budget(10_000))).toBeUndefined();
});

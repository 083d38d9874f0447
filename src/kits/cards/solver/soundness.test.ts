import { expect, test } from 'vitest';
import { randomRules } from '../../../../tests/support/random-rules.ts';
import { sample, seededRandom } from '../../../core/random.ts';
import { plainNotation } from '../text/plain-notation.ts';
import { refuse } from '../refuse.ts';
import { shuffledPack } from '../rule-file/dealing.ts';
import { parseRuleFile } from '../rule-file/reader.ts';
import { dealtPosition } from '../ruled.ts';
import { follow } from '../solving.ts';
import { search } from './attempts.ts';

/** For a longer run: `ROUNDS=20 npx vitest run soundness`. */
const ROUNDS = Number(process.env.ROUNDS ?? 1);
const firstSeeds = (count) => Array.from({ length: count * ROUNDS }, (_, seed) => seed);

/**
 * Every position that can be reached under the real rules, and whether each can be won. It knows nothing else of the game:
 * positions count as one only if they are the same but for cards that have left for good. Undefined if there are too many.
 */
function everyPosition(start, most) {
  const isOnePile = start.terms.ruleFile.foundations.kind === 'one-pile';
  const textOf = ({ name, down, up }) =>
    name === 'foundation' ? isOnePile && up.at(-1) : `${down.join('')}|${up.join('')}`;
  const keyOf = ({ piles, pass, terms }) => piles.map(textOf).join() + (terms.passes === null ? '' : pass);
  const found = new Map([[keyOf(start), { position: start, before: [] }]]);
  for (const node of found.values()) {
    if (found.size > most) return undefined;
    for (const position of nextPositions(node.position)) {
      const key = keyOf(position);
      if (!found.has(key)) found.set(key, { position, before: [] });
      found.get(key).before.push(node);
    }
  }
  const winnable = new Set([...found.values()].filter(({ position }) => position.status === 'won'));
  for (const { before } of winnable) for (const node of before) winnable.add(node);
  return [...found.values()].map((node) => ({ position: node.position, canBeWon: winnable.has(node) }));
}

function nextPositions(position) {
  if (position.status !== 'playing') return [];
  const scene = position.scene();
  const cards = scene.piles.flatMap(({ up }) => up);
  const moves = scene.piles.flatMap(({ name }) => cards.map((card) => ({ kind: 'move', card, to: name })));
  return [{ kind: 'draw' }, ...moves]
    .filter((input) => !refuse(position.patience, scene, input))
    .map((input) => {
      const next = position.copy();
      next.apply(input);
      return next;
    });
}

/** Checks the solver at many positions of each deal, since a wrong rule may lose a win at only a few. */
function expectPlainVerdicts(seeds, mostPositions, rulesFor) {
  const counts = { solved: 0, impossible: 0 };
  for (const seed of seeds) {
    const below = seededRandom(seed);
    const rules = rulesFor(below);
    const all = everyPosition(dealtPosition(rules, shuffledPack(rules, below)), mostPositions) ?? [];
    const checked = [...all.slice(0, 1), ...sample(all, Math.min(all.length, 50), below)];
    for (const [index, { position, canBeWon }] of checked.entries()) {
      const found = search(position, { work: 10_000 });
      counts[found.kind]++;
      const isRight = found.kind === (canBeWon ? 'solved' : 'impossible');
      // The coach must be able to follow a solution too.
      if (isRight && (!canBeWon || index > 1 || follow(position, found.inputs()))) continue;
      expect.fail(`${found.kind}, in ${JSON.stringify(rules)} at\n${plainNotation().writeBoard(position)}`);
    }
  }
  expect(Math.min(counts.solved, counts.impossible)).toBeGreaterThan(10);
}

test('under random rules, verdicts are those of a plain search', () => {
  expectPlainVerdicts(firstSeeds(200), 120, (below) => randomRules(below, 12));
});

const pack = (copies, suits, ranks) => ({ copies, suits: [...suits], ranks });
const built = (columns, suit, groups, spaces) => ({
  kind: 'columns',
  columns,
  build: { suit, groups },
  spaces,
});
const waste = (draw, passes, open = false) => ({ to: 'waste', draw, passes, open });
const SUITS = { kind: 'suits' };

const cleared = (columns) => ({ kind: 'columns', columns, spaces: 'none' });

// Chance seldom makes a deal that a wrong shortcut would lose. The seeds here are of deals that a bolder form of each does.
test.each([
  [
    'safe cards',
    [140, 865],
    { pack: pack(1, 'HS', 5), tableau: built([4, 3, 3], 'any', 'one-card', 'none'), foundations: SUITS },
  ],
  [
    'safe cards where any group moves',
    [711, 1425],
    { pack: pack(1, 'HS', 5), tableau: built([4, 3, 3], 'any', 'any', 'none'), foundations: SUITS },
  ],
  [
    'safe cards of two packs',
    [13, 26],
    { pack: pack(2, 'S', 4), tableau: built([4, 4], 'any', 'one-card', 'none'), foundations: SUITS },
  ],
  [
    'safe cards that may come back',
    [],
    {
      pack: pack(1, 'HS', 4),
      tableau: built([3, 3, 2], 'any', 'one-card', 'none'),
      foundations: { ...SUITS, comeBack: true },
    },
  ],
  [
    'safe cards before a deal',
    [45, 94],
    {
      pack: pack(1, 'S', 7),
      tableau: built([1, 1], 'any', 'one-card', 'none'),
      foundations: SUITS,
      stock: { to: 'columns', ontoSpaces: false },
    },
  ],
  [
    'swaps',
    [33, 58],
    { pack: pack(1, 'HS', 6), tableau: built([4, 4, 4], 'any', 'run', 'none'), foundations: SUITS },
  ],
  [
    'runs that stay whole',
    [],
    {
      pack: pack(1, 'HS', 6),
      tableau: built([6, 6], 'same-suit', 'run-by-cells', 'kings'),
      foundations: SUITS,
      cells: { count: 2 },
    },
  ],
  [
    'cards that wait in a ring',
    [],
    {
      pack: pack(1, 'HS', 5),
      tableau: built([3, 3, 2], 'same-suit', 'any', 'kings'),
      foundations: { kind: 'whole-suits' },
      stock: { to: 'columns' },
    },
  ],
  [
    'endless draws of three',
    [],
    {
      pack: pack(1, 'HS', 6),
      tableau: built([2, 2], 'alternate-colours', 'run', 'none'),
      foundations: SUITS,
      stock: waste(3, null),
    },
  ],
  [
    'the order of the columns',
    [575, 1169],
    {
      pack: pack(1, 'HS', 4),
      tableau: built([2, 1, 1], 'any', 'suit-run', 'kings'),
      foundations: { kind: 'whole-suits' },
      stock: { to: 'columns', ontoSpaces: false },
    },
  ],
  [
    'pairs from an open stock',
    [],
    {
      pack: pack(1, 'HS', 7),
      tableau: cleared([4, 3]),
      foundations: { kind: 'pairs', total: 7 },
      stock: waste(1, 1, true),
      win: 'clear-tableau',
    },
  ],
  [
    'pairs over two passes',
    [13_683, 17_922],
    {
      pack: pack(1, 'HS', 7),
      tableau: cleared([3, 3]),
      foundations: { kind: 'pairs', total: 8 },
      stock: waste(1, 2, true),
      win: 'clear-tableau',
    },
  ],
  [
    'one pile with a stock',
    [116],
    {
      pack: pack(1, 'HS', 7),
      tableau: cleared([3, 3, 3]),
      foundations: { kind: 'one-pile' },
      stock: { to: 'foundation' },
    },
  ],
])('on a small pack, verdicts are those of a plain search: %s', (name, telling, fields) => {
  const rules = parseRuleFile({ format: 1, name, ...fields });
  expectPlainVerdicts([...telling, ...firstSeeds(20)], 750, () => rules);
});

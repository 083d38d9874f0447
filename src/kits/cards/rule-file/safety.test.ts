import { expect, test } from 'vitest';
import { facesOf, play } from '../../../../tests/support/cards.ts';
import { dealOf, laidBy, rulesOf } from '../../../../tests/support/ruled-cards.ts';
import { faceOf } from '../card.ts';
import { legalInputs } from '../choices.ts';
import { kindOf, pileShowing } from '../piles.ts';
import { ruled } from '../ruled.ts';
import { parseRuleFile } from './reader.ts';

test('with two packs, a card waits until its twin has a place at home too', () => {
  const piles = { 0: '9C 2D', 1: '5S 2D2', 2: '8S AD2 4H', 3: '5H', 'foundation-D': 'AD' };
  const game = laidBy(rulesOf('forty-thieves'), { ...piles, stock: 'KC |' });
  play(game, 'draw', true);
  expect(facesOf(game, 'foundation-D')).toBe('AD');
  play(game, '4H 3', true);
  expect(['foundation-D', 'foundation-D2'].map((name) => facesOf(game, name))).toEqual(['AD 2D', 'AD2 2D2']);
});

test('no card is played for the player onto one pile, where the order matters', () => {
  const game = laidBy(rulesOf('golf'), { 0: '5D', stock: '4C |', foundation: 'KS' });
  play(game, 'draw', true);
  expect(facesOf(game, 'column-0')).toBe('5D');
});

test('a certain win is finished from the first rank, round the corner and onto both of a suit’s foundations', () => {
  const rules = rulesOf('canfield', { pack: { copies: 2, suits: ['H', 'S'], ranks: 3 }, reserve: null });
  const piles = { 0: '2H AH 3H', 1: '2H2 AH2', 2: '3H2' };
  expect(play(laidBy(rules, piles, { firstRank: 1 }), 'finish')).toBe('win-not-certain');
  const game = laidBy(rules, piles, { firstRank: 3 });
  expect(play(game, 'finish')).toBeUndefined();
  expect(['foundation-H', 'foundation-H2'].map((name) => facesOf(game, name))).toEqual([
    '3H AH 2H',
    '3H2 AH2 2H2',
  ]);
  expect(game.status).toBe('won');
});

const columns = (sizes, build, spaces = 'any') => ({ kind: 'columns', columns: sizes, build, spaces });
const RED_AND_BLACK = { suits: ['H', 'S'], ranks: 4 };
const SMALL = {
  'two packs': {
    pack: { copies: 2, suits: ['S'], ranks: 4 },
    tableau: columns([4, 4], {}, 'none'),
    cells: { count: 1 },
  },
  'any suit': { pack: RED_AND_BLACK, tableau: columns([3, 3, 2], {}, 'none') },
  'cards that come back': {
    pack: RED_AND_BLACK,
    tableau: columns([3, 3, 2], { suit: 'alternate-colours', groups: 'run' }, 'none'),
    foundations: { kind: 'suits', comeBack: true },
  },
  'any group': {
    pack: RED_AND_BLACK,
    tableau: columns([3, 3, 2], { suit: 'other-suit', groups: 'any' }, 'none'),
  },
  'building both ways round the corner': {
    pack: RED_AND_BLACK,
    tableau: columns([4, 3], { direction: 'either', wrap: true }, 'none'),
    foundations: { kind: 'suits', first: 'dealt' },
  },
  'a reserve and a draw of two': {
    pack: RED_AND_BLACK,
    tableau: columns([1], { suit: 'same-suit' }, 'none'),
    stock: { to: 'waste', draw: 2, passes: 2 },
    reserve: { cards: 2, fillsSpaces: true },
  },
  'no deal onto a space': {
    pack: RED_AND_BLACK,
    tableau: columns([2, 2], { suit: 'same-suit' }, 'kings'),
    stock: { to: 'columns', ontoSpaces: false },
  },
  'a shape': {
    pack: RED_AND_BLACK,
    tableau: { kind: 'shape', rows: ['.o', 'o.o'], faceDown: true },
    stock: { to: 'waste', passes: 2, open: true },
  },
};

/** Every position of a deal, with where each move leads and whether it can be won. It prunes nothing. */
function everyPosition(deal) {
  const keyOf = ({ piles, pass }) =>
    pass + piles.map(({ down, up }) => `${down.map(faceOf).join()}|${up.map(faceOf).join()}`).join('/');
  const found = new Map([[keyOf(deal), { position: deal, before: [] }]]);
  for (const node of found.values()) {
    node.scene = node.position.scene();
    node.moves = (node.scene.status === 'won' ? [] : legalInputs(ruled, node.scene)).map((input) => {
      const position = node.position.copy();
      position.apply(input);
      const key = keyOf(position);
      if (!found.has(key)) found.set(key, { position, before: [] });
      found.get(key).before.push(node);
      return { input, next: found.get(key) };
    });
  }
  const winnable = new Set([...found.values()].filter(({ scene }) => scene.status === 'won'));
  for (const node of winnable) for (const earlier of node.before) winnable.add(earlier);
  return [found.values(), winnable];
}

test.each(Object.entries(SMALL))(
  'with %s, plain search agrees with what is called safe or certain',
  (name, file) => {
    const rules = parseRuleFile({ format: 1, name, foundations: { kind: 'suits' }, ...file });
    const seen = { safe: 0, certain: 0, lost: 0, wrong: 0 };
    for (let seed = 0; seed < 16; seed++) {
      const [nodes, winnable] = everyPosition(dealOf(rules, seed));
      for (const node of nodes) {
        const { scene } = node;
        const isCertain = scene.status === 'playing' && ruled.isWinCertain(scene);
        if (isCertain) seen.certain++;
        if (!winnable.has(node)) seen[isCertain ? 'wrong' : 'lost']++;
        for (const { input, next } of winnable.has(node) ? node.moves : []) {
          if (input.kind !== 'move' || kindOf(input.to) !== 'foundation') continue;
          if (ruled.isSafe(scene, input.card, pileShowing(scene.piles, input.card).name))
            seen[winnable.has(next) ? 'safe' : 'wrong']++;
        }
      }
    }
    expect(seen.wrong).toBe(0);
    expect(Math.min(seen.safe, seen.certain, seen.lost)).toBeGreaterThan(0);
  },
);

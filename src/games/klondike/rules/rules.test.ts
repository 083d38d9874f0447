import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { facesOf, inputOf, laid, play } from '../../../../tests/support/cards.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { DECK } from '../../../kits/cards/card.ts';
import { isDead, legalInputs } from '../../../kits/cards/choices.ts';
import { Position } from '../../../kits/cards/position.ts';
import { game } from '../game.ts';
import { klondike } from './index.ts';
import { SCORINGS } from './scoring.ts';
import { boardOf } from './setup.ts';

const setupWith = (options) => ({
  ...boardOf(DECK),
  draw: 1,
  scoring: 'standard',
  source: 'chosen',
  ...options,
});
const table = (piles, options = {}) => laid(klondike, setupWith(options), piles);
const times = (count, move) => Array.from({ length: count }, () => move).join(', ');
const options = fc.record({ draw: fc.constantFrom(1, 3), scoring: fc.constantFrom(...SCORINGS) });

test('a deal is one deck: columns of one to seven cards with the last face up, and a stock of 24', () => {
  const setup = game.deal({ source: 'shuffled', draw: 3, scoring: 'none' }, seededRandom(1));
  expect(new Set([...setup.columns.flat(), ...setup.stock])).toEqual(new Set(DECK));
  expect(
    new Play(game, setup)
      .scene(0)
      .piles.map(({ down, up }) => `${down}/${up.length}`)
      .join(' '),
  ).toBe('24/0 0/0 0/0 0/0 0/0 0/0 0/1 1/1 2/1 3/1 4/1 5/1 6/1');
});

test.each([
  ['any face-up tail may move', '7S 1', undefined],
  ['the whole run too', '8H 2', undefined],
  ['colours alternate', '6D 5', 'same-colour'],
  ['a face-down card is no part of a run', '9C 6', 'card-not-free'],
  ['only a king fills a gap', '8H 6', 'kings-only'],
  ['a king takes its run along', 'KD 6', undefined],
  ['a foundation card may come back', '2C 4', undefined],
  ['but not one from under another', 'AC 4', 'card-not-free'],
  ['only the top of the waste is free', '7C 1', 'card-not-free'],
  ['nothing goes back to the waste', '6D waste', 'takes-no-cards'],
])('%s', (_rule, move, refusal) => {
  const columns = ['9C | 8H 7S 6D', '8D', '9S', '4S | KD QS', '3H', '7H'];
  expect(play(table({ columns, waste: '7C JH', home: [2, 0, 0, 0] }), move)).toBe(refusal);
});

test('an uncovered card turns up by itself', () => {
  const position = table({ columns: ['2S 9C | 8H', '9S'] });
  play(position, '8H 1');
  expect(position.scene().piles[6]).toEqual({ name: 'column-0', down: 1, up: ['9C'] });
});

test('a last draw may be short, the cards under it become playable in turn, and the waste goes back in order', () => {
  const position = table({ stock: '9H 2C AC 5S AD' }, { draw: 3 });
  play(position, 'draw, draw');
  expect(facesOf(position, 'waste')).toBe('9H 2C AC 5S AD');
  play(position, 'AD home, draw');
  expect(facesOf(position, 'waste')).toBe('');
  expect(play(position, 'draw, AC home, 2C home, draw')).toBeUndefined();
  expect(facesOf(position, 'waste')).toBe('9H 5S');
});

describe('auto-play', () => {
  test('waits until a card is safe even though cards can come back', () => {
    const [early, safe] = [1, 2].map((hearts) =>
      table({ columns: ['5D'], stock: 'KS', home: [4, 4, hearts, 4] }),
    );
    for (const position of [early, safe]) play(position, 'draw', true);
    expect([facesOf(early, 'column-0'), facesOf(safe, 'column-0')]).toEqual(['5D', '']);
  });

  test.each([
    [{ draw: 1 }, ''],
    [{ draw: 3 }, 'AS'],
    [{ draw: 1, scoring: 'vegas' }, 'AS'],
  ])('takes from the waste only in draw one with no limit on passes: %o', (chosen, waste) => {
    const position = table({ stock: 'AS', columns: ['9H'] }, chosen);
    play(position, 'draw', true);
    expect(facesOf(position, 'waste')).toBe(waste);
  });

  test('leaves a card just taken off a foundation down until another move is made', () => {
    const position = table({ columns: ['3H'], stock: 'KS', home: [2, 0, 0, 0] });
    play(position, '2C 0', true);
    expect(facesOf(position, 'column-0')).toBe('3H 2C');
    play(position, 'draw', true);
    expect(facesOf(position, 'column-0')).toBe('3H');
  });
});

test.each([
  ['a card is face down', { columns: ['KS | KH', 'KC', 'KD'] }, {}, false],
  ['every card of the stock comes round', { stock: 'KS KH KC KD' }, {}, true],
  ['the stock has cards not yet seen', { stock: 'KS KH KC KD' }, { draw: 3 }, false],
  ['the waste plays out in threes', { waste: 'KS KC QS KH KD', home: [12, 12, 12, 11] }, { draw: 3 }, true],
  [
    'the queen never comes to the top',
    { waste: 'KS QS KC KH KD', home: [12, 12, 12, 11] },
    { draw: 3 },
    false,
  ],
  [
    'the pass that it needs is not allowed',
    { waste: 'QS KS KC KH KD', home: [12, 12, 12, 11] },
    { scoring: 'vegas' },
    false,
  ],
])('auto-finish is offered just when the win is certain: %s', (_case, piles, chosen, certain) => {
  const position = table({ home: [12, 12, 12, 12], ...piles }, chosen);
  play(position, 'finish');
  expect(position.status).toBe(certain ? 'won' : 'playing');
});

describe('scoring', () => {
  const scoresOf = (position, moves) =>
    moves.split(', ').map((move) => play(position, move) ?? position.score);
  const piles = { columns: ['9S | AC', '3H', 'KD'], stock: '2C 8D' };
  const MOVES = 'AC home, draw, 2C 1, 2C home, KD 3, 2C 1, draw, 8D 0';

  test.each([
    ['standard', [15, 15, 20, 30, 30, 15, 15, 20]],
    ['vegas', [-47, -47, -47, -42, -42, -47, -47, -47]],
    ['none', [0, 0, 0, 0, 0, 0, 0, 0]],
  ])('%s', (scoring, scores) => {
    expect(scoresOf(table(piles, { scoring }), MOVES)).toEqual(scores);
  });

  test.each([
    [1, [150, 50, 50, 0, 0, 0, 0, 0]],
    [3, [150, 150, 150, 150, 150, 130, 130, 110]],
  ])('late passes cost points in draw %i, down to nothing', (draw, scores) => {
    const position = Object.assign(table({ stock: 'KS' }, { draw }), { score: 150 });
    expect(scoresOf(position, times(8, 'draw'))).toEqual(scores);
  });

  test.each([
    [1, 1],
    [3, 5],
  ])('Vegas allows as many passes as cards to a draw: %i', (draw, draws) => {
    const position = table({ stock: 'KS' }, { draw, scoring: 'vegas' });
    expect([play(position, times(draws, 'draw')), play(position, 'draw')]).toEqual([
      undefined,
      'no-passes-left',
    ]);
  });

  test('a timed game loses 2 every ten seconds from its first move, and an untimed one does not', () => {
    const scores = ['timed', 'standard'].map((scoring) => {
      const timed = new Play(game, setupWith({ scoring }));
      timed.advance(60_000);
      timed.send(0, inputOf('AC home'));
      timed.advance(60_000 + 39_999);
      return timed.scene(0).score;
    });
    expect(scores).toEqual([4, 10]);
  });

  test.each([
    [30, 10],
    [100, 7010],
  ])('a timed win after %i seconds scores %i', (seconds, score) => {
    const position = Object.assign(table({ columns: ['KS'], home: [13, 13, 13, 12] }, { scoring: 'timed' }), {
      seconds,
    });
    play(position, 'KS home');
    expect(position.outcome()).toEqual({ winners: [0], score });
  });

  test('an ace cannot slide between foundations, and a king gains nothing between gaps', () => {
    const position = table({ columns: ['KS'], home: [1, 0, 0, 0] });
    expect(scoresOf(position, 'AC foundation-D, KS 1, KS 0')).toEqual(['wrong-suit', 0, 0]);
  });

  test('no loop gains points when it is repeated', () => {
    let loops = 0;
    fc.assert(
      fc.property(fc.nat(), options, (seed, chosen) => {
        const below = seededRandom(seed);
        const position = Position.dealt(klondike, game.deal({ ...chosen, source: 'shuffled' }, below));
        const [visits, made] = [new Map(), []];
        for (let inputs = legalInputs(klondike, position.scene()); inputs.length > 0 && made.length < 150;) {
          visits.set(JSON.stringify(position.piles), made.length);
          made.push(inputs[below(inputs.length)]);
          position.apply(made.at(-1));
          const start = visits.get(JSON.stringify(position.piles));
          const again = position.copy();
          for (const input of made.slice(start ?? made.length)) again.attempt(input);
          loops += Number(start !== undefined);
          expect(again.score).toBeLessThanOrEqual(position.score);
          inputs = legalInputs(klondike, position.scene());
        }
      }),
      { numRuns: 20 },
    );
    expect(loops).toBeGreaterThan(200);
  });
});

test('undo restores the position and the score exactly, automatic moves included, and redo does too', () => {
  fc.assert(
    fc.property(fc.nat(), options, (seed, chosen) => {
      const below = seededRandom(seed);
      const played = new Play(game, game.deal({ ...chosen, source: 'shuffled' }, below));
      const scenes = [played.scene(0)];
      for (let inputs; played.moves < 40 && (inputs = legalInputs(klondike, scenes.at(-1))).length > 0;) {
        played.send(0, { ...inputs[below(inputs.length)], auto: true });
        scenes.push(played.scene(0));
      }
      const undone = played.rewind(1 + below(played.moves));
      expect(played.scene(0)).toEqual(scenes[played.moves]);
      for (const [, seat, input] of undone) played.send(seat, input);
      expect(played.scene(0)).toEqual(scenes.at(-1));
    }),
    { numRuns: 25 },
  );
});

test.each([
  ['no card of the waste can be played', { waste: '9H 9D JD' }, {}, true],
  ['a card in it can be', { waste: '9H 6S JD' }, {}, false],
  ['that card never comes to the top', { waste: '9H 6S JD' }, { draw: 3 }, true],
  ['there is no pass left to reach it', { waste: '9H 6S JD' }, { scoring: 'vegas' }, true],
  ['the stock has not all been seen', { stock: '9H 9D JD' }, {}, false],
])('a dead game is called dead from what has been seen: %s', (_case, piles, chosen, dead) => {
  const columns = ['AS | 4C 3D', 'AC | 4S', 'AD | 7H', 'KH', 'KD', 'QH', 'QD'];
  expect(isDead(klondike, table({ columns, ...piles }, chosen).scene())).toBe(dead);
});

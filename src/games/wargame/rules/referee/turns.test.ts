import { describe, expect, test } from 'vitest';
import {
  always,
  hexesOf,
  meleeWith,
  order,
  playPhase,
  refusalOf,
  reportOf,
  warWith,
} from '../../../../../tests/support/wargame.ts';
import { Play } from '../../../../core/play.ts';
import { sample, seededRandom } from '../../../../core/random.ts';
import { game } from '../../game.ts';
import { submission } from '../../planning/index.ts';
import { PLAYERS, playOut } from '../../solver/play-out.ts';

const ARMIES = ['0101 infantry', '0808 infantry'];
const orders = (play, seat, texts, fields) => ({
  ...submission(play.scene(seat), texts.map(order)),
  ...fields,
});
const turnOf = (play) => game.turn(play.scene(null));

describe('orders', () => {
  test.each([
    ['201 0201', 'not-your-unit:201'],
    ['202 0809', 'not-your-unit:202'],
    ['999 0102', 'not-your-unit:999'],
    ['101 0103', 'broken-path:101'],
    ['101 0101', 'broken-path:101'],
    ['101 0150', 'no-such-hex:101'],
    ['101 001002', 'no-such-hex:101'],
    ['101 0001', 'impassable:101'],
    ['101 0102 0103 0104 0105 0106', 'too-far:101'],
    ['101 0100', 'enemy-in-the-way:101'],
    ['101 0102 x0105', 'out-of-range:101'],
    ['101 0102 x0103', undefined],
    ['101', undefined],
  ])('%s is answered with %s', (text, reason) => {
    const play = warWith(['0101 infantry', '0100 infantry; 0808 infantry'], { hexes: { '0001': 'sea' } });
    expect(refusalOf(play, text)).toBe(reason);
  });

  test('a unit takes one order, and only such as its kind can carry out', () => {
    expect(refusalOf(warWith(ARMIES), '101 0102', '101 0100')).toBe('ordered-twice:101');
    const kinds = [{ id: 'infantry', name: 'Fort', attack: 0, defence: 4, movement: 0, sight: 1 }];
    const forts = warWith(ARMIES, { rules: { kinds } });
    expect([refusalOf(forts, '101 0102'), refusalOf(forts, '101 x0102')]).toEqual([
      'immobile:101',
      'cannot-attack:101',
    ]);
  });
});

describe('submissions', () => {
  test('the highest revision counts, even after ready, and repeats change nothing', () => {
    const play = warWith(ARMIES);
    const [first, second] = [orders(play, 0, ['101 0102']), orders(play, 0, ['101 0100'], { revision: 5 })];
    expect([first, second, second, first].map((input) => play.send(0, input))).toEqual([
      undefined,
      undefined,
      'repeated',
      'superseded',
    ]);
    expect(play.scene(0).sent).toEqual({ revision: 5, orders: [{ unit: 101, path: ['0100'] }] });
    expect(hexesOf(playPhase(play), 101)).toEqual(['0100']);
  });

  test('late, early and foreign orders are refused with a reason', () => {
    const play = warWith(ARMIES);
    const late = orders(play, 0, []);
    playPhase(play);
    expect(play.send(0, late)).toBe('turn-resolved');
    expect(play.send(0, orders(play, 0, [], { turn: 3 }))).toBe('turn-not-begun');
    expect(play.send(0, orders(play, 0, [], { game: 'another' }))).toBe('wrong-game');
    expect(play.send(0, orders(play, 1, []))).toBe('wrong-side');
  });

  test('a turn resolves when every side is ready, and a deadline uses orders that were sent but not confirmed', () => {
    const play = warWith(ARMIES);
    play.send(0, orders(play, 0, ['101 0102'], { ready: false }));
    play.send(1, orders(play, 1, []));
    expect(turnOf(play)).toEqual({ number: 1, awaited: [0] });
    expect(play.send(1, game.timeout)).toBe('already-ready');
    expect(play.send(0, game.timeout)).toBeUndefined();
    expect([turnOf(play), ...hexesOf(play, 101)]).toEqual([{ number: 2, awaited: [0, 1] }, '0102']);
  });

  test('a restart in mid-turn loses no order', () => {
    const before = warWith(ARMIES);
    before.send(0, orders(before, 0, ['101 0102']));
    const { setup, log } = JSON.parse(JSON.stringify(before.recording()));
    const play = new Play(game, setup);
    for (const [, seat, input] of log) play.send(seat, input);
    expect(hexesOf(playPhase(play), 101)).toEqual(['0102']);
  });

  test.each([1, 2, 3, 4, 5])(
    'scenario, key and orders give the same game in whatever order they arrive (%i)',
    (seed) => {
      const below = seededRandom(seed);
      const original = playOut(game, meleeWith(), [PLAYERS.normal, PLAYERS.rush, PLAYERS.random], below);
      const shuffled = (items) => sample(items, items.length, below);
      const { setup, log } = JSON.parse(JSON.stringify(original.recording()));
      const play = new Play(game, setup);
      while (!play.outcome) {
        const due = log.filter(([, , { turn }]) => turn === play.scene(null).turn);
        // Each also comes twice, and with an earlier draft that may turn up late.
        const post = due.flatMap(([, , input]) => {
          const final = { ...input, revision: 2, orders: shuffled(input.orders) };
          return [final, final, { ...input, orders: [], ready: false }];
        });
        for (const input of shuffled(post)) play.send(input.side, input);
      }
      expect(play.scene(0)).toEqual(original.scene(0));
    },
  );
});

describe('alternating sides', () => {
  const rules = { order: 'alternating', ...always('R') };

  test('sides move and fight one after another while the rest hold', () => {
    const play = warWith(['0101 infantry', '0103 infantry', '0808 infantry'], { rules });
    expect([play.send(1, orders(play, 1, [])), play.send(1, game.timeout)]).toEqual([
      'not-your-go',
      'not-your-go',
    ]);
    expect(hexesOf(playPhase(play, '101 0102 x0103'), 101, 201)).toEqual(['0102', '0204']);
    expect([turnOf(play), play.scene(0).turn]).toEqual([{ number: 2, awaited: [1] }, 1]);
    playPhase(playPhase(play));
    expect([turnOf(play), play.scene(0).turn]).toEqual([{ number: 4, awaited: [0] }, 2]);
    expect(play.scene(0).reports.map(({ phase }) => phase)).toEqual([1, 2, 3]);
  });

  test('a side that resigns on its go is passed over, and its units leave', () => {
    const play = warWith(['0101 infantry', '0103 infantry', '0808 infantry'], { rules });
    play.send(0, { type: 'resign' });
    expect(turnOf(play).awaited).toEqual([1]);
    expect(play.scene(1)).toMatchObject({ units: [{ id: 201 }], sightings: [] });
    expect(turnOf(playPhase(playPhase(play))).awaited).toEqual([1]);
    expect(play.send(0, game.timeout)).toBe('no-side');
  });
});

describe('victory', () => {
  const objectives = [
    { hex: '0102', points: 3, owner: 1 },
    { hex: '0505', points: 2, owner: 1 },
  ];

  test('an objective belongs to its last occupant at a turn’s end, and not to one who passes through', () => {
    const play = playPhase(warWith(ARMIES, { objectives }), '101 0102 0103');
    expect(play.scene(null).objectives[0].owner).toBe(1);
    expect(reportOf(playPhase(play, '101 0102'), null).captures).toEqual([{ hex: '0102', from: 1, to: 0 }]);
    expect(
      playPhase(play, '101 0101')
        .scene(null)
        .standings.map(({ held }) => held),
    ).toEqual([3, 2]);
  });

  test('at the turn limit a side scores its objectives and the steps it took, and equal scores draw', () => {
    const armies = ['0101 infantry', '0202 infantry; 0808 infantry'];
    const ended = (result, fields) =>
      playPhase(
        warWith(armies, { turns: 1, objectives: objectives.slice(1), rules: always(result), ...fields }),
        '101 x0202',
      ).outcome;
    expect(ended('D')).toEqual({ winners: [1], score: 2 });
    expect(ended('E')).toEqual({ winners: [], score: 2 });
    expect(ended('E', { rules: { ...always('E'), victory: { perStep: 1.25, suddenDeath: null } } })).toEqual({
      winners: [0],
      score: 2.5,
    });
  });

  test('equal scores draw when a bonus has decimals', () => {
    const sides = [0.14, 1.14].map((bonus, seat) => ({
      id: `s${seat}`,
      name: 'Side',
      colour: '#123456',
      bonus,
    }));
    const play = warWith(ARMIES, { turns: 1, sides, objectives: [{ hex: '0101', points: 1 }] });
    expect(playPhase(play).outcome).toEqual({ winners: [], score: 1.14 });
  });

  test('a sole surviving side wins at once, but a side with reinforcements to come survives', () => {
    const struck = (red) =>
      playPhase(warWith(['0101 infantry', red], { objectives, rules: always('E') }), '101 x0202');
    expect(struck('0202 infantry').scene(0).ending).toMatchObject({ winner: 0, reason: 'last-side' });
    expect(struck('0202 infantry; turn 5: 0808 infantry').outcome).toBeUndefined();
  });

  test('a side can win by sudden death, or by the last enemy resigning', () => {
    const rules = { victory: { perStep: 1, suddenDeath: 3 } };
    expect(playPhase(warWith(ARMIES, { objectives, rules }), '101 0102').scene(0).ending).toMatchObject({
      winner: 0,
      reason: 'sudden-death',
    });
    const play = warWith(ARMIES);
    play.send(0, { type: 'resign' });
    expect(play.outcome.winners).toEqual([1]);
  });
});

import { expect, test } from 'vitest';
import {
  areas,
  classicWar,
  everythingWith,
  GENERAL,
  KINDS,
  must,
  onlyOutcome,
  phases,
} from '../../../../tests/support/classic-wargame.ts';
import { hexesOf, playPhase, unitOf, warWith } from '../../../../tests/support/wargame.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../game.ts';
import { submission } from '../planning/index.ts';
import { PLAYERS, playOut } from './play-out.ts';
import { summaryOf } from './summary.ts';

const TURNS = phases('move 0, fight 0, move 1, fight 1');
const objective = (hex, owner, points = 3) => ({ hex, points, owner });
const ordersOf = (play, strength = 'hard') => PLAYERS[strength](play.scene(0), seededRandom(1));
const played = (play) => must(play, 0, submission(play.scene(0), ordersOf(play)));

test.each([
  ['in fog', { fog: true }],
  ['in plain view', { fog: false }],
  ['with no way through friends', { stacking: { limit: 2, pass: false } }],
  ['with the sides moving at once', { phases: phases('deploy, replace, rail, move, fight, orders, score') }],
])('every player’s orders and choices are legal under every mechanic, %s', (_, rules) => {
  const { hard, normal, easy, rush, random } = PLAYERS;
  const scenario = game.parseLevel(everythingWith(rules));
  const inputs = [
    [hard, random, rush],
    [random, hard, easy],
    [rush, normal, hard],
  ].flatMap((players, seed) => playOut(game, scenario, players, seededRandom(seed)).recording().log);
  expect(new Set(inputs.map(([, , { type }]) => type))).toEqual(new Set(['orders', 'standing', 'answer']));
});

test('it closes in one phase for an attack in the next, with its gun a hex behind', () => {
  const play = played(
    classicWar(
      ['0502 infantry; 0302 infantry; 0501 artillery', '0505 infantry'],
      { phases: TURNS },
      { objectives: [objective('0505', 1)] },
    ),
  );
  expect(ordersOf(play).map(({ attack }) => attack)).toEqual(['0505', '0505', '0505']);
});

test('where combat is compulsory, it keeps away from an enemy that it could not beat', () => {
  const rules = { phases: TURNS, ...onlyOutcome({ attacker: { loses: 'all' } }, { compulsory: true }) };
  const play = played(
    classicWar(['0502 infantry', '0505 infantry'], rules, { objectives: [objective('0505', 1)] }),
  );
  expect(playPhase(play).scene(0).units).toHaveLength(2);
});

test('it leaves the map when that wins', () => {
  const rules = { areas: areas({ gate: '0500' }), exits: [{ side: 0, area: 'gate', points: 0, wins: 1 }] };
  const { scenario } = classicWar(['0507 infantry', '1111 militia'], rules).setup;
  const play = playOut(game, scenario, [PLAYERS.hard, () => []], seededRandom(1));
  expect(summaryOf(play)).toMatchObject({ winner: 0, reason: 'exits', turns: 2 });
});

test('it deploys beside what it is after, and brings a leader along', () => {
  const rules = {
    kinds: [...KINDS, GENERAL],
    phases: phases('deploy 0, orders'),
    stacking: { limit: 1, pass: true },
    areas: areas({ camp: '0100 0104 0108' }),
    command: { sides: [0], attack: 0.5, movement: 0.5 },
  };
  const options = {
    objectives: [objective('0111', null)],
    changes: { 101: { area: 'camp' }, 102: { area: 'camp' } },
  };
  const play = played(classicWar(['0100 infantry; 0100 general', '1100 militia'], rules, options));
  expect(hexesOf(play, 101, 102)).toEqual(['0108', '0108']);
});

test('a replacement goes to the unit that is near the fighting', () => {
  const rules = { phases: phases('replace 0, orders'), replacements: [{ side: 0, steps: [1] }] };
  const options = { objectives: [objective('0909', 1)], changes: { 101: { steps: 1 }, 102: { steps: 1 } } };
  expect(ordersOf(classicWar(['0000 infantry; 0907 infantry', '0909 infantry'], rules, options))).toEqual([
    { unit: 102, restore: true },
  ]);
});

test('it asks to choose, gives up its cheapest step, and advances into an objective; the coach says the same', () => {
  const rules = {
    phases: phases('fight 0, fight 1'),
    losses: 'owner',
    advance: 'choice',
    ...onlyOutcome({ attacker: { loses: 1 }, defender: { loses: 'all' } }),
  };
  const play = classicWar(['0504 artillery; 0506 cavalry', '0505 infantry; 1111 infantry'], rules, {
    objectives: [objective('0505', 1)],
  });
  const next = () => game.choose(play.scene(0), seededRandom(1));
  expect(next()).toMatchObject({ type: 'standing', ask: true });
  playPhase(must(play, 0, next()), '101 x0505', '102 x0505');
  expect(game.coach(play.recording(), { seat: 0 })).toEqual({
    orders: [],
    purposes: [],
    answer: { unit: 102 },
  });
  must(play, 0, next());
  expect(unitOf(play, 102).steps).toBe(1);
  expect(next()).toMatchObject({ type: 'answer', hex: '0505' });
});

test('only the hard computer lays an ambush, on the hex that an enemy is about to enter', () => {
  const armies = ['0406 infantry; 0606 infantry', '0509 cavalry'];
  const rules = {
    fog: false,
    kinds: KINDS.map((kind) => (kind.id === 'infantry' ? { ...kind, movement: 0 } : kind)),
  };
  const play = warWith(armies, { rules, turns: 1, objectives: [objective('0506', 0, 9)] });
  const attacks = (strength) =>
    game.choose(play.scene(0), seededRandom(1), strength).orders.map(({ attack }) => attack);
  expect([attacks('hard'), attacks(undefined), attacks('normal')]).toEqual([
    ['0506', '0506'],
    ['0506', '0506'],
    [],
  ]);
});

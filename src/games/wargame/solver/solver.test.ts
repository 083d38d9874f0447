import { expect, test } from 'vitest';
import { column, meleeWith, playPhase, scenarioWith, warWith } from '../../../../tests/support/wargame.ts';
import { seededRandom } from '../../../core/random.ts';
import { replay } from '../../../core/replay.ts';
import { game } from '../game.ts';
import { PLAYERS, playOut } from './play-out.ts';
import { summaryOf } from './summary.ts';

const ordersOf = (play) => game.choose(play.scene(0), seededRandom(1)).orders;
const objective = (hex, owner, points = 3) => ({ hex, points, owner });

test('the computer takes an empty objective, and leaves a garrison where the enemy is near', () => {
  const objectives = [objective('0505', 0), objective('0100', 1)];
  const orders = ordersOf(warWith(['0505 infantry; 0103 infantry', '0507 infantry'], { objectives }));
  expect(orders.filter(({ path }) => path)).toMatchObject([{ unit: 102, path: ['0102', '0101', '0100'] }]);
});

test('it concentrates an attack on one enemy, and makes none at bad odds', () => {
  const options = { objectives: [objective('0505', 1)], hexes: { '0505': 'town' } };
  const massed = ordersOf(
    warWith(['0503 infantry; 0303 infantry; 0703 artillery', '0505 infantry'], options),
  );
  expect(massed.map(({ attack }) => attack)).toEqual(['0505', '0505', '0505']);
  const alone = ordersOf(warWith(['0504 cavalry', '0505 infantry'], options));
  expect(alone.map(({ attack }) => attack)).not.toContain('0505');
});

test('it takes the train to a distant front', () => {
  const options = { railways: [column(1, 0, 11).join(' ')], objectives: [objective('0111', null)] };
  expect(ordersOf(warWith(['0100 artillery', '1100 infantry'], options))).toMatchObject([{ rail: true }]);
});

test('it gives the same orders from a scene that came as JSON, and none unless they are due', () => {
  const play = warWith(['0101 infantry; 0201 cavalry', '0104 infantry'], {
    objectives: [objective('0104', 1)],
  });
  const input = game.choose(play.scene(0), seededRandom(1));
  expect(game.choose(JSON.parse(JSON.stringify(play.scene(0))), seededRandom(1))).toEqual(input);
  play.send(0, input);
  expect([0, null].map((seat) => game.choose(play.scene(seat), seededRandom(1)))).toEqual([
    undefined,
    undefined,
  ]);
});

const base = { attack: 4, defence: 4, movement: 4, sight: 2 };
const kinds = [
  { ...base, id: 'infantry', name: 'Fort', attack: 0, movement: 0, steps: 6 },
  {
    ...base,
    id: 'cavalry',
    name: 'Ship',
    costs: { sea: 1, lake: 1, hills: 1, mountain: null },
    zone: false,
    steps: 1,
  },
  { ...base, id: 'artillery', name: 'Flier', movement: 20, sight: 12 },
];
const sixSides = ['0000', '0500', '1100', '0011', '0511', '1111'].map((hex) => `${hex} infantry`);

test.each([
  ['odd kinds', meleeWith({ kinds })],
  [
    'no fog, no zones and a die of one face',
    meleeWith({
      fog: false,
      zones: { stop: false, lock: false, blockRetreat: false },
      combat: { columns: ['1:1'], results: ['X'] },
    }),
  ],
  [
    'six sides in turn',
    scenarioWith(sixSides, { rules: { order: 'alternating' }, objectives: [objective('0505', null)] }),
  ],
  ['a side that has yet to arrive', scenarioWith(['turn 3: 0101 infantry', '0505 infantry'])],
  [
    'an objective on an island',
    scenarioWith(['0505 infantry', '0909 infantry'], {
      hexes: { '0100': 'sea', '0001': 'sea' },
      objectives: [objective('0000', 1)],
    }),
  ],
])('every player gives legal orders to the end of a game with %s', (_, scenario) => {
  for (const player of new Set(Object.values(PLAYERS)))
    expect(() =>
      playOut(game, scenario, Array(scenario.sides.length).fill(player), seededRandom(1)),
    ).not.toThrow();
});

test('with no objectives it goes looking for the enemy', () => {
  const scenario = scenarioWith(['0000 artillery; 0100 infantry; 0001 cavalry', '0909 cavalry'], {
    turns: 20,
  });
  expect(summaryOf(playOut(game, scenario, [PLAYERS.bot, () => []], seededRandom(1)))).toMatchObject({
    winner: 0,
    reason: 'last-side',
  });
});

test.each(Object.keys(game.levels))('it beats random orders from either seat of %s', (id) => {
  const { bot, random } = PLAYERS;
  const winners = [
    [bot, random],
    [random, bot],
  ].map((players) => playOut(game, game.levels[id], players, seededRandom(id)).outcome.winners);
  expect(winners).toEqual([[0], [1]]);
});

test('a play-test carries a recording of the computer’s game to the end', () => {
  const scenario = game.parseLevel(meleeWith());
  const { recording, games, wins, draws, battles } = game.playtester.report(scenario);
  const play = replay(game, JSON.parse(JSON.stringify(recording)));
  expect([play.scene(null).ending.reason, game.levelOf(play.setup)]).toEqual(['points', scenario]);
  expect(wins.reduce((sum, won) => sum + won, draws)).toBe(games);
  expect(battles).toBeGreaterThan(1);
});

test('the coach suggests legal orders with their purposes, and unseen enemies do not change them', () => {
  const advised = (hidden) => {
    const play = playPhase(
      warWith(['0101 infantry; 0201 cavalry', hidden], { objectives: [objective('0106', 1)] }),
    );
    return game.coach(play.recording(), { seat: 0 });
  };
  const advice = advised('0106 infantry');
  expect(advice.purposes).toContainEqual({ unit: 102, aim: 'capture', hex: '0106' });
  expect(advised('1111 cavalry; 1110 artillery')).toEqual(advice);
  expect(() => game.coach(warWith(sixSides).recording(), { seat: 6 })).toThrow(
    '"seat" should be a whole number from 0 to 5',
  );
});

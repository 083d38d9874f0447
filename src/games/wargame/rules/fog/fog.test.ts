import { expect, test } from 'vitest';
import {
  always,
  meleeWith,
  playPhase,
  refusalOf,
  reportOf,
  scenarioWith,
  KEY,
  unitsAfter,
  warWith,
} from '../../../../../tests/support/wargame.ts';
import { Play } from '../../../../core/play.ts';
import { seededRandom } from '../../../../core/random.ts';
import { boundsOfSize, distance, parseHexId } from '../../../../kits/hex/index.ts';
import { eachPosition } from '../../../../testing/pin.ts';
import { game } from '../../game.ts';
import { hexesInSight, reachOf } from '../../planning/index.ts';
import { PLAYERS, playOut } from '../../solver/play-out.ts';
import { parseSetup } from '../reading/parse.ts';

const seenBy = (play, seat) => play.scene(seat).units.map(({ id }) => id);

test('a side sees enemies within a unit’s sight, but in forest only next door', () => {
  const hexes = { '0503': 'forest', '0504': 'forest' };
  const play = warWith(['0505 infantry', '0507 infantry; 0508 infantry; 0503 infantry; 0504 infantry'], {
    hexes,
  });
  expect(seenBy(play, 0)).toEqual([101, 201, 204]);
  expect(hexesInSight(play.scene(0)).size).toBe(18);
  expect(seenBy(play, null)).toEqual([]);
  expect(seenBy(warWith(['0000 infantry', '0909 infantry'], { rules: { fog: false } }), null)).toEqual([
    101, 201,
  ]);
});

test('an enemy that goes out of sight leaves a dated marker where it was last seen, until it is seen again', () => {
  const play = playPhase(playPhase(warWith(['0505 infantry', '0506 cavalry'])), '201 0507 0508 0509');
  expect(playPhase(play).scene(0).sightings).toMatchObject([{ id: 201, hex: '0507', turn: 2 }]);
  expect(playPhase(play, '101 0506 0507').scene(0).sightings).toEqual([]);
});

test('a unit that is destroyed by two battles at once takes away only its own sight', () => {
  const play = warWith(['0303 infantry; 0305 infantry', '0304 infantry', '0302 infantry'], {
    rules: always('D'),
  });
  playPhase(play, '201 x0303', '301 x0303');
  expect(seenBy(play, 0)).toEqual([102, 201]);
  expect(play.scene(0).sightings).toMatchObject([{ id: 301, hex: '0302' }]);
});

test('enemy orders are never sent, and a battle is reported only to those who fought it', () => {
  const play = warWith(['0302 infantry', '0303 infantry', '0305 infantry'], { rules: always('D') });
  playPhase(play, '101 x0303');
  expect([0, 1, 2, null].map((seat) => reportOf(play, seat).battles.length)).toEqual([1, 1, 0, 0]);
  expect([0, 1, 2, null].map((seat) => reportOf(play, seat).orders.length)).toEqual([1, 0, 0, 0]);
  expect(play.scene(2).standings.map(({ score }) => score)).toEqual([null, null, 0]);
});

test('changing unseen units changes nothing that a side receives: scenes, previews or refusals', () => {
  const received = (red, ...redOrders) => {
    const play = warWith(['0101 artillery; 0100 cavalry', `0301 infantry; ${red}`], {
      hexes: { '0103': 'forest' },
    });
    const glance = () => [play.scene(0), play.scene(null), [...reachOf(play.scene(0), 101)]];
    const before = [glance(), ['101 0102 0103', '202 0102', '203 0102'].map((text) => refusalOf(play, text))];
    return JSON.stringify([before, playPhase(play, '102 0000', ...redOrders) && glance()]);
  };
  const plain = received('0909 infantry');
  expect(received('0103 infantry; 0808 artillery; turn 2: 0707 cavalry')).toBe(plain);
  expect(received('0900 cavalry; 1111 infantry', '202 0901 0902 0903 0904 0905', '203 x1110')).toBe(plain);
});

test('scenes share the map and the tables, and all else that has not changed', () => {
  const play = new Play(game, { key: KEY, scenario: scenarioWith(['0101 infantry', '0909 infantry']) });
  const before = play.scene(0);
  const after = playPhase(play).scene(0);
  for (const part of [({ map }) => map, ({ rules }) => rules, ({ units }) => units[0]])
    expect(part(after)).toBe(part(before));
});

const LAYOUTS = ['flat', 'pointy'].flatMap((orientation) =>
  ['odd', 'even'].map((parity) => ({ orientation, parity })),
);
const GAMES = LAYOUTS.flatMap((layout) =>
  ['simultaneous', 'alternating'].map((order) => ({ ...layout, layout, order })),
);

test.each(GAMES)(
  'in a $order game on $orientation $parity hexes, scenes hold what is in sight, and reports lead from one to the next',
  ({ layout, order }) => {
    const scenario = meleeWith({ order });
    const players = [PLAYERS.normal, PLAYERS.random, PLAYERS.rush];
    const play = playOut(
      game,
      { ...scenario, map: { ...scenario.map, layout } },
      players,
      seededRandom(JSON.stringify(layout)),
    );
    const place = ({ hex }) => parseHexId(boundsOfSize(8, 8), hex);
    const sights = { infantry: 2, cavalry: 3, artillery: 1 };

    const recording = play.recording();
    eachPosition(
      game,
      { ...recording, setup: { ...parseSetup(recording.setup), lifted: true } },
      (position) => {
        const all = position.scene(null).units;
        expect(new Set(all.map(({ hex }) => hex)).size).toBe(all.length);
        for (const seat of [0, 1, 2]) {
          const { units, reports } = position.scene(seat);
          const sees = (own, other) =>
            own.side === seat &&
            distance(layout, place(own), place(other)) <=
              (['0404', '0204'].includes(other.hex) ? 1 : sights[own.kind]);
          expect(units).toEqual(
            all.filter((other) => position.outcome || all.some((own) => sees(own, other))),
          );
          expect(reports.map((report) => unitsAfter([report]))).toEqual(
            [...reports.map(({ before }) => before), units].slice(1),
          );
        }
      },
    );
    expect(play.scene(null).reports.flatMap(({ battles }) => battles).length).toBeGreaterThan(0);
  },
);

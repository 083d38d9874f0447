import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  boardWith,
  designWith,
  fire,
  land,
  pictureOf,
  shoot,
  wait,
} from '../../../../tests/support/bubbles.ts';
import { game } from '../game.ts';
import { landingOf, routesOf } from '../solver/routes.ts';
import { settle } from '../solver/timing.ts';
import { parseDesign } from './design.ts';
import { refuseFiring } from './refuse.ts';
import { trace } from './trace.ts';

const CALM = { clock: false, chainsaw: false };
const tableWith = (more) => game.table({ ...parseDesign(designWith(['r'], more)), seed: 0 });

describe('a level’s choices', () => {
  test('spelling out the usual rules, or giving a scenery, keeps the table, and any other choice leaves it', () => {
    const usual = { clock: true, chainsaw: true, strays: true, rockets: true, hurry: false, recolour: false };
    expect(parseDesign(designWith(['r'], usual))).toEqual(designWith(['r']));
    expect(tableWith({ scenery: 'reef' })).toBe(tableWith({}));
    const others = Object.entries(usual).map(([name, value]) => ({ [name]: !value }));
    const all = [{}, ...others, { chainsaw: 'blunt' }, { ceiling: 5 }, { ceiling: 6 }];
    expect(new Set(all.map(tableWith)).size).toBe(all.length);
  });

  test('without the clock, the time may be left out, and makes no difference', () => {
    const { seconds: _, ...timeless } = designWith(['r'], { clock: false });
    expect(game.table({ ...parseDesign(timeless), seed: 0 })).toBe(tableWith({ clock: false, seconds: 30 }));
  });

  test.each([
    [{ ceiling: 1 }, 'the number of shots that bring the ceiling down should be a whole number from 2 to 30'],
    [{ chainsaw: 'sharp' }, 'chainsaw'],
    [{ clock: 'no' }, 'clock'],
    [{ scenery: 'beach' }, 'the scenery'],
  ])('a bad one is named: %j', (fault, message) => {
    expect(() => parseDesign(designWith(['r'], fault))).toThrow(message);
  });

  test('a drawn level cannot pass for the endless game', () => {
    expect(game.rules[0].parseSetup({ ...designWith(['r']), mode: 'endless', seed: 0 })).not.toHaveProperty(
      'mode',
    );
  });
});

test('without the clock there is no time bonus and no stray, and only two hours end the game', () => {
  expect(shoot(boardWith(['.....rr'], CALM), 'r', 900)).toMatchObject({ status: 'won', score: 150 });
  const board = wait(boardWith(['r'], CALM), 2 * 3600 * 60 - 1);
  expect([board.status, pictureOf(board), wait(board, 1).status]).toEqual(['playing', ['r'], 'out-of-time']);
});

test('strays and rockets can be left out', () => {
  expect(pictureOf(wait(boardWith(['r'], { strays: false }), 6000))).toEqual(['r']);
  const loads = Array.from(
    { length: 100 },
    (_, seed) => boardWith(['r'], { rockets: false, seed }).cannons[0].next,
  );
  expect(new Set(loads)).toEqual(new Set('r'));
});

test.each([
  [undefined, 'sawn', ['r']],
  ['blunt', 'playing', ['r']],
  [false, 'playing', ['r....b']],
])('a shot through the chainsaw’s place, with chainsaw: %s', (chainsaw, status, picture) => {
  const board = shoot(wait(boardWith(['r'], { chainsaw }), 156), 'b', 900);
  expect([board.status, pictureOf(board)]).toEqual([status, picture]);
});

test('with recolouring, a load whose colour has gone takes the commonest, and a rocket stays', () => {
  const board = boardWith(['rr.b.gg'], { recolour: true });
  Object.assign(board.cannons[0], { loaded: 'r', next: '^' });
  expect(land(board, 'r', 1, 0).cannons[0]).toMatchObject({ loaded: 'g', next: '^' });
});

test('a hurried cannon has one shot in the air, and fires again by itself 10.5 seconds after its last', () => {
  const board = wait(fire(boardWith(['r'], { ...CALM, hurry: true }), 'b', 700), 30);
  expect([refuseFiring(board, 0), refuseFiring(settle(board), 0)]).toEqual(['reloading', undefined]);
  expect(wait(board, 629 - board.ticks).shots).toEqual([]);
  expect(wait(board, 1).cannons[0]).toMatchObject({ fired: 2, aim: 700 });
});

describe('a ceiling that comes down', () => {
  test('takes the bubbles down a row after so many shots, and shots then stop at it', () => {
    const board = boardWith(['r'], { ...CALM, ceiling: 2 });
    expect(shoot(board, 'b', 900).scene(0)).toMatchObject({ ceilingIn: 1 });
    expect(shoot(board, 'g', 800).scene(0)).toMatchObject({ ceilingIn: 2, descents: 1 });
    expect([board.grid.top, board.grid.y(0), board.grid.line]).toEqual([60, 90, 720]);
    board.cannons[0].loaded = 'o';
    expect(trace(board, 0, 1000).path.at(-1).y).toBeCloseTo(90);
  });

  test('ends the game when it pushes a bubble over the line, unless that shot won', () => {
    const board = boardWith(Array(9).fill('r'), { ...CALM, ceiling: 2 });
    // Level shots fly until they are gone, and count all the same.
    const statuses = Array.from({ length: 8 }, () => shoot(board, 'b', 0).status);
    expect(statuses).toEqual([...Array(7).fill('playing'), 'over-the-line']);

    const last = boardWith(['.....rr#', ...Array(8).fill('.......#')], { ...CALM, ceiling: 2 });
    for (let shot = 0; shot < 7; shot++) shoot(last, 'b', 0);
    expect(shoot(last, 'r', 900).status).toBe('won');
  });

  test.each(['rectangular', 'staggered'])(
    'a shot lands where it was planned to, at any height: %s',
    (grid) => {
      fc.assert(
        fc.property(fc.nat(3), fc.array(fc.nat(300), { minLength: 8, maxLength: 8 }), (seed, picks) => {
          const board = boardWith(['rbogrbogrbog', 'g..b...o'], { ...CALM, grid, ceiling: 2, seed });
          for (const [shots, pick] of picks.entries()) {
            if (board.status !== 'playing') break;
            const route = routesOf(board.grid, 1, 0)[pick];
            const cell = landingOf(board.grid, board.contents, route);
            shoot(board, 'm', route.aim);
            expect(board.bursts.findLast(({ kind }) => kind === 'landed').cell).toBe(cell);
            expect(board.descents).toBe(Math.floor((shots + 1) / 2));
          }
        }),
        { numRuns: 15 },
      );
    },
  );
});

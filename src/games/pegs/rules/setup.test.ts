import { expect, test } from 'vitest';
import { block, brick, designWith, peg, portal } from '../../../../tests/support/peg-boards.ts';
import { tableOf } from '../level.ts';
import { parseDesign } from './setup.ts';

const first = peg('blue', 410, 300);

test.each([
  [
    { objects: [first, peg('orange', 420, 310)] },
    'the orange peg at 420, 310 overlaps the blue peg at 410, 300',
  ],
  [{ objects: [peg('blue', 11, 500)] }, 'the blue peg at 11, 500 is not inside the field'],
  [{ objects: [peg('blue', 400, 111)] }, 'is not inside the field'],
  [{ objects: [block(400, 980, 80, 20, 90)] }, 'the block at 400, 980 is not inside the field'],
  [{ objects: [first, peg('blue', Infinity, 500)] }, 'object 2: its place across should be a number'],
  [{ objects: [peg('blue', 400, NaN)] }, 'object 1: its place down should be a number'],
  [
    { objects: [peg('blue', 400, 500, 97)] },
    'the blue peg at 400, 500: its size should be a number from 16 to 96',
  ],
  [
    { objects: [block(400, 500, 9, 20)] },
    'the block at 400, 500: its width should be a number from 10 to 400',
  ],
  [
    { objects: [peg('pink', 400, 500)] },
    'object 1: its kind should be blue, orange, green, block, brick, bumper or portal',
  ],
  [{ objects: Array.from({ length: 501 }) }, 'the list of pegs and blocks has more than 500 entries'],
  [{ shots: 31 }, 'the number of shots should be a whole number from 1 to 30'],
  [{ shots: undefined }, 'the number of shots ("shots") is missing'],
  [{ objects: [first, 7] }, 'object 2 is neither a peg nor a block'],
  [
    { objects: [brick('pink', 400, 500, 40)] },
    'the brick at 400, 500: its colour should be blue or orange or green',
  ],
  [
    { objects: [brick('blue', 400, 500, 200, { radius: 63 })] },
    'its radius should be a number from 64 to 2000',
  ],
  [{ objects: [brick('blue', 400, 940, 200, { radius: 64 })] }, 'is not inside the field'],
  [
    { objects: [brick('blue', 400, 500, 200, { radius: 64 }), brick('blue', 464, 550, 40)] },
    'overlaps the brick at 400, 500',
  ],
  [{ objects: [portal(100, 500)] }, 'the portal at 100, 500 has no partner'],
  [{ objects: [100, 200, 300].map((x) => portal(x, 500)) }, 'is one of 3 in its pair'],
  [{ objects: [{ ...portal(100, 500), group: 0 }] }, 'portals do not move'],
  [{ objects: [{ ...first, group: 0 }] }, 'is in group 0, which the level does not have'],
  [{ groups: [{ motion: 'hop' }] }, 'group 0: its motion should be orbit or swing or slide'],
  [
    { groups: [{ motion: 'slide', period: 2, dx: 300, dy: 0 }] },
    'group 0 moves too fast: its period should be 4 or more',
  ],
  [{ groups: Array.from({ length: 25 }) }, 'the list of groups has more than 24 entries'],
  [{ power: 'luck' }, 'the power should be blast or'],
  [{ name: '  ' }, 'the name must be 1 to 40 characters long'],
  [{ name: 'x'.repeat(41) }, 'the name must be 1 to 40 characters long'],
])('a bad level is refused with the object and the cause: %#', (fault, message) => {
  expect(() => parseDesign(designWith([], fault))).toThrow(message);
});

test('objects may touch each other and the edges, and a name is trimmed', () => {
  const objects = [peg('blue', 12, 112), peg('blue', 36, 112), block(790, 960, 80, 20, 90)];
  expect(parseDesign(designWith(objects, { name: ` ${'🐚'.repeat(40)} ` }))).toEqual(
    designWith(objects, { name: '🐚'.repeat(40) }),
  );
});

test('curved bricks may meet end to end in a ring, with a peg in its hollow', () => {
  const ring = [
    [400, 400],
    [500, 500],
    [400, 600],
    [300, 500],
  ].map(([x, y], quarter) => brick('blue', x, y, 50 * Math.PI, { radius: 100, angle: 90 * quarter }));
  expect(parseDesign(designWith([...ring, peg('blue', 400, 458, 96)])).objects).toHaveLength(5);
});

test('whatever changes a result gives a level another score table, and scenery does not', () => {
  const groups = [{ motion: 'slide', period: 9, dx: 9, dy: 0 }];
  const [plain, painted, ...others] = [
    {},
    { scenery: 'reef' },
    { groups },
    { scoring: 'arcade' },
    { power: 'fire' },
    { duel: true },
  ].map((more) => tableOf(parseDesign(designWith([first], more))));
  expect([painted, new Set([plain, ...others]).size]).toEqual([plain, 5]);
});

import { expect, test } from 'vitest';
import { block, designWith, peg } from '../../../../tests/support/peg-boards.ts';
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

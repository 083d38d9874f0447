import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { collide, Contact } from './sweep.ts';

function collided([vx, vy, otherVx, otherVy], nx, ny) {
  const ball = { x: 0, y: 0, vx, vy };
  const other = { x: 0, y: 0, vx: otherVx, vy: otherVy };
  collide(ball, other, Object.assign(new Contact(), { nx, ny }));
  return [ball.vx, ball.vy, other.vx, other.vy];
}

// Each answer is worked out from the laws of motion. The glancing blow uses the 3-4-5 triangle.
test.each([
  ['head on, they swap speeds', [5, 0, -2, 0], [-1, 0], [-2, 0, 5, 0]],
  ['side by side, they keep their speed along the contact', [3, -7, -3, -9], [-1, 0], [-3, -7, 3, -9]],
  ['glancing off one at rest, they part at a right angle', [25, 0, 0, 0], [-0.8, -0.6], [9, -12, 16, 12]],
])('when two balls collide %s', (_how, before, [nx, ny], after) => {
  expect(collided(before, nx, ny)).toEqual(after.map((speed) => expect.closeTo(speed, 9)));
});

test('a collision keeps momentum and energy', () => {
  const speed = fc.integer({ min: -2000, max: 2000 });
  const kept = ([a, b, c, d]) => [a + c, b + d, Math.hypot(a, b, c, d)];
  fc.assert(
    fc.property(fc.tuple(speed, speed, speed, speed), fc.nat(628), (before, turn) => {
      const after = collided(before, Math.cos(turn / 100), Math.sin(turn / 100));
      expect(kept(after)).toEqual(kept(before).map((figure) => expect.closeTo(figure, 6)));
    }),
  );
});

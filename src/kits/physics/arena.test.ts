import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededRandom } from '../../core/random.ts';
import { Arena } from './arena.ts';
import { overlap, rectangle } from './shapes.ts';

const BOUNDS = { width: 800, height: 1000, ballRadius: 10, longestMove: 25, bounciness: 0.8 };

function moved(shapes, ball, seconds = 1 / 60) {
  const touched = [];
  new Arena(shapes, BOUNDS).move(ball, seconds, {
    gone: new Uint8Array(shapes.length),
    touch: (shape) => touched.push(shape),
  });
  return [touched, ...[ball.x, ball.y, ball.vx, ball.vy].map((figure) => Math.round(figure * 1e6) / 1e6 + 0)];
}

// Each answer is worked out by hand. The corner and the glancing blow use the 3-4-5 triangle.
test.each([
  ['a wall', [], { x: 15, y: 500, vx: -600, vy: 60 }, [[-1], 14, 501, 480, 60]],
  ['the ceiling', [], { x: 400, y: 15, vx: 0, vy: -600 }, [[-1], 400, 14, 0, 480]],
  [
    'a peg, head on',
    [{ x: 400, y: 500, radius: 12 }],
    { x: 400, y: 473, vx: 0, vy: 600 },
    [[0], 400, 474, 0, -480],
  ],
  [
    'a peg, glancing',
    [{ x: 400, y: 500, radius: 15 }],
    { x: 415, y: 475, vx: 0, vy: 600 },
    [[0], 419.32, 479.24, 518.4, -91.2],
  ],
  [
    "a block's side",
    [rectangle(400, 500, 80, 20, 0)],
    { x: 400, y: 475, vx: 60, vy: 600 },
    [[0], 401, 476, 60, -480],
  ],
  [
    'a block on end',
    [rectangle(400, 500, 80, 20, 90)],
    { x: 400, y: 445, vx: 0, vy: 600 },
    [[0], 400, 446, 0, -480],
  ],
  [
    "a block's corner",
    [rectangle(400, 500, 80, 20, 0)],
    { x: 446, y: 477, vx: 0, vy: 600 },
    [[0], 450.32, 481.24, 518.4, -91.2],
  ],
  [
    'nothing, past a corner',
    [rectangle(400, 500, 80, 20, 0)],
    { x: 450.001, y: 485, vx: 0, vy: 600 },
    [[], 450.001, 495, 0, 600],
  ],
])('a bounce reverses the velocity along the normal and keeps 0.8 of it: %s', (_off, shapes, ball, after) => {
  expect(moved(shapes, ball)).toEqual(after);
});

test('a block turned clockwise slopes down to the right', () => {
  const [, , , vx, vy] = moved([rectangle(400, 500, 200, 20, 45)], { x: 400, y: 465, vx: 0, vy: 600 });
  expect([vx, vy]).toEqual([540, 60]);
});

/** The distance to a shape, by other means than the code's: to each edge of a polygon, with the engine's own sine. */
function clearance(shape, x, y) {
  if (shape.radius) return Math.hypot(x - shape.x, y - shape.y) - shape.radius;
  const radians = (shape.degrees * Math.PI) / 180;
  const corners = [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].map(([along, across]) => {
    const [a, b] = [along * shape.halfWidth, across * shape.halfHeight];
    return [
      shape.x + a * Math.cos(radians) - b * Math.sin(radians),
      shape.y + a * Math.sin(radians) + b * Math.cos(radians),
    ];
  });
  const edges = corners.map(([ax, ay], index) => {
    const [dx, dy] = [corners[(index + 1) % 4][0] - ax, corners[(index + 1) % 4][1] - ay];
    const share = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)));
    return {
      distance: Math.hypot(x - ax - share * dx, y - ay - share * dy),
      inside: dx * (y - ay) - dy * (x - ax) > 0,
    };
  });
  return edges.every(({ inside }) => inside) ? 0 : Math.min(...edges.map(({ distance }) => distance));
}

function clutter(below) {
  const shapes = [];
  for (let tries = 0; tries < 120; tries++) {
    const [x, y, degrees] = [below(800), 100 + below(900), below(360)];
    const shape = below(2)
      ? { x, y, radius: 8 + below(40) }
      : { ...rectangle(x, y, 10 + below(200), 10 + below(20), degrees), degrees };
    if (!shapes.some((other) => overlap(shape, other))) shapes.push(shape);
  }
  return shapes;
}

test('at any speed the ball never passes through or ends inside anything, and no bounce gains energy', () => {
  let bounces = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const below = seededRandom(seed);
      const shapes = clutter(below);
      const arena = new Arena(shapes, BOUNDS);
      const ball = { x: 20 + below(760), y: 10, vx: below(3000) - 1500, vy: below(1500) };
      let [least, gained, last] = [Infinity, 0, ball];
      const look = () => {
        const near = shapes.filter((shape) => Math.hypot(shape.x - ball.x, shape.y - ball.y) < 150);
        for (let share = 0.125; share <= 1; share += 0.125) {
          const [x, y] = [last.x + (ball.x - last.x) * share, last.y + (ball.y - last.y) * share];
          least = Math.min(least, x, 800 - x, y, ...near.map((shape) => clearance(shape, x, y)));
        }
        gained = Math.max(gained, Math.hypot(ball.vx, ball.vy) - Math.hypot(last.vx, last.vy));
        last = { ...ball };
      };
      const touch = () => {
        bounces++;
        look();
      };
      if (shapes.some((shape) => clearance(shape, ball.x, ball.y) < 10)) return;

      for (let tick = 0; tick < 300 && ball.y < 1010; tick++) {
        // Now and then it is kicked back up to top speed, which no real shot would keep.
        ball.vy += 15;
        const speed = Math.hypot(ball.vx, ball.vy);
        if (speed > 1500 || below(30) === 0)
          Object.assign(ball, { vx: (ball.vx * 1500) / speed, vy: (ball.vy * 1500) / speed });
        last = { ...ball };
        arena.move(ball, 1 / 60, { gone: new Uint8Array(shapes.length), touch });
        look();
      }
      expect(least).toBeGreaterThan(10 - 1e-6);
      expect(gained).toBeLessThan(1e-9);
    }),
    { numRuns: 60 },
  );
  expect(bounces).toBeGreaterThan(1000);
});

test.each([
  ['circles that touch', { x: 0, y: 0, radius: 10 }, { x: 12, y: 16, radius: 10 }, false],
  ['circles a little nearer', { x: 0, y: 0, radius: 10 }, { x: 12, y: 15.9, radius: 10 }, true],
  ['a circle off a corner', { x: 46, y: 18, radius: 10 }, rectangle(0, 0, 80, 20, 0), false],
  ['a circle wholly inside', rectangle(0, 0, 80, 80, 30), { x: 0, y: 0, radius: 8 }, true],
  ['blocks side by side', rectangle(0, 0, 80, 20, 90), rectangle(20, 0, 80, 20, 270), false],
  ['crossed blocks, with no corner inside', rectangle(0, 0, 80, 10, 0), rectangle(0, 0, 80, 10, 90), true],
  [
    'slanted blocks whose upright boxes meet',
    rectangle(0, 0, 100, 10, 45),
    rectangle(20, 0, 100, 10, 45),
    false,
  ],
])('overlap: %s', (_case, a, b, overlaps) => {
  expect([overlap(a, b), overlap(b, a)]).toEqual([overlaps, overlaps]);
});

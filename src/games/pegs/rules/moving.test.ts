import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { block, brick, bumper, peg, portal } from '../../../../tests/support/peg-boards.ts';
import { boardOf, drop, faraway, story, until } from '../../../../tests/support/peg-levels.ts';
import { seededRandom } from '../../../core/random.ts';
import { Board } from './board.ts';
import { objectAt, shortestPeriod } from './groups.ts';
import { fitsAmong, shapeOf, tightestRadius } from './objects.ts';

const ORBIT = { motion: 'orbit', period: 4, x: 400, y: 500, clockwise: true };
const SWING = { motion: 'swing', period: 4, x: 400, y: 500, angle: -90 };
const SLIDE = { motion: 'slide', period: 4, dx: 50, dy: -20 };
const moving = (object) => ({ ...object, group: 0 });

test.each([
  [ORBIT, 60, [400, 600, 90]],
  [{ ...ORBIT, clockwise: false }, 60, [400, 400, 270]],
  [SWING, 60, [400, 400, 270]],
  [SWING, 180, [400, 600, 90]],
  [SLIDE, 60, [550, 480, 0]],
  [SLIDE, 240 * 1000 + 180, [450, 520, 0]],
])('a group moves by the tick alone: %#', (group, ticks, pose) => {
  const { x, y, angle } = objectAt(moving(block(500, 500, 80, 20)), [group], ticks);
  expect([x, y, angle]).toEqual(pose);
});

/** The ball's velocity after one tick, in which gravity adds 15 to what it starts with. */
function velocityAfter(objects, ball, groups) {
  const board = drop(boardOf([...objects, faraway('blue')], groups && { groups }), ball);
  board.tick();
  return [board.flight.vx, board.flight.vy];
}

// The arch bends round (400, 600), so its sides are 110 and 90 from there. 3-4-5 triangles give the answers.
const arch = brick('blue', 400, 500, 200, { radius: 100 });
test.each([
  ['the outside of a curved brick', [arch], { x: 472, y: 499, vy: 585 }, [518.4, -91.2]],
  ['the inside of one', [arch], { x: 448, y: 541, vy: -615 }, [-518.4, 91.2]],
  [
    'the end of one',
    [{ ...arch, width: 50 * Math.PI, angle: 45, x: 400 + 50 * Math.SQRT2, y: 600 - 50 * Math.SQRT2 }],
    { x: 500, y: 615, vy: -615 },
    [0, 480],
  ],
  ['a bumper, slowly', [bumper(400, 500)], { x: 400, y: 459, vy: 85 }, [0, -620]],
  ['a bumper, fast', [bumper(400, 500)], { x: 400, y: 459, vy: 985 }, [0, -800]],
])('the ball bounces off %s', (_what, objects, ball, after) => {
  expect(velocityAfter(objects, ball)).toEqual(after.map((speed) => expect.closeTo(speed, 6)));
});

test('a moving surface adds its own speed: the ball keeps 0.8 of the speed at which they closed', () => {
  // The block starts upwards at 2π × 200 / 4 a second, and so does the paddle, 200 from its pivot.
  const surface = 100 * Math.PI;
  const ball = { x: 600, y: 479.5, vy: 285 };
  const lift = [moving(block(600, 500, 80, 20))];
  for (const group of [
    { ...SLIDE, dx: 0, dy: -200 },
    { ...ORBIT, clockwise: false },
  ])
    expect(velocityAfter(lift, ball, [group])[1]).toBeCloseTo(-surface - 0.8 * (300 + surface), -0.5);
});

test('a ball rides round the inside of curved bricks, lights each, and keeps its speed', () => {
  const bowl = [230, 210, 190, 170, 150, 130].map((angle) => {
    const radians = (angle * Math.PI) / 180;
    return brick('blue', 400 + 200 * Math.sin(radians), 500 - 200 * Math.cos(radians), (200 * Math.PI) / 9, {
      radius: 200,
      angle,
    });
  });
  const board = drop(boardOf([...bowl, faraway('blue')], { scoring: 'arcade' }), {
    x: 247,
    y: 593,
    vx: 260,
    vy: 430,
  });
  const { flight } = until(board, (now) => now.flight.x > 400 && now.flight.y < 593);
  expect(story(board)).toBe('lit 0, lit 1, lit 2, lit 3, lit 4, lit 5, trick');
  expect(Math.hypot(flight.vx, flight.vy) / Math.hypot(260, 430)).toBeGreaterThan(0.9);
});

test('a portal passes the ball to the centre of its partner, at the same velocity, in either direction', () => {
  const objects = [
    portal(100, 800),
    portal(700, 300, 1),
    portal(600, 200),
    portal(300, 300, 1),
    faraway('blue'),
  ];
  for (const [from, to] of [
    [0, 2],
    [2, 0],
  ]) {
    const board = drop(boardOf(objects), { x: objects[from].x, y: objects[from].y - 34, vy: 585 });
    board.tick();
    expect([story(board), board.flight.x, board.flight.y, board.flight.vy]).toEqual([
      `portal ${from}`,
      objects[to].x,
      expect.closeTo(objects[to].y + 6, 9),
      600,
    ]);
  }
});

test('a ball that falls from portal to portal for ever is taken away', () => {
  const board = drop(boardOf([portal(100, 800), portal(100, 200), faraway('blue')]), { x: 100, y: 400 });
  expect([until(board, () => false).happenings.at(-1).kind, board.ticks < 900]).toEqual(['stuck', true]);
});

test('a blast reaches what is near at that moment', () => {
  const lit = [0, 60].map((ticks) => {
    const board = boardOf([peg('green', 400, 700), moving(peg('blue', 500, 500))], { groups: [ORBIT] });
    board.ticks = ticks;
    board.launch(0);
    board.touch(0);
    return board.lit[1];
  });
  expect(lit).toEqual([0, 1]);
});

test('a block that presses a ball against the wall gives way, and the ball stays in the field', () => {
  const objects = [
    moving(block(200, 500, 60, 380)),
    block(200, 710, 400, 20),
    block(600, 710, 400, 20),
    faraway('blue'),
  ];
  const board = drop(boardOf(objects, { groups: [{ ...SLIDE, dx: -200, dy: 0 }] }), { x: 10, y: 690 });
  while (board.ticks < 120) {
    board.tick();
    expect(board.flight).toSatisfy(({ x, y }) => x > 10 - 1e-6 && y < 690 + 1e-6);
  }
});

/** The gap between an object and a point at a time, by other means than the code's, with the engine's own angles. */
function gapTo(object, group, ticks, point) {
  let { x, y } = point;
  const turnBack = (pivot, radians) => {
    const [length, bearing] = [Math.hypot(x - pivot.x, y - pivot.y), Math.atan2(y - pivot.y, x - pivot.x)];
    [x, y] = [pivot.x + length * Math.cos(bearing - radians), pivot.y + length * Math.sin(bearing - radians)];
  };
  const phase = group && (2 * Math.PI * ticks) / (60 * group.period);
  if (group?.motion === 'slide') [x, y] = [x - group.dx * Math.sin(phase), y - group.dy * Math.sin(phase)];
  if (group?.motion === 'orbit') turnBack(group, group.clockwise ? phase : -phase);
  if (group?.motion === 'swing') turnBack(group, ((group.angle * Math.PI) / 180) * Math.sin(phase));
  if (object.size) return Math.hypot(x - object.x, y - object.y) - object.size / 2;
  turnBack(object, (object.angle * Math.PI) / 180);
  const { width, height, radius } = object;
  if (!radius)
    return Math.hypot(
      Math.max(0, Math.abs(x - object.x) - width / 2),
      Math.max(0, Math.abs(y - object.y) - height / 2),
    );
  const [aside, up] = [Math.abs(x - object.x), object.y + radius - y];
  const [length, past] = [Math.hypot(aside, up), Math.max(0, Math.atan2(aside, up) - width / 2 / radius)];
  return Math.hypot(
    length * Math.sin(past),
    Math.max(0, Math.abs(length * Math.cos(past) - radius) - height / 2),
  );
}

/** Thin things of every kind, in groups that go as fast as they may and pass over each other. */
function machine(below, more) {
  const objects = [];
  const shapes = [];
  for (let tries = 0; tries < 70; tries++) {
    const [x, y, angle, width] = [below(800), 100 + below(900), below(360), 16 + below(180)];
    const thin = brick('blue', x, y, width, { angle, height: 12 });
    const object = [
      peg('blue', x, y, 16 + below(30)),
      block(x, y, width, 10, angle),
      thin,
      { ...thin, radius: tightestRadius(thin) + below(80) },
      below(3) ? peg('green', x, y) : bumper(x, y),
    ][below(5)];
    if (!fitsAmong(shapeOf(object), shapes)) continue;
    objects.push(below(2) ? object : { ...object, group: below(3) });
    shapes.push(shapeOf(object));
  }
  const groups = [
    { ...ORBIT, x: below(800), y: below(1000), clockwise: below(2) === 0 },
    { ...SWING, x: below(800), y: below(1000), angle: below(361) - 180 },
    { ...SLIDE, dx: below(801) - 400, dy: below(801) - 400 },
  ].map((group, index) => ({
    ...group,
    period: shortestPeriod(
      group,
      objects.filter((object) => object.group === index),
    ),
  }));
  return boardOf(objects, { groups, ...more });
}

test('the ball is never pushed into a wall or a fixed thing, and gets into a moving one only when it is pinched', () => {
  let [touches, pinches] = [0, 0];
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const below = seededRandom(seed);
      const board = machine(below, { power: 'guide' });
      const { objects, groups } = board.field.design;
      board.ticks = below(100_000);
      board.launch(below(1801) - 900);
      const ball = board.flight;
      const gaps = () => objects.map((object) => gapTo(object, groups[object.group], board.ticks, ball) - 10);
      const inside = new Set([...gaps().entries()].filter(([, gap]) => gap < 0).map(([index]) => index));
      let touched = [];
      board.touch = (object, contact) => {
        touched.push(object);
        Board.prototype.touch.call(board, object, contact);
      };
      while (board.flight && ball.age < 400) {
        touched = [];
        board.tick();
        touches += touched.filter((object) => objects[object]?.group !== undefined).length;
        const isPinched = touched.length === 12 && new Set(touched).size > 1;
        pinches += Number(isPinched);
        let least = Math.min(ball.x - 10, 790 - ball.x, ball.y - 10);
        for (const [index, gap] of gaps().entries()) {
          if (gap >= 0) inside.delete(index);
          else if (isPinched && objects[index].group !== undefined) inside.add(index);
          if (!inside.has(index)) least = Math.min(least, gap);
        }
        if (least < -1e-6) throw new Error(`${least} deep at tick ${ball.age}, after ${touched.join()}`);
      }
    }),
    { numRuns: 80 },
  );
  expect(touches - 6 * pinches).toBeGreaterThan(100);
});

test('at top speed the ball cannot jump through the thinnest thing, however that turns towards it', () => {
  fc.assert(
    fc.property(fc.nat(240), fc.nat(359), fc.nat(24), fc.boolean(), (ticks, bearing, start, isCurved) => {
      const paddle = moving(
        isCurved ? brick('blue', 400, 350, 200, { height: 12, radius: 90 }) : block(400, 350, 200, 10),
      );
      const groups = [{ ...ORBIT, period: 3 }];
      const board = boardOf([paddle, faraway('blue')], { groups });
      // The ball is sent so as to be at the paddle's very centre three ticks later.
      const { x, y } = objectAt(paddle, groups, ticks + 3 + start / 25);
      const [dx, dy] = [Math.cos((bearing * Math.PI) / 180), Math.sin((bearing * Math.PI) / 180)];
      const ball = { x: x - (75 + start) * dx, y: y - (75 + start) * dy, vx: 1500 * dx, vy: 1500 * dy };
      fc.pre(gapTo(paddle, groups[0], ticks, ball) > 10);
      board.ticks = ticks;
      until(drop(board, ball), ({ flight }) => flight.age === 4);
      expect(board.knocks + board.happenings.length).toBeGreaterThan(0);
    }),
  );
});

test('a scene holds all that is needed to play on from it', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('twin', 'fire', 'ghost', 'blast'), (seed, power) => {
      const below = seededRandom(seed);
      const board = machine(below, { power, scoring: 'arcade', duel: true, goal: 'score' });
      for (let shot = 0; shot < 3 && board.status === 'aiming'; shot++) {
        board.launch(below(1801) - 900);
        const stop = board.ticks + below(150);
        const again = Board.from(
          board.field,
          JSON.parse(JSON.stringify(until(board, ({ ticks }) => ticks >= stop).scene())),
        );
        expect(until(again, () => false).scene()).toEqual(until(board, () => false).scene());
      }
    }),
    { numRuns: 25 },
  );
});

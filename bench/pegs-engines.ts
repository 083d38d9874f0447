// The same field in three engines: walls, gravity and bounce alike, no friction, and 60 steps a second.
// Each builds its world once. Only ours also lights pegs and keeps the score.
import Matter from 'matter-js';
import { Circle, Edge, World } from 'planck';
import { cosine, sine } from '../src/core/maths.ts';
import { Board } from '../src/games/pegs/rules/board.ts';
import { BALL, CANNON, Field } from '../src/games/pegs/rules/field.ts';
import { type Group, TICKS_PER_SECOND } from '../src/games/pegs/rules/groups.ts';
import { FIELD, type Peg } from '../src/games/pegs/rules/objects.ts';

/** Runs a shot until the ball falls out, and returns how many ticks that took. */
export type Shoot = (aim: number) => number;

export type Orbit = Extract<Group, { motion: 'orbit' }>;

const LONGEST_SHOT = 60 * TICKS_PER_SECOND;
const OUT = FIELD.height + BALL.radius;

function launchVelocity(aim: number, scale: number): { x: number; y: number } {
  return { x: BALL.launchSpeed * scale * sine(aim / 10), y: BALL.launchSpeed * scale * cosine(aim / 10) };
}

export function ourShots(pegs: readonly Peg[], groups?: readonly Orbit[]): Shoot {
  const field = new Field({
    name: 'Bench',
    shots: 1,
    goal: 'score',
    objects: pegs,
    ...(groups && { groups }),
  });
  return (aim) => {
    const board = new Board(field);
    board.shoot(aim);
    return board.ticks;
  };
}

export function matterShots(pegs: readonly Peg[]): Shoot {
  const { Bodies, Body, Composite, Engine, Vector } = Matter;
  const { width, height } = FIELD;
  // It measures gravity by the millisecond, and velocity by the step.
  const engine = Engine.create({ gravity: { x: 0, y: 1, scale: BALL.gravity / 1e6 } });
  const ball = Bodies.circle(CANNON.x, CANNON.y, BALL.radius, {
    restitution: BALL.bounciness,
    friction: 0,
    frictionAir: 0,
    frictionStatic: 0,
    inertia: Infinity,
  });
  Composite.add(engine.world, [
    ball,
    Bodies.rectangle(-50, height / 2, 100, 2 * height, { isStatic: true }),
    Bodies.rectangle(width + 50, height / 2, 100, 2 * height, { isStatic: true }),
    Bodies.rectangle(width / 2, -50, width, 100, { isStatic: true }),
    ...pegs.map(({ x, y, size }) => Bodies.circle(x, y, size / 2, { isStatic: true })),
  ]);
  return (aim) => {
    const { x, y } = launchVelocity(aim, 1 / TICKS_PER_SECOND);
    Body.setPosition(ball, Vector.create(CANNON.x, CANNON.y));
    Body.setVelocity(ball, Vector.create(x, y));
    let ticks = 0;
    for (; ball.position.y <= OUT && ticks < LONGEST_SHOT; ticks++)
      Engine.update(engine, 1000 / TICKS_PER_SECOND);
    return ticks;
  };
}

export function planckShots(pegs: readonly Peg[], groups: readonly Orbit[] = []): Shoot {
  // It is tuned for bodies of about a metre.
  const METRES = 1 / 50;
  const at = (x: number, y: number): { x: number; y: number } => ({ x: x * METRES, y: y * METRES });
  const { width, height } = FIELD;
  const world = new World({ gravity: at(0, BALL.gravity) });
  // One body for all that stands still is the quickest way to build it.
  const ground = world.createBody();
  for (const shape of [
    new Edge(at(0, 0), at(0, 2 * height)),
    new Edge(at(width, 0), at(width, 2 * height)),
    new Edge(at(0, 0), at(width, 0)),
    ...pegs
      .filter(({ group }) => group === undefined)
      .map(({ x, y, size }) => new Circle(at(x, y), (size / 2) * METRES)),
  ]) {
    ground.createFixture(shape, { friction: 0 });
  }
  const wheels = groups.map(({ x, y, period, clockwise }, index) => {
    const angularVelocity = ((clockwise ? 2 : -2) * Math.PI) / period;
    const wheel = world.createBody({ type: 'kinematic', position: at(x, y), angularVelocity });
    for (const peg of pegs.filter(({ group }) => group === index))
      wheel.createFixture(new Circle(at(peg.x - x, peg.y - y), (peg.size / 2) * METRES), { friction: 0 });
    return wheel;
  });
  const ball = world.createBody({ type: 'dynamic', fixedRotation: true, allowSleep: false });
  ball.createFixture(new Circle(BALL.radius * METRES), {
    density: 1,
    friction: 0,
    restitution: BALL.bounciness,
  });
  return (aim) => {
    for (const wheel of wheels) wheel.setAngle(0);
    ball.setPosition(at(CANNON.x, CANNON.y));
    ball.setLinearVelocity(launchVelocity(aim, METRES));
    let ticks = 0;
    for (; ball.getPosition().y <= OUT * METRES && ticks < LONGEST_SHOT; ticks++)
      world.step(1 / TICKS_PER_SECOND);
    return ticks;
  };
}

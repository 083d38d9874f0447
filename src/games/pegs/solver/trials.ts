import type { Board } from '../rules/board.ts';
import type { Field } from '../rules/field.ts';
import { WIDEST_AIM } from '../rules/scene.ts';
import { distanceTo } from '../../../kits/physics/shapes.ts';
import { shapeOf } from '../rules/objects.ts';

export const EVERY_AIM = 2 * WIDEST_AIM + 1;

/** Copying a board and weighing the result cost about as much as this many ticks. */
const SHOT_COST = 30;
/** The physics looks at the objects within about this distance of the ball. */
const NEARBY = 50;

/** Trial shots on one field. It counts the work that they take, and remembers every peg that they light. */
export class Trials {
  readonly field: Field;
  /** 1 for each peg that some shot has lit. */
  readonly reached: Uint8Array;
  readonly #tickCost: number;
  #workLeft = 0;

  constructor(field: Field) {
    this.field = field;
    this.reached = new Uint8Array(field.design.objects.length);
    this.#tickCost = 1 + crowding(field) / 8;
  }

  /** Starts a new task. A unit of work is one tick of a ball in the open. */
  allow(work: number): this {
    this.#workLeft = work;
    return this;
  }

  get spent(): boolean {
    return this.#workLeft <= 0;
  }

  /** The board after a shot, or after as much of it as lights `pegs` pegs. */
  shoot(from: Board, aim: number, pegs = Infinity): Board {
    const board = from.copy();
    board.launch(aim);
    while (board.flight && board.happenings.length < pegs) board.tick();
    for (const happening of board.happenings) {
      if (happening.kind === 'lit') this.reached[happening.object] = 1;
    }
    const sweeps = board.ticks - from.ticks + board.knocks + board.happenings.length;
    this.#workLeft -= SHOT_COST + sweeps * this.#tickCost;
    return board;
  }
}

/** How many objects lie near a typical one. A tick is slower in a crowd. */
function crowding({ design: { objects } }: Field): number {
  let pairs = 0;
  for (const shape of objects.map(shapeOf)) {
    for (const { x, y } of objects) if (distanceTo(shape, x, y) < NEARBY) pairs++;
  }
  return pairs / Math.max(1, objects.length);
}

/** About `count` aims, spread evenly over the cannon's swing. Another `shift` gives those in between. */
export function fan(count: number, shift: number): number[] {
  const step = Math.max(1, Math.round(EVERY_AIM / count));
  const aims: number[] = [];
  for (let aim = (shift % step) - WIDEST_AIM; aim <= WIDEST_AIM; aim += step) aims.push(aim);
  return aims;
}

/** The pegs that the board's last shot lit. */
export function litBy({ happenings }: Board): number[] {
  const pegs: number[] = [];
  for (const happening of happenings) if (happening.kind === 'lit') pegs.push(happening.object);
  return pegs;
}

export function endedAs({ happenings }: Board, ending: 'caught' | 'stuck'): boolean {
  return happenings.at(-1)?.kind === ending;
}

import { distanceTo } from '../../../kits/physics/shapes.ts';
import type { Board } from '../rules/board.ts';
import { type Field } from '../rules/field.ts';
import { TICKS_PER_SECOND } from '../rules/groups.ts';
import { shapeOf } from '../rules/objects.ts';
import { type Input, WIDEST_AIM } from '../rules/scene.ts';
import { type Design, POWERS } from '../rules/setup.ts';

export const EVERY_AIM = 2 * WIDEST_AIM + 1;

/**
 * Rough costs, in ticks of a ball in the open: of copying a board and weighing the result, of each peg and block
 * near the ball in a tick, and of a blast, for each object in the level, and of each group in a tick.
 */
const COST = { shot: 30, nearPeg: 1 / 30, nearBlock: 1 / 5, blast: 1 / 20, group: 1 / 2 } as const;
/** The physics looks at the objects within about this distance of the ball. */
const NEARBY = 50;
const SWEEPS = 8;
/** Nobody wants to watch a longer wait for a group to come round. */
const LONGEST_WAIT = 8 * TICKS_PER_SECOND;

/** A shot to try, after a wait of so many ticks. */
export type Shot = Input & { readonly wait?: number };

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
    this.#tickCost = tickCost(field);
  }

  /** Starts a new task. A unit of work is one tick of a ball in the open. */
  allow(work: number): this {
    this.#workLeft = work;
    return this;
  }

  get workLeft(): number {
    return this.#workLeft;
  }

  get spent(): boolean {
    return this.#workLeft <= 0;
  }

  /** The board after a shot, or as soon in its flight as `isEnough` says. */
  shoot(from: Board, { aim, power, wait = 0 }: Shot, isEnough?: (board: Board) => boolean): Board {
    const board = from.copy();
    board.wait(wait);
    board.launch(aim, power);
    let moves = 0;
    while (board.flight) {
      moves += 1 + board.twins.length;
      board.tick();
      if (isEnough?.(board)) break;
    }
    for (const happening of board.happenings) {
      if (happening.kind === 'lit') this.reached[happening.object] = 1;
      if (happening.kind === 'blast') this.#workLeft -= COST.blast * this.reached.length;
    }
    const sweeps = moves + board.knocks + board.happenings.length;
    this.#workLeft -= COST.shot + sweeps * this.#tickCost;
    return board;
  }
}

/** A tick is slower in a crowd, so this looks at what lies near a typical object. */
function tickCost({ design: { objects, groups = [] } }: Field): number {
  let crowd = 0;
  for (const object of objects) {
    const shape = shapeOf(object);
    const cost = 'size' in object ? COST.nearPeg : COST.nearBlock;
    for (const { x, y } of objects) if (distanceTo(shape, x, y) < NEARBY) crowd += cost;
  }
  return 1 + COST.group * groups.length + crowd / Math.max(1, objects.length);
}

/**
 * About `count` aims, spread evenly over the cannon's swing. Another `shift` gives those in between. They come in
 * several sweeps, so that a search that runs out of work has still looked to both sides.
 */
export function fan(count: number, shift: number): number[] {
  const step = Math.max(1, Math.round(EVERY_AIM / count));
  const aims: number[] = [];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    const first = (shift % step) + sweep * step - WIDEST_AIM;
    for (let aim = first; aim <= WIDEST_AIM; aim += SWEEPS * step) aims.push(aim);
  }
  return aims;
}

/** A fan of shots. Where the moment or the power matters, each aim is tried with one of its own. */
export function shotsToTry({ groups, power }: Design, count: number, shift: number): Shot[] {
  const span =
    groups && Math.min(LONGEST_WAIT, TICKS_PER_SECOND * Math.max(...groups.map(({ period }) => period)));
  return fan(count, shift).map((aim, index) => ({
    aim,
    ...(span && { wait: (97 * index + 41 * shift) % span }),
    ...(power === 'choice' && { power: POWERS[(index + shift) % POWERS.length]! }),
  }));
}

export function endedAs({ happenings }: Board, ending: 'caught' | 'stuck'): boolean {
  return happenings.some(({ kind }) => kind === ending);
}

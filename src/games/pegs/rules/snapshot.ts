// A board's scene, which shares nothing with the board.
import type { Seat } from '../../../core/contract.ts';
import type { Field } from './field.ts';
import { Fate, type Flight, type Scene, type Side } from './scene.ts';
import type { Setup } from './setup.ts';

/** A board has every figure, whether or not its level uses it. */
type State = Required<Omit<Scene, 'design' | 'fates' | 'target' | 'seat'>> & {
  readonly field: Field;
  readonly lit: Uint8Array;
  readonly gone: Uint8Array;
};

export function sceneOf(board: State, seat: Seat | null): Scene {
  const { generated: _generated, ...design }: Setup = board.field.design;
  const { objects, groups, duel, power, scoring } = design;
  const { status, shotsLeft, shotsFired, aim, score, progress, nextPower, ticks, knocks } = board;
  const { version, turn, bonus, shotScore } = board;
  return {
    design: { ...design, objects: copies(objects), ...(groups && { groups: copies(groups) }) },
    status,
    fates: objects
      .map((_, index) => (board.gone[index] ? Fate.gone : board.lit[index] ? Fate.lit : Fate.standing))
      .join(''),
    flight: board.flight && shown(board.flight),
    shotsLeft,
    shotsFired,
    aim,
    score,
    progress,
    target: board.field.target,
    nextPower,
    ticks,
    happenings: copies(board.happenings),
    knocks,
    ...(version > 1 && { version }),
    ...(duel && { seat, turn }),
    ...((duel || power) && { sides: copies(board.sides) }),
    ...(board.twins.length > 0 && { twins: board.twins.map(shown) }),
    ...(scoring && { multiplier: board.multiplier, bonus, shotScore }),
  };
}

function copies<Item extends object>(items: readonly Item[]): Item[] {
  return items.map((item) => ({ ...item }));
}

/** It leaves out what the ball does not have. */
function shown({ fire, trail, ...flight }: Flight): Flight {
  return {
    ...flight,
    ...(fire && { fire }),
    ...(trail && { trail: { ...trail, lit: trail.lit && { ...trail.lit } } }),
  };
}

// Field by field, so that all have one shape. With several, the engine compiles the physics again for each that it meets.
export function copyFlight({
  x,
  y,
  vx,
  vy,
  age,
  markX,
  markY,
  lingered,
  ghost,
  fire,
  trail,
}: Flight): Flight {
  return { x, y, vx, vy, age, markX, markY, lingered, ghost, fire, trail };
}

export function copySide({ score, shotsLeft, power, fire, guide }: Side): Side {
  return { score, shotsLeft, power, fire, guide };
}

import type { Scene } from '../../rules/scene.ts';

const PACE = { slow: 0.16, afterwards: 0.55, fast: 4, stuck: 8 };
/** Slow motion runs from this many ticks before the winning peg, to this many after. Then the pace is gentle for a while. */
const SUSPENSE = { before: 15, after: 3, gentle: 45 };
/** A ball that has lingered for this many ticks is hurried. */
const DULL_TICKS = 200;
/** Time slows over so many ticks before it stands still, so that a late frame does not carry it past. */
const BRAKING_TICKS = 20;

export type Tempo = {
  /** The tick at which the shot in flight reaches the goal, if that is to be made much of. */
  readonly climax: number | undefined;
  /** A tick at which time is to stand still, since an aim has been worked out for it. */
  readonly stop: number | undefined;
  readonly hurrying: boolean;
};

export function isInSuspense({ ticks, flight }: Scene, { climax = Infinity, hurrying }: Tempo): boolean {
  const isNear = ticks >= climax - SUSPENSE.before && ticks < climax + SUSPENSE.after;
  return isNear && flight !== null && !hurrying;
}

/** How fast the game's time should pass. */
export function paceOf(scene: Scene, tempo: Tempo): number {
  const { flight, twins = [], ticks } = scene;
  const { climax = Infinity, stop, hurrying } = tempo;
  if (!flight) return stop === undefined || stop < ticks ? 1 : Math.min(2, (stop - ticks) / BRAKING_TICKS);
  if (isInSuspense(scene, tempo)) return PACE.slow;
  if ([flight, ...twins].every(({ lingered }) => lingered > DULL_TICKS)) return PACE.stuck;
  if (hurrying) return PACE.fast;
  return ticks >= climax && ticks < climax + SUSPENSE.gentle ? PACE.afterwards : 1;
}

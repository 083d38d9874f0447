// The figures of arcade scoring, and how trick shots are judged.
import { FIELD, type FieldObject } from './objects.ts';

/** Each applies once this share of the orange pegs is lit. */
export const MULTIPLIERS = [
  { share: 0, times: 1 },
  { share: 0.3, times: 2 },
  { share: 0.55, times: 3 },
  { share: 0.75, times: 5 },
  { share: 0.9, times: 10 },
] as const;

/** In place of a blue peg's points, and multiplied as they are. */
export const BONUS_POINTS = 1000;

/** Each can be earned once in a shot, and is not multiplied. */
export const TRICKS = {
  /** An orange peg, lit far from the last peg that the ball lit, with no bounce off anything but a wall between. */
  'long-shot': 2500,
  /** An orange peg, lit straight off a wall. */
  'bank-shot': 1500,
  /** An orange peg, lit straight out of a portal. */
  'portal-shot': 1500,
  /** Six bricks lit one after another, with only bricks touched. */
  slide: 3000,
  /** Five orange pegs in one shot. */
  'orange-run': 3000,
  /** The bucket catches the last ball. */
  'last-gasp': 2500,
  /** Every peg and brick of the level is lit. */
  'clean-sweep': 25_000,
} as const;
export type Trick = keyof typeof TRICKS;

/** A shot earns a free ball as its points reach each of these, until the goal is reached. */
export const FREE_BALLS = [10_000, 25_000, 50_000] as const;

/** Once the goal is reached, bowls of equal width take the bucket's place, from wall to wall. */
export const BOWLS = [2000, 5000, 20_000, 5000, 2000] as const;
/** For each shot that is left at the end. A duel gives none. */
export const SPARE_SHOT_POINTS = 5000;

const LONG_SHOT = 330;
const SLIDE = 6;
export const ORANGE_RUN = 5;

export function multiplierAt(orangeLit: number, orange: number): number {
  return MULTIPLIERS.findLast(({ share }) => orangeLit >= share * Math.max(1, orange))!.times;
}

/** The bonus goes round the blue pegs that are left, in an order that only seems to be by chance. */
export function bonusAmong(blue: readonly number[], shotsFired: number): number | null {
  return blue.length === 0 ? null : blue[(Math.imul(shotsFired + 1, 0x9e3779b1) >>> 8) % blue.length]!;
}

export function bowlAt(x: number): number {
  return Math.floor((x * BOWLS.length) / FIELD.width);
}

/** What a ball has lately done. */
export type Trail = {
  /** The last thing that it touched. */
  readonly last: 'wall' | 'portal' | 'other';
  /** Where it last lit a peg, unless it has touched more than walls since. */
  readonly lit: { readonly x: number; readonly y: number } | null;
  /** Bricks that it has lit since it touched anything else. */
  readonly bricks: number;
};

export const FRESH_TRAIL: Trail = { last: 'other', lit: null, bricks: 0 };

/** The tricks of a ball that lights something, by its trail before and after. */
export function tricksOf(before: Trail, after: Trail, isOrange: boolean): Trick[] {
  const tricks: Trick[] = after.bricks >= SLIDE ? ['slide'] : [];
  if (!isOrange) return tricks;
  if (before.last !== 'other') tricks.push(before.last === 'wall' ? 'bank-shot' : 'portal-shot');
  if (before.lit && after.lit) {
    const [dx, dy] = [after.lit.x - before.lit.x, after.lit.y - before.lit.y];
    if (dx * dx + dy * dy >= LONG_SHOT * LONG_SHOT) tricks.push('long-shot');
  }
  return tricks;
}

/** The trail after a bounce that lit nothing. */
export function trailOff(kind: FieldObject['kind'] | 'wall', { lit, bricks }: Trail): Trail {
  if (kind === 'wall') return { last: 'wall', lit, bricks: 0 };
  return kind === 'brick' ? { last: 'other', lit: null, bricks } : FRESH_TRAIL;
}

// What a shot earns under arcade scoring.
import { FREE_BALLS, ORANGE_RUN, type Trail, type Trick, TRICKS, tricksOf } from './arcade.ts';
import type { Field } from './field.ts';
import type { Flight, Happening, Side } from './scene.ts';

/** As much of a board as its awards turn on. */
type Shot = {
  readonly field: Field;
  readonly lit: Uint8Array;
  readonly progress: number;
  readonly side: Side;
  readonly happenings: Happening[];
  shotScore: number;
};

/** A ball has lit a peg or a brick. */
export function judgeTricks(shot: Shot, ball: Flight, object: number, before: Trail): void {
  const { design, colours, pegs } = shot.field;
  // A fireball goes through a wall of bricks, and does not slide along it.
  const bricks = design.objects[object]!.kind === 'brick' && !ball.fire ? before.bricks + 1 : 0;
  ball.trail = { last: 'other', lit: { x: ball.x, y: ball.y }, bricks };
  for (const trick of tricksOf(before, ball.trail, colours[object] === 'orange'))
    awardTrick(shot, ball, trick);
  let orange = 0;
  for (const happening of shot.happenings)
    if (happening.kind === 'lit' && colours[happening.object] === 'orange') orange++;
  if (orange >= ORANGE_RUN) awardTrick(shot, ball, 'orange-run');
  if (pegs.every((peg) => shot.lit[peg] === 1)) awardTrick(shot, ball, 'clean-sweep');
}

export function awardTrick(shot: Shot, ball: Flight, trick: Trick): void {
  if (shot.happenings.some((happening) => happening.kind === 'trick' && happening.trick === trick)) return;
  award(shot, { kind: 'trick', trick, points: TRICKS[trick], x: ball.x, y: ball.y });
}

/** Arcade points, and the free balls that they bring. */
export function award(shot: Shot, happening: Happening & { readonly points: number }): void {
  const before = shot.shotScore;
  shot.happenings.push(happening);
  shot.side.score += happening.points;
  shot.shotScore += happening.points;
  if (shot.progress >= shot.field.target) return;
  for (const points of FREE_BALLS) {
    if (before >= points || shot.shotScore < points) continue;
    shot.side.shotsLeft++;
    shot.happenings.push({ kind: 'free-ball' });
  }
}

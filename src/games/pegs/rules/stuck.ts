// When a ball is taken away. This is all that differs between the versions of the rules. In version 1 any move away from
// its mark was headway, so a ball could slide to and fro for a minute. Now only getting lower is, or getting something done.
import type { Flight } from './scene.ts';

export const NEWEST_VERSION = 2;

/** A ball is stuck this many ticks after its mark was last set, or after `longestShot` in all. */
const STUCK = { ticks: 600, longestShot: 3600, away: 40, lower: 20 } as const;

function setMark(ball: Flight): void {
  ball.markX = ball.x;
  ball.markY = ball.y;
  ball.lingered = 0;
}

/** The ball has lit a peg, or has returned as a ghost. */
export function noteFeat(ball: Flight, version: number): void {
  if (version > 1) setMark(ball);
}

/** A bouncing ball is at its lowest between ticks. */
export function noteBounce(ball: Flight, version: number): void {
  if (version > 1 && ball.y - ball.markY > STUCK.lower) setMark(ball);
}

/** Counts a tick. */
export function isStuck(ball: Flight, version: number): boolean {
  const dx = ball.x - ball.markX;
  const dy = ball.y - ball.markY;
  if (version > 1 ? dy > STUCK.lower : dx * dx + dy * dy > STUCK.away * STUCK.away) setMark(ball);
  else ball.lingered++;
  return ++ball.age >= STUCK.longestShot || ball.lingered >= STUCK.ticks;
}

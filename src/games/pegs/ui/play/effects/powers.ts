// What a green peg's power looks like. There are no particles if the player has asked for less motion.
import { line } from '../../../../../ui/canvas/brush.ts';
import type { Particles } from '../../../../../ui/canvas/particles.ts';
import { pictures } from '../../../../../ui/canvas/picture.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { BLAST_REACH } from '../../../rules/field.ts';
import type { Power } from '../../../rules/setup.ts';

export const POWER_COLOURS: Record<Power, string> = {
  blast: '#ffc53d',
  ghost: '#c8a8ff',
  twin: '#80f0d0',
  fire: '#ff9050',
  lightning: '#a0e0ff',
  guide: '#b8ff80',
};

/** Three shapes of it, each 200 long. */
const BOLT = pictures<number>('bolt', 220, 70, (pen, kind) => {
  const bends = [1, 2, 3, 4, 5, 6, 7].map(
    (bend) => `L${bend * 25 - 100} ${22 * Math.sin(bend * (2.2 + kind) + kind)}`,
  );
  for (const [width, colour] of [
    [16, '#4090ff50'],
    [7, '#80d0ff'],
    [3, '#ffffff'],
  ] as const)
    line(pen, `M-100 0${bends.join('')}L100 0`, width, colour);
});

export function showPower(particles: Particles | undefined, power: Power, at: Point): void {
  const reach = power === 'blast' ? BLAST_REACH : 70;
  particles?.flash(at, reach * 1.3, POWER_COLOURS[power], 420);
  particles?.ripple(at, 10, reach * 1.15, POWER_COLOURS[power], 560);
}

export function showBolt(particles: Particles | undefined, from: Point, to: Point): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const pose = { across: Math.hypot(dx, dy) / 200, turn: Math.atan2(dy, dx) };
  particles?.add(0, 520, (on, share) =>
    on.put(BOLT(Math.floor(share * 3)), from.x + dx / 2, from.y + dy / 2, {
      ...pose,
      alpha: 3 * (1 - share),
    }),
  );
}

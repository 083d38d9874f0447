import type { Design } from '../rules/setup.ts';
import { block, blue, green, mirror, orange, picture, striped } from './drawing.ts';
import { arc, at, ring, rows, wave } from './paths.ts';

/** In the order of play. */
export const LEVELS: Readonly<Record<string, Design>> = {
  sunrise: {
    name: 'Sunrise',
    shots: 15,
    goal: 'score',
    objects: picture(
      orange(at(400, 520), 90),
      orange(arc(400, 540, 120, 180, 360)),
      green(at(200, 540, 600, 540)),
      blue(arc(400, 540, 200, 180, 360)),
      striped(wave(660, 25, 3), 4),
      blue(wave(780, 25, 3)),
    ),
  },
  ripples: {
    name: 'Ripples',
    shots: 10,
    goal: 'orange',
    objects: picture(
      green(at(400, 400, 400, 720)),
      striped(ring(400, 560, 90), 3),
      striped(ring(400, 560, 240), 4),
      mirror(block(100, 850, 140, 30)),
    ),
  },
  dune: {
    name: 'Dune',
    shots: 12,
    goal: 'score',
    objects: picture(
      mirror(green(at(200, 400)), block(90, 560, 120, 40)),
      striped(rows(400, 320, 64, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]), 4),
    ),
  },
};

import type { Below } from '../../../core/random.ts';
import { green, picture, striped } from '../levels/drawing.ts';
import { ring } from '../levels/paths.ts';
import type { Design } from '../rules/setup.ts';

export function randomPattern(below: Below): Omit<Design, 'shots'> {
  const rings = [100, 200, 300].map((radius) => striped(ring(400, 560, radius + below(30)), 4));
  return { name: 'Ripples', goal: 'score', objects: picture(green([[400, 560]]), ...rings) };
}

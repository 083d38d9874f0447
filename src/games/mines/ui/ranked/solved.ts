import { countBbbv } from '../../rules/bbbv.ts';
import { MINE } from '../../rules/minefield.ts';
import { isOpen, type Scene } from '../../rules/scene.ts';

/**
 * The 3BV solved, as far as the open cells tell. The true figure would give away whether a number borders an opening
 * that is still covered. So such a number counts here, until that opening is found and takes it in.
 */
export function solvedInSight(scene: Scene): number {
  if (scene.bbbv) return scene.bbbv.solved;
  const faces = scene.rows.join('');
  // With every covered cell taken for a mine, only what is open is counted.
  const numbers = new Uint8Array(faces.length);
  for (let cell = 0; cell < faces.length; cell++)
    numbers[cell] = isOpen(faces[cell]!) ? Number(faces[cell]) : MINE;
  return countBbbv({ ...scene, numbers }, (cell) => numbers[cell] !== MINE).solved;
}

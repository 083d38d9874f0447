import { type Cell, eachNeighbour } from '../../rules/grid.ts';
import { isOpen, type Scene } from '../../rules/scene.ts';

/**
 * The 3BV solved, as far as the open cells tell. The true figure would give away whether a number borders an opening
 * that is still covered. So such a number counts here, until that opening is found and takes it in.
 */
export function solvedInSight(scene: Scene): number {
  if (scene.bbbv) return scene.bbbv.solved;
  const faces = scene.rows.join('');
  const inOpening = new Uint8Array(faces.length);
  let solved = 0;
  for (let start = faces.indexOf('0'); start >= 0; start = faces.indexOf('0', start + 1)) {
    if (inOpening[start]) continue;
    // A flag can hold back part of an opening.
    let whole = true;
    const zeros = [start];
    const reach = (cell: Cell): void => {
      whole &&= isOpen(faces[cell]!);
      if (faces[cell] === '0' && !inOpening[cell]) zeros.push(cell);
      inOpening[cell] = 1;
    };
    inOpening[start] = 1;
    for (const zero of zeros) eachNeighbour(scene, zero, reach);
    if (whole) solved++;
  }
  for (let cell = 0; cell < faces.length; cell++) if (!inOpening[cell] && isOpen(faces[cell]!)) solved++;
  return solved;
}

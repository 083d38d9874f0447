import { type Cell, neighbours } from './grid.ts';
import type { Input } from './input.ts';
import { canOpen, Face, faceAt, isOpen, isOver, type Scene } from './scene.ts';

export type Refusal =
  | 'game-over'
  | 'off-the-board'
  | 'already-open'
  | 'flagged'
  | 'not-the-first-cell'
  | 'same-mark'
  | 'not-open'
  | 'wrong-flag-count'
  | 'nothing-to-open';

export const MARKS = { flag: Face.flag, question: Face.question, unmark: Face.covered } as const;

export function refuse(scene: Scene, { kind, cell }: Input): Refusal | undefined {
  if (isOver(scene.status)) return 'game-over';
  if (cell >= scene.width * scene.height) return 'off-the-board';
  if (kind === 'chord') return refuseChord(scene, cell);

  const face = faceAt(scene, cell);
  if (isOpen(face)) return 'already-open';
  if (kind !== 'open') return face === MARKS[kind] ? 'same-mark' : undefined;
  if (face === Face.flag) return 'flagged';
  return scene.first === null || scene.first === cell ? undefined : 'not-the-first-cell';
}

function refuseChord(scene: Scene, cell: Cell): Refusal | undefined {
  const face = faceAt(scene, cell);
  if (!isOpen(face)) return 'not-open';
  const around = neighbours(scene, cell).map((neighbour) => faceAt(scene, neighbour));
  if (around.filter((other) => other === Face.flag).length !== Number(face)) return 'wrong-flag-count';
  return around.some(canOpen) ? undefined : 'nothing-to-open';
}

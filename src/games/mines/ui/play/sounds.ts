import type { Effect } from '../../../../ui/sound.ts';
import type { Scene } from '../../rules/scene.ts';

const OPEN: Effect = { pitch: 520, length: 0.05, wave: 'triangle', volume: 0.8, slide: 4 };
const FLOOD: Effect = { pitch: 300, length: 0.28, slide: 3 };
const FLAG: Effect = { pitch: 700, length: 0.08, slide: 9 };
const UNFLAG: Effect = { pitch: 600, length: 0.08, slide: -7, volume: 0.7 };
const BLAST: Effect = { pitch: 70, length: 0.55, wave: 'noise', volume: 1.2, slide: -0.1 };

/** More than a chord can open by itself. */
const SMALLEST_FLOOD = 9;

export function soundOf(before: Scene, after: Scene): Effect {
  if (after.status === 'lost') return BLAST;
  const opened = after.opened - before.opened;
  if (opened > 0) return opened >= SMALLEST_FLOOD ? FLOOD : OPEN;
  return after.flags > before.flags ? FLAG : UNFLAG;
}

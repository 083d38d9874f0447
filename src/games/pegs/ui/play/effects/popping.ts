// How long the end of a shot takes to show.
import { motionWanted } from '../../../../../ui/motion.ts';
import { litBy, type Scene } from '../../../rules/scene.ts';

export const POP_MS = 70;
/** However many pegs were lit, they are all gone in this time. */
const LONGEST_POPPING_MS = 1100;
export const FINALE_MS = 2000;

/** How long the pegs of a finished shot take to pop. */
export function poppingMs(scene: Scene): number {
  return motionWanted() ? Math.min(LONGEST_POPPING_MS, litBy(scene).length * POP_MS) : 0;
}

/** From the end of the last shot to the end of all that follows it. */
export function endingMs(scene: Scene): number {
  return scene.status === 'won' && motionWanted() ? FINALE_MS : poppingMs(scene);
}

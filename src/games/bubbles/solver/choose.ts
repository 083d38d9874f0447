import { Board } from '../rules/board.ts';
import { refuseFiring } from '../rules/refuse.ts';
import type { Input, Scene } from '../rules/scene.ts';
import { clearsChainsaw } from './chainsaw.ts';
import { optionsLookingAhead } from './options.ts';
import { settle } from './settle.ts';

/** The best shot for the scene's seat, if it can be fired now. Undefined means to wait. */
export function choose(scene: Scene): Input | undefined {
  const { seat } = scene;
  if (seat === null || scene.status !== 'playing' || refuseFiring(scene, seat)) return undefined;
  const now = Board.imagined(scene);
  const settled = settle(now.copy());
  if (!now.hasWork || settled.status !== 'playing') return undefined;
  const [best] = optionsLookingAhead(settled, seat);
  if (!best || !clearsChainsaw(now, seat, best.aim)) return undefined;
  // Shots bounce off each other, so one that is safe alone could still send itself or another into the chainsaw.
  now.fire(seat, best.aim);
  const isSpoilt =
    settle(now).status === 'sawn' || (scene.shots.length > 0 && now.status === 'over-the-line');
  return isSpoilt ? undefined : { aim: best.aim };
}

import type { Below } from '../../../core/random.ts';
import { Board } from '../rules/board.ts';
import { refuseFiring } from '../rules/refuse.ts';
import type { Input, PlayScene, Scene } from '../rules/scene.ts';
import { optionsLookingAhead } from './options.ts';
import { rivalsShot } from './rival.ts';
import { clearsChainsaw, isPausing, settle } from './timing.ts';

/** A partner's or a rival's shot for the scene's seat, if it should be fired now. Undefined means to wait. */
export function choose(scene: PlayScene, below: Below): Input | undefined {
  return 'boards' in scene ? rivalsShot(scene, below) : partnersShot(scene);
}

export function partnersShot(scene: Scene): Input | undefined {
  const { seat } = scene;
  if (seat === null || scene.status !== 'playing') return undefined;
  if (refuseFiring(scene, seat) || isPausing(scene, seat)) return undefined;
  const now = Board.imagined(scene);
  const settled = settle(now.copy());
  if (!now.hasWork || settled.status !== 'playing') return undefined;
  const [best] = optionsLookingAhead(settled, seat);
  if (!best || !clearsChainsaw(now, seat, best.aim)) return undefined;

  now.fire(seat, best.aim);
  const { status, contents } = settle(now);
  // It must not knock a shot in the air off its course, nor take the place that the shot is heading for.
  const spoilsNothing = scene.shots.length === 0 || contents.join('') === best.contents.join('');
  return status === 'won' || (status === 'playing' && spoilsNothing) ? { aim: best.aim } : undefined;
}

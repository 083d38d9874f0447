import { t } from '../../../../../core/language.ts';
import { banner, fireworks } from '../../../../../ui/canvas/finale.ts';
import type { Particles } from '../../../../../ui/canvas/particles.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import { jingle } from '../../../../../ui/music.ts';
import type { Effect } from '../../../../../ui/sound.ts';
import type { Extent, Point } from '../../../../../ui/viewport/camera.ts';
import { COLOURS } from '../../../rules/bubbles.ts';
import { CANNON_Y, cannonX } from '../../../rules/flight.ts';
import { FIELD } from '../../../rules/grid.ts';
import { boardsOf, type PlayScene } from '../../../rules/scene.ts';
import { BUBBLE } from '../../paint/bubbles.ts';
import { HEADLINES, timeBonus } from '../../words.ts';
import type { BoardView } from '../board-view.ts';
import { SONGS } from './songs.ts';
import { lastBurstMs } from './waves.ts';

/** The page adds a pause of its own before the end screen, in which the finale fades. */
const FINALE_MS = { held: 1900, whole: 2600 };
const FANFARE = [0, 2, 4, 7, 4, 7, 9, 11, 14];
const FOUNTAIN = { bubbles: 36, gap: 34, ms: 1400 };

type Sky = { readonly particles: Particles; readonly seen: Point & Extent; readonly backdrop: Element };

/** How long a play takes to come to rest after its last move. */
export function finaleMs(scene: PlayScene): number {
  if (!motionWanted()) return 0;
  const lengths = boardsOf(scene).map(
    (board) => lastBurstMs(board) + (board.status === 'won' ? FINALE_MS.held : 0),
  );
  return Math.max(...lengths);
}

/** For a board that has just been won. Only a win for someone here has fireworks, in the `sky`. Returns its sounds. */
export function celebrate(view: BoardView, sky?: Sky): Effect[] {
  if (!motionWanted()) return [];
  const { scene, board, animator } = view;
  const [delay, middle] = [lastBurstMs(scene), FIELD.width / 2];
  const text = scene.design.mode === 'duel' ? t('Winner!') : HEADLINES.won;
  if (sky) fountain(view, delay);
  banner(
    animator.particles,
    { x: middle, y: 400 },
    board.grid.right - board.grid.left + 40,
    text,
    FINALE_MS.whole,
    delay,
  );
  const points = timeBonus(scene);
  if (points > 0)
    animator.particles.words(
      { x: middle, y: 580 },
      t('Time bonus +{points, number}', { points }),
      '#7df3ff',
      44,
      FINALE_MS.held,
      delay + 600,
    );
  if (!sky) return [];
  // Fireworks need a dark sky.
  sky.backdrop.animate(
    { opacity: [1, 0.5, 0.5, 1], offset: [0, 0.1, 0.88, 1] },
    { delay, duration: FINALE_MS.whole },
  );
  const tune = jingle(SONGS[view.scenery], 'bell', FANFARE, 0.085, 0.4).map((note) =>
    Object.assign(note, { delay: note.delay! + delay / 1000 }),
  );
  return [...tune, ...fireworks(sky.particles, sky.seen, 9, FINALE_MS.whole, delay)];
}

/** The cannons spout for joy. */
function fountain({ scene: { cannons }, animator }: BoardView, delay: number): void {
  for (let nth = 0; nth < FOUNTAIN.bubbles; nth++) {
    const [x, picture] = [
      cannonX(cannons.length, nth % cannons.length),
      BUBBLE(COLOURS[nth % COLOURS.length]!),
    ];
    const [reach, height] = [520 * Math.sin(2.4 * nth), 620 + 300 * Math.random()];
    animator.particles.add(delay + nth * FOUNTAIN.gap, FOUNTAIN.ms, (on, share) =>
      on.put(picture, x + reach * share, CANNON_Y - 90 - 4 * height * share * (1 - share), {
        size: Math.min(0.8, 8 * share),
        turn: (reach * share) / 80,
        alpha: 6 * (1 - share),
      }),
    );
  }
}

import { t } from '../../core/language.ts';
import type { Input } from '../../kits/cards/moves.ts';
import type { Scene, Terms } from '../../kits/cards/patience.ts';
import { cardsHome, cardsToGo } from '../../kits/cards/piles.ts';
import type { Json } from '../../core/json.ts';
import type { GameUi, Pair, PastPlay } from '../contract.ts';
import { motionWanted } from '../motion.ts';
import { clockTime } from '../words.ts';
import type { TableDesign } from './look/design.ts';
import { playingOutMs } from './look/timing.ts';
import { cardTable } from './table.ts';

type Shared<T extends Terms> = Required<
  Pick<GameUi<Json, Input, Scene<T>>, 'options' | 'view' | 'ending' | 'lastMoveMs' | 'statistics'>
>;

/** The parts of a game's browser module that come with the card table. */
export function cardTableUi<T extends Terms>(design: TableDesign<T>): Shared<T> {
  return {
    options: {
      autoPlay: {
        label: t('Auto-play'),
        hint: t('Cards go home by themselves when that is safe.'),
        initially: true,
      },
      twoTaps: {
        label: t('Tap to pick up'),
        hint: t('A second tap says where the card goes.'),
        initially: false,
      },
      fourColour: {
        label: t('Four-colour deck'),
        hint: t('Orange diamonds and blue clubs.'),
        initially: false,
      },
      liveVerdict: {
        label: t('Live verdict'),
        hint: t('The coach, who sees every card, says if you can still win. Games count as assisted.'),
        initially: false,
      },
    },
    view: (host, port, room) => cardTable(design, host, port, room),
    lastMoveMs: ({ steps }) => (motionWanted() && steps.length > 0 ? playingOutMs(steps) : 0),
    ending(scene, { won, ms }) {
      const score = design.score?.(scene, [], () => false);
      const clears = scene.terms.ruleFile?.win === 'clear-tableau';
      const figures: (Pair | false)[] = [
        [t('Time'), clockTime(ms)],
        [t('Moves'), String(scene.moves)],
        score !== undefined && [t('Score'), score],
        !won &&
          (clears
            ? [t('Cards left'), String(cardsToGo(scene.piles, 'clear-tableau'))]
            : [t('Cards home'), String(cardsHome(scene.piles))]),
      ];
      return {
        headline: won ? (clears ? t('All clear!') : t('All home!')) : t('Game over'),
        figures: figures.filter((figure) => figure !== false),
      };
    },
    statistics: (plays) => [
      [t('Best time'), best(plays, Math.min, ({ ms }) => ms, clockTime)],
      [t('Fewest moves'), best(plays, Math.min, ({ tally }) => tally?.moves ?? Infinity, String)],
    ],
  };
}

/** The best figure among the wins that have a right to a record. */
export function best(
  plays: readonly PastPlay[],
  better: (a: number, b: number) => number,
  figure: (play: PastPlay) => number,
  write: (figure: number) => string,
): string {
  const figures = plays.filter(({ won, assisted, rank }) => won && !assisted && rank !== null).map(figure);
  return figures.length === 0 ? '–' : write(figures.reduce((a, b) => better(a, b)));
}

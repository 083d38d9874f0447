import { t } from '../../../core/language.ts';
import type { Input } from '../../../kits/cards/moves.ts';
import type { Scene } from '../../../kits/cards/patience.ts';
import { best, cardTableUi } from '../../../ui/cards/index.ts';
import type { GameUi, Pair, PastPlay } from '../../../ui/contract.ts';
import type { Level } from '../level.ts';
import { klondike } from '../rules/index.ts';
import type { KlondikeTerms } from '../rules/scoring.ts';
import { chooser } from './chooser.tsx';
import { guide } from './guide.ts';
import { brief, caption, describe, dollars } from './words.ts';

const table = cardTableUi({
  patience: klondike,
  exampleMoves: 'D D 2C:w6 4C:65 AD:wf',
  caption,
  score({ terms, score }, earlier, option) {
    if (terms.scoring !== 'vegas') return terms.scoring === 'none' ? undefined : String(score);
    const carried = option('runningTotal') ? earlier.filter((play) => play.table.endsWith('vegas')) : [];
    return dollars(score + total(carried));
  },
});

export const ui: GameUi<Level, Input, Scene<KlondikeTerms>> = {
  ...table,
  options: {
    ...table.options,
    runningTotal: {
      label: t('Running total'),
      hint: t('Vegas winnings carry over from game to game.'),
      initially: false,
    },
  },
  guide,
  chooser,
  describe,
  brief,
  statistics: (plays, key) => [...table.statistics(plays, key), ...scores(plays, key)],
};

function scores(plays: readonly PastPlay[], key: string): Pair[] {
  if (key.endsWith('vegas')) return [[t('Winnings'), dollars(total(plays))]];
  return key.endsWith('none') ? [] : [[t('Best score'), best(plays, Math.max, ({ score }) => score, String)]];
}

/** A game that was given up still cost its stake. */
function total(plays: readonly PastPlay[]): number {
  return plays.reduce((sum, { tally }) => sum + (tally?.score ?? 0), 0);
}

import type { Game } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { DECK } from './card.ts';
import { coach, type Coaching } from './coach.ts';
import type { Input } from './moves.ts';
import type { Scene, Terms } from './patience.ts';
import { cardsHome } from './piles.ts';
import { patienceRules } from './rules.ts';

/** What all patience games do alike. A game adds its name, its levels and its high-score tables. */
export function patienceGame<Setup, T extends Terms>(
  coaching: Coaching<Setup, T>,
): Pick<
  Game<Json, Setup, Input, Scene<T>>,
  'rules' | 'undo' | 'oneTry' | 'waiting' | 'tally' | 'progress' | 'coach'
> {
  return {
    rules: [patienceRules(coaching.patience)],
    undo: true,
    oneTry: true,
    waiting: ({ inputs }) => inputs === 0,
    tally: ({ moves, score }) => ({ moves, score }),
    progress: ({ piles }) => cardsHome(piles) / DECK.length,
    // `this` is the whole game, which may list older rules too.
    coach(this: Game, recording, question) {
      return coach(this, coaching, recording, question);
    },
  };
}

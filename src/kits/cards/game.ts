import type { Game } from '../../core/contract.ts';
import type { Json } from '../../core/json.ts';
import { DECK } from './card.ts';
import { coach, type Coaching } from './coach.ts';
import type { Input } from './moves.ts';
import type { Scene, Terms } from './patience.ts';
import { cardsHome, cardsToGo } from './piles.ts';
import { cardsToClear } from './rule-file/counts.ts';
import { sizeOf } from './rule-file/rule-file.ts';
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
    progress: progressOf,
    // `this` is the whole game, which may list older rules too.
    coach(this: Game, recording, question) {
      return coach(this, coaching, recording, question);
    },
  };
}

/** How near the win is, from 0 to 1. */
export function progressOf({ piles, terms: { ruleFile } }: Scene): number {
  if (ruleFile?.win !== 'clear-tableau')
    return cardsHome(piles) / (ruleFile ? sizeOf(ruleFile.pack) : DECK.length);
  // The tableau may have grown since the deal.
  return Math.max(0, 1 - cardsToGo(piles, ruleFile.win) / cardsToClear(ruleFile));
}

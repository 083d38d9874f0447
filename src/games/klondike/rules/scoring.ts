import type { Event, Standing, Terms } from '../../../kits/cards/patience.ts';
import { kindOf } from '../../../kits/cards/piles.ts';

/** `timed` is standard scoring against the clock. */
export const SCORINGS = ['standard', 'timed', 'vegas', 'none'] as const;
export type Scoring = (typeof SCORINGS)[number];

export type KlondikeTerms = Terms & { readonly scoring: Scoring };

export function score(standing: Standing<KlondikeTerms>, event: Event): number {
  const { scoring } = standing.terms;
  if (scoring === 'none') return 0;
  if (scoring === 'vegas') return standing.score + vegasPoints(event);
  return Math.max(0, standing.score + standardPoints(standing, event));
}

function vegasPoints(event: Event): number {
  if (event.kind === 'deal') return -52;
  if (event.kind !== 'move') return 0;
  return kindOf(event.to) === 'foundation' ? 5 : kindOf(event.from) === 'foundation' ? -5 : 0;
}

/** Nothing that can be undone by another move earns points, except a card home, which costs more to take back. */
function standardPoints({ terms, pass, seconds }: Standing<KlondikeTerms>, event: Event): number {
  switch (event.kind) {
    case 'move':
      if (kindOf(event.to) === 'foundation') return 10;
      return kindOf(event.from) === 'foundation' ? -15 : event.from === 'waste' ? 5 : 0;
    case 'turn-up':
      return 5;
    case 'turn-over':
      return terms.draw === 1 ? -100 : pass > 3 ? -20 : 0;
    case 'second':
      return seconds % 10 === 0 ? -2 : 0;
    case 'win':
      return seconds > 30 ? Math.floor(700_000 / seconds) : 0;
    default:
      return 0;
  }
}

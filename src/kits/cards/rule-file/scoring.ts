import type { Step } from '../moves.ts';
import type { Event, RuledTerms, Standing } from '../patience.ts';
import { kindOf, numberOf } from '../piles.ts';
import type { RuleFile, Scoring } from './rule-file.ts';
import { placesOf } from './shape.ts';

export function score(standing: Standing<RuledTerms>, event: Event): number {
  const { scoring } = standing.terms.ruleFile;
  if (!scoring) return 0;
  const sum = standing.score + pointsFor(scoring, standing, event);
  return scoring.belowZero ? sum : Math.max(0, sum);
}

function pointsFor(scoring: Scoring, { terms, pass, streak }: Standing<RuledTerms>, event: Event): number {
  switch (event.kind) {
    case 'deal':
      return scoring.start;
    case 'move':
      return (event.forced ? 0 : scoring.move) + pointsForCard(terms.ruleFile, scoring, streak, event);
    case 'turn-up':
      return event.pile === 'stock' || event.pile === 'reserve' ? 0 : scoring.turnUp;
    case 'draw':
      return scoring.draw;
    case 'turn-over':
      // The figure is for the pass that has just ended.
      return inPass(scoring.turnOver, pass - 1);
    case 'win':
      return inPass(scoring.win, pass);
    default:
      return 0;
  }
}

function pointsForCard(
  { tableau, foundations }: RuleFile,
  scoring: Scoring,
  streak: number,
  { from, to }: Extract<Step, { kind: 'move' }>,
): number {
  const isPeak =
    tableau.kind === 'shape' &&
    kindOf(from) === 'place' &&
    placesOf(tableau)[numberOf(from)]!.covers.length === 0;
  const peak = isPeak ? scoring.peak : 0;
  if (kindOf(to) === 'foundation')
    return foundations.kind === 'whole-suits' ? scoring.suit : peak + scoring.home + streak * scoring.streak;
  if (kindOf(from) === 'foundation') return scoring.back;
  return peak + (from === 'waste' && kindOf(to) === 'column' ? scoring.fromWaste : 0);
}

function inPass(figures: readonly number[], pass: number): number {
  return figures[Math.min(pass, figures.length) - 1]!;
}

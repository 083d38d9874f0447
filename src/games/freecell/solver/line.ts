import type { Move } from '../../../kits/cards/moves.ts';
import { homeOf } from '../../../kits/cards/piles.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import { wordFor } from '../formats/write-moves.ts';
import { HOME, PILE_NAMES } from '../rules/pile-numbers.ts';
import { CARDS, type Code, countOf, sourceOf, type Step, targetOf } from './packed.ts';

/** A solution with a number for each move. To make objects of them would add a fifth to the time for a deal. */
export type Line = number[];

export type Finding = { readonly kind: 'solved'; readonly line: Line } | Exclude<Verdict, { kind: 'solved' }>;

export function noteOf(step: Step, card: Code, fillsGap: boolean): number {
  return step | (Number(fillsGap) << 12) | (card << 13);
}

export function verdictOf(finding: Finding): Verdict {
  return finding.kind === 'solved' ? { kind: 'solved', moves: finding.line.map(moveOf) } : finding;
}

function moveOf(note: number): Move {
  const card = CARDS[note >> 13]!;
  return { card, to: targetOf(note) === HOME ? homeOf(card) : PILE_NAMES[targetOf(note)]! };
}

/** In extended notation. */
export function wordsOf(line: Line): string[] {
  return line.map((note) => wordFor(sourceOf(note), targetOf(note), countOf(note), (note & (1 << 12)) !== 0));
}

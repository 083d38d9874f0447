import { counted } from '../../../core/words.ts';
import { inLines } from '../formats/write-moves.ts';
import { dealtPiles } from '../rules/pile-numbers.ts';
import { wordsOf } from '../solver/line.ts';
import { decide, solveShort } from '../solver/strategy.ts';
import type { Faces } from '../../../kits/cards/piles.ts';
import type { Verdict } from '../../../kits/cards/solving.ts';
import type { Work } from '../../../terminal/jobs.ts';

export type Manner = { readonly short?: boolean; readonly json?: boolean };
/** Deals go to a thread many at a time, because a message costs about as much as a solution. */
export type Batch = Manner & { readonly first: number; readonly last: number };
export type Report = { readonly text: string; readonly verdicts: readonly Verdict['kind'][] };

export const solving: Work<Batch, Report> = {
  worker: 'freecell-worker',
  perform(batch) {
    const reports: Report[] = [];
    for (let deal = batch.first; deal <= batch.last; deal++)
      reports.push(reportOn(dealtPiles(deal), batch, deal));
    return {
      text: reports.map(({ text }) => text).join('\n'),
      verdicts: reports.map(({ verdicts }) => verdicts[0]!),
    };
  },
};

const UNSOLVED = {
  impossible: 'impossible: every line of play has been tried',
  undecided: 'undecided: the search reached its limit',
};

export function reportOn(piles: readonly Faces[], { short, json }: Manner, deal?: number): Report {
  const verdict = short ? solveShort(piles) : decide(piles);
  const verdicts = [verdict.kind];
  const words = verdict.kind === 'solved' ? wordsOf(verdict.line) : [];
  if (json)
    return { verdicts, text: JSON.stringify({ deal, verdict: verdict.kind, moves: words.join(' ') }) };

  const solved = `solved in ${counted(words.length, 'move')}`;
  const result = verdict.kind === 'solved' ? solved : UNSOLVED[verdict.kind];
  return {
    verdicts,
    text: `${deal ? `Deal ${deal}` : 'This board'} is ${result}\n${inLines(words)}`.trimEnd(),
  };
}

export default solving.perform;

// How many plain shuffles of a file of rules can be won, and a win to publish it with.
import { BadInput } from '../../../core/bad-input.ts';
import { intervalWithUndecided } from '../../../core/confidence.ts';
import type { Game, Recording } from '../../../core/contract.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import type { Card } from '../../../kits/cards/card.ts';
import { shuffledPack } from '../../../kits/cards/rule-file/dealing.ts';
import type { RuleFile } from '../../../kits/cards/rule-file/rule-file.ts';
import { type Level, playableRulesOf } from '../../../kits/cards/ruled-level.ts';
import { dealtPosition } from '../../../kits/cards/ruled.ts';
import { search } from '../../../kits/cards/solver/attempts.ts';
import { dealGraded } from '../../../kits/cards/solver/grade.ts';
import { solver } from '../../../kits/cards/solver/index.ts';

/** Deals by verdict, and the positions that were searched for them. */
export type Report = {
  readonly solved: number;
  readonly impossible: number;
  readonly undecided: number;
  readonly work: number;
};

export const NO_DEALS: Report = { solved: 0, impossible: 0, undecided: 0, work: 0 };

const MOST_DEALS = 2000;
/** In positions, of which a search reaches about half a million in a second. */
const WORK = { ofAShuffle: 500, forADeal: 200_000, betweenReports: 150_000, inAll: 20_000_000 };
/** Slow enough to watch. */
const MOVE_MS = 700;

export function dealsIn({ solved, impossible, undecided }: Report): number {
  return solved + impossible + undecided;
}

/** Adds the next few deals, unless there have been enough. The same rules always get the same deals. */
export function tryMoreDeals(level: Level, earlier: Report): Report | undefined {
  const rules = playableRulesOf(level);
  const report = { ...earlier };
  const until = Math.min(earlier.work + WORK.betweenReports, WORK.inAll);
  while (report.work < until && dealsIn(report) < MOST_DEALS) {
    const cards = shuffledPack(rules, seededRandom(`play-test ${dealsIn(report)}`));
    const { kind, work } = search(dealtPosition(rules, cards), { work: WORK.forADeal });
    report[kind]++;
    report.work += work + WORK.ofAShuffle;
  }
  return report.work === earlier.work ? undefined : report;
}

/** The 95% interval of the share that can be won. */
export function winnableShare(report: Report): [low: number, high: number] {
  return intervalWithUndecided(report.solved, report.undecided, dealsIn(report));
}

export function winOf(game: Game, level: Level): Recording | undefined {
  const rules = playableRulesOf(level);
  const cards = winnableDeal(rules, level.source);
  const verdict = cards && solver.solveShort(dealtPosition(rules, cards));
  if (verdict?.kind !== 'solved') return undefined;
  const play = new Play(game, { rules, cards, source: level.source });
  for (const input of verdict.moves) {
    play.advance(play.moves * MOVE_MS);
    play.send(0, input);
  }
  return play.recording();
}

function winnableDeal(rules: RuleFile, source: Level['source']): Card[] | undefined {
  try {
    return dealGraded(rules, source === 'shuffled' ? 'easy' : source, seededRandom('proof'));
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

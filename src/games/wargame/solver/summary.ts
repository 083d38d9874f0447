import type { Seat } from '../../../core/contract.ts';
import type { Play } from '../../../core/play.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Ending } from '../rules/scene.ts';
import { sceneOf } from './play-out.ts';

/** A finished game in figures. */
export type Summary = Omit<Ending, 'key'> & {
  readonly turns: number;
  readonly battles: number;
  /** By seat. */
  readonly scores: readonly number[];
  /** By objective. */
  readonly owners: readonly (Seat | null)[];
};

export function summaryOf(play: Play): Summary {
  const { ending, turn, reports, standings, objectives } = sceneOf(play, null);
  if (!ending) throw new Error('The game is not over');
  return {
    winner: ending.winner,
    reason: ending.reason,
    turns: turn,
    battles: reports.reduce((sum, { battles }) => sum + battles.length, 0),
    scores: standings.map(({ score }) => score!),
    owners: objectives.map(({ owner }) => owner),
  };
}

/** Totals over many games of one scenario. */
export class Balance {
  games = 0;
  draws = 0;
  turns = 0;
  battles = 0;
  /** How many games ended for each reason. */
  readonly endings = new Map<Ending['reason'], number>();
  /** By seat. */
  readonly wins: number[];
  readonly scores: number[];
  /** By objective, then by seat: how often it was held at the end. */
  readonly holdings: number[][];

  constructor({ sides, objectives }: Scenario) {
    const zeros = (): number[] => sides.map(() => 0);
    this.wins = zeros();
    this.scores = zeros();
    this.holdings = objectives.map(zeros);
  }

  add({ winner, reason, turns, battles, scores, owners }: Summary): void {
    this.games++;
    this.endings.set(reason, (this.endings.get(reason) ?? 0) + 1);
    this.turns += turns;
    this.battles += battles;
    if (winner === null) this.draws++;
    else this.wins[winner]!++;
    for (const [seat, score] of scores.entries()) this.scores[seat]! += score;
    for (const [index, owner] of owners.entries()) if (owner !== null) this.holdings[index]![owner]!++;
  }
}

import type { Recording } from '../../../core/contract.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../game.ts';
import type { Scenario } from '../rules/scenario.ts';
import { type PlayerName, PLAYERS, playOut } from '../solver/play-out.ts';
import { type Summary, summaryOf } from '../solver/summary.ts';
import type { Work } from '../../../terminal/jobs.ts';

/** One game. Each has a seed of its own, so threads change nothing. */
export type Task = {
  readonly scenario: Scenario;
  readonly players: readonly PlayerName[];
  readonly seed: string;
  readonly record: boolean;
};

export const simulating: Work<Task, { readonly summary: Summary; readonly recording?: Recording }> = {
  worker: 'wargame-worker',
  perform({ scenario, players, seed, record }) {
    const play = playOut(
      game,
      scenario,
      players.map((name) => PLAYERS[name]),
      seededRandom(seed),
    );
    return { summary: summaryOf(play), ...(record && { recording: play.recording() }) };
  },
};

export default simulating.perform;

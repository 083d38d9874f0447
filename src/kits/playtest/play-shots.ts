import type { Entry, Game, Recording } from '../../core/contract.ts';
import { firstTimeOfStep, Play } from '../../core/play.ts';
import { rulesOf } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import type { Playtest, TimedShot } from './report.ts';

/** Longer than any shot flies, or any level's clock runs. */
const RUN_ON_MS = 300_000;

/** Replays the shots under the newest rules, for which designs are tested, to the end. Throws if they refuse one. */
export function playShots(game: Game, setup: object, shots: readonly TimedShot[]): Play {
  const start = new Play(game, setup).recording();
  const { stepMs } = rulesOf(game, start.version).clock!;
  const log = shots.map(({ seat = 0, tick, ...input }): Entry => [
    firstTimeOfStep(tick, stepMs),
    seat,
    input,
  ]);
  return replay(game, { ...start, log, until: (log.at(-1)?.[0] ?? 0) + RUN_ON_MS });
}

/** The play-tester's game, if it found a win. */
export function winOf(game: Game, design: object, { verdict, seed, shots }: Playtest): Recording | undefined {
  if (verdict !== 'solved') return undefined;
  const play = playShots(game, seed === undefined ? design : { ...design, seed }, shots);
  if (!play.outcome?.winners.length) throw new Error('The play-tester’s game does not win under the rules');
  return play.recording();
}

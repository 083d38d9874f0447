import type { Game, Recording } from '../../core/contract.ts';
import { firstTimeOfStep, Play } from '../../core/play.ts';
import type { Playtest, TimedShot } from './report.ts';

/** Longer than any shot flies, or any level's clock runs. */
const RUN_ON_MS = 300_000;

/** Fires the shots through a real play, and lets it run to its end. Throws if the rules refuse one. */
export function playShots(game: Game, setup: object, shots: readonly TimedShot[]): Play {
  const play = new Play(game, setup);
  for (const { seat = 0, aim, tick } of shots) {
    play.advance(firstTimeOfStep(tick, game.rules[0].clock!.stepMs));
    const refusal = play.send(seat, { aim });
    if (refusal !== undefined) throw new Error(`The shot at tick ${tick} was refused: ${refusal}`);
  }
  play.advance(play.time + RUN_ON_MS);
  return play;
}

/** The play-tester's game, if it found a win. */
export function winOf(game: Game, design: object, { verdict, seed, shots }: Playtest): Recording | undefined {
  if (verdict !== 'solved') return undefined;
  const play = playShots(game, seed === undefined ? design : { ...design, seed }, shots);
  if (!play.outcome?.winners.length) throw new Error('The play-tester’s game does not win under the rules');
  return play.recording();
}

import type { Game, Recording } from '../../core/contract.ts';
import { Play } from '../../core/play.ts';
import { TICKS_PER_SECOND } from './rules/flight.ts';
import type { Design, Setup } from './rules/setup.ts';
import type { Report } from './solver/report.ts';

/** Fires the shots through a real play, and lets it run to its end. Throws if the rules refuse one. */
export function playShots(game: Game, setup: Setup, shots: Report['shots']): Play {
  const play = new Play(game, setup);
  for (const { seat, aim, tick } of shots) {
    play.advance(Math.ceil((tick * 1000) / TICKS_PER_SECOND));
    const refusal = play.send(seat, { aim });
    if (refusal !== undefined) throw new Error(`The shot at tick ${tick} was refused: ${refusal}`);
  }
  play.advance(setup.seconds * 1000);
  return play;
}

/** The play-tester's game, if it found a win. */
export function winOf(game: Game, design: Design, { verdict, seed, shots }: Report): Recording | undefined {
  if (verdict !== 'solved') return undefined;
  const play = playShots(game, { ...design, seed }, shots);
  if (!play.outcome?.winners.length) throw new Error('The play-tester’s game does not win under the rules');
  return play.recording();
}

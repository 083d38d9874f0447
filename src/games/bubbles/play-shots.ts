import { Play } from '../../core/play.ts';
import { game } from './game.ts';
import { TICKS_PER_SECOND } from './rules/flight.ts';
import type { Setup } from './rules/setup.ts';
import type { Report } from './solver/report.ts';

/** Fires the shots through a real play, and lets it run to its end. Throws if the rules refuse one. */
export function playShots(setup: Setup, shots: Report['shots']): Play {
  const play = new Play(game, setup);
  for (const { seat, aim, tick } of shots) {
    play.advance(Math.ceil((tick * 1000) / TICKS_PER_SECOND));
    const refusal = play.send(seat, { aim });
    if (refusal !== undefined) throw new Error(`The shot at tick ${tick} was refused: ${refusal}`);
  }
  play.advance(setup.seconds * 1000);
  return play;
}

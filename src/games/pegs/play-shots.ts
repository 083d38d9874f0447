import type { Game, Recording } from '../../core/contract.ts';
import { Play } from '../../core/play.ts';
import { TICKS_PER_SECOND } from './rules/field.ts';
import type { Design } from './rules/setup.ts';
import type { Report } from './solver/report.ts';

/** Longer than any shot. */
const LAST_SHOT_MS = 120_000;

/** Fires the play-tester's shots through a real play, if it found a win. */
export function winOf(game: Game, design: Design, { verdict, shots }: Report): Recording | undefined {
  if (verdict !== 'solved') return undefined;
  const play = new Play(game, design);
  for (const { aim, tick } of shots) {
    play.advance(Math.ceil((tick * 1000) / TICKS_PER_SECOND));
    play.send(0, { aim });
  }
  play.advance(play.time + LAST_SHOT_MS);
  if (!play.outcome?.winners.length) throw new Error('The play-tester’s game does not win under the rules');
  return play.recording();
}

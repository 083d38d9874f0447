import type { Game } from '../core/contract.ts';
import type { Json } from '../core/json.ts';
import { Play } from '../core/play.ts';
import type { Below } from '../core/random.ts';
import type { Tester } from './tester.ts';

const MOST_TRIES = 300;
const LONGEST_WAIT_MS = 400;

/** Deals a level, then sends the tester's inputs at uneven times until the game ends or the tries run out. */
export function randomPlay(game: Game, tester: Tester, level: Json, below: Below): Play {
  const play = new Play(game, game.deal(game.parseLevel(level), below));
  for (let tries = 0; tries < MOST_TRIES && !play.outcome; tries++) {
    // One input in four shares its millisecond with the one before.
    if (below(4) > 0) play.advance(play.time + below(LONGEST_WAIT_MS));
    const seat = below(play.seats);
    const input = tester.suggest(play.scene(seat), below);
    if (input !== undefined) play.send(seat, input);
  }
  return play;
}

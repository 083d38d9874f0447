import type { Game, Recording, Seat } from '../core/contract.ts';
import { digest } from '../core/digest.ts';
import type { Play } from '../core/play.ts';
import { Playhead } from '../core/replay.ts';
import { resultOf } from '../core/result.ts';

export type Pinned = {
  readonly won: boolean;
  readonly score: number;
  readonly ms: number;
  /** A digest of what every seat saw after every move. One differing bit changes it. */
  readonly scenes: string;
};

/** What a recording must give in every engine and every later release. */
export function pin(game: Game, recording: Recording): Pinned {
  let scenes = '';
  const end = eachPosition(game, recording, (play) => {
    scenes = digest([scenes, watchers(play).map((seat) => play.scene(seat))]);
  });
  const { won, score, ms } = resultOf(end);
  return { won, score, ms, scenes };
}

/** Visits a recording at its start, after each move and at its end. Returns the play at its end. */
export function eachPosition(game: Game, recording: Recording, visit: (play: Play) => void): Play {
  const playhead = new Playhead(game, recording);
  visit(playhead.seek(0, 0));
  recording.log.forEach(([at], index) => visit(playhead.seek(at, index + 1)));
  const end = playhead.seek(recording.until);
  visit(end);
  return end;
}

/** Every seat, and a spectator. */
export function watchers(play: Play): (Seat | null)[] {
  return [...Array.from({ length: play.seats }, (_, seat) => seat), null];
}

import { messageOf } from '../core/bad-input.ts';
import type { Game } from '../core/contract.ts';
import { sameJson } from '../core/json.ts';
import type { Play } from '../core/play.ts';
import { seededRandom } from '../core/random.ts';
import { parseRecording } from '../core/recording.ts';
import { pin } from './pin.ts';
import * as promises from './promises.ts';
import { randomPlay } from './random-play.ts';
import type { Tester } from './tester.ts';

/** `run` throws if the game breaks the promise in `name`. It suits any test runner. */
export type Check = { readonly name: string; readonly run: () => void };

const PLAYS_PER_LEVEL = 4;

/** What the platform relies on in every game. The plays are seeded, and a failure names its level and seed. */
export function conformance(game: Game, tester: Tester): Check[] {
  const levels = [...Object.values(game.levels), ...(tester.levels ?? [])];
  // The checks only look at a play, so they can share it.
  const plays = new Map<string, Play>();

  function onRandomPlays<T>(check: (trial: promises.Trial) => T): T[] {
    return levels.flatMap((level, index) =>
      Array.from({ length: PLAYS_PER_LEVEL }, (_, round) => {
        const seed = `${game.id} ${index} ${round}`;
        try {
          const play = plays.get(seed) ?? randomPlay(game, tester, level, seededRandom(seed));
          plays.set(seed, play);
          return check({ game, tester, level, play, below: seededRandom(`${seed} check`) });
        } catch (error) {
          throw new Error(`${messageOf(error)} (level ${index}, seed "${seed}")`, { cause: error });
        }
      }),
    );
  }

  const checks: Record<string, () => void> = {
    'random legal play never throws'() {
      const moves = onRandomPlays(promises.playsSoundly);
      promises.assert(
        moves.some((count) => count > 0),
        'the tester never suggested a legal input',
      );
    },
    'the same seed deals the same setup': () => onRandomPlays(promises.dealsRepeatably),
    'a replay gives the same result at any frame rate': () => onRandomPlays(promises.replaysAtAnyFrameRate),
    'scenes are plain JSON and share nothing with state': () => onRandomPlays(promises.sharesNothing),
    'scenes leak no secret'() {
      const compared = onRandomPlays(promises.keepsSecrets);
      if (tester.twin !== null) promises.assert(compared.includes(true), 'the tester never made a twin');
    },
    'malformed data is refused as bad input': () => onRandomPlays(promises.refusesNonsense),
    'stored recordings still hold': () => holdsPins(game, tester),
  };
  return Object.entries(checks).map(([name, run]) => ({ name, run }));
}

function holdsPins(game: Game, tester: Tester): void {
  const unpinned = new Set(game.rules.map((rules) => rules.version));
  for (const [index, { recording: raw, expected }] of tester.pinned.entries()) {
    const recording = parseRecording(raw);
    const found = pin(game, recording);
    const { won, score, ms, scenes } = expected;
    promises.assert(
      sameJson(found, { won, score, ms, scenes }),
      `stored recording ${index} gives ${JSON.stringify(found)}, not ${JSON.stringify(expected)}`,
    );
    unpinned.delete(recording.version);
  }
  promises.assert(unpinned.size === 0, `no stored recording pins rules version ${[...unpinned].join(', ')}`);
}

// All that a referee asks of the rest of the server. It may be on another thread, so only plain data goes in and out.
import { phrase } from '../../../core/language.ts';
import { BadInput, phraseOf } from '../../../core/bad-input.ts';
import type { Club } from '../../base/club.ts';
import { Refused } from '../../base/refused.ts';
import { readSwitches } from '../../base/storage/switches.ts';
import { checkNotTakenDown } from '../../base/storage/takedowns.ts';
import { isOrphan, isOutage, isRepeatedKey, Unavailable } from '../../base/storage/trouble.ts';
import { removedOf } from '../../scores/recordings.ts';
import type { Refusal } from '../match/actions.ts';
import { dealRematch, type RematchOrder } from './dealing.ts';
import { type MatchRow, namesOf, phaseOf, readMatch, type Save, type StoredMatch } from '../stored/rows.ts';
import { type MoveRow, movesOf, type NextMove } from '../stored/stored-moves.ts';

/** For one match. */
export type Services = {
  readMoves(from: NextMove): Promise<MoveRow[]>;
  readMatch(): Promise<StoredMatch | undefined>;
  isChatOn(): Promise<boolean>;
  save(save: Save): Promise<void>;
  namesOf(playerIds: readonly string[]): Promise<Map<string, string>>;
  removedOf(recordingIds: readonly string[]): Promise<Set<string>>;
  phaseOf(code: string): Promise<MatchRow['phase'] | undefined>;
  dealRematch(order: RematchOrder): Promise<{ code: string } | { refusal: Refusal }>;
  /** The computer's move. The scene and the choice are JSON. Undefined if it must be asked for again. */
  choose(game: string, scene: string, strength: string | undefined): Promise<{ choice?: string } | undefined>;
  /** To every process, this one included. */
  tellAll(topic: string): Promise<void>;
  report(fault: unknown): Promise<void>;
};

export type RefereeNeeds = {
  readonly services: Services;
  /** Whether chat is limited in its rate. */
  readonly isPaced: boolean;
  /** Hears what any process tells of a topic. Returns what stops that. */
  listen(this: void, topic: string, listener: () => void): () => void;
  /** The referee will do no more. */
  retired(this: void, why: unknown): void;
};

export function servicesFor(
  club: Club,
  code: string,
  save: Services['save'],
  isRefereed: () => boolean,
): Services {
  const { store, workers, log } = club;
  return {
    readMoves: (from) => movesOf(store.read, code, from),
    async readMatch() {
      const stored = await readMatch(store.read, code);
      if (!stored) await checkNotTakenDown(store.read, 'match', code);
      return stored;
    },
    isChatOn: async () => (await readSwitches(store.read)).chat,
    save,
    namesOf: (ids) => namesOf(store.read, ids),
    removedOf: (ids) => removedOf(store.read, ids),
    phaseOf: (other) => phaseOf(store.read, other),
    dealRematch: (order) => dealRematch(club, order, isRefereed),
    async choose(game, scene, strength) {
      try {
        return await workers.run(code, 'choose', game, scene, strength);
      } catch (error) {
        if (!(error instanceof Refused))
          log.error({ err: error, game }, 'the computer could not choose a move');
        return error instanceof BadInput ? {} : undefined;
      }
    },
    tellAll: async (topic) => store.peers.tellAll(topic, null),
    report: async (fault) => log.error({ err: fault }, 'a request failed in a match'),
  };
}

export function comeAgain(): Refused {
  return new Refused(503, phrase('the match is moving to another referee. Try again'));
}

/** What to tell the guests of a failure. Undefined if it is a fault in the code. */
export function refusalFor(error: unknown): Refused | undefined {
  if (error instanceof Refused) return error;
  if (isOutage(error)) return new Refused(503, phraseOf(Unavailable.because(error)));
  // Another referee has saved a move, or a player has been deleted. Either way the database knows better.
  return isRepeatedKey(error) || isOrphan(error) ? comeAgain() : undefined;
}

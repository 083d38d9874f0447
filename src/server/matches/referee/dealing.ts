// Dealing is done by a worker, which may be busy or may fail. Neither says anything about the level.
import { BadInput } from '../../../core/bad-input.ts';
import type { MatchOptions } from '../../../protocol/matches.ts';
import type { Club } from '../../base/club.ts';
import { faultOf } from '../../base/http/faults.ts';
import { Refused } from '../../base/refused.ts';
import type { Refusal } from '../match/actions.ts';
import { addMatch } from '../stored/rows.ts';

/** A fault that comes this often is in the game's own code, and another try would not help. */
const MOST_TRIES = 3;
const BUSY_WAIT_MS = 1000;

/** Runs a job again if its worker fails. Bad input, and the refusal of a busy server, are thrown at once. */
export async function despiteFailures<T>(run: () => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      return await run();
    } catch (error) {
      if (error instanceof BadInput || error instanceof Refused || tries === MOST_TRIES) throw error;
    }
  }
}

/** `setup` is the JSON of the last match's. A host who only watches has the place null. */
export type RematchOrder = {
  readonly game: string;
  readonly setup: string;
  readonly terms: MatchOptions;
  readonly hostId: string;
  readonly place: number | null;
};

/** Deals the match to follow one that is over. It waits for a busy server for as long as `isWanted`. */
export async function dealRematch(
  { store, workers, log }: Club,
  { game, setup, terms, hostId, place }: RematchOrder,
  isWanted: () => boolean,
): Promise<{ code: string } | { refusal: Refusal }> {
  for (;;) {
    try {
      const dealt = await despiteFailures(() => workers.run(hostId, 'dealAgain', game, setup));
      return { code: await store.write((queries) => addMatch(queries, dealt, terms, hostId, place)) };
    } catch (error) {
      const { status, message, phrase } = faultOf(error, log);
      if (status !== 429 && status !== 503) return { refusal: phrase ?? message };
      await new Promise((resume) => setTimeout(resume, BUSY_WAIT_MS).unref());
      if (!isWanted()) return { refusal: phrase ?? message };
    }
  }
}

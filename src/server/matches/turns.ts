// Tells a player's pages, wherever they are on the site, which matches wait for that player.
import { phrase } from '../../core/language.ts';
import type { Turn, TurnsDown, TurnsUp } from '../../protocol/turns.ts';
import type { Club } from '../base/club.ts';
import type { Conversation, Socket } from '../base/http/sockets.ts';
import { onDismissal, playerWith } from '../base/http/tokens.ts';
import { Refused } from '../base/refused.ts';
import type { Queries } from '../base/storage/schema.ts';
import type { Store } from '../base/storage/store.ts';
import type { Save, StoredTerms } from './stored/rows.ts';

/** A player is warned when this share of the turn's time is left, but no sooner than a day before. */
const WARNING = { share: 1 / 4, mostMs: 24 * 60 * 60 * 1000 };
const MOST_TOLD = 200;
/** For what no save tells of, such as a match that the host has removed. */
const REFRESH_MS = 60_000;

/** The most urgent first. */
async function turnsOf(queries: Queries, playerId: string): Promise<Turn[]> {
  const rows = await queries
    .selectFrom('places')
    .innerJoin('matches', 'code', 'matchCode')
    .select(['code', 'game', 'turn', 'deadline', 'terms'])
    .where((row) => row.and({ playerId, awaited: 1, gaveUp: 0 }))
    .orderBy((row) => row('deadline', 'is', null))
    .orderBy('deadline')
    .orderBy('createdAt')
    .limit(MOST_TOLD)
    .execute();
  return rows.map(({ code, game, turn, deadline, terms }) => {
    const { turnSeconds }: StoredTerms = JSON.parse(terms);
    const notice = Math.min(WARNING.mostMs, (turnSeconds ?? 0) * 1000 * WARNING.share);
    return {
      code,
      game,
      number: turn ?? 0,
      due: deadline === null ? null : { at: deadline, warnAt: deadline - notice },
    };
  });
}

/** Call it with each save, once that is durable. */
export function tellOfTurns({ peers }: Store, { state }: Save): void {
  if (!state || state.row.turn === null) return;
  for (const { playerId } of state.places) if (playerId) peers.tellAll(`turns ${playerId}`, null);
}

export function followTurns(socket: Socket, { store }: Club): Conversation<TurnsUp> {
  const stops: (() => void)[] = [];
  let entering: Promise<void> | undefined;

  async function enter(token: string): Promise<void> {
    const player = await playerWith(store.read, token);
    if (!player) throw new Refused(401, phrase('this token is not known here'));
    let [telling, isDue] = [Promise.resolve(), false];
    const tell = async (): Promise<void> => {
      isDue = false;
      const turns = await turnsOf(store.read, player.id);
      socket.send(JSON.stringify({ type: 'turns', now: Date.now(), turns } satisfies TurnsDown));
    };
    // In order, and once for all that happens meanwhile.
    const tellSoon = (): void => {
      if (!isDue) telling = telling.then(tell).catch((error: unknown) => socket.fail(error));
      isDue = true;
    };
    const timer = setInterval(tellSoon, REFRESH_MS).unref();
    stops.push(
      () => clearInterval(timer),
      store.peers.listen(`turns ${player.id}`, tellSoon),
      onDismissal(store, player.id, () => socket.fail(new Refused(503, phrase('your profile has changed')))),
    );
    tellSoon();
  }

  return {
    hear: ({ token }) => void (entering = enter(token).catch((error: unknown) => socket.fail(error))),
    end: () => void entering?.then(() => stops.forEach((stop) => stop())),
  };
}

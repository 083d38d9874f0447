// No two players are shown under names that look alike: a later one has a number added, as in "Referee #2".
// `players.name` is the name as it is shown, so nothing that reads it need know of this.
import { writeFact } from '../base/storage/facts.ts';
import type { Queries } from '../base/storage/schema.ts';
import { claimsToBeHost, likenessOf, spellingOf } from './likeness.ts';
import type { Store } from '../base/storage/store.ts';
import { tell } from './notices.ts';

/** A run of these could push the number out of sight. */
const BLANKS = /[\p{White_Space}\u115F\u1160\u2800\u3164\uFFA0\u{1D159}]+/gu;

/** Stores the name that a player has chosen, and returns the one under which they are shown. */
export async function giveName(queries: Queries, playerId: string, chosen: string): Promise<string> {
  await beginNaming(queries, playerId);
  return settle(queries, playerId, chosen);
}

/** Settles the names that an earlier release stored. Whoever has had a name the longest keeps it as it is. */
export async function tellApart(store: Store): Promise<void> {
  const unsettled = store.read.selectFrom('players').select('id').where('likeness', 'is', null);
  if (await unsettled.limit(1).executeTakeFirst()) await store.write((queries) => beginNaming(queries));
}

async function beginNaming(queries: Queries, except = ''): Promise<void> {
  // This row is then locked, so two processes cannot give out one name.
  await writeFact(queries, 'last naming', except);
  const unsettled = await queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where('likeness', 'is', null)
    .where('id', '!=', except)
    .orderBy('fromElsewhere')
    .orderBy('namedAt')
    .orderBy('id')
    .execute();
  for (const { id, name } of unsettled) await resettle(queries, id, name);
}

/** A new host's name is theirs, even if another took it first. Returns the ids of the others whose names have changed. */
export async function giveHostTheirName(queries: Queries, hostId: string): Promise<string[]> {
  await beginNaming(queries);
  const players = queries.selectFrom('players').select(['id', 'name', 'chosenName']);
  const { chosenName } = await players.where('id', '=', hostId).executeTakeFirstOrThrow();
  if (chosenName === null) return [];
  const keys = keysOf(chosenName);
  const others = await players
    .where((row) => row.or(keys))
    .where('isHost', '=', 0)
    .execute();
  for (const { id } of others)
    await queries
      .updateTable('players')
      .set({ likeness: null, spelling: null })
      .where('id', '=', id)
      .execute();
  await settle(queries, hostId, chosenName);
  for (const other of others) await resettle(queries, other.id, other.chosenName ?? other.name);
  return others.map(({ id }) => id);
}

/** The id of whoever is shown under this name. */
export async function playerCalled(queries: Queries, shown: string): Promise<string | undefined> {
  const players = queries.selectFrom('players').select('id');
  return (await players.where('likeness', '=', likenessOf(shown)).executeTakeFirst())?.id;
}

function keysOf(name: string): { likeness: string; spelling: string } {
  return { likeness: likenessOf(name), spelling: spellingOf(name) };
}

/** For a player who has not asked for it, and so must be told of a number. */
async function resettle(queries: Queries, playerId: string, chosen: string): Promise<void> {
  const name = await settle(queries, playerId, chosen);
  if (name !== chosen) await tell(queries, playerId, { kind: 'numbered', name });
}

async function settle(queries: Queries, playerId: string, chosen: string): Promise<string> {
  const name = await freeName(queries, playerId, chosen);
  await queries
    .updateTable('players')
    .set({ name, chosenName: name === chosen ? null : chosen, ...keysOf(name) })
    .where('id', '=', playerId)
    .execute();
  return name;
}

async function freeName(queries: Queries, playerId: string, chosen: string): Promise<string> {
  const players = queries.selectFrom('players');
  const others = players.select('id').where('id', '!=', playerId);
  const isTaken = async (name: string): Promise<boolean> =>
    (await others.where((row) => row.or(keysOf(name))).executeTakeFirst()) !== undefined;
  const isHost = async (): Promise<boolean> =>
    (await players.select('isHost').where('id', '=', playerId).executeTakeFirst())?.isHost === 1;
  if (!(await isTaken(chosen)) && (!claimsToBeHost(chosen) || (await isHost()))) return chosen;

  const stem = chosen.replaceAll(BLANKS, ' ').trim();
  // The numbers in use may be many, so a free one is found by doubling and halving.
  let [taken, free] = [1, 2];
  while (await isTaken(`${stem} #${free}`)) [taken, free] = [free, free * 2];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (await isTaken(`${stem} #${middle}`)) taken = middle;
    else free = middle;
  }
  return `${stem} #${free}`;
}

// The operator's commands. They work on the database, so the server may be running or not.
import { BadInput, quote } from '../../core/bad-input.ts';
import { tidyCode } from '../../protocol/codes.ts';
import { removeMap } from '../../server/maps/keeper.ts';
import { newRecoveryCode } from '../../server/players/devices.ts';
import { deleteProfile } from '../../server/players/deletion.ts';
import { addPlayer, parsePlayerName } from '../../server/players/players.ts';
import { remove, REMOVABLE } from '../../server/base/storage/removals.ts';
import { print, printable } from '../../terminal/report.ts';
import { placeOf, resultLine, type StoreOptions, withStore } from './store.ts';

function say(options: StoreOptions, result: object, words: string): Promise<void> {
  return print(options.json ? resultLine(options, result) : printable(words));
}

export function listPlayers(options: StoreOptions): Promise<void> {
  return withStore(options, 'read', async ({ read }) => {
    const players = await read
      .selectFrom('players')
      .select(['id', 'name', 'createdAt', 'storedBytes'])
      .orderBy('createdAt')
      .orderBy('id')
      .execute();
    for (const player of players)
      await say(
        options,
        player,
        `${player.id}  ${new Date(player.createdAt).toISOString().slice(0, 10)}  ${player.name}`,
      );
  });
}

export function invite(typed: string, options: StoreOptions): Promise<void> {
  const name = parsePlayerName(typed);
  return withStore(options, 'write', async (store) => {
    const player = await store.write((queries) => addPlayer(queries, name));
    await say(options, player, `${player.name} can sign in with ${player.recoveryCode}`);
  });
}

export function recover(id: string, options: StoreOptions): Promise<void> {
  return withStore(options, 'write', async (store) => {
    const player = await store.read
      .selectFrom('players')
      .select(['id', 'name'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!player)
      throw new BadInput(
        `there is no player ${quote(id)} in "${placeOf(options)}". See "pastimery players list"`,
      );
    const recoveryCode = await store.write((queries) => newRecoveryCode(queries, id));
    await say(options, { ...player, recoveryCode }, `${player.name} can sign in with ${recoveryCode}`);
  });
}

export function removeThing(word: string, typed: string, options: StoreOptions): Promise<void> {
  const kind = REMOVABLE.find((known) => known === word);
  if (!kind) throw new BadInput(`${quote(word)} cannot be removed. Say one of: ${REMOVABLE.join(', ')}`);
  // An address ends with the id, or for a map with the id, a dot and a key.
  const last = typed.trim().split(/[/=]/).at(-1)!;
  const id = kind === 'level' ? tidyCode(last) : last.replace(/\..*/, '');
  return withStore(options, 'write', async (store) => {
    const isRemoved =
      kind === 'player'
        ? deleteProfile(store, id)
        : kind === 'map'
          ? removeMap(store, id)
          : store.write((queries) => remove(queries, kind, id));
    if (!(await isRemoved)) throw new BadInput(`there is no ${kind} ${quote(id)} in "${placeOf(options)}"`);
    await say(options, { removed: kind, id }, `Removed the ${kind} ${id}`);
  });
}

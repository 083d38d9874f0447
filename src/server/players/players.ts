import { BadInput } from '../../core/bad-input.ts';
import { parseName } from '../../core/design.ts';
import { phrase } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Queries } from '../base/storage/schema.ts';
import { newRecoveryCode } from './devices.ts';
import { newId } from '../base/secrets.ts';
import { found } from '../base/refused.ts';
import { likenessOf } from './likeness.ts';
import { giveName } from './names.ts';

/** Any script is welcome. Control characters, and those that turn the text round them about, are not. */
export function parsePlayerName(typed: string): string {
  const name = parseName(typed.normalize('NFC').replaceAll(/\s+/g, ' '));
  if (/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u.test(name))
    throw new BadInput(phrase('the name has a control character in it'));
  if (!isVisible(name)) throw new BadInput(phrase('the name has nothing in it that can be seen'));
  return name;
}

export async function addPlayer(queries: Queries, name: string): Promise<Person & { recoveryCode: string }> {
  const [id, now] = [newId(), Date.now()];
  await queries
    .insertInto('players')
    .values({ id, name, recoveryHash: null, revision: 0, storedBytes: 0, createdAt: now, namedAt: now })
    .execute();
  return { id, name: await giveName(queries, id, name), recoveryCode: await newRecoveryCode(queries, id) };
}

/** Returns the name as it is shown. Call `dismiss` afterwards. */
export async function renamePlayer(queries: Queries, id: string, name: string): Promise<string> {
  const player = await queries
    .selectFrom('players')
    .select(['name', 'chosenName', 'namedAt'])
    .where('id', '=', id)
    .executeTakeFirst();
  const old = found(player, 'player');
  // The newer name wins a sync, even against an installation whose clock is ahead.
  const namedAt = Math.max(Date.now(), old.namedAt + 1);
  await queries.updateTable('players').set({ namedAt }).where('id', '=', id).execute();
  const shown = await giveName(queries, id, name);
  // What was reported, or let stay, was the old name.
  if (likenessOf(old.chosenName ?? old.name) !== likenessOf(name))
    await queries.deleteFrom('reports').where('kind', '=', 'name').where('subject', '=', id).execute();
  return shown;
}

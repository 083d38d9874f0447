// The hosts, and the link that makes one. Its key lies in the fragment, which a browser sends to no server and in no referrer.
import { phrase } from '../../core/language.ts';
import type { Person } from '../../protocol/fields.ts';
import { Refused } from '../base/refused.ts';
import { hashOf, newToken } from '../base/secrets.ts';
import type { Queries } from '../base/storage/schema.ts';

export const KEY_HOURS = 24;

export function hostsOf(queries: Queries): Promise<Person[]> {
  return queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where((row) => row('isHost', '=', row.lit(1)))
    .orderBy('id')
    .execute();
}

/** Earlier keys stay good, since several processes may start together and each print one. */
export async function newHostKey(queries: Queries): Promise<string> {
  const [key, now] = [newToken(), Date.now()];
  await queries.deleteFrom('hostKeys').where('expiresAt', '<=', now).execute();
  await queries
    .insertInto('hostKeys')
    .values({ keyHash: hashOf(key), expiresAt: now + KEY_HOURS * 60 * 60 * 1000 })
    .execute();
  return key;
}

export async function withdrawHostKeys(queries: Queries): Promise<void> {
  await queries.deleteFrom('hostKeys').execute();
}

export async function checkHostKey(queries: Queries, key: string): Promise<void> {
  const keys = queries.selectFrom('hostKeys').select('keyHash').where('expiresAt', '>', Date.now());
  if (!(await keys.where('keyHash', '=', hashOf(key)).executeTakeFirst())) throw wrongKey();
}

/** For a key that has been checked. It withdraws the rest too, which may lie in a terminal or in what was saved of it. */
export async function useHostKey(queries: Queries, key: string): Promise<void> {
  const withdrawn = await queries.deleteFrom('hostKeys').returning('keyHash').execute();
  if (!withdrawn.some(({ keyHash }) => keyHash === hashOf(key))) throw wrongKey();
}

function wrongKey(): Refused {
  return new Refused(
    403,
    phrase('this link is wrong, used up or out of date. “pastimery host-link” prints another'),
  );
}

/** `address` ends with a slash. */
export function hostLink(address: string, key: string): string {
  return `${address}host#key=${key}`;
}

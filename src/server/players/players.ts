import { BadInput } from '../../core/bad-input.ts';
import { parseName } from '../../core/design.ts';
import { isVisible } from '../../core/words.ts';
import type { Person } from '../../protocol/fields.ts';
import type { Queries } from '../base/storage/schema.ts';
import { newRecoveryCode } from './devices.ts';
import { newId } from '../base/secrets.ts';

/** Any script is welcome. Control characters, and those that turn the text round them about, are not. */
export function parsePlayerName(typed: string): string {
  const name = parseName(typed.normalize('NFC').replaceAll(/\s+/g, ' '));
  if (/[\p{Cc}\p{Cs}\u202A-\u202E\u2066-\u2069]/u.test(name))
    throw new BadInput('the name has a control character in it');
  if (!isVisible(name)) throw new BadInput('the name has nothing in it that can be seen');
  return name;
}

export async function addPlayer(queries: Queries, name: string): Promise<Person & { recoveryCode: string }> {
  const [id, now] = [newId(), Date.now()];
  await queries
    .insertInto('players')
    .values({ id, name, recoveryHash: null, revision: 0, storedBytes: 0, createdAt: now, namedAt: now })
    .execute();
  return { id, name, recoveryCode: await newRecoveryCode(queries, id) };
}

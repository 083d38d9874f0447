// A device is known by its token. It gets one by signing up, by a code from another device, or by the recovery code.
import { CODE_LENGTHS, spellCode, tidyCode } from '../../protocol/codes.ts';
import type { Person } from '../../protocol/fields.ts';
import type { LinkCode, SignedIn } from '../../protocol/players.ts';
import type { Queries } from '../base/storage/schema.ts';
import { hashOf, newCode, newToken } from '../base/secrets.ts';

const LINK_CODE_MS = 10 * 60 * 1000;
const MOST_DEVICES = 50;

/** Past the limit, the oldest device is signed out. */
export async function addDevice(queries: Queries, player: Person): Promise<SignedIn> {
  const token = newToken();
  const own = queries.selectFrom('devices').select('tokenHash').where('playerId', '=', player.id);
  await queries
    .deleteFrom('devices')
    .where('playerId', '=', player.id)
    .where('tokenHash', 'not in', own.orderBy('createdAt', 'desc').limit(MOST_DEVICES - 1))
    .execute();
  await queries
    .insertInto('devices')
    .values({ tokenHash: hashOf(token), playerId: player.id, createdAt: Date.now() })
    .execute();
  return { ...player, token };
}

export async function signOut(
  queries: Queries,
  playerId: string,
  token: string,
  which: 'this' | 'others',
): Promise<void> {
  await queries
    .deleteFrom('devices')
    .where('playerId', '=', playerId)
    .where('tokenHash', which === 'this' ? '=' : '!=', hashOf(token))
    .execute();
  if (which === 'others') await queries.deleteFrom('linkCodes').where('playerId', '=', playerId).execute();
}

/** It replaces the player's last one. */
export async function newLinkCode(queries: Queries, playerId: string): Promise<LinkCode> {
  const code = newCode(CODE_LENGTHS.device);
  const row = { codeHash: hashOf(code), expiresAt: Date.now() + LINK_CODE_MS };
  await queries
    .insertInto('linkCodes')
    .values({ playerId, ...row })
    .onConflict((conflict) => conflict.column('playerId').doUpdateSet(row))
    .execute();
  return { code: spellCode(code), expiresAt: row.expiresAt };
}

/** It replaces the player's last one. */
export async function newRecoveryCode(queries: Queries, playerId: string): Promise<string> {
  const code = newCode(CODE_LENGTHS.recovery);
  await queries
    .updateTable('players')
    .set({ recoveryHash: hashOf(code) })
    .where('id', '=', playerId)
    .execute();
  return spellCode(code);
}

/** Undefined for a code that signs nobody in. It uses nothing up. */
export async function kindOfCode(queries: Queries, typed: string): Promise<'link' | 'recovery' | undefined> {
  const hash = hashOf(tidyCode(typed));
  const owners = queries.selectFrom('players').select('id').where('recoveryHash', '=', hash);
  if (await owners.executeTakeFirst()) return 'recovery';
  const links = queries.selectFrom('linkCodes').select('playerId').where('codeHash', '=', hash);
  return (await links.where('expiresAt', '>', Date.now()).executeTakeFirst()) && 'link';
}

/** Takes either kind of code. A link code works once; a recovery code, until it is replaced. */
export async function signIn(queries: Queries, typed: string): Promise<SignedIn | undefined> {
  const hash = hashOf(tidyCode(typed));
  const linked = await queries
    .deleteFrom('linkCodes')
    .where('codeHash', '=', hash)
    .where('expiresAt', '>', Date.now())
    .returning('playerId')
    .executeTakeFirst();
  const player = await queries
    .selectFrom('players')
    .select(['id', 'name'])
    .where(linked ? 'id' : 'recoveryHash', '=', linked ? linked.playerId : hash)
    .executeTakeFirst();
  return player && addDevice(queries, player);
}

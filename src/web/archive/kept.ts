// The archive that a player has open. A copy is stored only so that a reload need not read the folder again.
import { t } from '../../core/language.ts';
import { profile } from '../base/client/profile.ts';
import { notifyFault } from '../base/page/notify.ts';
import { archiveKey, dropArchive, withArchives } from '../base/storage/archives.ts';
import { causeOf } from '../base/storage/database.ts';
import type { Gathered } from './gather.ts';

/** Undefined while nobody is signed in. */
type Owner = string | undefined;

let held: { readonly owner: Owner; readonly gathered: Gathered } | undefined;

// Whoever has left may have taken theirs off the device.
profile.subscribe((player) => {
  if (held?.owner !== player?.id) held = undefined;
});

function hold(owner: Owner, gathered: Gathered | undefined): void {
  if (owner === profile.peek()?.id) held = gathered && { owner, gathered };
}

export async function keptArchive(owner: Owner): Promise<Gathered | undefined> {
  if (held && held.owner === owner) return held.gathered;
  const gathered = await withArchives<Gathered, Gathered | undefined>((database) =>
    database.get('archive', archiveKey(owner)),
  ).catch(() => undefined);
  hold(owner, gathered);
  return gathered;
}

export async function keepArchive(owner: Owner, gathered: Gathered): Promise<void> {
  hold(owner, gathered);
  try {
    // If there is no room for this one, a reload must not bring back the one before.
    await dropArchive(owner);
    await withArchives((database) => database.put('archive', gathered, archiveKey(owner)));
  } catch (error) {
    notifyFault(t('A reload will close this archive'), causeOf(error));
  }
}

export async function forgetArchive(owner: Owner): Promise<void> {
  hold(owner, undefined);
  await dropArchive(owner);
}

// How a map that is on the server gets onto this device.
import { useEffect, useState } from 'preact/hooks';
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import type { Access, OwnMaps } from '../../../protocol/maps.ts';
import { ask, request, ServerFault } from '../../base/client/api.ts';
import { profile } from '../../base/client/profile.ts';
import { longWork } from '../../base/page/notify.ts';
import { isHostReachable } from '../../base/host.ts';
import type { Site } from '../../base/site.ts';
import { runMapJob } from '../run-job.ts';
import { findMap, keepMap } from '../storage/opening.ts';
import { deleteMap } from '../storage/store.ts';
import { allLinks, holdsHistory, keepLink, type Link, newLink } from './links.ts';

const INVITATION = /^(\w{24})(?:\.([\w-]{43}))?(?![\w-])/;
const RANKS: readonly (Link['role'] | undefined)[] = [undefined, 'viewer', 'editor', 'owner'];

/** `invitation` is a map's id and, after a dot, a link's key. Resolves to the id of this device's copy. */
export async function acceptInvitation(site: Site, invitation: string): Promise<string> {
  const [, id, given] = INVITATION.exec(invitation) ?? [];
  if (!id || (!given && /^\w+\.[\w-]/.test(invitation)))
    throw new BadInput(t('the link is cut off. Ask for it again'));
  const copies = await copiesOf(id);
  const [editing, viewing] = [false, true].map((views) =>
    copies.find(({ link }) => (link.role === 'viewer') === views),
  );
  const key = given && !(await ownMaps()).some((own) => own.id === id) ? given : undefined;
  try {
    const { role } = await ask<Access>('GET', `maps/${id}/access`, undefined, key);
    // A link that allows less than one which still works must take nothing away.
    const held = editing && editing.link.key !== key ? await roleBy(id, editing.link.key) : undefined;
    if (editing && RANKS.indexOf(held) >= RANKS.indexOf(role)) return editing.mapId;

    // A viewer's copy and an editor's are different maps. An editor's stays, as it may have edits to send one day.
    const suited = role === 'viewer' ? viewing : (editing ?? copies.find(({ link }) => holdsHistory(link)));
    const mapId = suited?.mapId ?? (await fetchMap(site, id, key));
    keepLink(mapId, suited ? { ...suited.link, role, key } : newLink(id, role, key));
    if (viewing && viewing !== suited && !holdsHistory(viewing.link)) {
      await deleteMap(viewing.mapId).catch(() => undefined);
      keepLink(viewing.mapId, undefined);
    }
    return mapId;
  } catch (error) {
    // Its editor will say what is wrong.
    const earlier = editing ?? viewing;
    if (earlier) return earlier.mapId;
    if (!(error instanceof ServerFault) || error.passing) throw error;
    throw new BadInput(
      key || error.status === 404 ? error.message : t('only its owner can open this map without a link'),
    );
  }
}

/** Where the server cannot say, it is safer to think so. */
export async function isOnlyToView(invitation: string): Promise<boolean> {
  const [, id, key] = INVITATION.exec(invitation) ?? [];
  return key !== undefined && (await roleBy(id!, key).catch(() => undefined)) !== 'editor';
}

function fetchMap(site: Site, id: string, key: string | undefined): Promise<string> {
  return longWork(t('Fetching the map…'), async (signal) => {
    const file = new Uint8Array(
      await (await request('GET', `maps/${id}/file`, undefined, key)).arrayBuffer(),
    );
    return keepMap({ file, card: await runMapJob(site, (jobs) => jobs.cardOf(file), signal) });
  });
}

async function copiesOf(id: string): Promise<{ mapId: string; link: Link }[]> {
  const copies = [];
  for (const [mapId, link] of allLinks())
    if (link.id === id && (await findMap(mapId).catch(() => undefined))) copies.push({ mapId, link });
  return copies;
}

async function roleBy(id: string, key: string | undefined): Promise<Link['role'] | undefined> {
  try {
    return (await ask<Access>('GET', `maps/${id}/access`, undefined, key)).role;
  } catch (error) {
    if (error instanceof ServerFault && !error.passing) return undefined;
    throw error;
  }
}

/** The player's maps on the server. None if there is no player, or no answer. */
async function ownMaps(): Promise<OwnMaps['maps']> {
  if (!profile.peek() || !(await isHostReachable())) return [];
  return (await ask<OwnMaps>('GET', 'maps').catch(() => undefined))?.maps ?? [];
}

export function useOwnMaps(): OwnMaps['maps'] {
  const [maps, setMaps] = useState<OwnMaps['maps']>([]);
  useEffect(() => void ownMaps().then(setMaps), [profile.value?.token]);
  return maps;
}

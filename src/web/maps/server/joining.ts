// How a map that is on the server gets onto this device.
import { useEffect, useState } from 'preact/hooks';
import { BadInput } from '../../../core/bad-input.ts';
import type { Access, OwnMaps } from '../../../protocol/maps.ts';
import { ask, request, ServerFault } from '../../club/api.ts';
import { profile } from '../../club/profile.ts';
import { longWork } from '../../shell/notify.ts';
import { inReach } from '../../shell/reach.ts';
import type { Site } from '../../site.ts';
import { runMapJob } from '../backstage.ts';
import { findMap, keepMap } from '../opening.ts';
import { allLinks, keepLink, type Link, newLink } from './links.ts';

const RANKS: readonly (Link['role'] | undefined)[] = [undefined, 'viewer', 'editor', 'owner'];

/** `invitation` is a map's id and, after a dot, a link's key. Resolves to the id of this device's copy. */
export async function acceptInvitation(site: Site, invitation: string): Promise<string> {
  const [, id, given] = /^(\w{24})(?:\.([\w-]{43}))?(?![\w-])/.exec(invitation) ?? [];
  if (!id || (!given && /^\w+\.[\w-]/.test(invitation)))
    throw new BadInput('the link is cut off. Ask for it again');
  const earlier = await copyOf(id);
  const key = given && !(await ownMaps()).some((own) => own.id === id) ? given : undefined;
  try {
    // A link that allows less than one which still works must take nothing away.
    const offered = { key, role: (await ask<Access>('GET', `maps/${id}/access`, undefined, key)).role };
    const held = earlier &&
      earlier.link.key !== key && { key: earlier.link.key, role: await roleBy(id, earlier.link.key) };
    const best =
      held && RANKS.indexOf(held.role) >= RANKS.indexOf(offered.role)
        ? { ...held, role: held.role! }
        : offered;
    if (earlier) {
      keepLink(earlier.mapId, { ...earlier.link, ...best });
      return earlier.mapId;
    }
    const mapId = await longWork('Fetching the map…', async (signal) => {
      const file = new Uint8Array(
        await (await request('GET', `maps/${id}/file`, undefined, key)).arrayBuffer(),
      );
      return keepMap({ file, card: await runMapJob(site, (jobs) => jobs.cardOf(file), signal) });
    });
    keepLink(mapId, newLink(id, best.role, key));
    return mapId;
  } catch (error) {
    // Its editor will say what is wrong.
    if (earlier) return earlier.mapId;
    if (!(error instanceof ServerFault) || error.passing) throw error;
    throw new BadInput(
      key || error.status === 404 ? error.message : 'only its owner can open this map without a link',
    );
  }
}

async function copyOf(id: string): Promise<{ mapId: string; link: Link } | undefined> {
  for (const [mapId, link] of allLinks())
    if (link.id === id && (await findMap(mapId).catch(() => undefined))) return { mapId, link };
  return undefined;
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
  if (!profile.peek() || !(await inReach())) return [];
  return (await ask<OwnMaps>('GET', 'maps').catch(() => undefined))?.maps ?? [];
}

export function useOwnMaps(): OwnMaps['maps'] {
  const [maps, setMaps] = useState<OwnMaps['maps']>([]);
  useEffect(() => void ownMaps().then(setMaps), [profile.value?.token]);
  return maps;
}

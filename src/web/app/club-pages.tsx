import type { VNode } from 'preact';
import { LIBRARY, PROFILE } from '../base/addresses.ts';
import { LevelPage } from '../library/level-page.tsx';
import { openLibrary } from '../library/list-page.tsx';
import { LinkPage } from '../play/challenges/link-page.tsx';
import type { Route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { openProfile } from '../profile/profile-page.tsx';

/** The pages that need a server. They load together, since each piece loaded apart adds to what every page loads. */
export async function openClubPage(site: Site, { path, fragment }: Route): Promise<VNode> {
  if (path === PROFILE) return openProfile(site);
  if (path !== LIBRARY) return <LinkPage code={fragment.get('code') ?? ''} />;
  const id = fragment.get('level');
  return id ? <LevelPage site={site} id={id} /> : openLibrary(site, fragment);
}

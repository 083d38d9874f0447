import type { VNode } from 'preact';
import { LIBRARY, PROFILE } from '../../addresses.ts';
import { LevelPage } from '../../library/level-page.tsx';
import { openLibrary } from '../../library/list-page.tsx';
import { LinkPage } from '../../pages/link.tsx';
import type { Route } from '../../shell/router.ts';
import type { Site } from '../../site.ts';
import { openProfile } from './profile.tsx';

/** The pages that need a server. They load together, since each piece loaded apart adds to what every page loads. */
export async function openClubPage(site: Site, { path, fragment }: Route): Promise<VNode> {
  if (path === PROFILE) return openProfile(site);
  if (path !== LIBRARY) return <LinkPage code={fragment.get('code') ?? ''} />;
  const id = fragment.get('level');
  return id ? <LevelPage site={site} id={id} /> : openLibrary(site, fragment);
}

import type { VNode } from 'preact';
import { DAILY, EUROPE_MAP, LIBRARY, MAPS, ONLINE, PROFILE, SETTINGS } from '../addresses.ts';
import { Problem } from '../shell/page.tsx';
import type { Route } from '../shell/router.ts';
import type { Site } from '../site.ts';

/** Each is fetched when it is first opened. So is this list, which the build fills with the names of all their files. */
export async function otherPage(here: Route, site: Site): Promise<VNode> {
  if (here.path === SETTINGS) {
    const { SettingsPage } = await import('./settings.tsx');
    return <SettingsPage site={site} />;
  }
  if (here.path === DAILY) {
    const { DailyPage } = await import('../daily/daily-page.tsx');
    return <DailyPage site={site} fragment={here.fragment} />;
  }
  if (here.path === 'replay') {
    const { ReplayPage } = await import('./replay.tsx');
    return <ReplayPage site={site} fragment={here.fragment} />;
  }
  if (here.path === ONLINE)
    return (await import('../online/online-page.tsx')).openOnline(site, here.fragment);
  if ([PROFILE, LIBRARY, 'link'].includes(here.path))
    return (await import('../club/pages/index.tsx')).openClubPage(site, here);
  if (here.path === EUROPE_MAP) return (await import('../maps/editor-page.tsx')).openEurope(site);
  if (here.path === MAPS) {
    if (here.fragment.get('map') || here.fragment.get('join'))
      return (await import('../maps/editor-page.tsx')).openMapAt(site, here.fragment);
    const { MapsPage } = await import('../maps/list-page.tsx');
    return <MapsPage site={site} creating={here.fragment.has('new')} />;
  }

  const [page, id, ...rest] = here.path.split('/');
  const box = site.boxes.find((candidate) => candidate.id === id);
  if (box && rest.length === 0) {
    if (page === 'design' && box.designed)
      return (await import('./design.tsx')).openDesigner(site, box, here);
    if (page === 'scores') return (await import('./scores.tsx')).openScores(site, box);
    if (page === 'help') return (await import('./help.tsx')).openHelp(site, box);
  }
  return (
    <Problem title="There is no such page" cause="Check the address, or pick a game from the home page." />
  );
}

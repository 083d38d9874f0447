import type { VNode } from 'preact';
import { DAILY, EUROPE_MAP, LIBRARY, MAPS, ONLINE, PROFILE, SETTINGS } from '../base/addresses.ts';
import { Problem } from '../base/page/page.tsx';
import type { Route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';

/** Each is fetched when it is first opened. So is this list, which the build fills with the names of all their files. */
export async function otherPage(here: Route, site: Site): Promise<VNode> {
  if (here.path === SETTINGS) {
    const { SettingsPage } = await import('../settings/settings-page.tsx');
    return <SettingsPage site={site} />;
  }
  if (here.path === DAILY) {
    const { DailyPage } = await import('../daily/daily-page.tsx');
    return <DailyPage site={site} fragment={here.fragment} />;
  }
  if (here.path === 'replay') {
    const { ReplayPage } = await import('../play/replay-page.tsx');
    return <ReplayPage site={site} fragment={here.fragment} />;
  }
  if (here.path === ONLINE)
    return (await import('../online/online-page.tsx')).openOnline(site, here.fragment);
  if ([PROFILE, LIBRARY, 'link'].includes(here.path))
    return (await import('./club-pages.tsx')).openClubPage(site, here);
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
      return (await import('../designer/design-page.tsx')).openDesigner(site, box, here);
    if (page === 'scores') return (await import('../scores/scores-page.tsx')).openScores(site, box);
    if (page === 'help') return (await import('../play/help-page.tsx')).openHelp(site, box);
  }
  return (
    <Problem title="There is no such page" cause="Check the address, or pick a game from the home page." />
  );
}

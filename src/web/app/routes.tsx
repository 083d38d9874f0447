// The table of routes. A page's code is fetched when it is first opened, but for the home page's and the table's.
import type { VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { GameBox } from '../../ui/contract.ts';
import type { GamePage, SitePage } from '../base/addresses.ts';
import { Problem } from '../base/page/page.tsx';
import type { Route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { PlayPage } from '../play/play-page.tsx';
import { saveServerExport } from '../settings/export.ts';
import { HomePage } from './home.tsx';

type Opened = VNode | Promise<VNode>;

const SITE_PAGES: Record<SitePage, (site: Site, fragment: URLSearchParams) => Opened> = {
  '': (site) => <HomePage site={site} />,

  async daily(site, fragment) {
    const { DailyPage } = await import('../daily/daily-page.tsx');
    return <DailyPage site={site} fragment={fragment} />;
  },

  async replay(site, fragment) {
    if (fragment.has('archive'))
      return (await import('../archive/archive-page.tsx')).openArchivePage(site, fragment);
    const { ReplayPage } = await import('../play/replay/replay-page.tsx');
    return <ReplayPage site={site} fragment={fragment} />;
  },

  online: async (site, fragment) => (await import('../online/online-page.tsx')).openOnline(site, fragment),

  async settings(site) {
    const { SettingsPage } = await import('../settings/settings-page.tsx');
    return <SettingsPage site={site} />;
  },

  async maps(site, fragment) {
    if (fragment.get('map') || fragment.get('join'))
      return (await import('../maps/editor/editor-page.tsx')).openMapAt(site, fragment);
    const { MapsPage } = await import('../maps/list-page.tsx');
    return <MapsPage site={site} creating={fragment.has('new')} />;
  },

  'maps/europe': async (site) => (await import('../maps/editor/editor-page.tsx')).openEurope(site),

  profile: async (site, fragment) =>
    (await import('../profile/profile-page.tsx')).openProfile(site, fragment, saveServerExport),

  async library(site, fragment) {
    const id = fragment.get('level');
    if (!id) return (await import('../library/list-page.tsx')).openLibrary(site, fragment);
    const { LevelPage } = await import('../library/level-page.tsx');
    return <LevelPage site={site} id={id} />;
  },

  host: async (site, fragment) => (await import('../host/host-page.tsx')).openHost(site, fragment),

  series: async (site, fragment) => (await import('../series/series-page.tsx')).openSeries(site, fragment),

  async link(_site, fragment) {
    const { LinkPage } = await import('../play/challenges/link-page.tsx');
    return <LinkPage code={fragment.get('code') ?? ''} />;
  },
};

/** The address of each ends with a game's id. */
const GAME_PAGES: Record<GamePage, (site: Site, box: GameBox, fragment: URLSearchParams) => Opened> = {
  play: (site, box, fragment) => <PlayPage site={site} box={box} fragment={fragment} />,
  scores: async (site, box) => (await import('../scores/scores-page.tsx')).openScores(site, box),
  help: async (site, box, fragment) => (await import('../play/help-page.tsx')).openHelp(site, box, fragment),

  async design(site, box, fragment) {
    if (!box.designer) return <NoSuchPage />;
    const id = fragment.get('map');
    const from = id === null ? undefined : { id, variant: fragment.get('variant') ?? undefined };
    return (await import('../designer/design-page.tsx')).openDesigner(site, box, fragment, {
      maps: async () => (await import('../maps/lending.ts')).lendMaps(from),
      cameFromMap: from !== undefined,
    });
  },
};

export async function pageFor(site: Site, { path, fragment }: Route): Promise<VNode> {
  for (const [page, open] of Object.entries(SITE_PAGES)) if (path === page) return open(site, fragment);
  for (const [page, open] of Object.entries(GAME_PAGES)) {
    const box = site.boxes.find(({ id }) => path === `${page}/${id}`);
    if (box) return open(site, box, fragment);
  }
  return <NoSuchPage />;
}

function NoSuchPage(): VNode {
  return (
    <Problem
      title={t('There is no such page')}
      cause={t('Check the address, or pick a game from the home page.')}
    />
  );
}

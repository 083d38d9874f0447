import '@fontsource-variable/nunito/wght.css';
import '../ui/theme.css';
import { render, type VNode } from 'preact';
import type { LoadGame } from '../core/contract.ts';
import type { GameBox } from '../ui/contract.ts';
import { EUROPE_MAP, MAPS, ONLINE } from './addresses.ts';
import { HomePage } from './pages/home.tsx';
import { PlayPage } from './pages/play.tsx';
import { followAppearance } from './shell/appearance.ts';
import { Awaited } from './shell/awaited.tsx';
import { Announcer, Notices } from './shell/notices.tsx';
import { workOffline } from './shell/offline.ts';
import { Problem } from './shell/page.tsx';
import { followLinks, type Route, route } from './shell/router.ts';
import { StorageWarning } from './shell/storage-warning.tsx';
import type { Site } from './site.ts';
import { LevelStore } from './storage/level-store.ts';
import { PlayStore } from './storage/play-store.ts';
import { followStoredSettings } from './storage/settings.ts';
import { Backstage } from './worker/backstage.ts';

type Parts = {
  readonly boxes: readonly GameBox[];
  readonly loadGame: LoadGame;
  readonly startWorker: () => Worker;
};

export function startApp({ boxes, loadGame, startWorker }: Parts): void {
  const site: Site = {
    boxes,
    loadGame,
    plays: new PlayStore(),
    levels: new LevelStore(),
    backstage: new Backstage(startWorker),
  };
  followStoredSettings();
  followAppearance();
  followLinks();
  workOffline();
  render(<App site={site} />, document.getElementById('app')!);
}

function App({ site }: { site: Site }): VNode {
  const here = route.value;
  return (
    <>
      <StorageWarning site={site} />
      <Awaited key={here.visit} load={() => pageFor(here, site)} failure="This page could not be opened" />
      <Notices />
      <Announcer />
    </>
  );
}

/** The pages that a game does not need are fetched when they are first opened. */
async function pageFor(here: Route, site: Site): Promise<VNode> {
  if (here.path === '') return <HomePage site={site} />;
  if (here.path === 'settings') {
    const { SettingsPage } = await import('./pages/settings.tsx');
    return <SettingsPage site={site} />;
  }
  if (here.path === 'replay') {
    const { ReplayPage } = await import('./pages/replay.tsx');
    return <ReplayPage site={site} fragment={here.fragment} />;
  }
  if (here.path === ONLINE) return (await import('./online/online-page.tsx')).openOnline(site, here.fragment);
  if (here.path === EUROPE_MAP) return (await import('./maps/editor-page.tsx')).openEurope(site);
  if (here.path === MAPS) {
    if (here.fragment.get('map') || here.fragment.get('join'))
      return (await import('./maps/editor-page.tsx')).openMapAt(site, here.fragment);
    const { MapsPage } = await import('./maps/list-page.tsx');
    return <MapsPage site={site} creating={here.fragment.has('new')} />;
  }

  const [page, id, ...rest] = here.path.split('/');
  const box = site.boxes.find((candidate) => candidate.id === id);
  if (box && rest.length === 0) {
    if (page === 'play') return <PlayPage site={site} box={box} route={here} />;
    if (page === 'design' && box.designed)
      return (await import('./pages/design.tsx')).openDesigner(site, box, here);
    if (page === 'scores') {
      const [{ ScoresPage }, ui] = await Promise.all([import('./pages/scores.tsx'), box.open()]);
      return <ScoresPage site={site} box={box} ui={ui} />;
    }
    if (page === 'help') {
      const [{ HelpPage }, ui] = await Promise.all([import('./pages/help.tsx'), box.open()]);
      return <HelpPage box={box} guide={ui.guide} />;
    }
  }
  return (
    <Problem title="There is no such page" cause="Check the address, or pick a game from the home page." />
  );
}

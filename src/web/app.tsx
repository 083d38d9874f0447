import '@fontsource-variable/nunito/wght.css';
import '../ui/theme.css';
import { render, type VNode } from 'preact';
import type { LoadGame } from '../core/contract.ts';
import type { GameBox } from '../ui/contract.ts';
import { gameAddress } from './addresses.ts';
import { lapsedProfile } from './club/lapse.ts';
import { hideOthersPlays } from './club/others.ts';
import { profile } from './club/profile.ts';
import { catchDrops } from './files/open-file-button.tsx';
import { unsentMaps } from './maps/server/unsent.ts';
import { HomePage } from './pages/home.tsx';
import { PlayPage } from './pages/play.tsx';
import { followAppearance } from './shell/appearance.ts';
import { Awaited } from './shell/awaited.tsx';
import { notifyMissingPart, watchParts } from './shell/missing-parts.ts';
import { Announcer, Notices } from './shell/notices.tsx';
import { workOffline } from './shell/offline.ts';
import { followLinks, type Route, route } from './shell/router.ts';
import { ignoreSecondPresses } from './shell/second-press.ts';
import { StorageWarning } from './shell/storage-warning.tsx';
import type { Site } from './site.ts';
import { LevelStore } from './storage/level-store.ts';
import { seekPersistence } from './storage/persistence.ts';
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
  ignoreSecondPresses();
  followLinks();
  catchDrops(site);
  workOffline();
  watchParts(site);
  seekPersistence(site);
  // A device that the server has signed out has not changed hands.
  profile.subscribe((player) => hideOthersPlays(site.plays, (player ?? lapsedProfile())?.id));
  profile.subscribe(
    (player) =>
      player && void import('./club/member.ts').then(({ follow }) => follow(site), notifyMissingPart),
  );
  if (unsentMaps().length > 0)
    import('./maps/server/outbox.ts').then(({ sendUnsent }) => sendUnsent(site), notifyMissingPart);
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
  const box = site.boxes.find(({ id }) => here.path === gameAddress('play', id));
  if (box) return <PlayPage site={site} box={box} route={here} />;
  return (await import('./pages/other-pages.tsx')).otherPage(here, site);
}

import '@fontsource-variable/nunito/wght.css';
import '../../ui/theme.css';
import { render, type VNode } from 'preact';
import type { LoadGame } from '../../core/contract.ts';
import type { GameBox } from '../../ui/contract.ts';
import { gameAddress } from '../base/addresses.ts';
import { lapsedProfile } from '../base/client/signed-out.ts';
import { hideOthersPlays } from '../profile/others-plays.ts';
import { profile } from '../base/client/profile.ts';
import { catchDrops } from '../base/page/open-file-button.tsx';
import { unsentMaps } from '../maps/server/unsent.ts';
import { HomePage } from './home.tsx';
import { PlayPage } from '../play/play-page.tsx';
import { followAppearance } from '../base/page/appearance.ts';
import { Awaited } from '../base/page/awaited.tsx';
import { notifyMissingPart, watchParts } from '../base/page/missing-parts.ts';
import { Announcer, Notices } from '../base/page/notices.tsx';
import { workOffline } from '../base/page/offline.ts';
import { followLinks, type Route, route } from '../base/page/router.ts';
import { ignoreSecondPresses } from '../base/page/second-press.ts';
import { StorageWarning } from '../settings/storage-warning.tsx';
import type { Site } from '../base/site.ts';
import { LevelStore } from '../base/storage/level-store.ts';
import { seekPersistence } from '../settings/persistence.ts';
import { PlayStore } from '../base/storage/play-store.ts';
import { followStoredSettings } from '../base/storage/settings.ts';
import { Backstage } from '../base/work/workers.ts';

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
    (player) => player && void import('./member.ts').then(({ follow }) => follow(site), notifyMissingPart),
  );
  if (unsentMaps().length > 0)
    import('../maps/server/outbox.ts').then(({ sendUnsent }) => sendUnsent(site), notifyMissingPart);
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
  return (await import('./routes.tsx')).otherPage(here, site);
}

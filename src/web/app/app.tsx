import '@fontsource-variable/nunito/wght.css';
import '../../ui/theme.css';
import '../../ui/direction.css';
import { render, type VNode } from 'preact';
import type { LoadGame } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import type { GameBox } from '../../ui/contract.ts';
import { signedOutProfile } from '../base/client/signed-out.ts';
import { onDemand } from '../base/page/on-demand.tsx';
import { ShortLink } from '../play/challenges/challenge-dialog.tsx';
import type { Extras } from '../play/extras.ts';
import { hideOthersPlays } from '../profile/others-plays.ts';
import { profile } from '../base/client/profile.ts';
import { catchDrops } from '../base/page/open-file-button.tsx';
import { unsentMaps } from '../maps/server/unsent.ts';
import { followAppearance } from '../base/page/appearance.ts';
import { Awaited } from '../base/page/awaited.tsx';
import { readKeysAsLatin } from '../base/page/latin-keys.ts';
import { notifyMissingPart, watchParts } from '../base/page/missing-parts.ts';
import { Announcer, Notices } from '../base/page/notices.tsx';
import { workOffline } from '../base/page/offline.ts';
import { followLinks, route } from '../base/page/router.ts';
import { ignoreSecondPresses } from '../base/page/second-press.ts';
import { StorageWarning } from '../settings/storage-warning.tsx';
import type { Site } from '../base/site.ts';
import { PICTURE_DATABASE } from '../base/storage/database.ts';
import { LevelStore } from '../base/storage/level-store.ts';
import { seekPersistence } from '../settings/persistence.ts';
import { PlayStore } from '../base/storage/play-store.ts';
import { followStoredSettings } from '../base/storage/settings.ts';
import { Workers } from '../base/work/workers.ts';
import { followClub, SwitchedOff, switchedOffAt } from './club.tsx';
import { pageFor } from './routes.tsx';

type Parts = {
  readonly boxes: readonly GameBox[];
  readonly loadGame: LoadGame;
  readonly startWorker: () => Worker;
};

/** Well after the page is up. */
const CLEARING_MS = 10_000;

const Place = onDemand(async () => (await import('../scores/place.tsx')).Place);
const DailyVerdict = onDemand(async () => (await import('../daily/progress.tsx')).DailyVerdict);

const extras: Extras = {
  Place,
  OtherRecords: onDemand(async () => (await import('../scores/other-records.tsx')).OtherRecords),
  DailyVerdict,
  DesignedLevels: onDemand(async () => (await import('../designer/level-list.tsx')).DesignedLevels),
  // The verdict comes too, since the connection may have gone by the end of the game.
  loadDaily: async () => (await Promise.all([import('../daily/opening.ts'), DailyVerdict.fetch()]))[0],
  loadCampaigns: () => import('../campaign/journey.tsx'),
  loadLibrary: () => import('../library/playing.ts'),
};

export function startApp({ boxes, loadGame, startWorker }: Parts): void {
  const site: Site = {
    boxes,
    loadGame,
    plays: new PlayStore(),
    levels: new LevelStore(),
    workers: new Workers(startWorker),
    extras,
    openFiles: (files, otherwise) =>
      void import('../files/open-file.tsx').then(
        ({ openFiles }) => openFiles(site, files, otherwise),
        notifyMissingPart,
      ),
  };
  followStoredSettings();
  followAppearance();
  ignoreSecondPresses();
  readKeysAsLatin();
  followLinks();
  catchDrops(site);
  workOffline();
  watchParts(site);
  followClub();
  // A device that the server has signed out has not changed hands.
  profile.subscribe((player) => hideOthersPlays(site.plays, (player ?? signedOutProfile())?.id));
  profile.subscribe((player) => player && void startProfile(site).catch(notifyMissingPart));
  seekPersistence(site);
  setTimeout(() => void clearPictures(site).catch(() => undefined), CLEARING_MS);
  if (unsentMaps().length > 0)
    import('../maps/server/outbox.ts').then(({ sendUnsent }) => sendUnsent(site), notifyMissingPart);
  const root = document.getElementById('app')!;
  root.replaceChildren();
  render(<App site={site} />, root);
}

/** Most devices have never had a picture, and load none of that code. */
async function clearPictures(site: Site): Promise<void> {
  if ((await indexedDB.databases()).some(({ name }) => name === PICTURE_DATABASE))
    await (await import('../base/pictures/clearing.ts')).clearPictures(site);
}

/** All that only a device with a profile needs loads as soon as there is one, in case the connection goes. */
async function startProfile(site: Site): Promise<void> {
  const [{ follow }, { followNotices }, { followTurns }] = await Promise.all([
    import('../profile/sync/follow.ts'),
    import('../profile/notices.ts'),
    import('../online/turns/follow.ts'),
    Place.fetch(),
    ShortLink.fetch(),
  ]);
  follow(site);
  followNotices(site);
  followTurns(site);
}

function App({ site }: { site: Site }): VNode {
  const here = route.value;
  const off = switchedOffAt(site, here);
  return (
    <>
      <StorageWarning site={site} />
      {off ? (
        <SwitchedOff box={off} />
      ) : (
        <Awaited
          key={here.visit}
          load={() => pageFor(site, here)}
          failure={t('This page could not be opened')}
        />
      )}
      <Notices />
      <Announcer />
    </>
  );
}

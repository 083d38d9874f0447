import {
  CalendarDays,
  Crown,
  Film,
  LibraryBig,
  MonitorDown,
  RotateCcw,
  Settings,
  Trophy,
  UserRound,
  UsersRound,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { listed } from '../../core/words.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { DAILY, HOST, LIBRARY, ONLINE, PROFILE, replayAddress, SERIES, SETTINGS } from '../base/addresses.ts';
import { club, hasServer, isSwitchedOff } from '../base/host.ts';
import { profile } from '../base/client/profile.ts';
import { BigLink } from '../base/page/big-link.tsx';
import { onDemand } from '../base/page/on-demand.tsx';
import { OpenFileButton } from '../base/page/open-file-button.tsx';
import { install, update } from '../base/page/offline.ts';
import { useArrival, useTitle } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { CURRENT } from '../base/storage/packs.ts';
import { usePlays } from '../base/storage/play-store.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';
import { t } from '../../core/language.ts';
import { Shelf, Workshop } from './shelf.tsx';
import './home.css';

const Progress = onDemand(async () => (await import('../daily/progress.tsx')).Progress);
const InProgress = onDemand(async () => (await import('../play/records/in-progress.tsx')).InProgress);
const YourMatches = onDemand(async () => (await import('../online/your-matches.tsx')).YourMatches);

export function HomePage({ site }: { site: Site }): VNode {
  useTitle(t('Pastimery: a games room'));
  const heading = useArrival();
  const plays = usePlays(site.plays, CURRENT);
  const unfinished = plays?.filter(inProgress) ?? [];
  const boxes = site.boxes.filter(({ id }) => !isSwitchedOff(id));
  const off = site.boxes.flatMap(({ id, title }) => (isSwitchedOff(id) ? title : []));
  return (
    <div class="page home">
      <header class="home-top">
        <img src="icon.svg" alt="" width={52} height={52} />
        <div>
          <h1 ref={heading} tabIndex={-1}>
            Pastimery
          </h1>
          <p class="soft">{t('Pull up a chair.')}</p>
        </div>
        {update.value && (
          <IconButton icon={RotateCcw} label={t('Get the new version')} onClick={update.value} />
        )}
        {install.value && (
          <IconButton icon={MonitorDown} label={t('Install as an app')} onClick={install.value} />
        )}
        <IconButton icon={Settings} label={t('Settings')} href={SETTINGS} />
      </header>
      <main class={plays ? 'page-body' : 'page-body settling'}>
        {profile.value && <YourMatches site={site} />}
        <div class="big-links">
          <SeriesLink />
          <DailyLink site={site} plays={plays} />
        </div>
        {unfinished.length > 0 && <InProgress site={site} plays={unfinished} />}
        <Shelf boxes={boxes} unfinished={unfinished} />
        {off.length > 0 && (
          <p class="soft">{t('The host has switched off {games}.', { games: listed(off) })}</p>
        )}
        <ClubLinks />
        <Workshop boxes={boxes} />
      </main>
      <footer class="home-bottom">
        <OpenFileButton site={site} />
        <Button icon={Film} look="quiet" href={replayAddress()}>
          {t('Watch a recording')}
        </Button>
        <small>
          {t('No adverts, no tracking.')} {!profile.value && t('Your games stay on this device.')}
        </small>
      </footer>
    </div>
  );
}

/** The home page's ways to what only a server has. */
function ClubLinks(): VNode | null {
  if (!hasServer()) return null;
  return (
    <div class="big-links">
      <BigLink icon={UsersRound} href={ONLINE} title={t('Play together')}>
        {t('Race, team up, or wage a war by post.')}
      </BigLink>
      <BigLink icon={LibraryBig} href={LIBRARY} title={t('Level library')}>
        {t('Play and remix what others have made.')}
      </BigLink>
      <BigLink icon={UserRound} href={PROFILE} title={t('Profile')}>
        {profile.value?.name ?? t('Take your games to other devices.')}
      </BigLink>
      {club.value?.hosts?.includes(profile.value?.name ?? '') && (
        <BigLink icon={Crown} href={HOST} title={t('The host’s page')}>
          {t('Look after the club.')}
        </BigLink>
      )}
    </div>
  );
}

function SeriesLink(): VNode | null {
  const series = club.value?.series;
  if (!series) return null;
  return (
    <BigLink icon={Trophy} href={SERIES} title={series.name}>
      {t('A series of races is on. Join in, or watch the leaderboard.')}
    </BigLink>
  );
}

function DailyLink({ site, plays }: { site: Site; plays: readonly Summary[] | undefined }): VNode {
  const boxes = site.boxes.filter(({ daily }) => daily);
  return (
    <BigLink icon={CalendarDays} href={DAILY} title={t('Daily challenges')}>
      {plays?.some(({ daily }) => daily) ? (
        <Progress plays={plays} games={boxes.length} />
      ) : (
        t('New every day, the same for all.')
      )}
    </BigLink>
  );
}

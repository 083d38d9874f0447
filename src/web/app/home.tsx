import {
  BookOpen,
  CalendarDays,
  Crown,
  Earth,
  Film,
  LayoutGrid,
  LibraryBig,
  MapIcon,
  MonitorDown,
  PencilRuler,
  Play,
  RotateCcw,
  Settings,
  Trophy,
  UserRound,
  UsersRound,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { GameBox } from '../../ui/contract.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import {
  createAddress,
  DAILY,
  EUROPE_MAP,
  gameAddress,
  HOST,
  levelsAddress,
  LIBRARY,
  MAPS,
  NEW_MAP,
  ONLINE,
  PROFILE,
  replayAddress,
  SERIES,
  SETTINGS,
} from '../base/addresses.ts';
import { club, hasServer, isSwitchedOff } from '../base/host.ts';
import { profile } from '../base/client/profile.ts';
import { onDemand } from '../base/page/on-demand.tsx';
import { OpenFileButton } from '../base/page/open-file-button.tsx';
import { install, update } from '../base/page/offline.ts';
import { useTitle } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { usePlays } from '../base/storage/play-store.ts';
import { inProgress, type Summary } from '../base/storage/saved-play.ts';
import mapsPicture from './maps.jpg';
import { t } from '../../core/language.ts';
import { listed } from '../../ui/words.ts';
import './home.css';
import { CURRENT } from '../base/storage/packs.ts';
import { rich } from '../../ui/rich.tsx';

const Progress = onDemand(async () => (await import('../daily/progress.tsx')).Progress);
const InProgress = onDemand(async () => (await import('../play/records/in-progress.tsx')).InProgress);
const YourMatches = onDemand(async () => (await import('../online/your-matches.tsx')).YourMatches);

const UNSEEN = <span class="unseen" />;

export function HomePage({ site }: { site: Site }): VNode {
  useTitle(t('Pastimery: a games room'));
  const plays = usePlays(site.plays, CURRENT);
  const unfinished = plays?.filter(inProgress) ?? [];
  const off = site.boxes.flatMap(({ id, title }) => (isSwitchedOff(id) ? title : []));
  return (
    <div class="page home">
      <header class="home-top">
        <img src="icon.svg" alt="" width={52} height={52} />
        <div>
          <h1>Pastimery</h1>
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
      <main class="page-body">
        {profile.value && <YourMatches site={site} />}
        <SeriesLink />
        <DailyLink site={site} plays={plays} />
        <ul class="shelf">
          {site.boxes
            .filter(({ id }) => !isSwitchedOff(id))
            .map((box) => (
              <Box key={box.id} box={box} begun={unfinished.some(({ game }) => game === box.id)} />
            ))}
          <MapsBox />
        </ul>
        {off.length > 0 && (
          <p class="soft">{t('The host has switched off {games}.', { games: listed(off) })}</p>
        )}
        {unfinished.length > 0 && <InProgress site={site} plays={unfinished} />}
        <ClubLinks />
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

function Box({ box, begun }: { box: GameBox; begun: boolean }): VNode {
  const [list, create] = box.designer?.buttons ?? [t('Load level'), t('Create level')];
  return (
    <li class="box">
      <img src={box.picture} alt="" width={400} height={300} />
      {begun && <span class="box-begun">{t('In progress')}</span>}
      <div class="box-words">
        <h2>{box.title}</h2>
        <p class="soft">{box.blurb}</p>
        <div class="buttons">
          <Button icon={Play} look="primary" href={gameAddress('play', box.id)}>
            {rich('Play <unseen>{title}</unseen>', { unseen: UNSEEN, title: box.title })}
          </Button>
          <IconButton
            icon={Trophy}
            label={t('Scores in {title}', { title: box.title })}
            href={gameAddress('scores', box.id)}
          />
          <IconButton
            icon={BookOpen}
            label={t('How to play {title}', { title: box.title })}
            href={gameAddress('help', box.id)}
          />
        </div>
        {box.designer && (
          <div class="buttons workshop">
            <Button icon={LayoutGrid} href={levelsAddress(box.id)}>
              {rich('{action} <unseen>in {title}</unseen>', {
                action: list,
                unseen: UNSEEN,
                title: box.title,
              })}
            </Button>
            <Button icon={PencilRuler} href={createAddress(box.id)}>
              {rich('{action} <unseen>for {title}</unseen>', {
                action: create,
                unseen: UNSEEN,
                title: box.title,
              })}
            </Button>
          </div>
        )}
      </div>
    </li>
  );
}

function MapsBox(): VNode {
  return (
    <li class="box maps-box">
      <img src={mapsPicture} alt="" width={400} height={300} />
      <div class="box-words">
        <h2>{t('Hex maps')}</h2>
        <p class="soft">{t('Map any place on Earth, or invent one. Then print it.')}</p>
        <div class="buttons">
          <Button icon={MapIcon} look="primary" href={MAPS}>
            {rich('Open <unseen>the hex maps</unseen>', { unseen: UNSEEN })}
          </Button>
        </div>
        <div class="buttons workshop">
          <Button icon={Earth} href={EUROPE_MAP}>
            {t('Europe')}
          </Button>
          <Button icon={PencilRuler} href={NEW_MAP}>
            {t('New map')}
          </Button>
        </div>
      </div>
    </li>
  );
}

/** The home page's ways to what only a server has. */
function ClubLinks(): VNode | null {
  if (!hasServer()) return null;
  return (
    <div class="club-links">
      <Button icon={UsersRound} href={ONLINE}>
        <span>
          {t('Play together')} <small>{t('Race, team up, or wage a war by post.')}</small>
        </span>
      </Button>
      <Button icon={LibraryBig} href={LIBRARY}>
        <span>
          {t('Level library')} <small>{t('Play and remix what others have made.')}</small>
        </span>
      </Button>
      <Button icon={UserRound} href={PROFILE}>
        <span>
          {t('Profile')} <small>{profile.value?.name ?? t('Take your games to other devices.')}</small>
        </span>
      </Button>
      {club.value?.hosts?.includes(profile.value?.name ?? '') && (
        <Button icon={Crown} href={HOST}>
          <span>
            {t('The host’s page')} <small>{t('Look after the club.')}</small>
          </span>
        </Button>
      )}
    </div>
  );
}

function SeriesLink(): VNode | null {
  const series = club.value?.series;
  if (!series) return null;
  return (
    <div class="club-links daily-link">
      <Button icon={Trophy} href={SERIES}>
        <span>
          <bdi>{series.name}</bdi>{' '}
          <small>{t('A series of races is on. Join in, or watch the leaderboard.')}</small>
        </span>
      </Button>
    </div>
  );
}

function DailyLink({ site, plays }: { site: Site; plays: readonly Summary[] | undefined }): VNode {
  const boxes = site.boxes.filter(({ daily }) => daily);
  return (
    <div class="club-links daily-link">
      <Button icon={CalendarDays} href={DAILY}>
        <span>
          {t('Daily challenges')}{' '}
          <small>
            {plays?.some(({ daily }) => daily) ? (
              <Progress plays={plays} games={boxes.length} />
            ) : (
              t('New every day, the same for all.')
            )}
          </small>
        </span>
      </Button>
    </div>
  );
}

import {
  Crown,
  Inbox,
  LibraryBig,
  type LucideIcon,
  Medal,
  MessagesSquare,
  Settings,
  Trophy,
  UsersRound,
} from 'lucide-preact';
import type { FunctionComponent, VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { Overview } from '../../protocol/host.ts';
import type { Profile } from '../../protocol/players.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { HOST } from '../base/addresses.ts';
import { needServer } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { club } from '../base/host.ts';
import { BigLink } from '../base/page/big-link.tsx';
import { Page } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { Cards } from './cards.tsx';
import { Claim, NotHost, takeKey } from './claim.tsx';
import { Levels } from './levels.tsx';
import { Matches } from './matches.tsx';
import { Players } from './players.tsx';
import { Queue } from './queue.tsx';
import { Scores } from './scores.tsx';
import { Series } from './series.tsx';
import { ClubSettings } from './settings.tsx';
import '../base/client/club.css';
import './host.css';

const TITLE = t('The host’s page');

type Part = {
  readonly title: string;
  readonly Body: FunctionComponent<{ site: Site }>;
  /** Without it, the part is not on the menu. */
  readonly entry?: readonly [icon: LucideIcon, note: (overview: Overview) => string];
};

/** Each is at `host#NAME`. */
const PARTS: Record<string, Part> = {
  queue: {
    title: t('Reports and approvals'),
    Body: Queue,
    entry: [
      Inbox,
      ({ waiting }) =>
        t(
          '{waiting, plural, =0 {Nothing is waiting.} one {# is waiting for you.} other {# are waiting for you.}}',
          { waiting },
        ),
    ],
  },
  players: {
    title: t('Players'),
    Body: Players,
    entry: [
      UsersRound,
      ({ players }) =>
        t('{players, plural, one {# player} other {# players}}. Add a class, and print its cards.', {
          players,
        }),
    ],
  },
  cards: { title: t('Sign-in cards'), Body: Cards },
  series: {
    title: t('Series of races'),
    Body: Series,
    entry: [
      Trophy,
      () =>
        club.value?.series
          ? t('“{name}” is running.', { name: club.value.series.name })
          : t('An evening of races, with one leaderboard.'),
    ],
  },
  levels: { title: t('Levels'), Body: Levels, entry: [LibraryBig, () => t('All that has been published.')] },
  scores: { title: t('Scores'), Body: Scores, entry: [Medal, () => t('Remove an entry, or a whole table.')] },
  matches: {
    title: t('Matches and chat'),
    Body: Matches,
    entry: [MessagesSquare, () => t('See who is playing, and what is said.')],
  },
  settings: {
    title: t('The club’s settings'),
    Body: ClubSettings,
    entry: [Settings, () => t('Sign-up, chat, games, the disk and backups.')],
  },
};

export async function openHost(site: Site, fragment: URLSearchParams): Promise<VNode> {
  const key = takeKey(fragment);
  await needServer();
  if (key !== undefined)
    return (
      <Page title={TITLE}>
        <Claim site={site} hostKey={key} />
      </Page>
    );
  return <HostPage site={site} part={Object.entries(PARTS).find(([name]) => fragment.has(name))?.[1]} />;
}

function HostPage({ site, part }: { site: Site; part: Part | undefined }): VNode {
  const player = profile.value;
  const toMenu = part && { action: <IconButton icon={Crown} label={TITLE} href={HOST} /> };
  return (
    <Page title={part?.title ?? TITLE} {...toMenu}>
      {player ? <ForHost key={player.token} site={site} part={part} /> : <NotHost />}
    </Page>
  );
}

/** This only spares others a page of refusals. It is the server that keeps them out. */
function ForHost({ site, part }: { site: Site; part: Part | undefined }): VNode | undefined {
  const { answer, fault } = useAnswer<Profile>('me', club.value?.hosts?.join());
  if (!answer) return fault;
  if (!answer.isHost) return <NotHost />;
  return part ? <part.Body site={site} /> : <Menu />;
}

function Menu(): VNode {
  const { answer, fault } = useAnswer<Overview>('host/overview', club.value);
  return (
    <>
      {fault}
      <nav class="big-links host-menu" aria-label={TITLE}>
        {Object.entries(PARTS).map(
          ([name, { title, entry }]) =>
            entry && (
              <BigLink
                key={name}
                icon={entry[0]}
                href={`${HOST}#${name}`}
                title={title}
                count={name === 'queue' ? answer?.waiting : 0}
              >
                {answer && entry[1](answer)}
              </BigLink>
            ),
        )}
      </nav>
    </>
  );
}

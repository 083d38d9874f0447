import { Eye, Flag, Trophy, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { listed } from '../../core/words.ts';
import type { SeriesList, SeriesView } from '../../protocol/series.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { sentence } from '../../ui/words.ts';
import { matchAddress, SERIES } from '../base/addresses.ts';
import { ask, needServer, request } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { club } from '../base/host.ts';
import { CopyField } from '../base/page/copy-field.tsx';
import { Card, Page, Problem } from '../base/page/page.tsx';
import { isOutward, QrCode } from '../base/page/qr-code.tsx';
import type { Site } from '../base/site.ts';
import { needProfile } from '../profile/join.tsx';
import { leadThrough } from './lead.ts';
import { Leaderboard } from './leaderboard.tsx';
import { Races } from './races.tsx';
import { useSeries } from './watch.ts';

const TITLE = t('Series of races');

export async function openSeries(site: Site, fragment: URLSearchParams): Promise<VNode> {
  await needServer();
  const code = fragment.get('code');
  if (code) return <SeriesPage site={site} code={code.slice(0, 32)} />;
  const [latest] = (await ask<SeriesList>('GET', 'series')).series;
  return <Latest site={site} code={latest?.code} />;
}

/** A screen that is left on this page shows the next series when that begins. */
function Latest({ site, code }: { site: Site; code: string | undefined }): VNode {
  const latest = useRef(code);
  const shown = (latest.current = club.value?.series?.code ?? latest.current);
  return shown ? (
    <SeriesPage site={site} code={shown} />
  ) : (
    <Page title={TITLE}>
      <section class="card centred">
        <Trophy size={44} />
        <p>{t('There has been no series yet. When the host begins one, it will be here.')}</p>
      </section>
    </Page>
  );
}

function SeriesPage({ site, code }: { site: Site; code: string }): VNode {
  const { view, connection } = useSeries(code);
  const [series, refusal] = [view.value, connection.refusal.value];
  if (refusal) {
    const isGone = series && refusal.status === 404;
    return (
      <Problem
        title={TITLE}
        cause={isGone ? t('The host has removed this series.') : sentence(refusal.message)}
      />
    );
  }
  return (
    <Page title={series?.name ?? TITLE}>
      {!connection.connected.value && (
        <p class="soft" role="status">
          {t('Connecting…')}
        </p>
      )}
      {series && (
        <div class="series">
          <Now site={site} series={series} />
          <Leaderboard series={series} />
          {series.races.length > 0 && (
            <Card title={t('Races')}>
              <Races
                site={site}
                races={series.races}
                actionsOf={({ match, phase }) =>
                  match &&
                  phase === 'over' && (
                    <IconButton icon={Eye} label={t('See how it ended')} href={matchAddress(match)} />
                  )
                }
              />
            </Card>
          )}
          {!series.isOver && <Invite />}
        </div>
      )}
    </Page>
  );
}

/** What is happening, and what this visitor can do about it. */
function Now({ site, series }: { site: Site; series: SeriesView }): VNode {
  const { code, races, joined, isOver } = series;
  const { busy, fault, attempt } = useAttempt();
  const hasJoined = joined.includes(profile.value?.id ?? '');
  const race = races.find(({ phase }) => phase === 'gathering' || phase === 'playing');
  // They may have joined on another device.
  useLayoutEffect(() => {
    if (hasJoined && !isOver) leadThrough(code);
  }, [hasJoined, code]);

  async function join(): Promise<void> {
    if (!(await needProfile(site, t('The leaderboard will show your name.')))) return;
    await request('PUT', `series/${code}/me`);
  }

  return (
    <section class={isOver ? 'card series-now over' : 'card series-now'}>
      {isOver && <Trophy size={44} />}
      <p class="user-text" role="status">
        <strong>{headline(series)}</strong>{' '}
        {!isOver && (
          <span class="soft">
            {hasJoined
              ? t('You are in. Stay here, and you will be taken to each race.')
              : t('Join to take part, or stay here to watch.')}
          </span>
        )}
      </p>
      {!isOver && (
        <div class="buttons filling">
          {!hasJoined && (
            <Button icon={UserRound} look="primary" disabled={busy} onClick={() => attempt(join)}>
              {t('Join the series')}
            </Button>
          )}
          {race?.match &&
            (hasJoined ? (
              <Button icon={Flag} look="primary" href={matchAddress(race.match, 'sit')}>
                {t('Go to the race')}
              </Button>
            ) : (
              <Button icon={Eye} href={matchAddress(race.match)}>
                {t('Watch the race')}
              </Button>
            ))}
          {hasJoined && (
            <Button look="quiet" onClick={() => attempt(() => request('DELETE', `series/${code}/me`))}>
              {t('Leave the series')}
            </Button>
          )}
        </div>
      )}
      {fault}
    </section>
  );
}

function headline({ races, standings, isOver }: SeriesView): string {
  if (isOver) {
    const winners = standings.flatMap(({ place, points, player }) =>
      place === 1 && points > 0 ? player.name : [],
    );
    if (winners.length === 0) return t('The series is over.');
    return winners.length === 1
      ? t('{name} wins the series!', { name: winners[0] })
      : t('{names} share the series!', { names: listed(winners) });
  }
  const [count, placeOf] = [
    races.length,
    (wanted: string): number => 1 + races.findIndex(({ phase }) => phase === wanted),
  ];
  if (placeOf('gathering'))
    return t('Race {number} of {count} is about to start.', { number: placeOf('gathering'), count });
  if (placeOf('playing'))
    return t('Race {number} of {count} is being run.', { number: placeOf('playing'), count });
  if (placeOf('planned'))
    return t('Race {number} of {count} is next.', { number: placeOf('planned'), count });
  return count === 0 ? t('The host is choosing the races.') : t('Every race has been run.');
}

function Invite(): VNode {
  const link = new URL(SERIES, document.baseURI).href;
  return (
    <Card title={t('Invite')}>
      <div class="invitation">
        {isOutward(link) && <QrCode link={link} />}
        <div>
          <CopyField
            label={t('Link to this page')}
            text={link}
            action={t('Copy link')}
            share={{ url: link }}
          />
          <small>{t('The home page leads here too.')}</small>
        </div>
      </div>
    </Card>
  );
}

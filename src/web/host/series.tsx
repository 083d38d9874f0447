// Running a series of races.
import { Eye, Flag, Megaphone, MonitorPlay, Plus, Square, Trash2, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { SeriesList, SeriesRace, SeriesStep, SeriesView } from '../../protocol/series.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { dateOnly } from '../../ui/words.ts';
import { matchAddress, SERIES, seriesAddress } from '../base/addresses.ts';
import { request } from '../base/client/api.ts';
import { FieldForm } from '../base/client/field-form.tsx';
import { useAnswer } from '../base/client/use-answer.tsx';
import { askHostAgain, club } from '../base/host.ts';
import { Card } from '../base/page/page.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { Leaderboard } from '../series/leaderboard.tsx';
import { Races } from '../series/races.tsx';
import { useSeries } from '../series/watch.ts';
import { AddRaceDialog } from './add-race.tsx';
import { type Deed, type Doing, Row, Rows, useDeeds } from './parts.tsx';

export function Series({ site }: { site: Site }): VNode | undefined {
  const { answer, fault, askAgain } = useAnswer<SeriesList>('series', club.value?.series?.code);
  const refresh = (): void => void askHostAgain().then(askAgain);
  const { act, dialog } = useDeeds(refresh);
  if (!answer) return fault;
  const running = answer.series.find(({ isOver }) => !isOver);
  if (running) return <Running site={site} code={running.code} />;
  return (
    <>
      <Begin onDone={refresh} />
      {answer.series.length > 0 && (
        <Card title={t('Earlier series')}>
          <Rows label={t('Earlier series')}>
            {answer.series.map(({ code, name, createdAt }) => (
              <Row key={code} title={<bdi>{name}</bdi>} notes={[dateOnly(createdAt)]}>
                <IconButton icon={Eye} label={t('Look at “{name}”', { name })} href={seriesAddress(code)} />
                <IconButton
                  icon={Trash2}
                  label={t('Remove “{name}”', { name })}
                  onClick={() => act(removing(code, name))}
                />
              </Row>
            ))}
          </Rows>
        </Card>
      )}
      {dialog}
    </>
  );
}

function removing(code: string, name: string): Deed {
  return {
    question: {
      title: t('Remove “{name}”?', { name }),
      text: t('Its leaderboard goes for good. The scores that its races set stay in their tables.'),
      action: t('Remove the series'),
    },
    work: () => request('DELETE', `host/series/${code}`),
  };
}

function Begin({ onDone }: { onDone: () => void }): VNode {
  const usual = t('Race night');
  const begin = (typed: string): Promise<unknown> =>
    request('POST', 'host/series', { name: typed.trim() || usual }).finally(onDone);
  return (
    <Card title={t('A new series')}>
      <p class="soft">
        {t(
          'You choose the races, and start each one. Players join once, from the home page, and are then taken from race to race.',
        )}
      </p>
      <FieldForm label={t('Its name')} placeholder={usual} action={t('Begin')} send={begin} />
    </Card>
  );
}

function stepping(code: string, step: SeriesStep['do'], { number }: SeriesRace): Deed['work'] {
  return () => request('POST', `host/series/${code}/steps`, { do: step, race: number });
}

function Running({ site, code }: { site: Site; code: string }): VNode {
  const { view, connection } = useSeries(code);
  const { act, dialog } = useDeeds(() => void askHostAgain());
  const [isAdding, setAdding] = useState(false);
  const series = view.value;
  if (!series || !connection.connected.value) return <p class="soft">{t('Connecting…')}</p>;

  const dropping = (race: SeriesRace): Deed => ({
    work: stepping(code, 'drop', race),
    ...(race.phase === 'over' && {
      question: {
        title: t('Drop this race?'),
        text: t('Its points are taken off the leaderboard.'),
        action: t('Drop the race'),
      },
    }),
  });

  return (
    <>
      <Card title={series.name}>
        <NextStep series={series} act={act} />
        <Races
          site={site}
          races={series.races}
          actionsOf={(race) =>
            race.phase === 'planned' || race.phase === 'over' ? (
              <IconButton
                icon={Trash2}
                label={t('Drop race {number}', { number: series.races.indexOf(race) + 1 })}
                onClick={() => act(dropping(race))}
              />
            ) : (
              <IconButton icon={Eye} label={t('Watch the race')} href={matchAddress(race.match!)} />
            )
          }
        />
        <div class="buttons filling">
          <Button
            icon={Plus}
            look={series.races.length === 0 ? 'primary' : 'plain'}
            onClick={() => setAdding(true)}
          >
            {t('Add a race')}
          </Button>
          <Button icon={MonitorPlay} href={SERIES}>
            {t('The players’ page')}
          </Button>
        </div>
      </Card>
      <Leaderboard series={series} />
      {isAdding && <AddRaceDialog site={site} code={code} onClose={() => setAdding(false)} />}
      {dialog}
    </>
  );
}

/** One button takes the evening a step further. */
function NextStep({
  series: { code, name, races, joined },
  act,
}: {
  series: SeriesView;
  act: Doing['act'];
}): VNode {
  const race =
    races.find(({ phase }) => phase === 'gathering' || phase === 'playing') ??
    races.find(({ phase }) => phase === 'planned');
  const number = race ? races.indexOf(race) + 1 : 0;
  const isBegun = races.some(({ phase }) => phase === 'over');
  const finishing: Deed = {
    question: {
      title: t('Finish the series?'),
      text: t('Everyone is shown who has won. Any race that has not been run is dropped.'),
      action: t('Finish the series'),
    },
    work: () => request('POST', `host/series/${code}/finish`).then(() => goTo(seriesAddress(code))),
  };
  const ending = (running: SeriesRace): Deed => ({
    question: {
      title: t('End this race now?'),
      text: t('Those who are still racing are placed by how far they have got.'),
      action: t('End the race'),
    },
    work: stepping(code, 'end', running),
  });
  return (
    <div class="host-step">
      <p role="status">
        {race?.phase === 'gathering'
          ? t('At the start: {ready} of {count, plural, one {# player} other {# players}}.', {
              ready: race.racers,
              count: Math.max(race.racers, joined.length),
            })
          : t(
              '{count, plural, =0 {Nobody has joined yet.} one {# player has joined.} other {# players have joined.}}',
              {
                count: joined.length,
              },
            )}
      </p>
      <div class="buttons filling">
        {race?.phase === 'planned' && (
          <Button icon={Megaphone} look="primary" onClick={() => act({ work: stepping(code, 'call', race) })}>
            {t('Call everyone to race {number}', { number })}
          </Button>
        )}
        {race?.phase === 'gathering' && (
          <>
            <Button icon={Flag} look="primary" onClick={() => act({ work: stepping(code, 'start', race) })}>
              {t('Start race {number}', { number })}
            </Button>
            <Button onClick={() => act({ work: stepping(code, 'end', race) })}>{t('Call it off')}</Button>
          </>
        )}
        {race?.phase === 'playing' && (
          <Button icon={Square} onClick={() => act(ending(race))}>
            {t('End race {number} now', { number })}
          </Button>
        )}
        {(!race || race.phase === 'planned') &&
          (isBegun ? (
            <Button icon={Trophy} look={race ? 'plain' : 'primary'} onClick={() => act(finishing)}>
              {t('Finish the series')}
            </Button>
          ) : (
            <Button onClick={() => act(removing(code, name))}>{t('Remove the series')}</Button>
          ))}
      </div>
    </div>
  );
}

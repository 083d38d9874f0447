import { Film, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dayOfTable } from '../../core/daily.ts';
import { t } from '../../core/language.ts';
import { decimal, listed } from '../../core/words.ts';
import type { Proof, ScoreEntry, ScoreTable } from '../../protocol/scores.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Choice, Select } from '../../ui/widgets/fields.tsx';
import { dateOnly } from '../../ui/words.ts';
import { sharedReplayAddress } from '../base/addresses.ts';
import { request, tableRoute } from '../base/client/api.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { dayInWords } from '../base/days.ts';
import { notifyMissingPart } from '../base/page/missing-parts.ts';
import type { Site } from '../base/site.ts';
import { type Deed, Row, Rows, useDeeds } from './parts.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';

const MOST_SHOWN = 100;

export function Scores({ site: { boxes } }: { site: Site }): VNode {
  const [box, setBox] = useState(boxes[0]!);
  return (
    <section class="card">
      <Select
        label={t('Game')}
        choices={boxes.map(({ id, title }) => [id, title] as const)}
        value={box.id}
        onChange={(game) => setBox(boxes.find(({ id }) => id === game)!)}
      />
      <Tables key={box.id} box={box} />
    </section>
  );
}

function nameOf(ui: GameUi, table: string): string {
  const day = dayOfTable(table);
  if (day) return t('The daily challenge of {day}', { day: dayInWords(day, { dateStyle: 'medium' }) });
  const { name, detail } = ui.describe(table);
  return [name, detail].filter(Boolean).join(' · ');
}

function Tables({ box }: { box: GameBox }): VNode | undefined {
  const [ui, setUi] = useState<GameUi>();
  useLayoutEffect(() => void box.open().then(setUi, notifyMissingPart), []);
  const { answer, fault, askAgain } = useAnswer<{ tables: string[] }>(`host/tables/${box.id}`);
  const [chosen, setChosen] = useState('');
  if (!answer || !ui) return fault;
  const table = answer.tables.includes(chosen) ? chosen : answer.tables[0];
  if (table === undefined) return <p class="soft">{t('This game has no scores yet.')}</p>;
  return (
    <>
      <Select
        label={t('Level')}
        choices={answer.tables.map((each) => [each, nameOf(ui, each)] as const)}
        value={table}
        onChange={setChosen}
      />
      <Entries key={table} game={box.id} ui={ui} table={table} onChange={askAgain} />
    </>
  );
}

function Entries({
  game,
  ui,
  table,
  onChange,
}: {
  game: string;
  ui: GameUi;
  table: string;
  onChange: () => void;
}): VNode {
  const [proof, setProof] = useState<Proof>('replayed');
  const { answer, fault, askAgain } = useAnswer<ScoreTable>(tableRoute(game, table, proof, MOST_SHOWN));
  const { act, dialog } = useDeeds(() => (askAgain(), onChange()));
  const briefOf = ({ feat }: ScoreEntry): string => ui.brief(feat, table);
  const namesOf = ({ players }: ScoreEntry): string => listed(players.map(({ name }) => name));

  const [removing, setRemoving] = useState<ScoreEntry>();
  const removeAll = (more?: { player: string }): Promise<unknown> =>
    request('DELETE', `host/tables/${game}?${new URLSearchParams({ table, ...more }).toString()}`);

  function remove(work: Deed['work']): void {
    setRemoving(undefined);
    act({ work, done: t('It has left the table.') });
  }

  const emptying: Deed = {
    question: {
      title: t('Remove this whole table?'),
      text: t(
        'Every score of “{level}” goes for good, both replayed and refereed. Players keep their own records.',
        {
          level: nameOf(ui, table),
        },
      ),
      action: t('Remove the table'),
    },
    work: () => removeAll(),
    done: t('The table has been removed.'),
  };

  return (
    <>
      <Choice
        label={t('Table')}
        choices={[
          ['replayed', t('Replayed')],
          ['refereed', t('Refereed')],
        ]}
        value={proof}
        onChange={setProof}
      />
      {fault}
      <Rows label={t('Scores')}>
        {answer?.entries.map((entry) => {
          const words = { names: namesOf(entry), result: briefOf(entry) };
          return (
            <Row
              key={entry.recording}
              before={<span class="host-place">{decimal(entry.place)}</span>}
              title={<bdi>{words.names}</bdi>}
              notes={[`${words.result} · ${dateOnly(entry.at)}`]}
            >
              <IconButton
                icon={Film}
                label={t('Watch {names}: {result}', words)}
                href={sharedReplayAddress(entry.recording)}
              />
              <IconButton
                icon={Trash2}
                label={t('Remove {names}: {result}', words)}
                onClick={() => setRemoving(entry)}
              />
            </Row>
          );
        })}
      </Rows>
      {answer?.entries.length === 0 && <p class="soft">{t('Nobody is in this table.')}</p>}
      <div class="buttons filling">
        <Button icon={Trash2} onClick={() => act(emptying)}>
          {t('Remove the whole table')}
        </Button>
      </div>
      {removing && (
        <Dialog title={t('Remove this score?')} onClose={() => setRemoving(undefined)}>
          <p class="user-text">
            {t('{result} by {names} goes for good, and they are told. Their next best takes its place.', {
              result: briefOf(removing),
              names: namesOf(removing),
            })}
          </p>
          <div class="buttons">
            <Button
              look="primary"
              onClick={() => remove(() => request('DELETE', `host/scores/${removing.recording}`))}
            >
              {t('Remove the score')}
            </Button>
            <Button
              onClick={() =>
                remove(() => Promise.all(removing.players.map(({ id }) => removeAll({ player: id }))))
              }
            >
              {t('Remove all of theirs in this table')}
            </Button>
            <Button onClick={() => setRemoving(undefined)}>{t('Cancel')}</Button>
          </div>
        </Dialog>
      )}
      {dialog}
    </>
  );
}

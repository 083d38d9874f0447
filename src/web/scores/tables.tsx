// The server's high-score tables.
import { Film, Timer, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Ranking } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { showRank } from '../../core/rankings.ts';
import { listed } from '../../core/words.ts';
import type { Feat, ScoreEntry, Proof, ScoreTable } from '../../protocol/scores.ts';
import type { GameUi } from '../../ui/contract.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Choice } from '../../ui/widgets/fields.tsx';
import { dateOnly } from '../../ui/words.ts';
import { newMatchAddress, sharedReplayAddress } from '../base/addresses.ts';
import { Card } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { request, tableRoute } from '../base/client/api.ts';
import { needProfile } from '../profile/join.tsx';
import { profile } from '../base/client/profile.ts';
import { follow } from '../profile/sync/follow.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { PlayerName } from '../base/page/player-name.tsx';
import { ReportName } from '../reports/report.tsx';
import '../base/client/club.css';

const SHOWN = { first: 10, most: 100 };

const MEANINGS = {
  replayed: t('Played on the player’s own device. The server checked the moves, but not the clock.'),
  refereed: t('Played online. The server dealt the game and kept the time.'),
};

type Props = {
  readonly site: Site;
  readonly gameId: string;
  readonly ui: GameUi;
  readonly table: string;
  /** One of the game's rankings, in place of the table's own order. */
  readonly by?: Ranking | undefined;
};

export function ClubTables({ first = 'replayed', ...props }: Props & { first?: Proof }): VNode {
  const [proof, setProof] = useState(first);
  return (
    <Card title={t('Everyone’s best')}>
      <Choice
        label={t('Table')}
        hint={MEANINGS[proof]}
        choices={[
          ['replayed', t('Replayed')],
          ['refereed', t('Refereed')],
        ]}
        value={proof}
        onChange={setProof}
      />
      <Standings key={`${proof} ${props.table} ${props.by?.id}`} {...props} proof={proof} />
    </Card>
  );
}

/** `unwatchable` is for when the games would spoil one that the player has yet to try. */
export function Standings({
  site,
  gameId,
  ui,
  table,
  by,
  proof,
  unwatchable = false,
}: Props & { proof: Proof; unwatchable?: boolean }): VNode {
  const [limit, setLimit] = useState(SHOWN.first);
  const [removing, setRemoving] = useState<ScoreEntry>();
  const removal = useAttempt();
  const player = profile.value;
  // A round may have entered a score.
  const news = player && follow(site).last.value;
  const { answer, fault, askAgain } = useAnswer<ScoreTable>(
    tableRoute(gameId, table, proof, limit, by?.id),
    news,
  );
  if (!answer) return fault ?? <p class="soft">{t('Fetching the table…')}</p>;

  const { entries, mine, players } = answer;
  // Partners share a place, and each has a recording of their own.
  const rows = [...entries.filter(({ place }) => place !== mine?.place), ...(mine ? [mine] : [])];
  const named = new Set(rows.flatMap((row) => row.players.map(({ id }) => id)));
  const brief = (feat: Feat): string => (by ? showRank(by, feat.rank!) : ui.brief(feat, table));
  const remove = ({ recording }: ScoreEntry): void =>
    removal.attempt(() => request('DELETE', `recordings/${recording}`).then(askAgain));
  return (
    <>
      {rows.length > 0 && (
        <ol class="standings" aria-label={t('Everyone’s best')}>
          {rows
            .toSorted((a, b) => a.place - b.place)
            .map((entry) => (
              <Row
                key={entry.recording}
                entry={entry}
                brief={brief}
                nameOf={(part) => ui.describe(part).name}
                unwatchable={unwatchable}
                isOwn={entry === mine}
                onRemove={() => setRemoving(entry)}
              />
            ))}
        </ol>
      )}
      {removal.fault}
      {entries.length === SHOWN.first && limit < SHOWN.most && players > named.size && (
        <Button onClick={() => setLimit(SHOWN.most)}>
          {t('Show more of the {players, plural, one {# player} other {# players}}', { players })}
        </Button>
      )}
      {rows.length === 0 && proof === 'replayed' && player && (
        <p class="soft">{t('Nobody is here yet. Win without help to be the first.')}</p>
      )}
      {!mine && proof === 'refereed' && (
        <div class="club-row">
          <p class="soft">
            {rows.length === 0 ? t('Nobody has won this online yet.') : t('Win online to take a place.')}
          </p>
          <Button icon={Timer} href={newMatchAddress(gameId)}>
            {t('Play a refereed game')}
          </Button>
        </div>
      )}
      {!player && proof === 'replayed' && (
        <div class="club-row">
          <p class="soft">
            {rows.length === 0 ? t('Nobody is here yet.') : t('Your wins can be here too.')}{' '}
            {t('All it takes is a name and a win without help.')}
          </p>
          <Button
            onClick={() => void needProfile(site, t('Your wins will go into the tables under this name.'))}
          >
            {t('Join the tables')}
          </Button>
        </div>
      )}
      <ReportName names={rows.flatMap((row) => row.players.map(({ name }) => name))} />
      {removing && (
        <Confirm
          title={t('Remove your entry?')}
          text={t(
            '{feat} leaves the server’s tables for good, and your next best takes its place. Your own records do not change.',
            { feat: brief(removing.feat) },
          )}
          action={t('Remove it')}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}

function Row({
  entry,
  brief,
  nameOf,
  unwatchable,
  isOwn,
  onRemove,
}: {
  entry: ScoreEntry;
  brief: (feat: Feat) => string;
  nameOf: (table: string) => string;
  unwatchable: boolean;
  isOwn: boolean;
  onRemove: () => void;
}): VNode {
  const { place, players, at, recording, parts } = entry;
  const result = brief(entry.feat);
  const names = listed(players.map(({ name }) => name));
  return (
    <li class={isOwn ? 'own' : undefined}>
      <span class={place === 1 ? 'place first' : 'place'}>{place}</span>{' '}
      <p>
        <strong>
          {players.length === 1 ? <PlayerName name={names} /> : <bdi>{names}</bdi>}{' '}
          {isOwn && <small>{t('(you)')}</small>}
        </strong>{' '}
        <small>
          <b>{result}</b> <span>{dateOnly(at)}</span>
        </small>
        {parts && (
          <small class="parts">
            {parts.map((part) => (
              <a key={part.table} href={sharedReplayAddress(part.recording)}>
                {nameOf(part.table)}: {brief(part.feat)}
              </a>
            ))}
          </small>
        )}
      </p>
      {isOwn && !parts && <IconButton icon={Trash2} label={t('Remove your entry')} onClick={onRemove} />}
      {!unwatchable && !parts && (
        <IconButton
          icon={Film}
          label={t('Watch {names}: {result}', { names, result })}
          href={sharedReplayAddress(recording)}
        />
      )}
    </li>
  );
}

import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { MatchList } from '../../protocol/matches.ts';
import type { GameBox } from '../../ui/contract.ts';
import { dateAndTime } from '../../ui/words.ts';
import { ask } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { ShortList } from '../play/records/short-list.tsx';
import { useTableName } from '../play/records/use-table-name.ts';
import { isHostReachable } from '../base/host.ts';
import type { Site } from '../base/site.ts';
import { matchAddress } from '../base/addresses.ts';
import { keepList, lastList } from './remote/last-seen.ts';
import { departures, someOf, timeLeft } from './words.ts';
import './online.css';
import { onChange } from '../base/on-change.ts';
import { waiting } from './turns/waiting.ts';

type Listed = MatchList['matches'][number];

const REFRESH_MS = 20_000;
const STATES = { gathering: t('Waiting for players'), playing: t('Under way'), over: t('Finished') } as const;
const ROLES: Partial<Record<Listed['role'], string>> = {
  host: t('You are the host'),
  'gave-up': t('You gave up'),
};

/** Those that wait for this player come first. It shows nothing while there are none, or no server. */
export function YourMatches({ site, finishedToo }: { site: Site; finishedToo?: boolean }): VNode {
  const [matches, setMatches] = useState<readonly Listed[]>([]);
  const playerId = profile.value?.id;
  useEffect(() => {
    setMatches([]);
    const left = new AbortController();
    const show = (list: MatchList | undefined): void => {
      if (list && !left.signal.aborted) setMatches(list.matches);
    };
    const fetchList = async (): Promise<void> => {
      if (!playerId || document.hidden || !(await isHostReachable())) return;
      const list = await ask<MatchList>('GET', 'me/matches');
      show(list);
      if (!left.signal.aborted) keepList(list);
    };
    const refresh = (): void => void fetchList().catch(() => {});
    void lastList().then(show).then(refresh);
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener('visibilitychange', refresh, { signal: left.signal });
    const stopWatching = onChange(waiting, refresh);
    return () => {
      stopWatching();
      clearInterval(timer);
      left.abort();
    };
  }, [playerId]);

  const shown = matches.filter(({ phase, hasNews }) => finishedToo || hasNews || phase !== 'over');
  const rows = shown.flatMap((match) => {
    const box = site.boxes.find(({ id }) => id === match.game);
    return box ? <MatchRow key={match.code} match={match} box={box} /> : [];
  });
  return (
    <ShortList
      title={shown.every(({ yourTurn }) => yourTurn) ? t('Your turn') : t('Your matches')}
      rows={rows}
      urgent={shown.findLastIndex(({ yourTurn, hasNews }) => yourTurn || hasNews) + 1}
    />
  );
}

function MatchRow({ match, box }: { match: Listed; box: GameBox }): VNode {
  const { code, table, phase, yourTurn, hasNews, deadline, others, gone, role, createdAt } = match;
  const note = ROLES[role] ?? (phase === 'playing' && gone.length > 0 && departures(gone));
  const name = useTableName(box, table);
  const state = yourTurn
    ? t('Your turn')
    : hasNews && phase === 'playing'
      ? t('Something new')
      : STATES[phase];
  return (
    <li>
      <a href={matchAddress(code)}>
        <img src={box.picture} alt="" width={56} height={56} />
        <span class="user-text">
          <strong>{[box.title, name].filter(Boolean).join(' · ')}</strong>{' '}
          <small>
            {others.length > 0 ? t('With {others}', { others: someOf(others) }) : dateAndTime(createdAt)}
          </small>{' '}
          <small class={yourTurn || hasNews ? 'your-turn' : ''}>
            {deadline === null
              ? state
              : t('{state}, {time} left', { state, time: timeLeft(deadline - Date.now()) })}
            {hasNews && phase !== 'playing' && ` · ${t('Something new')}`}

            {note && ` · ${note}`}
          </small>
        </span>
      </a>
    </li>
  );
}

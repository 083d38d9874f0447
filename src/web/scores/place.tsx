import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dailyTable } from '../../core/daily.ts';
import { digest } from '../../core/digest.ts';
import { t } from '../../core/language.ts';
import type { ScoreTable } from '../../protocol/scores.ts';
import { dailyAddress, gameAddress } from '../base/addresses.ts';
import type { KeptPlay } from '../play/live/kept-play.ts';
import type { Site } from '../base/site.ts';
import { ask, tableRoute } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import { follow } from '../profile/sync/follow.ts';
import { readMark } from '../profile/sync/ledger.ts';

const LATER = t('It will enter the table when the server is in reach.');

/** The end screen's line on where a win stands among everyone's. */
export function Place({ site, kept }: { site: Site; kept: KeptPlay }): VNode {
  const [standing, setStanding] = useState<{ text: string; isFinal?: true }>({
    text: t('Finding your place…'),
  });
  const follower = follow(site);
  const last = follower.last.value;
  const { game, setup } = kept.local.play;
  const { daily } = kept;
  const table = daily ? dailyTable(daily.day, digest(setup)) : game.table(setup);

  async function learn(): Promise<void> {
    const mark = await readMark(profile.peek()!.id, 'play', kept.id.peek());
    if (mark?.aside) return setStanding({ text: t('This game is not in your profile.') });
    if (mark?.refused)
      return setStanding({ text: t('The table did not take it: {why}.', { why: mark.refused.why }) });
    if (last?.outcome === 'failed') return setStanding({ text: LATER });
    if (mark?.score === undefined) return;
    const { mine, players } = await ask<ScoreTable>('GET', tableRoute(game.id, table, 'replayed', 1));
    const text = !mine
      ? t('You have no place in this table')
      : mine.recording === mark.score
        ? t('Number {place} of {players} on this server', { place: mine.place, players })
        : t('Your best: number {place} of {players} on this server', { place: mine.place, players });
    setStanding({ text, isFinal: true });
  }

  useLayoutEffect(() => void follower.now(), [follower]);
  useLayoutEffect(() => void (standing.isFinal ?? learn().catch(() => setStanding({ text: LATER }))), [last]);
  return standing.isFinal ? (
    <a href={daily ? `${dailyAddress(daily.day)}&table=${game.id}` : gameAddress('scores', game.id)}>
      {standing.text}
    </a>
  ) : (
    <>{standing.text}</>
  );
}

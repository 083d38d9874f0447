// Tells a player what the host has done to something of theirs.
import { t } from '../../core/language.ts';
import type { Notice, NoticeList } from '../../protocol/host.ts';
import { ask, request } from '../base/client/api.ts';
import { keepProfile, profile } from '../base/client/profile.ts';
import { club } from '../base/host.ts';
import { notify } from '../base/page/notify.ts';
import { type Site, titleOf } from '../base/site.ts';

let isFollowing = false;
let isAsking = false;

/** It asks once, and then, if the club has a host, whenever the page has asked about the club. */
export function followNotices(site: Site): void {
  if (isFollowing) return;
  isFollowing = true;
  let hasAsked = false;
  club.subscribe((about) => {
    if (!about?.server || (hasAsked && !about.hosts?.[0])) return;
    hasAsked = true;
    void showNotices(site);
  });
}

async function showNotices(site: Site): Promise<void> {
  const player = profile.peek();
  if (!player || isAsking || document.hidden) return;
  isAsking = true;
  try {
    const { notices } = await ask<NoticeList>('GET', 'me/notices');
    if (notices.length === 0 || profile.peek()?.token !== player.token) return;
    for (const { notice } of notices) {
      if (notice.kind === 'renamed' || notice.kind === 'numbered')
        keepProfile({ ...profile.peek()!, name: notice.name });
      notify(wordsOf(site, notice), { kind: 'lasting' });
    }
    await request('DELETE', `me/notices?upTo=${notices.at(-1)!.number}`);
  } catch {
    // The server keeps them for next time.
  } finally {
    isAsking = false;
  }
}

function wordsOf(site: Site, notice: Notice): string {
  if ('game' in notice) {
    const game = titleOf(site, notice.game);
    if (notice.kind === 'score-removed')
      return t('The host has removed a score of yours in {game}. Your own records are as they were.', {
        game,
      });
    return notice.kind === 'match-removed'
      ? t('The host has removed a match of yours in {game}.', { game })
      : t('The host has removed something that you said in a match of {game}.', { game });
  }
  const { name } = notice;
  switch (notice.kind) {
    case 'renamed':
      return t('The host has changed your name. Others now see you as {name}.', { name });
    case 'numbered':
      return t(
        'Your name looks like someone else’s, so others now see you as {name}. You can choose another on your profile page.',
        { name },
      );
    case 'level-approved':
      return t('The host has approved “{name}”. It is now in the library.', { name });
    case 'level-declined':
      return t('The host has turned “{name}” down. You still have your own copy.', { name });
    case 'level-removed':
      return t('The host has taken “{name}” out of the library. You still have your own copy.', { name });
  }
}

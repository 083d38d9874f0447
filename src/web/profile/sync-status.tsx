import { CloudAlert, CloudCheck, CloudOff, CloudUpload, type LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { dateAndTime, sentence } from '../../ui/words.ts';
import { Card } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { hideOthersPlays } from './others-plays.ts';
import type { Member } from '../base/client/profile.ts';
import { follow } from './sync/follow.ts';
import { adopt, inWords, setAside, type Thing } from './sync/owning.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';

type Follower = ReturnType<typeof follow>;

export function SyncStatus({ site, player }: { site: Site; player: Member }): VNode {
  const follower = follow(site);
  const { busy, fault, attempt } = useAttempt();
  const [aside, setThings] = useState<readonly Thing[]>([]);
  const [asking, setAsking] = useState(false);
  const last = follower.last.value;
  useLayoutEffect(() => void follower.now(), [follower]);
  // If storage is blocked, the status says so.
  useLayoutEffect(() => void setAside(site, player.id).then(setThings, () => undefined), [last]);

  async function claim(): Promise<void> {
    await adopt(player.id, aside);
    hideOthersPlays(site.plays, player.id);
    await follower.now();
  }

  const [Icon, headline, detail] = statusOf(site, follower, busy);
  const snags = last?.outcome === 'done' ? last.snags : [];
  return (
    <Card title={t('Your games and levels')}>
      <div class="club-row">
        <div class="sync-status" role="status">
          <Icon size={32} />
          <p>
            <strong>{headline}</strong> <small>{detail}</small>
          </p>
        </div>
        <Button disabled={busy} onClick={() => attempt(() => follower.now(true))}>
          {t('Sync now')}
        </Button>
      </div>
      {[...new Set(snags.map(({ why }) => why))].slice(0, 5).map((why) => (
        <p key={why} class="user-text">
          <strong>{inWords(snags.filter((snag) => snag.why === why))}:</strong> {sentence(why)}
        </p>
      ))}
      {aside.length > 0 && (
        <div class="club-row">
          <p class="soft">
            {t('Not in your profile: {aside} from before you signed in on this device.', {
              aside: inWords(aside),
            })}
          </p>
          <Button onClick={() => setAsking(true)}>{t('Add to my profile')}</Button>
        </div>
      )}
      {fault}
      {asking && (
        <Confirm
          title={t('Are they yours?')}
          text={t(
            '{aside} will join your profile, and any wins will enter the tables as {name}’s. If someone else played here, leave them out.',
            { aside: inWords(aside), name: player.name },
          )}
          action={t('Add them')}
          onConfirm={() => attempt(claim)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}

function statusOf({ plays, levels }: Site, follower: Follower, busy: boolean): [LucideIcon, string, string] {
  const last = follower.last.value;
  const trouble = plays.trouble.value ?? levels.trouble.value;
  if (!busy && last?.outcome === 'failed') {
    return last.status === 0
      ? [CloudOff, t('The server is out of reach'), t('Play on. What you do is kept here, and sent later.')]
      : [CloudAlert, t('Not up to date'), t('{why} It will be tried again.', { why: sentence(last.why) })];
  }
  if (busy || last?.outcome !== 'done' || follower.behind.value)
    return [CloudUpload, t('Syncing…'), t('You can play meanwhile.')];
  if (trouble)
    return [CloudAlert, t('Not up to date'), t('What this device cannot save is not sent either.')];
  return last.snags.length > 0
    ? [
        CloudAlert,
        t('Up to date, but for {snags}', { snags: inWords(last.snags) }),
        t('Nothing has been lost or overwritten.'),
      ]
    : [CloudCheck, t('Up to date'), t('Checked {at}', { at: dateAndTime(last.at) })];
}

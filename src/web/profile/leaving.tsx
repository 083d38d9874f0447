import { Download, LogOut, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { SETTINGS } from '../base/addresses.ts';
import { fileStem } from '../base/page/download.ts';
import { longWork, notify, notifyFault } from '../base/page/notify.ts';
import { Card } from '../base/page/page.tsx';
import { isHostReachable } from '../base/host.ts';
import type { Site } from '../base/site.ts';
import { dropArchive } from '../base/storage/archives.ts';
import { request } from '../base/client/api.ts';
import { hideOthersPlays } from './others-plays.ts';
import { keepProfile, type Member } from '../base/client/profile.ts';
import { saveRecoveryCode, UNCHECKED } from './recovery.ts';
import { follow } from './sync/follow.ts';
import { forgetPlayer } from './sync/ledger.ts';
import { markTheRest, takeAway } from './sync/owning.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { useCheckedCode } from './codes.tsx';
import { rich } from '../../ui/rich.tsx';

type Props = { readonly site: Site; readonly player: Member };

/** Each step of signing out goes on in the background after this long. */
const LEAVING_MS = 3000;
const LAST_SYNC_MS = 20_000;
const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Checks a server's export and downloads it. The assembly hands it in. */
export type SaveExport = (site: Site, stem: string, file: Blob, signal: AbortSignal) => Promise<void>;

export function Leaving({ site, player, saveExport }: Props & { saveExport: SaveExport }): VNode {
  const { busy, fault, attempt } = useAttempt();
  const [dialog, setDialog] = useState<'out' | 'delete'>();
  const close = (): void => setDialog(undefined);

  async function exportAll(): Promise<void> {
    await longWork(t('Exporting…'), async (signal) => {
      // A server that takes nothing in may still give out what it has.
      await Promise.race([follow(site).now(), pause(LAST_SYNC_MS)]);
      const { body } = await request('GET', 'me/export?skip=unreadable');
      try {
        const file = await new Response(body!.pipeThrough(new TransformStream(), { signal })).blob();
        await saveExport(site, `pastimery-profile-${fileStem(player.name, 'export')}`, file, signal);
      } catch (error) {
        if (!signal.aborted)
          throw new Error(t('the export did not arrive whole, so nothing was saved. Try again'), {
            cause: error,
          });
      }
    });
  }

  async function deleteAll(): Promise<void> {
    await request('DELETE', 'me');
    keepProfile(undefined);
    notify(t('Your profile is deleted. What is on this device is still here.'));
    await forgetPlayer(player.id);
    await dropArchive(player.id);
    hideOthersPlays(site.plays, undefined);
  }

  return (
    <Card title={t('Leaving, and your data')}>
      <p class="soft">
        {rich(
          'The server holds your name, games, levels, pictures, scores, matches, chat, short links and shared maps. Import in the <a>settings</a> takes the games, levels and maps back from its export.',
          { a: <a href={SETTINGS} /> },
        )}
      </p>
      <div class="buttons filling">
        <Button icon={LogOut} onClick={() => setDialog('out')}>
          {t('Sign out')}
        </Button>
        <Button icon={Download} disabled={busy} onClick={() => attempt(exportAll)}>
          {t('Export everything')}
        </Button>
        <Button icon={Trash2} onClick={() => setDialog('delete')}>
          {t('Delete everything')}
        </Button>
      </div>
      {fault}
      {dialog === 'out' && <SignOut site={site} player={player} onClose={close} />}
      {dialog === 'delete' && (
        <Confirm
          title={t('Delete your profile?')}
          text={t(
            'The server forgets your name, games, scores, chat, published levels, short links and shared maps, and signs out all your devices. Everyone you invited to a map loses the way to it. This cannot be undone. Each device keeps the games, levels and maps that are on it.',
          )}
          action={t('Delete it for good')}
          onConfirm={() => attempt(deleteAll)}
          onClose={close}
        />
      )}
    </Card>
  );
}

function SignOut({ site, player, onClose }: Props & { onClose: () => void }): VNode {
  const { id, recoveryCode } = player;
  const isChecked = useCheckedCode();
  const [hadCode] = useState(recoveryCode !== undefined);
  const { busy, fault, attempt } = useAttempt();
  const [tidying, setTidying] = useState(false);
  const follower = follow(site);
  const isBehind = follower.last.value?.outcome === 'failed';

  async function signOut(): Promise<void> {
    // Someone must be able to leave a shared device while the server is busy or out of reach.
    const patiently = (work: Promise<unknown>): Promise<unknown> =>
      tidying ? work : Promise.race([work.catch(() => undefined), pause(LEAVING_MS)]);
    await patiently(follower.now());
    const last = follower.last.peek();
    if (tidying && last?.outcome === 'failed')
      throw new Error(t('nothing can be taken off this device now: {why}', { why: last.why }));
    // Storage that is blocked has nothing in it to mark.
    await markTheRest(site, id, false).catch(() => undefined);
    // While offline, the token is only forgotten.
    if (tidying || (await isHostReachable())) await patiently(request('DELETE', 'me/devices/this'));
    keepProfile(undefined);
    if (tidying) await dropArchive(id);
    if (tidying)
      await takeAway(site, id).catch((error: unknown) => notifyFault(t('Your games are still here'), error));
    notify(t('You are signed out.'));
  }

  return (
    <Dialog title={t('Sign out?')} onClose={onClose}>
      <p>
        {t(
          'To sign in again you need your recovery code, or a code from another of your devices. Your unfinished games are put away until then.',
        )}
      </p>
      {recoveryCode && (
        <Button icon={Download} onClick={() => attempt(saveRecoveryCode)}>
          {t('Save my recovery code first')}
        </Button>
      )}
      {recoveryCode && !isChecked && <p class="soft">{UNCHECKED}</p>}
      {hadCode && !recoveryCode && (
        <p class="fault" role="alert">
          {t(
            'The code that this device held has been replaced. If you lack the newer one, cancel and make another.',
          )}
        </p>
      )}
      {isBehind && (
        <p class="soft">
          {t('Your latest games may not have reached the server. They wait here until you sign in again.')}
        </p>
      )}
      <Switch
        label={t('Take my games off this device')}
        hint={t('For a shared one. Only the games and levels that are safe on the server go.')}
        on={tidying}
        onChange={setTidying}
      />
      {fault}
      <div class="buttons">
        <Button look="primary" disabled={busy} onClick={() => attempt(signOut)}>
          {t('Sign out')}
        </Button>
        <Button onClick={onClose}>{t('Cancel')}</Button>
      </div>
    </Dialog>
  );
}

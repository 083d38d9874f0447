// The two ways into a profile from another device.
import { Download, KeyRound, MonitorSmartphone } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../core/language.ts';
import type { LinkCode, Profile } from '../../protocol/players.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { clockTime } from '../../ui/words.ts';
import { PROFILE } from '../base/addresses.ts';
import { CopyField } from '../base/page/copy-field.tsx';
import { notify } from '../base/page/notify.ts';
import { Card } from '../base/page/page.tsx';
import { ask, request } from '../base/client/api.ts';
import { keepProfile, type Member } from '../base/client/profile.ts';
import { checkRecoveryCode, saveRecoveryCode, UNCHECKED } from './recovery.ts';
import { answerOf } from '../base/client/transport.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { useAttempt } from '../base/client/use-attempt.tsx';

/** How often, in seconds, the dialog asks whether its code has been used. */
const ASK_EVERY = 3;
const CHECK_EVERY_MS = 30_000;

type Offer = LinkCode & { readonly devices: number };

export function Devices({ count, onChange }: { count: number | undefined; onChange: () => void }): VNode {
  const { fault, attempt } = useAttempt();
  const [offer, setOffer] = useState<Offer>();
  const [asking, setAsking] = useState(false);

  async function link(): Promise<void> {
    const { devices } = await ask<Profile>('GET', 'me');
    const response = await request('POST', 'me/link-code');
    const { code, expiresAt } = await answerOf<LinkCode>(response);
    // This device's clock may be wrong.
    const ahead = Date.now() - Date.parse(response.headers.get('date') ?? '');
    setOffer({ code, devices, expiresAt: expiresAt + (Math.abs(ahead) > 2000 ? ahead : 0) });
  }

  async function signOthersOut(): Promise<void> {
    await request('DELETE', 'me/devices/others');
    notify(t('Your other devices are signed out.'));
    onChange();
  }

  function close(): void {
    setOffer(undefined);
    onChange();
  }

  return (
    <Card title={t('Devices')}>
      {count !== undefined && (
        <p class="soft">
          {count === 1
            ? t('This is your only device.')
            : t('You are signed in on {count, plural, one {# device} other {# devices}}.', { count })}
        </p>
      )}
      <div class="buttons filling">
        <Button icon={MonitorSmartphone} onClick={() => attempt(link)}>
          {t('Link another device')}
        </Button>
        {count !== undefined && count > 1 && (
          <Button onClick={() => setAsking(true)}>{t('Sign out the others')}</Button>
        )}
      </div>
      {fault}
      {offer && <LinkDialog key={offer.code} offer={offer} onRenew={() => attempt(link)} onClose={close} />}
      {asking && (
        <Confirm
          title={t('Sign out your other devices?')}
          text={t(
            'They keep the games that are on them, and need a code to sign in again. If one was lost, make a new recovery code too.',
          )}
          action={t('Sign them out')}
          onConfirm={() => attempt(signOthersOut)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}

function LinkDialog({
  offer,
  onRenew,
  onClose,
}: {
  offer: Offer;
  onRenew: () => void;
  onClose: () => void;
}): VNode {
  const [now, setNow] = useState(Date.now());
  const left = Math.max(0, offer.expiresAt - now);
  const { answer } = useAnswer<Profile>('me', Math.ceil(left / 1000 / ASK_EVERY));
  const isLinked = answer !== undefined && answer.devices > offer.devices;
  useLayoutEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  useLayoutEffect(() => {
    if (!isLinked) return;
    notify(t('The other device is linked.'));
    onClose();
  }, [isLinked]);

  return (
    <Dialog title={t('Link another device')} onClose={onClose}>
      <p class="user-text">
        {t('On the other device, open Profile, choose “I have a code”, and type this.')}{' '}
        <small>{new URL(PROFILE, document.baseURI).href}</small>
      </p>
      {left > 0 ? (
        <div class="secret short">
          <CopyField label={t('Link code')} text={offer.code} action={t('Copy code')} />
          <small role="timer">{t('It works once, and runs out in {left}.', { left: clockTime(left) })}</small>
        </div>
      ) : (
        <div class="club-row">
          <p role="alert">{t('The code has run out.')}</p>
          <Button look="primary" onClick={onRenew}>
            {t('Get a new code')}
          </Button>
        </div>
      )}
    </Dialog>
  );
}

/** Asks about this device's recovery code, now and whenever the player comes back to the page. False if that failed. */
export function useCheckedCode(): boolean {
  const [isChecked, setChecked] = useState(true);
  useLayoutEffect(() => {
    const left = new AbortController();
    const check = (): void => void checkRecoveryCode().then(setChecked);
    for (const type of ['focus', 'online']) addEventListener(type, check, { signal: left.signal });
    const timer = setInterval(() => document.hidden || check(), CHECK_EVERY_MS);
    check();
    return () => {
      clearInterval(timer);
      left.abort();
    };
  }, []);
  return isChecked;
}

export function RecoveryCode({ player }: { player: Member }): VNode {
  const { recoveryCode, ...rest } = player;
  const { fault, attempt } = useAttempt();
  const [asking, setAsking] = useState(false);
  const isChecked = useCheckedCode();

  async function replace(): Promise<void> {
    keepProfile({ ...rest, ...(await ask<{ recoveryCode: string }>('POST', 'me/recovery-code')) });
  }

  return (
    <Card title={t('Recovery code')}>
      <p class="soft">
        {t(
          'There is no password. If you lose your devices or clear this browser, this code is your way back in.',
        )}
      </p>
      {recoveryCode ? (
        <div class="secret">
          <CopyField label={t('Keep it somewhere safe')} text={recoveryCode} action={t('Copy')}>
            <Button icon={Download} onClick={() => attempt(saveRecoveryCode)}>
              {t('Save as a file')}
            </Button>
            <Button onClick={() => keepProfile(rest)}>{t('I have kept it')}</Button>
          </CopyField>
          {!isChecked && <small>{UNCHECKED}</small>}
        </div>
      ) : (
        <div class="buttons filling">
          <Button icon={KeyRound} onClick={() => setAsking(true)}>
            {t('Make a new code')}
          </Button>
        </div>
      )}
      {fault}
      {asking && (
        <Confirm
          title={t('Make a new recovery code?')}
          text={t('The old one will stop working.')}
          action={t('Make it')}
          onConfirm={() => attempt(replace)}
          onClose={() => setAsking(false)}
        />
      )}
    </Card>
  );
}

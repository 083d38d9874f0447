// How any feature gets a profile, at the moment that it first needs one.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BadInput } from '../../core/bad-input.ts';
import type { SignedUp } from '../../protocol/players.ts';
import type { Cleanup } from '../../ui/contract.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { Switch } from '../../ui/widgets/fields.tsx';
import { PROFILE } from '../base/addresses.ts';
import { onChange } from '../base/on-change.ts';
import { notify } from '../base/page/notify.ts';
import { showOverPage } from '../base/page/over-page.ts';
import { goTo, route } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { ask } from '../base/client/api.ts';
import { forgetSignedOut } from '../base/client/signed-out.ts';
import { keepProfile, type Member, profile } from '../base/client/profile.ts';
import { saveRecoveryCode } from './recovery.ts';
import { readPlayers } from './sync/ledger.ts';
import { inWords, markTheRest, thingsHere } from './sync/owning.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { t } from '../../core/language.ts';
import { askHost, askHostAgain, club } from '../base/host.ts';
import '../base/client/club.css';

/** The host may have opened or closed sign-up since the page last asked. */
const FRESH_MS = 1000;

/**
 * Resolves to this device's player, at once if it has one. Otherwise a dialog asks for a name or a code, and says
 * `reason`. It resolves to undefined if that is closed.
 */
export async function needProfile(site: Site, reason: string, hasCode = false): Promise<Member | undefined> {
  if (profile.peek()) return profile.peek();
  let stop: Cleanup | undefined;
  await showOverPage((close) => {
    // Another tab may sign in meanwhile.
    stop = onChange(profile, close);
    return (
      <Dialog title={t('Who is playing?')} onClose={close}>
        <JoinForm site={site} reason={reason} code={hasCode ? '' : undefined} />
      </Dialog>
    );
  });
  stop?.();
  return profile.peek();
}

/** The same question, for a page to show while `profile` is undefined. With a `code`, it asks for that first. */
export function JoinForm({
  site,
  reason,
  code,
}: {
  site: Site;
  reason: string;
  code: string | undefined;
}): VNode {
  const closed = club.value?.signUp === 'closed';
  const [hasCode, setHasCode] = useState(code !== undefined);
  const field = useRef<HTMLInputElement>(null);
  const { busy, fault, attempt } = useAttempt();
  const [own, setOwn] = useState<{ words: string; adopts: boolean }>();
  const byCode = closed || hasCode;
  // If the server is out of reach, sending the form will say so.
  useLayoutEffect(() => {
    void askHost().then(() => askHostAgain(FRESH_MS));
    if (code) field.current!.value = code;
    // Where someone has signed in before, what is here may well be theirs, so it is not offered so lightly.
    Promise.all([thingsHere(site), readPlayers()]).then(
      ([things, players]) => things[0] && !players[0] && setOwn({ words: inWords(things), adopts: true }),
      () => undefined,
    );
  }, []);
  // A dialog takes the focus as it opens, which is after this.
  useLayoutEffect(() => {
    // The profile page has more to read first, which a phone's keyboard would cover.
    if ((hasCode && !code) || route.peek().path !== PROFILE) queueMicrotask(() => field.current?.focus());
  }, [byCode]);

  function send(event: Event): void {
    event.preventDefault();
    const typed = field.current!.value.trim();
    attempt(async () => {
      if (!typed) throw new BadInput(byCode ? t('type your code first') : t('type a name first'));
      const player = await (byCode
        ? ask<Member>('POST', 'devices', { code: typed })
        : ask<SignedUp>('POST', 'players', { name: typed }));
      await admit(site, player, own?.adopts);
      if (!byCode) explainNumber(typed, player.name);
    });
  }

  return (
    <form class="join" onSubmit={send}>
      <p>{reason}</p>
      <label key={byCode} class={byCode ? 'field code-field' : 'field'}>
        {byCode ? t('Your code') : t('Your name')}
        <input
          ref={field}
          autocomplete="off"
          autocapitalize={byCode ? 'characters' : 'words'}
          spellcheck={false}
          enterkeyhint="go"
        />
      </label>
      <small>
        {closed && `${t('This server takes no new players by itself: ask whoever runs it for a code.')} `}
        {byCode
          ? t('Type your recovery code, or the code from Profile › Link another device.')
          : t('Other players will see it. No e-mail and no password are needed.')}
      </small>
      {own && (
        <Switch
          label={t('Bring what is on this device')}
          hint={t('{words}. Switch it off if they are someone else’s.', { words: own.words })}
          on={own.adopts}
          onChange={(adopts) => setOwn({ ...own, adopts })}
        />
      )}
      {fault}
      <div class="buttons">
        <button class="button primary" type="submit" aria-disabled={busy}>
          {byCode ? t('Sign in') : t('Continue')}
        </button>
        {!closed && (
          <Button look="quiet" onClick={() => setHasCode(!hasCode)}>
            {hasCode ? t('I am new here') : t('I have a code')}
          </Button>
        )}
      </div>
    </form>
  );
}

export function explainNumber(typed: string, shown: string): void {
  if (/ #\d+$/.test(shown) && !typed.trim().endsWith(shown.slice(shown.lastIndexOf('#'))))
    notify(
      t(
        'That name could be taken for someone else’s, so it has a number. You can choose another on your profile page.',
      ),
    );
}

/** Signs this device in. `adopts` says whether what is on it is theirs, and is undefined if they were not asked. */
export async function admit(site: Site, player: Member, adopts?: boolean): Promise<void> {
  // Blocked storage holds nothing to set aside.
  const unmarked = await markTheRest(site, player.id, !adopts).catch(() => []);
  forgetSignedOut();
  welcome(player);
  if (adopts === undefined && unmarked.length > 0 && route.peek().path !== PROFILE)
    notify(t('Not in your profile: {unmarked} from before you signed in.', { unmarked: inWords(unmarked) }), {
      action: [t('See'), () => goTo(PROFILE)],
    });
}

function welcome(player: Member): void {
  const { name, recoveryCode } = player;
  const action =
    recoveryCode === undefined || route.peek().path === PROFILE
      ? undefined
      : ([t('Save recovery code'), () => void saveRecoveryCode()] as const);
  if (keepProfile(player)) notify(t('Welcome, {name}.', { name }), action && { action });
  else {
    const warning = t('Storage is full or blocked, so you are signed in only until this page is closed.');
    notify(warning, { kind: 'fault', ...(action && { action }) });
  }
}

// Becoming the host, by the link that the server printed.
import { Crown, UserRound } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { BadInput } from '../../core/bad-input.ts';
import { t } from '../../core/language.ts';
import type { Person } from '../../protocol/fields.ts';
import { rich } from '../../ui/rich.tsx';
import { Button } from '../../ui/widgets/button.tsx';
import { HOST, PROFILE } from '../base/addresses.ts';
import { ask } from '../base/client/api.ts';
import { keepProfile, type Member, profile } from '../base/client/profile.ts';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { askHostAgain } from '../base/host.ts';
import { notify } from '../base/page/notify.ts';
import { PlayerName } from '../base/page/player-name.tsx';
import { goTo } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { admit, needProfile } from '../profile/join.tsx';

const KEPT = 'pastimery.host-key';

/** It leaves the address at once, where others could see it, and waits with the tab so that a reload does not lose it. */
export function takeKey(fragment: URLSearchParams): string | undefined {
  const key = fragment.get('key');
  if (key === null) return quietly(() => sessionStorage.getItem(KEPT)) ?? undefined;
  history.replaceState(null, '', HOST);
  quietly(() => sessionStorage.setItem(KEPT, key));
  return key;
}

function leave(): void {
  quietly(() => sessionStorage.removeItem(KEPT));
  goTo(HOST, 'replaceState');
}

export function Claim({ site, hostKey }: { site: Site; hostKey: string }): VNode {
  const player = profile.value;
  const field = useRef<HTMLInputElement>(null);
  const { busy, fault, attempt } = useAttempt();

  async function claim(): Promise<void> {
    const key = hostKey.slice(0, 200);
    if (player) {
      keepProfile({ ...player, ...(await ask<Person>('POST', 'hosts', { key })) });
      notify(t('You are now a host.'));
    } else {
      const name = field.current!.value.trim();
      if (!name) throw new BadInput(t('type a name first'));
      await admit(site, await ask<Member>('POST', 'hosts', { key, name }));
    }
    await askHostAgain();
    leave();
  }

  function submit(event: Event): void {
    event.preventDefault();
    attempt(claim);
  }

  return (
    <form class="card centred claim" onSubmit={submit}>
      <Crown size={44} />
      <h2>{t('Become the host')}</h2>
      <p>
        {t(
          'A host looks after the players, what they publish, and the club’s settings. This link works once.',
        )}
      </p>
      {player ? (
        <p class="user-text">
          {rich('You are signed in as <b>{name}</b>.', {
            b: <strong />,
            name: <PlayerName name={player.name} />,
          })}
        </p>
      ) : (
        <label class="field">
          {t('Your name')}
          <input ref={field} autocomplete="off" autocapitalize="words" spellcheck={false} enterkeyhint="go" />
        </label>
      )}
      {fault}
      <div class="buttons">
        <button class="button primary" type="submit" aria-disabled={busy}>
          {t('Become the host')}
        </button>
        {!player && (
          <Button
            onClick={() =>
              void needProfile(site, t('Sign in to the profile that is to be the host’s.'), true)
            }
          >
            {t('I have a profile')}
          </Button>
        )}
        <Button look="quiet" onClick={leave}>
          {t('Not now')}
        </Button>
      </div>
    </form>
  );
}

export function NotHost(): VNode {
  return (
    <section class="card centred">
      <Crown size={44} />
      <p>
        <strong>{t('This page is only for the club’s host.')}</strong>
      </p>
      <p class="soft">
        {rich(
          'If you run this server, open the link that it printed when it started. <code>pastimery host-link</code> prints another.',
          { code: <code class="command" /> },
        )}
      </p>
      {!profile.value && (
        <Button icon={UserRound} href={PROFILE}>
          {t('Sign in')}
        </Button>
      )}
    </section>
  );
}

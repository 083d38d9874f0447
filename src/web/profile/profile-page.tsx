import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Person } from '../../protocol/fields.ts';
import type { Profile } from '../../protocol/players.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { notify } from '../base/page/notify.ts';
import { Card, Page, Problem } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { ask, findServer } from '../base/client/api.ts';
import { admit, JoinForm } from './join.tsx';
import { signedOutProfile } from '../base/client/signed-out.ts';
import { keepProfile, type Member, profile } from '../base/client/profile.ts';
import { answerOf, send } from '../base/client/transport.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { Devices, RecoveryCode } from './codes.tsx';
import { Leaving, type SaveExport } from './leaving.tsx';
import { SyncStatus } from './sync-status.tsx';
import '../base/client/club.css';

type Props = { readonly site: Site; readonly saveExport: SaveExport };

export async function openProfile(site: Site, saveExport: SaveExport): Promise<VNode> {
  // While offline there is still the status to see.
  if (await findServer().catch(() => true)) return <ProfilePage site={site} saveExport={saveExport} />;
  const cause =
    'Profiles need a Pastimery server, and this copy of the site has none. Export in the settings to take your games to another device.';
  return <Problem title="No profiles here" cause={cause} />;
}

function ProfilePage({ site, saveExport }: Props): VNode {
  const player = profile.value;
  return (
    <Page key={player?.token} title="Profile">
      {player ? <SignedIn site={site} saveExport={saveExport} player={player} /> : <SignedOut site={site} />}
    </Page>
  );
}

function SignedOut({ site }: { site: Site }): VNode {
  const former = signedOutProfile();
  const { fault, attempt } = useAttempt();

  async function retry(player: Member): Promise<void> {
    const { name } = await answerOf<Profile>(
      await send({ base: document.baseURI, token: player.token }, 'GET', 'me'),
    );
    await admit(site, { ...player, name });
  }

  return (
    <>
      {former && (
        <Card title="You were signed out">
          <div class="club-row">
            <p class="user-text">
              The server no longer knows this device as <bdi>{former.name}</bdi>’s. Another device may have
              signed it out, or the profile was deleted. Your games and levels are all still here.
            </p>
            <Button onClick={() => attempt(() => retry(former))}>Try again</Button>
          </div>
          {fault}
        </Card>
      )}
      <Card title="Who is playing?">
        <JoinForm
          site={site}
          reason="With a profile, your games and levels follow you to other devices, and your wins go into the tables."
        />
      </Card>
    </>
  );
}

function SignedIn({ site, saveExport, player }: Props & { player: Member }): VNode {
  const { answer, askAgain } = useAnswer<Profile>('me');
  // It may have been changed on another device.
  useLayoutEffect(() => answer && rename(answer), [answer]);
  return (
    <>
      <Name name={player.name} />
      {player.recoveryCode && <RecoveryCode player={player} />}
      <SyncStatus site={site} player={player} />
      <Devices count={answer?.devices} onChange={askAgain} />
      {!player.recoveryCode && <RecoveryCode player={player} />}
      <Leaving site={site} player={player} saveExport={saveExport} />
    </>
  );
}

function rename({ id, name }: Person): void {
  const player = profile.peek();
  if (player?.id === id && player.name !== name) keepProfile({ ...player, name });
}

function Name({ name }: { name: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const { busy, fault, attempt } = useAttempt();
  useLayoutEffect(() => {
    field.current!.value = name;
  }, [name]);

  function submit(event: Event): void {
    event.preventDefault();
    attempt(async () => {
      const renamed = await ask<Person>('PATCH', 'me', { name: field.current!.value });
      rename(renamed);
      notify(`Others now see you as ${renamed.name}.`);
    });
  }

  return (
    <section class="card">
      <form class="rename" onSubmit={submit}>
        <label class="field">
          Your name
          <input ref={field} autocomplete="off" spellcheck={false} />
        </label>
        <button class="button plain" type="submit" aria-disabled={busy}>
          Change
        </button>
      </form>
      {fault}
    </section>
  );
}

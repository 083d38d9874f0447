import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Person } from '../../protocol/fields.ts';
import type { Profile } from '../../protocol/players.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { FieldForm } from '../base/client/field-form.tsx';
import { notify } from '../base/page/notify.ts';
import { Card, Page, Problem } from '../base/page/page.tsx';
import type { Site } from '../base/site.ts';
import { ask, findServer } from '../base/client/api.ts';
import { admit, explainNumber, JoinForm } from './join.tsx';
import { isRemovedByHost, signedOutProfile } from '../base/client/signed-out.ts';
import { keepProfile, type Member, profile } from '../base/client/profile.ts';
import { answerOf, send } from '../base/client/transport.ts';
import { useAnswer } from '../base/client/use-answer.tsx';
import { useAttempt } from '../base/client/use-attempt.tsx';
import { Devices, RecoveryCode } from './codes.tsx';
import { Leaving, type SaveExport } from './leaving.tsx';
import { SyncStatus } from './sync-status.tsx';
import { t } from '../../core/language.ts';
import { PROFILE } from '../base/addresses.ts';
import { rich } from '../../ui/rich.tsx';
import '../base/client/club.css';

type Props = { readonly site: Site; readonly saveExport: SaveExport };

export async function openProfile(
  site: Site,
  fragment: URLSearchParams,
  saveExport: SaveExport,
): Promise<VNode> {
  // The square on a sign-in card leads here. Its code must not stay in the address.
  const code = fragment.get('code')?.slice(0, 64);
  if (code !== undefined) history.replaceState(null, '', PROFILE);
  // While offline there is still the status to see.
  if (await findServer().catch(() => true))
    return <ProfilePage site={site} saveExport={saveExport} code={code} />;
  const cause = t(
    'Profiles need a Pastimery server, and this copy of the site has none. Export in the settings to take your games to another device.',
  );
  return <Problem title={t('No profiles here')} cause={cause} />;
}

function ProfilePage({ site, saveExport, code }: Props & { code: string | undefined }): VNode {
  const player = profile.value;
  // Once it has been used, it must not be offered to whoever has the device next.
  const card = useRef({ code, before: player?.token });
  if (player && player.token !== card.current.before) card.current.code = undefined;
  return (
    <Page key={player?.token} title={t('Profile')}>
      {player && card.current.code && (
        <p class="card user-text" role="alert">
          {t(
            'This device is signed in as {name}. To use the card, first sign out, at the end of this page.',
            { name: player.name },
          )}
        </p>
      )}
      {player ? (
        <SignedIn site={site} saveExport={saveExport} player={player} />
      ) : (
        <SignedOut site={site} code={card.current.code} />
      )}
    </Page>
  );
}

function SignedOut({ site, code }: { site: Site; code: string | undefined }): VNode {
  const former = signedOutProfile();
  const { fault, attempt } = useAttempt();
  const [wasRemoved, setRemoved] = useState(false);
  useLayoutEffect(() => void (former && isRemovedByHost(former.id).then(setRemoved)), []);

  async function retry(player: Member): Promise<void> {
    const { name } = await answerOf<Profile>(
      await send({ base: document.baseURI, token: player.token }, 'GET', 'me'),
    );
    await admit(site, { ...player, name });
  }

  return (
    <>
      {former && wasRemoved && (
        <Card title={t('Your profile was removed')}>
          <p class="user-text">
            {t(
              'The host has removed the profile of {name}. Your games and levels are all still on this device.',
              { name: former.name },
            )}
          </p>
        </Card>
      )}
      {former && !wasRemoved && (
        <Card title={t('You were signed out')}>
          <div class="club-row">
            <p class="user-text">
              {rich(
                'The server no longer knows this device as {name}’s. Another device may have signed it out, or the profile was deleted. Your games and levels are all still here.',
                { name: <bdi>{former.name}</bdi> },
              )}
            </p>
            <Button onClick={() => attempt(() => retry(former))}>{t('Try again')}</Button>
          </div>
          {fault}
        </Card>
      )}
      <Card title={t('Who is playing?')}>
        <JoinForm
          site={site}
          code={code}
          reason={
            code
              ? t('The code from your card is filled in. Press Sign in.')
              : t(
                  'With a profile, your games and levels follow you to other devices, and your wins go into the tables.',
                )
          }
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
      <section class="card">
        <FieldForm
          label={t('Your name')}
          value={player.name}
          action={t('Change')}
          look="plain"
          send={changeName}
        />
      </section>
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

async function changeName(typed: string): Promise<void> {
  const renamed = await ask<Person>('PATCH', 'me', { name: typed });
  explainNumber(typed, renamed.name);
  rename(renamed);
  notify(t('Others now see you as {name}.', { name: renamed.name }));
}

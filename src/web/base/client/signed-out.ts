// A token stops working when another device signs this one out, or the profile is deleted. A server that was started
// on the wrong data looks just the same, so the token is put by, and can be tried again.
import { t } from '../../../core/language.ts';
import { PROFILE } from '../addresses.ts';
import { notify } from '../page/notify.ts';
import { goTo, route } from '../page/router.ts';
import { quietly } from '../storage/local-storage.ts';
import { keepProfile, type Member, profile, PROFILE_KEY, readMember } from './profile.ts';
import { answerOf, send } from './transport.ts';

const KEY = `${PROFILE_KEY}.lapsed`;

/** Signs this device out, unless it has had a new token since. */
export function noteSignedOut(token: string | undefined): void {
  const player = profile.peek();
  if (!player || player.token !== token) return;
  quietly(() => localStorage.setItem(KEY, JSON.stringify(player)));
  keepProfile(undefined);
  if (route.peek().path === PROFILE) return;
  const dismiss = notify(t('The server has signed you out. Your games are still on this device.'), {
    action: [t('Sign in'), () => goTo(PROFILE)],
  });
  void isRemovedByHost(player.id).then((isRemoved) => {
    if (!isRemoved) return;
    dismiss();
    notify(t('The host has removed your profile. Your games are still on this device.'), { kind: 'lasting' });
  });
}

export async function isRemovedByHost(playerId: string): Promise<boolean> {
  try {
    const answer = await send(
      { base: document.baseURI, token: undefined },
      'GET',
      `players/${playerId}/removal`,
    );
    return (await answerOf<{ byHost: boolean }>(answer)).byHost;
  } catch {
    return false;
  }
}

export function signedOutProfile(): Member | undefined {
  return readMember(KEY);
}

export function forgetSignedOut(): void {
  quietly(() => localStorage.removeItem(KEY));
}

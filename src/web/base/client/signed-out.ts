// A token stops working when another device signs this one out, or the profile is deleted. A server that was started
// on the wrong data looks just the same, so the token is put by, and can be tried again.
import { t } from '../../../core/language.ts';
import { PROFILE } from '../addresses.ts';
import { notify } from '../page/notify.ts';
import { goTo, route } from '../page/router.ts';
import { quietly } from '../storage/local-storage.ts';
import { keepProfile, type Member, profile, PROFILE_KEY, readMember } from './profile.ts';

const KEY = `${PROFILE_KEY}.lapsed`;

/** Signs this device out, unless it has had a new token since. */
export function noteSignedOut(token: string | undefined): void {
  const player = profile.peek();
  if (!player || player.token !== token) return;
  quietly(() => localStorage.setItem(KEY, JSON.stringify(player)));
  keepProfile(undefined);
  if (route.peek().path === PROFILE) return;
  notify(t('The server has signed you out. Your games are still on this device.'), {
    action: [t('Sign in'), () => goTo(PROFILE)],
  });
}

export function signedOutProfile(): Member | undefined {
  return readMember(KEY);
}

export function forgetSignedOut(): void {
  quietly(() => localStorage.removeItem(KEY));
}

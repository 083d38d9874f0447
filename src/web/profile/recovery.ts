// A device holds the recovery code until its player has kept it, and meanwhile another may replace it.
import { digest as sha256 } from 'lib0/hash/sha256';
import { t } from '../../core/language.ts';
import { tidyCode } from '../../protocol/codes.ts';
import type { Profile } from '../../protocol/players.ts';
import { download, fileStem } from '../base/page/download.ts';
import { notify } from '../base/page/notify.ts';
import { isHostReachable } from '../base/host.ts';
import { ask } from '../base/client/api.ts';
import { keepProfile, profile } from '../base/client/profile.ts';

/** Forgets the code if it no longer works, and says so. Resolves to false if the server could not be asked. */
export async function checkRecoveryCode(): Promise<boolean> {
  const code = profile.peek()?.recoveryCode;
  if (code === undefined) return true;
  const answer = (await isHostReachable()) && (await ask<Profile>('GET', 'me').catch(() => undefined));
  if (!answer) return false;
  const player = profile.peek();
  // This device may itself have made a new one meanwhile.
  if (player?.recoveryCode === code && !hashOf(code).startsWith(answer.recoveryCheck)) {
    keepProfile({ ...player, recoveryCode: undefined });
    notify(t('A newer recovery code has replaced the one on this device. If you lack it, make another.'), {
      kind: 'fault',
    });
  }
  return true;
}

function hashOf(code: string): string {
  const hash = sha256(new TextEncoder().encode(tidyCode(code)));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** As a note that says what it is, to someone who finds it a year later. A code that is known to be dead is not saved. */
export async function saveRecoveryCode(): Promise<void> {
  const isChecked = await checkRecoveryCode();
  const player = profile.peek();
  if (!player?.recoveryCode) return;
  const lines = [
    t('The Pastimery recovery code of {name}:', { name: player.name }),
    player.recoveryCode,
    t('To sign in, open {address} and choose “I have a code”.', {
      address: new URL('profile', document.baseURI).href,
    }),
    t('Whoever has this code can use your profile, so keep it to yourself.'),
    isChecked ? t('It works until you make a new one.') : UNCHECKED,
  ];
  download(
    `pastimery-recovery-${fileStem(player.name, 'code')}.txt`,
    new Blob([`${lines.join('\n\n')}\n`], { type: 'text/plain;charset=utf-8' }),
  );
}

export const UNCHECKED = t(
  'The server could not be asked about this code. If you have made a newer one on another device, only that one works.',
);

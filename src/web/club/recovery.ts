import { download, fileStem } from '../sharing/download.ts';

/** A note that says what it is, to someone who finds it a year later. */
export function downloadRecoveryCode(name: string, code: string): void {
  const lines = [
    `The Pastimery recovery code of ${name}:`,
    code,
    `To sign in, open ${new URL('profile', document.baseURI).href} and choose “I have a code”.`,
    'Whoever has this code can use your profile, so keep it to yourself.',
  ];
  download(
    `pastimery-recovery-${fileStem(name, 'code')}.txt`,
    new Blob([`${lines.join('\n\n')}\n`], { type: 'text/plain;charset=utf-8' }),
  );
}

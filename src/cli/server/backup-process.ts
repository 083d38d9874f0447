import { spawn } from 'node:child_process';
import { PassThrough } from 'node:stream';
import { fileURLToPath } from 'node:url';
import type { StartBackup } from '../../server/host/backup.ts';
import { placeOf, type StoreOptions } from './store.ts';

/** Runs `pastimery backup -`. Turning every row into JSON takes seconds, which the server's own thread cannot spare. */
export function backupProcess(options: StoreOptions): StartBackup {
  // In the environment, since other users of the machine can read a command's flags.
  const store = {
    PASTIMERY_DATA: options.database === undefined ? placeOf(options) : undefined,
    PASTIMERY_DATABASE: options.database,
  };
  return () => {
    const child = spawn(
      process.execPath,
      [fileURLToPath(new URL('cli.js', import.meta.url)), 'backup', '-'],
      {
        env: { ...process.env, ...store },
        stdio: ['ignore', 'pipe', 'pipe'],
      },
    );
    let complaint = '';
    child.stderr.on('data', (text: Buffer) => (complaint += text.toString()));
    const backup = child.stdout.pipe(new PassThrough(), { end: false });
    child.on('error', (error) => backup.destroy(error));
    child.once('close', (status) =>
      status === 0 ? backup.end() : backup.destroy(new Error(`the backup failed: ${complaint.trim()}`)),
    );
    backup.once('close', () => {
      child.kill('SIGKILL');
      child.stdout.destroy();
    });
    return backup;
  };
}

import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { phrase } from '../../core/language.ts';
import type { Api } from '../base/http/api.ts';
import { Refused } from '../base/refused.ts';
import { FOR_HOSTS } from './access.ts';

/** Starts a backup away from the thread that serves. It ends with an error unless it is whole, and stops if destroyed. */
export type StartBackup = () => Readable;

/** A backup keeps one moment of the database open, so a download that has stopped is cut off. */
const SILENCE_MS = 60_000;

export function addBackup(host: Api, startBackup: StartBackup): void {
  let isRunning = false;
  host.get(
    '/backup',
    {
      exposeHeadRoute: false,
      schema: { ...FOR_HOSTS, summary: 'A backup, as "pastimery backup" writes it' },
    },
    async (_request, reply) => {
      if (isRunning)
        throw new Refused(409, phrase('another backup is being downloaded. Wait until it is done'));
      const backup = startBackup();
      isRunning = true;
      backup.once('close', () => (isRunning = false));
      reply.raw.once('close', () => backup.destroy());
      reply.raw.setTimeout(SILENCE_MS, () => reply.raw.destroy());
      // A failure to begin can still be answered in words.
      await once(backup, 'readable');
      return reply.type('application/octet-stream').send(backup);
    },
  );
}

// What every page is told of the club, as club.json.
import { setTimeout as sleep } from 'node:timers/promises';
import type { About } from '../../protocol/players.ts';
import type { Club } from '../base/club.ts';
import { readSwitches } from '../base/storage/switches.ts';
import { runningSeries } from '../series/rows.ts';
import { hostsOf } from './keys.ts';

/** Pages must open though the database is lost or slow, so after this long they get the last answer. */
const PATIENCE_MS = 500;

/** Those who ask together share one reading. */
export function aboutReader({ store: { read }, settings }: Club): () => Promise<About> {
  let last: About = { server: true, signUp: settings.signUp, version: settings.version };
  let reading: Promise<unknown> | undefined;

  async function readAgain(): Promise<void> {
    const switches = await readSwitches(read);
    last = {
      ...last,
      ...switches,
      signUp: settings.signUp === 'closed' ? 'closed' : switches.signUp,
      hosts: (await hostsOf(read)).map(({ name }) => name),
      series: (await runningSeries(read)) ?? null,
    };
  }

  return async () => {
    reading ??= readAgain()
      .catch(() => undefined)
      .finally(() => (reading = undefined));
    await Promise.race([reading, sleep(PATIENCE_MS, undefined, { ref: false })]);
    return last;
  };
}

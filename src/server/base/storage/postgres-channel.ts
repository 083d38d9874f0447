// One connection of its own for each process: its advisory locks are the claims, and NOTIFY carries the messages.
import { createHash } from 'node:crypto';
import { Client, type ClientConfig } from 'pg';
import type { ChannelListener, Channel } from './engine.ts';

const CHANNEL = 'pastimery';
/** A payload must be under 8,000 bytes, and a character of ASCII is one. */
const PIECE = 7900;
const HEARTBEAT_MS = 3000;
const PRESENT = lockNumber('present');

export function lockNumber(key: string): string {
  return createHash('sha256').update(`pastimery ${key}`).digest().readBigInt64BE().toString();
}

export async function connectThroughPostgres(
  config: ClientConfig,
  listener: ChannelListener,
): Promise<Channel> {
  const client = new Client({ ...config, query_timeout: 10_000 });
  let queue: Promise<unknown> = Promise.resolve();
  /** One at a time, since the driver is giving up its own queue. */
  const ask = async (text: string, ...values: unknown[]): Promise<unknown> => {
    const asked = queue.then(() => client.query<unknown[]>({ text, values, rowMode: 'array' }));
    queue = asked.catch(() => {});
    return (await asked).rows[0]?.[0];
  };

  client.on('error', (error) => listener.broken(error));
  try {
    await client.connect();
    // If this machine vanishes without a word, the database must notice, and let go of its locks.
    await client.query(`
      set tcp_keepalives_idle = 5; set tcp_keepalives_interval = 2; set tcp_keepalives_count = 3;
      set tcp_user_timeout = 11000; select pg_advisory_lock_shared(${PRESENT})`);
    const me = await ask('select pg_backend_pid()');
    let text = '';
    // The pieces of one transaction arrive together and in order.
    client.on('notification', ({ processId, payload = '' }) => {
      if (processId === me) return;
      const [, left, piece] = /^(\d+) (.*)$/s.exec(payload) ?? [];
      text += piece ?? '';
      if (left !== '0') return;
      const whole = text;
      text = '';
      listener.hear(whole);
    });
    await ask(`listen ${CHANNEL}`);
  } catch (error) {
    await client.end();
    throw error;
  }
  const heartbeat = setInterval(
    () => void ask('select 1').catch((error) => listener.broken(error)),
    HEARTBEAT_MS,
  );

  return {
    async send(text) {
      await ask(`select pg_notify('${CHANNEL}', piece) from unnest($1::text[]) as piece`, piecesOf(text));
    },
    async claim(key) {
      try {
        return (await ask('select pg_try_advisory_lock($1)', lockNumber(key))) === true;
      } catch (error) {
        // A query that timed out may take the lock all the same. Only the end of the connection would free it.
        listener.broken(error);
        throw error;
      }
    },
    async release(key) {
      await ask('select pg_advisory_unlock($1)', lockNumber(key));
    },
    // The lock is kept, so a process that starts later waits for this one to finish.
    isAlone: async () => (await ask('select pg_try_advisory_lock($1)', PRESENT)) === true,
    close() {
      clearInterval(heartbeat);
      return client.end();
    },
  };
}

/** Each says how many are left, which also keeps PostgreSQL from dropping one that is the same as another. */
function piecesOf(json: string): string[] {
  const ascii = json.replaceAll(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  const count = Math.ceil(ascii.length / PIECE);
  return Array.from(
    { length: count },
    (_, n) => `${count - n - 1} ${ascii.slice(n * PIECE, (n + 1) * PIECE)}`,
  );
}

// What self-tests have proved: a small file for each port and method, which the command and the library share.
import { createHash } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import type { Adapter, Identity } from './adapter.ts';
import { NineBitError } from './errors.ts';
import { type Method, METHODS } from './words.ts';

function folder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state'), 'pastimery-nine-bit');
}

/** The machine's name is part of it because several may share one home. */
function fileOf({ parts }: Identity, method: Method): string {
  const digest = createHash('sha256').update(JSON.stringify([hostname(), ...parts]));
  return join(folder(), `${digest.digest('hex').slice(0, 32)}-${method}.json`);
}

/** The highest speed at which it has passed, or 0. A driver that keeps up with slow words may lump fast ones together. */
export async function provedBaud({ identity }: Adapter, method: Method): Promise<number> {
  if (!identity) return 0;
  try {
    const { baud } = JSON.parse(await readFile(fileOf(identity, method), 'utf8'));
    return Number.isInteger(baud) ? baud : 0;
  } catch {
    // A proof that cannot be read proves nothing.
    return 0;
  }
}

export async function keepProof(path: string, adapter: Adapter, method: Method, baud: number): Promise<void> {
  const { identity } = adapter;
  if (!identity || baud <= (await provedBaud(adapter, method))) return;
  // Only the speed is read back. The rest is for a person who looks in the folder.
  const text = `${JSON.stringify({ baud, method, port: path, identity: identity.parts }, null, 2)}\n`;
  await changing(path, async () => {
    await mkdir(folder(), { recursive: true, mode: 0o700 });
    await writeFile(fileOf(identity, method), text);
  });
}

/** After a failure by this method. That of untried mark and space is no reason to doubt even and odd. */
export async function dropProofs(path: string, adapter: Adapter, failed: Method): Promise<void> {
  const { identity, markSpace } = adapter;
  for (const method of failed === 'mark-space' && !markSpace ? [failed] : METHODS)
    if (identity && (await provedBaud(adapter, method)) > 0)
      await changing(path, () => rm(fileOf(identity, method), { force: true }));
}

async function changing(path: string, change: () => Promise<void>): Promise<void> {
  try {
    await change();
  } catch (cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    const advice = 'set XDG_STATE_HOME to a folder that can be written';
    throw new NineBitError('system', `${path}: the self-test's result was not kept (${reason}); ${advice}`, {
      cause,
    });
  }
}

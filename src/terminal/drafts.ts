// A file is written under another name until it is whole. Such a draft must not outlive a command that is stopped.
import { rmSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf } from '../core/bad-input.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** With its writer's process id; or hidden, as release 0.1.0 left them. */
const DRAFT = /^(?:pastimery-(\d+)-[\da-f]{8}\.unfinished|\.pastimery-[\da-f-]{36})$/;
/** A draft that has not grown for so long has no writer, though a new process may have its id. */
const ABANDONED_MS = 10 * 60 * 1000;

const open = new Set<string>();
const swept = new Set<string>();

/** `end` deletes the draft, unless it has been renamed. */
export async function beginDraft(folder: string): Promise<{ readonly path: string; end(): void }> {
  if (!swept.has(folder)) await sweep(folder);
  const path = join(folder, `pastimery-${process.pid}-${crypto.randomUUID().slice(0, 8)}.unfinished`);
  if (open.size === 0) for (const signal of SIGNALS) process.on(signal, stop);
  open.add(path);
  return { path, end: () => end(path) };
}

function end(path: string): void {
  open.delete(path);
  if (open.size === 0) for (const signal of SIGNALS) process.off(signal, stop);
  try {
    rmSync(path, { force: true });
  } catch {
    // The failure that left it there is the one to report.
  }
}

function stop(signal: NodeJS.Signals): void {
  for (const path of open) end(path);
  process.kill(process.pid, signal);
}

/** Nothing can be done at a power cut or a SIGKILL, so the next command that writes there clears up. */
async function sweep(folder: string): Promise<void> {
  swept.add(folder);
  for (const name of await readdir(folder).catch(() => [])) {
    const [isDraft, pid] = DRAFT.exec(name) ?? [];
    if (!isDraft) continue;
    const path = join(folder, name);
    const writtenAt = (await stat(path).catch(() => undefined))?.mtimeMs ?? Infinity;
    if (Date.now() - writtenAt > ABANDONED_MS || (pid !== undefined && !isRunning(Number(pid))))
      await rm(path, { force: true }).catch(() => {});
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) !== 'ESRCH';
  }
}

// Reading and writing the files that a command names. Errors name the file.
import { createReadStream } from 'node:fs';
import { access, constants, mkdir, open, realpath, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { about, BadInput, checkSize, codeOf } from '../core/bad-input.ts';
import { beginDraft } from './drafts.ts';

/** The failures that the user can mend by naming another path. */
const PATH_FAULTS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EEXIST', 'it is a file, not a folder'],
  ['ENOTDIR', 'part of the path is not a folder'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['ELOOP', 'its links go round in a circle'],
  ['ENXIO', 'it is not a file'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
]);

const DISK_FAULTS = new Map([
  ['ENOSPC', 'the disk is full'],
  ['EDQUOT', 'the disk is full'],
  ['EFBIG', 'the disk does not take so large a file'],
  ['EIO', 'the disk or the device has failed'],
]);

export function nameOf(file: string): string {
  return file === '-' ? 'standard input' : file;
}

/** Puts the file's name before a `BadInput`, or before a failure of the system's in plain words. */
export function aboutFile(file: string, error: unknown): unknown {
  const name = nameOf(file) || '""';
  const [ofPath, ofDisk] = [PATH_FAULTS.get(codeOf(error)), DISK_FAULTS.get(codeOf(error))];
  return ofDisk ? new Error(`${name}: ${ofDisk}`) : about(name, [], ofPath ? new BadInput(ofPath) : error);
}

/** `-` is standard input. */
export function streamOf(file: string): AsyncIterable<Buffer> {
  if (file !== '-') return createReadStream(file);
  if (process.stdin.destroyed || process.stdin.readableEnded) throw new BadInput('it can be read only once');
  return process.stdin;
}

/** Hands a file's bytes to `read`. It stops at the limit, so an endless file cannot fill the memory. */
export async function readUserFile<T>(
  file: string,
  limit: number,
  read: (bytes: Uint8Array) => T | Promise<T>,
): Promise<T> {
  try {
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of streamOf(file)) {
      checkSize((size += chunk.length), limit);
      chunks.push(chunk);
    }
    return await read(Buffer.concat(chunks));
  } catch (error) {
    throw aboutFile(file, error);
  }
}

/** The first bytes, by which a file's kind is told. Undefined if there is no ordinary file of that name. */
export async function startOf(file: string, length: number): Promise<Buffer | undefined> {
  if (!(await stat(file).catch(() => undefined))?.isFile()) return undefined;
  return Buffer.concat(await createReadStream(file, { end: length - 1 }).toArray());
}

/** `name` is what an error calls it. */
export async function provideFolder(folder: string, name: string, mode = 0o777): Promise<void> {
  try {
    if (folder === '') throw new BadInput('it needs the name of a folder');
    await mkdir(folder, { recursive: true, mode });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw aboutFile(name, error);
  }
}

/** Where a file would be written, past any link, and the permissions of one that is there. Ask before slow work. */
export async function checkOutput(file: string): Promise<{ path: string; mode: number | undefined }> {
  if (file === '-' || file === '') throw new BadInput('the output must be a file with a name');
  const path = await realpath(file).catch(() => file);
  const earlier = await stat(path).catch(() => undefined);
  try {
    if (earlier && !earlier.isFile()) throw new BadInput('it is a folder or a device, not a file');
    // A new file takes the old one's place, which would otherwise get past its being read-only.
    if (earlier) await access(path, constants.W_OK);
    await access(`${dirname(path)}/.`, constants.W_OK);
    return { path, mode: earlier?.mode };
  } catch (error) {
    throw aboutFile(file, codeOf(error) === 'ENOENT' ? new BadInput('there is no such folder') : error);
  }
}

type Manner = {
  /** By default, those of the file that it replaces. */
  readonly mode?: number;
  /** False for one of thousands, which would each wait for the disk. */
  readonly durable?: boolean;
};

/** The file ends up either as it was or whole. A link to it stays a link. */
export async function writeWhole(
  file: string,
  content: string | Uint8Array | AsyncIterable<Uint8Array>,
  { durable = true, ...manner }: Manner = {},
): Promise<void> {
  const { path, mode } = { ...(await checkOutput(file)), ...manner };
  const draft = await beginDraft(dirname(path));
  try {
    const handle = await open(draft.path, 'wx', mode);
    try {
      if (mode !== undefined) await handle.chmod(mode);
      await writeFile(handle, content);
      if (durable) await handle.sync();
    } finally {
      await handle.close();
    }
    await rename(draft.path, path);
  } catch (error) {
    throw aboutFile(file, error);
  } finally {
    draft.end();
  }
  // Not every system can do this for a folder.
  if (durable) await flush(dirname(path)).catch(() => {});
}

async function flush(folder: string): Promise<void> {
  const handle = await open(folder);
  try {
    await handle.sync();
  } finally {
    await handle.close();
  }
}

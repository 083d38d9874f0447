import { createReadStream } from 'node:fs';
import { access, constants, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { BadInput, codeOf } from '../core/bad-input.ts';
import { checkSize } from '../core/json-file.ts';

/** The failures that the user can mend by naming another path. */
const PATH_FAULTS = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder, not a file'],
  ['EEXIST', 'it is a file, not a folder'],
  ['ENOTDIR', 'part of the path is not a folder'],
  ['ENAMETOOLONG', 'the name is too long'],
  ['EACCES', 'permission is denied'],
  ['EPERM', 'permission is denied'],
  ['EROFS', 'the disk is read-only'],
]);

export function explained(error: unknown): unknown {
  const fault = PATH_FAULTS.get(codeOf(error));
  return fault ? new BadInput(fault) : error;
}

/** `-` is standard input. It stops at the limit, so an endless file cannot fill the memory. */
export async function readUserFile(file: string, limit: number): Promise<Uint8Array> {
  const source: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of source) {
      checkSize((size += chunk.length), limit);
      chunks.push(chunk);
    }
  } catch (error) {
    throw explained(error);
  }
  return Buffer.concat(chunks);
}

export async function provideFolder(folder: string, mode = 0o777): Promise<void> {
  try {
    await mkdir(folder, { recursive: true, mode });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw explained(error);
  }
}

/** A failure leaves no half-written file. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const draft = `${path}.${process.pid}.part`;
  try {
    await writeFile(draft, text);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}

// A club's files hold dice keys, private maps and the hashes of secrets, so each is its user's alone.
import { chmodSync, writeFileSync } from 'node:fs';
import { codeOf } from '../../../core/bad-input.ts';

export const PRIVATE_FILE = 0o600;
export const PRIVATE_FOLDER = 0o700;

/** A file that is missing, or someone else's, or on a disk that is read-only or has no permissions. */
const CANNOT_CHANGE = /^(ENOENT|EPERM|EROFS|ENOTSUP|ENOSYS)$/;

export function restrict(path: string, mode: number): void {
  try {
    chmodSync(path, mode);
  } catch (error) {
    if (!CANNOT_CHANGE.test(codeOf(error))) throw error;
  }
}

/** Call it before SQLite opens the file, which would make it for all to read. Its logs then take after it. */
export function providePrivateDatabase(file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: PRIVATE_FILE });
  } catch (error) {
    if (codeOf(error) !== 'EEXIST') throw error;
  }
  for (const suffix of ['', '-wal', '-shm']) restrict(file + suffix, PRIVATE_FILE);
}

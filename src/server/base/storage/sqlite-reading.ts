// SQLite keeps two more files beside a database in WAL mode, and cannot read one in a folder where it may not make them.
import {
  accessSync,
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  mkdtempSync,
  rmSync,
  statSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { PRIVATE_FILE } from './private-files.ts';

/** Changes nothing, and works on a read-only disk too. */
export function openToRead(file: string): Sqlite.Database {
  const sqlite = existsSync(`${file}-shm`) || isWritable(dirname(file)) ? new Sqlite(file) : openCopy(file);
  sqlite.pragma('query_only = ON');
  return sqlite;
}

function isWritable(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK);
    return true;
  } catch {
    return false;
  }
}

/** With no index beside it, nobody has the database open. */
function openCopy(file: string): Sqlite.Database {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
  const [copy, { mtimeMs }] = [join(folder, 'copy'), statSync(file)];
  try {
    for (const suffix of ['', '-wal']) {
      if (!existsSync(file + suffix)) continue;
      copyFileSync(file + suffix, copy + suffix);
      chmodSync(copy + suffix, PRIVATE_FILE);
    }
    if (statSync(file).mtimeMs !== mtimeMs) throw new Error('it changed while it was read. Try again');
    const sqlite = new Sqlite(copy);
    // As one open file, it needs its name no longer, and so nothing is left if this process is killed.
    sqlite.pragma('journal_mode = OFF');
    return sqlite;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

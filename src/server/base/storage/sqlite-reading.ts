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
import { PRIVATE_FILE } from './private-files.ts';
import { openSqlite, type Sqlite } from './sqlite-binding.ts';

/** Changes nothing, and works on a read-only disk too. */
export function openToRead(file: string): Sqlite {
  const sqlite = existsSync(`${file}-shm`) || isWritable(dirname(file)) ? openSqlite(file) : openCopy(file);
  sqlite.exec('pragma query_only = ON');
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
function openCopy(file: string): Sqlite {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
  const [copy, { mtimeMs }] = [join(folder, 'copy'), statSync(file)];
  try {
    for (const suffix of ['', '-wal']) {
      if (!existsSync(file + suffix)) continue;
      copyFileSync(file + suffix, copy + suffix);
      chmodSync(copy + suffix, PRIVATE_FILE);
    }
    if (statSync(file).mtimeMs !== mtimeMs) throw new Error('it changed while it was read. Try again');
    const sqlite = openSqlite(copy);
    // As one open file, it needs its name no longer, and so nothing is left if this process is killed.
    sqlite.exec('pragma journal_mode = MEMORY');
    return sqlite;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

// SQLite has no notifications, and no locks but those on whole files. So each process locks a file of its own, which
// the system lets go when it dies, and they all share a scratch database of notices and claims.
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { ChannelListener, Channel } from './engine.ts';
import { PRIVATE_FOLDER, providePrivateDatabase, restrict } from './private-files.ts';
import { openSqlite, type Sqlite } from './sqlite-binding.ts';
import { isLockedOut } from './trouble.ts';

/** Usually there is one process and nothing to hear, so it looks often only while others are talking. */
const LOOK_MS = { talking: 10, quiet: 200 };
const TALKING_MS = 5000;
const NOTICE_MS = 30_000;

export function connectThroughFolder(folder: string, listener: ChannelListener): Channel {
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
  restrict(folder, PRIVATE_FOLDER);
  const me = `${randomUUID()}.lock`;
  let [held, scratch]: (Sqlite | undefined)[] = [];
  const leave = (): void => {
    for (const sqlite of [held, scratch]) if (sqlite?.isOpen) sqlite.close();
    rmSync(join(folder, me), { force: true });
  };
  try {
    for (const name of [me, 'notices.sqlite']) providePrivateDatabase(join(folder, name));
    held = openSqlite(join(folder, me));
    held.exec('pragma journal_mode = MEMORY; begin exclusive');
    scratch = openSqlite(join(folder, 'notices.sqlite'));
    return channelThrough(scratch, folder, me, listener, leave);
  } catch (error) {
    // While the disk is full this is tried twice a second, so it must leave nothing behind.
    leave();
    throw error;
  }
}

function channelThrough(
  scratch: Sqlite,
  folder: string,
  me: string,
  listener: ChannelListener,
  leave: () => void,
): Channel {
  const others = (): string[] => readdirSync(folder).filter((name) => name.endsWith('.lock') && name !== me);
  const isAlive = (name: string): boolean => isLocked(join(folder, name));

  scratch.exec('pragma journal_mode = WAL');
  scratch.exec('pragma secure_delete = ON');
  scratch.exec(`
    create table if not exists notices (number integer primary key autoincrement, sender, at, text);
    create table if not exists claims (key text primary key, holder)`);
  const post = scratch.prepare('insert into notices (sender, at, text) values (?, ?, ?)');
  const prune = scratch.prepare('delete from notices where at < ?');
  const since = scratch.prepare('select number, sender, text from notices where number > ? order by number');
  const holderOf = scratch.prepare('select holder from claims where key = ?');
  const take = scratch.prepare('replace into claims values (?, ?)');
  const letGo = scratch.prepare('delete from claims where key = ? and holder = ?');
  const letGoAll = scratch.prepare('delete from claims where holder = ?');
  const claim = (key: string): boolean => {
    scratch.exec('begin immediate');
    try {
      const holder: string | undefined = holderOf.get(key)?.holder;
      const isFree = holder === undefined || holder === me || !isAlive(holder);
      if (isFree) take.run(key, me);
      scratch.exec('commit');
      return isFree;
    } finally {
      if (scratch.isTransaction) scratch.exec('rollback');
    }
  };

  // A very new file may be about to be locked.
  for (const name of others()) {
    const madeAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - madeAt < NOTICE_MS || isAlive(name)) continue;
    letGoAll.run(name);
    rmSync(join(folder, name), { force: true });
  }

  let last: number = scratch.prepare('select max(number) as last from notices').get().last ?? 0;
  let [heardAt, prunedAt] = [0, 0];
  // They hold names and map edits, which may since have been deleted.
  const clearOldNotices = (): void => {
    prunedAt = Date.now();
    prune.run(prunedAt - NOTICE_MS);
    scratch.exec('pragma wal_checkpoint(TRUNCATE)');
  };
  const look = (): void => {
    try {
      for (const { number, sender, text } of since.all(last)) {
        last = number;
        if (sender === me) continue;
        heardAt = Date.now();
        listener.hear(text);
      }
      if (Date.now() - prunedAt > NOTICE_MS) clearOldNotices();
      timer = setTimeout(look, Date.now() - heardAt < TALKING_MS ? LOOK_MS.talking : LOOK_MS.quiet);
    } catch (error) {
      listener.broken(error);
    }
  };
  let timer = setTimeout(look);

  return {
    async send(text) {
      // A process that comes later hears only what is sent after that.
      if (others().length > 0) post.run(me, Date.now(), text);
    },
    claim: async (key) => claim(key),
    release: async (key) => void letGo.run(key, me),
    isAlone: async () => !others().some(isAlive),
    async close() {
      clearTimeout(timer);
      try {
        letGoAll.run(me);
      } finally {
        leave();
      }
    },
  };
}

/** Its owner shuts out even readers. Opening it only to read does not make a file that has just gone. */
function isLocked(file: string): boolean {
  let sqlite: Sqlite | undefined;
  try {
    sqlite = openSqlite(file, { readOnly: true, timeout: 0 });
    sqlite.exec('pragma schema_version');
    return false;
  } catch (error) {
    return isLockedOut(error);
  } finally {
    sqlite?.close();
  }
}

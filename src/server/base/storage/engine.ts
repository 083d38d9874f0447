import type { Dialect } from 'kysely';
import type { Queries } from './schema.ts';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly dialect: Dialect;
  /** Where `dialect` has only one connection, this gives writes another. */
  readonly writeDialect?: Dialect;
  /** For columns. `text` sorts by its bytes, whatever the database's locale. */
  readonly types: { readonly bytes: string; readonly text: string };
  tableNames(queries: Queries): Promise<string[]>;
  /** For so many rows that building a query would cost more than running it. No text may hold NUL. */
  insertMany(
    queries: Queries,
    table: string,
    columns: readonly string[],
    cellsRowByRow: readonly (string | number | null)[],
    parent?: Parent,
  ): Promise<void>;
  /** What the database takes on its disk. */
  bytes(queries: Queries): Promise<number>;
  space(queries: Queries): Promise<Space>;
  /** Absent where the database's files are not ours to touch. */
  readonly files?: DatabaseFiles;
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(transaction: Queries): Promise<void>;
  connect(listener: ChannelListener): Promise<Channel>;
}

/** Stands in for a foreign key whose index would cost too much: a row is left out unless `column` is a `key` in `table`. */
type Parent = { readonly column: string; readonly table: string; readonly key: string };

/** The folders that the database writes in, if they are on this machine, and what it has freed in its own files. */
export type Space = { readonly folders: readonly string[]; readonly reusableBytes: number };

interface DatabaseFiles {
  bytes(): number;
  /** The log holds each page as it was before every change. False if a reader is in the way for now. */
  emptyLog(database: Queries): Promise<boolean>;
  /** A row that has moved to another page may leave a copy in the free space of the first. */
  rewrite(database: Queries): Promise<void>;
}

/** A process's link to the others that use the database. All that it holds is let go when it dies. */
export interface Channel {
  /** Reaches every other process, in order. */
  send(text: string): Promise<void>;
  /** Resolves to false if another process holds the key. */
  claim(key: string): Promise<boolean>;
  release(key: string): Promise<void>;
  isAlone(): Promise<boolean>;
  close(): Promise<void>;
}

export interface ChannelListener {
  hear(text: string): void;
  /** The channel is dead, and its claims are gone. */
  broken(error: unknown): void;
}

import type { Dialect } from 'kysely';
import type { Queries } from './schema.ts';

/** All that differs between SQLite and PostgreSQL. */
export interface Engine {
  readonly dialect: Dialect;
  readonly types: { readonly bytes: string };
  /** Keeps other processes from migrating until the transaction ends. */
  lockSchema(transaction: Queries): Promise<void>;
  connect(ear: Ear): Promise<Line>;
}

/** A process's link to the others that use the database. All that it holds is let go when it dies. */
export interface Line {
  /** Reaches every other process, in order. */
  send(text: string): Promise<void>;
  /** Resolves to false if another process holds the key. */
  claim(key: string): Promise<boolean>;
  release(key: string): Promise<void>;
  isAlone(): Promise<boolean>;
  close(): Promise<void>;
}

export interface Ear {
  hear(text: string): void;
  /** The line is dead, and its claims are gone. */
  broken(error: unknown): void;
}

import { codeOf } from '../../core/bad-input.ts';

/** The part of a structured logger that the server's parts use. */
export interface Log {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** SQLite's codes, and PostgreSQL's. */
const FULL = /^(SQLITE_FULL|ENOSPC|53100)$/;
const OUT_OF_SERVICE = /^(SQLITE_(IOERR|BUSY|CANTOPEN|READONLY)|ECONN|EPIPE$|ETIMEDOUT$|(08|53|57|58)\w{3}$)/;
const REPEATED = /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)|23505)$/;
const ORPHANED = /^(SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/;

/** The database cannot be used just now. Nothing is wrong with the request, which may be made again. */
export class Unavailable extends Error {
  constructor(cause: unknown) {
    const why = FULL.test(codeOf(cause)) ? 'the server’s disk is full' : 'the server cannot use its database';
    super(`${why}. Try again later`, { cause });
  }

  static because(error: unknown): Unavailable {
    return error instanceof Unavailable ? error : new Unavailable(error);
  }
}

export function isOutage(error: unknown): boolean {
  const code = codeOf(error);
  // The PostgreSQL driver gives no code to a connection that ends or never comes.
  const isCutOff =
    error instanceof Error && /connection|timeout/i.test(error.message) && error.name === 'Error';
  return error instanceof Unavailable || FULL.test(code) || OUT_OF_SERVICE.test(code) || (isCutOff && !code);
}

/** PostgreSQL has rolled one of two processes back, so that the other can go on. */
export function isDeadlock(error: unknown): boolean {
  return codeOf(error) === '40P01';
}

export function isRepeatedKey(error: unknown): boolean {
  return REPEATED.test(codeOf(error));
}

/** What a new row refers to has just been deleted. */
export function isOrphan(error: unknown): boolean {
  return ORPHANED.test(codeOf(error));
}

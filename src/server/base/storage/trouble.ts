import { codeOf, PhrasedError } from '../../../core/bad-input.ts';
import { type Phrase, phrase } from '../../../core/language.ts';

/** The part of a structured logger that the server's parts use. */
export interface Log {
  info(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

/** See https://sqlite.org/rescode.html. The low byte of a number is its family. */
const SQLITE_CODES: Readonly<Record<number, string>> = {
  5: 'SQLITE_BUSY',
  8: 'SQLITE_READONLY',
  10: 'SQLITE_IOERR',
  13: 'SQLITE_FULL',
  14: 'SQLITE_CANTOPEN',
  787: 'SQLITE_CONSTRAINT_FOREIGNKEY',
  1555: 'SQLITE_CONSTRAINT_PRIMARYKEY',
  2067: 'SQLITE_CONSTRAINT_UNIQUE',
};

/** SQLite's binding gives all its errors one `code`, and tells them apart by number. */
function databaseCodeOf(error: unknown): string {
  const number = error instanceof Error && 'errcode' in error ? Number(error.errcode) : 0;
  return SQLITE_CODES[number] ?? SQLITE_CODES[number & 0xff] ?? codeOf(error);
}

/** SQLite's codes, and PostgreSQL's. */
const FULL = /^(SQLITE_FULL|ENOSPC|53100)$/;
const READ_ONLY = /^(SQLITE_READONLY|EROFS$|25006$|42501$)/;
const OUT_OF_SERVICE = /^(SQLITE_(IOERR|BUSY|CANTOPEN)|ECONN|EPIPE$|ETIMEDOUT$|(08|53|57|58)\w{3}$)/;
const REPEATED = /^(SQLITE_CONSTRAINT_(PRIMARYKEY|UNIQUE)|23505)$/;
const ORPHANED = /^(SQLITE_CONSTRAINT_FOREIGNKEY|23503)$/;

/** The database cannot be used just now. Nothing is wrong with the request, which may be made again. */
export class Unavailable extends PhrasedError {
  constructor(cause: unknown) {
    super(whyUnavailable(cause));
    this.cause = cause;
  }

  static because(error: unknown): Unavailable {
    return error instanceof Unavailable ? error : new Unavailable(error);
  }
}

function whyUnavailable(cause: unknown): Phrase {
  if (FULL.test(databaseCodeOf(cause))) return phrase('the server’s disk is full. Try again later');
  return isReadOnly(cause)
    ? phrase('the server’s database is read-only. Try again later')
    : phrase('the server cannot use its database. Try again later');
}

export function isReadOnly(error: unknown): boolean {
  return READ_ONLY.test(databaseCodeOf(error));
}

export function isOutage(error: unknown): boolean {
  const code = databaseCodeOf(error);
  // The PostgreSQL driver gives no code to a connection that ends or never comes.
  const isCutOff =
    error instanceof Error && /connection|timeout/i.test(error.message) && error.name === 'Error';
  const isListed = [FULL, READ_ONLY, OUT_OF_SERVICE].some((codes) => codes.test(code));
  return error instanceof Unavailable || isListed || (isCutOff && !code);
}

/** Another connection holds SQLite's lock on the file. */
export function isLockedOut(error: unknown): boolean {
  return databaseCodeOf(error) === 'SQLITE_BUSY';
}

/** PostgreSQL has rolled one of two processes back, so that the other can go on. */
export function isDeadlock(error: unknown): boolean {
  return databaseCodeOf(error) === '40P01';
}

export function isRepeatedKey(error: unknown): boolean {
  return REPEATED.test(databaseCodeOf(error));
}

/** What a new row refers to has just been deleted. */
export function isOrphan(error: unknown): boolean {
  return ORPHANED.test(databaseCodeOf(error));
}

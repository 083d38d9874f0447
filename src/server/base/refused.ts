import { PhrasedError } from '../../core/bad-input.ts';
import type { Phrase } from '../../core/language.ts';

/** A request that will not be met. Its message is for whoever made it. */
export class Refused extends PhrasedError {
  readonly statusCode: number;

  constructor(statusCode: number, message: string | Phrase) {
    super(message);
    this.statusCode = statusCode;
  }
}

export function found<T>(thing: T | undefined, what: string): T {
  if (thing === undefined) throw new Refused(404, `there is no such ${what}`);
  return thing;
}

/** Nothing is wrong with the request, which may be made again in a while. */
export function isBusy(error: unknown): boolean {
  return error instanceof Refused && (error.statusCode === 429 || error.statusCode === 503);
}

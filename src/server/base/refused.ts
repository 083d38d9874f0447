import { PhrasedError } from '../../core/bad-input.ts';
import { phrase, type Phrase } from '../../core/language.ts';

/** A request that will not be met. Its message is for whoever made it. */
export class Refused extends PhrasedError {
  readonly statusCode: number;

  constructor(statusCode: number, message: string | Phrase) {
    super(message);
    this.statusCode = statusCode;
  }
}

const MISSING = {
  image: phrase('there is no such image'),
  level: phrase('there is no such level'),
  'level of yours': phrase('there is no such level of yours'),
  'level waiting': phrase('there is no such level waiting'),
  link: phrase('there is no such link'),
  'map on this server': phrase('there is no such map on this server'),
  match: phrase('there is no such match'),
  message: phrase('there is no such message'),
  picture: phrase('there is no such picture'),
  player: phrase('there is no such player'),
  race: phrase('there is no such race'),
  recording: phrase('there is no such recording'),
  'recording of yours': phrase('there is no such recording of yours'),
  series: phrase('there is no such series'),
};

export function found<T>(thing: T | undefined, what: keyof typeof MISSING): T {
  if (thing === undefined) throw new Refused(404, MISSING[what]);
  return thing;
}

/** Nothing is wrong with the request, which may be made again in a while. */
export function isBusy(error: unknown): boolean {
  return error instanceof Refused && (error.statusCode === 429 || error.statusCode === 503);
}

import * as z from 'zod/mini';
import { json, moment, person } from './fields.ts';
import { recording } from './scores.ts';

export const publication = z.object({
  /** A play of the level that wins it. In a game of turns, any finished play will do. */
  recording,
  /** The high-score table of the level that this one was remixed from. */
  remixOf: z.exactOptional(z.string().check(z.maxLength(200))),
});

export const libraryLevel = z.object({
  id: z.string(),
  game: z.string(),
  table: z.string(),
  level: json,
  maker: person,
  /** Null too if the original is not in the library. */
  remixOf: z.nullable(z.object({ id: z.string(), name: z.string(), maker: person })),
  plays: z.number(),
  publishedAt: moment,
  /** It is not in the library until the host approves it. */
  isWaiting: z.exactOptional(z.literal(true)),
});
export type LibraryLevel = z.infer<typeof libraryLevel>;

export const libraryList = z.object({ levels: z.array(libraryLevel), more: z.boolean() });
export type LibraryList = z.infer<typeof libraryList>;

/** A page of this site with its fragment, so that a short link can lead nowhere else. */
export const linkTarget = z.object({
  target: z.string().check(z.maxLength(60_100), z.regex(/^[a-z]+(\/[\w-]+)?#[\w.=&-]+$/)),
});

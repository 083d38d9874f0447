import * as z from 'zod/mini';
import { json, moment, person } from './fields.ts';

/** `core`'s `parseRecording` is the judge. This only describes it. */
export const recording = z.object({
  format: z.number(),
  game: z.string(),
  version: z.number(),
  setup: json,
  log: z.array(z.tuple([z.number(), z.number(), json])),
  until: z.number(),
  assisted: z.boolean(),
});

/** Replayed: the moves are legal. Refereed: the server also dealt and timed it. */
export const proof = z.enum(['replayed', 'refereed']);
export type Proof = z.infer<typeof proof>;

export const feat = z.object({
  ms: z.number(),
  score: z.number(),
  rank: z.nullable(z.array(z.number())),
  tally: z.exactOptional(z.record(z.string(), z.number())),
});
export type Feat = z.infer<typeof feat>;

const entry = z.object({
  /** From 1. */
  place: z.number(),
  /** The id of its recording. */
  recording: z.string(),
  /** More than one if they played together. */
  players: z.array(person),
  feat,
  at: moment,
  /** In a sum, the bests that were added up. `recording` is then that of the last. */
  parts: z.exactOptional(z.array(z.object({ table: z.string(), recording: z.string(), feat, at: moment }))),
});
export type ScoreEntry = z.infer<typeof entry>;

export const scoreTable = z.object({
  /** Each player's best. */
  entries: z.array(entry),
  /** The asker's own, wherever it stands. */
  mine: z.nullable(entry),
  players: z.number(),
});
export type ScoreTable = z.infer<typeof scoreTable>;

export const tableList = z.object({
  /** The busiest first. */
  tables: z.array(z.object({ table: z.string(), replayed: z.number(), refereed: z.number() })),
  /** What `by` may be. */
  rankings: z.array(z.string()),
  /** Tables that add up each player's bests in others. */
  sums: z.array(z.object({ table: z.string(), parts: z.array(z.string()) })),
});
export type TableList = z.infer<typeof tableList>;

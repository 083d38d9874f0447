import * as z from 'zod/mini';
import type { Json } from '../../../core/json.ts';
import { date, gameData, gameId, parser, storedId } from '../../../core/parser.ts';

/** One of the player's own levels. A `draft` is a designer's working copy, saved after every edit. */
export type StoredLevel = {
  readonly id: string;
  readonly game: string;
  readonly draft: boolean;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly level: Json;
  /** The high-score table of the level that it was remixed from, which is how the library gives credit. */
  readonly remixOf?: string;
};

/** Only the game can check the level itself. */
export const parseStoredLevel: (raw: unknown) => StoredLevel = parser(
  z.object({
    id: storedId,
    game: gameId,
    draft: z.boolean(),
    savedAt: date,
    level: gameData,
    remixOf: z.exactOptional(z.string()),
  }),
);

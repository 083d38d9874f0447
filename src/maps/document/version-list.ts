// The `versions` records. A map keeps its whole history, so a version is only a name for some clocks.
import * as z from 'zod/mini';
import { date } from '../../core/parser.ts';
import { isVisible } from '../../core/words.ts';
import { type Clocks, parseClocks } from './clocks.ts';
import type { HexMap } from './hex-map.ts';
import { UNNAMED } from './variant-list.ts';

export const VERSIONS = 'versions';

export type Version = {
  readonly id: string;
  readonly name: string;
  /** By its author's clock, in milliseconds since 1970. */
  readonly at: number;
  readonly author: string | undefined;
  readonly clocks: Clocks;
};

/** A record has an `author` only if it was written out again, so that its writer is no longer who named it. */
const record = z.object({ name: z.string(), at: date, clocks: z.string(), author: z.optional(z.string()) });

/** The latest first. */
export function versionsOf(map: HexMap): Version[] {
  return [...map.doc.getMap(VERSIONS)]
    .flatMap(([id, value]) => {
      const { data } = record.safeParse(value);
      const clocks = parseClocks(data?.clocks);
      if (!data || !clocks) return [];
      const name = isVisible(data.name) ? data.name : UNNAMED;
      return { ...data, id, name, clocks, author: data.author ?? map.rivals(VERSIONS, id)[0]?.author };
    })
    .toSorted((a, b) => b.at - a.at || (a.id < b.id ? -1 : 1));
}

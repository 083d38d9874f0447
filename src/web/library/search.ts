import { BadInput } from '../../core/bad-input.ts';
import type { LibraryList } from '../../protocol/library.ts';
import { ask } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import type { Site } from '../base/site.ts';
import { checkLevel, type Published } from './published.ts';

export const LONGEST_SEARCH = 100;
/** A search waits for a lull in the typing. */
export const LULL_MS = 200;

export type Query = {
  readonly game: string;
  readonly search: string;
  readonly order: 'new' | 'popular' | 'mine';
};
/** `fetched` includes those that this release cannot show. */
export type Found = {
  readonly query: Query;
  readonly levels: readonly Published[];
  readonly fetched: number;
  readonly more: boolean;
};

export async function fetchMore(site: Site, { query, levels, fetched }: Omit<Found, 'more'>): Promise<Found> {
  const { game, search, order } = query;
  const asked = new URLSearchParams({
    search,
    skip: String(fetched),
    ...(game && { game }),
    ...(order === 'mine' ? { maker: profile.peek()?.id ?? 'nobody' } : { order }),
  });
  const page = await ask<LibraryList>('GET', `levels?${asked.toString()}`);
  // One published meanwhile pushes another from the last page to this.
  const fresh = page.levels.filter(({ id }) => !levels.some((known) => known.id === id));
  const checked = await Promise.all(
    fresh.map((level) =>
      checkLevel(site, level).catch((error: unknown) =>
        error instanceof BadInput ? [] : Promise.reject(error),
      ),
    ),
  );
  return {
    query,
    levels: [...levels, ...checked.flat()],
    fetched: fetched + page.levels.length,
    more: page.more,
  };
}

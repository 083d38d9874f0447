import { useLayoutEffect, useReducer, useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../core/bad-input.ts';
import type { LibraryList } from '../../protocol/library.ts';
import { sentence } from '../../ui/words.ts';
import { ask } from '../base/client/api.ts';
import { profile } from '../base/client/profile.ts';
import type { Site } from '../base/site.ts';
import { checkLevel, type Published } from './published.ts';

export type Query = {
  readonly game: string;
  readonly search: string;
  readonly order: 'new' | 'popular' | 'mine';
};
/** `fetched` includes those that this release cannot show. */
type Found = {
  readonly query: Query;
  readonly levels: readonly Published[];
  readonly fetched: number;
  readonly more: boolean;
};

type Search = {
  /** The last that came, which stays until the next has. */
  readonly found: Found | undefined;
  readonly fault: string | undefined;
  /** Fetches the next page, or the one that failed. */
  readonly goOn: () => void;
};

/** Another `query` object begins a new list. */
export function useLibrary(site: Site, query: Query): Search {
  const [found, setFound] = useState<Found>();
  const [fault, setFault] = useState<string>();
  const [asks, goOn] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    let isWanted = true;
    setFault(undefined);
    const isMore = found?.query === query;
    fetchMore(site, isMore ? found : { query, levels: [], fetched: 0 }).then(
      (more) => isWanted && setFound(more),
      (error: unknown) => isWanted && setFault(sentence(messageOf(error))),
    );
    return () => void (isWanted = false);
  }, [query, asks]);
  return { found, fault, goOn: () => goOn() };
}

async function fetchMore(site: Site, { query, levels, fetched }: Omit<Found, 'more'>): Promise<Found> {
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

import { useLayoutEffect, useState } from 'preact/hooks';
import type { PlayStore } from './play-store.ts';
import type { Summary } from './saved-play.ts';

/** The stored plays, the latest first, kept up to date. Undefined until they have been read. */
export function usePlays(store: PlayStore, game?: string): Summary[] | undefined {
  const [plays, setPlays] = useState<Summary[]>();
  const revision = store.revision.value;
  useLayoutEffect(() => void store.list(game).then(setPlays), [store, game, revision]);
  return plays;
}

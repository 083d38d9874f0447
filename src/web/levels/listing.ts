import type { Game } from '../../core/contract.ts';
import { type Json, sameJson } from '../../core/json.ts';
import type { LevelStore } from '../storage/level-store.ts';

export type Listed = {
  readonly id: string;
  readonly kind: 'built-in' | 'own' | 'draft';
  readonly level: Json;
};

/** Built-in levels first, then the player's, then those drafts that differ from all of them and from each other. */
export function listLevels(game: Game, store: LevelStore): Listed[] {
  const builtIn = Object.entries(game.levels).map(([id, level]): Listed => ({
    id,
    kind: 'built-in',
    level: game.parseLevel(level),
  }));
  const stored = store.list(game.id).flatMap(({ id, draft, level }): Listed[] => {
    try {
      return [{ id, kind: draft ? 'draft' : 'own', level: game.parseLevel(level) }];
    } catch {
      // It may be a later release's. It stays in the store, and in exports.
      return [];
    }
  });
  const kept = [...builtIn, ...stored.filter(({ kind }) => kind === 'own')];
  const known = new Set(kept.map(({ level }) => JSON.stringify(level)));
  const isNew = (text: string): boolean => !known.has(text) && Boolean(known.add(text));
  return [...kept, ...stored.filter(({ kind, level }) => kind === 'draft' && isNew(JSON.stringify(level)))];
}

/** Drafts that are mere copies go with it, or one of them would take its place in the list. */
export function deleteLevel(game: Game, store: LevelStore, { id, level }: Listed): void {
  for (const stored of store.list(game.id)) {
    if (stored.id === id || (stored.draft && sameJson(stored.level, level))) void store.remove(stored.id);
  }
}

import type { Game } from '../../../core/contract.ts';
import { type Json, sameJson } from '../../../core/json.ts';
import { seededRandom } from '../../../core/random.ts';
import type { LevelStore } from '../../base/storage/level-store.ts';
import { changeSettings, settings } from '../../base/storage/settings.ts';

export type Listed = {
  readonly id: string;
  readonly kind: 'built-in' | 'own' | 'draft';
  readonly level: Json;
};

/** Built-in levels first, then the player's, then those drafts that differ from all of them and from each other. */
export function listLevels(game: Game, store: LevelStore, omit?: ReadonlySet<string>): Listed[] {
  const builtIn = Object.keys(game.levels)
    .filter((id) => !omit?.has(id))
    .map((id): Listed => ({
      id,
      kind: 'built-in',
      level: game.parseLevel(game.levels[id]),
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

export function tableOfLevel(game: Game, level: Json): string {
  return game.tableOfLevel?.(level) ?? game.table(game.deal(level, seededRandom(0)));
}

/** Drafts that are mere copies go with it, or one of them would take its place in the list. */
export async function deleteLevel(game: Game, store: LevelStore, { id, level }: Listed): Promise<void> {
  await Promise.all([store.remove(id), retireLevel(game, store, level)]);
}

/** Clears away the copies of a level that has just been replaced or deleted. */
export async function retireLevel(game: Game, store: LevelStore, level: Json): Promise<void> {
  const copies = store.list(game.id).filter((stored) => stored.draft && sameJson(stored.level, level));
  await Promise.all(copies.map(({ id }) => store.remove(id)));
  if (!sameJson(settings.peek().levels[game.id], level)) return;
  const latest = await latestOf(game, store, level);
  changeSettings({ levels: { ...settings.peek().levels, [game.id]: latest } });
}

/** The level to deal for this one: what has replaced it, or the game's first if it has been deleted, or else itself. */
export async function latestOf(game: Game, store: LevelStore, level: Json): Promise<Json> {
  const id = await store.formerId(level);
  if (id === undefined) return level;
  await store.load(game.id);
  const kept = listLevels(game, store).filter(({ kind }) => kind !== 'draft');
  const twin = kept.find((listed) => sameJson(listed.level, level));
  return (twin ?? kept.find((listed) => listed.kind === 'own' && listed.id === id) ?? kept[0]!).level;
}

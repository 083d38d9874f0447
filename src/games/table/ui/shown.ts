// Scenes and lines are the same in every language. This is where they get the player's.
import { language, type Phrase, translated, worded } from '../../../core/language.ts';
import type { Line, OpenTable, Scene } from '../rules/scene.ts';
import type { Kind } from '../rules/table.ts';
import { needsTranslating, translatedPart } from '../tables/shown.ts';

/** The copies that are shown, which no longer have the description that they were known by. */
const translatedTables = new WeakSet<OpenTable>();
const lists = new WeakMap<readonly Kind[], readonly Kind[]>();

export function shownScene(scene: Scene): Scene {
  if (language === 'en') return scene;
  if (!needsTranslating(scene.table)) return { ...scene, kinds: scene.kinds.map(withStandIns) };
  const table = { ...translatedPart(scene.table), setup: translated(scene.table.setup) };
  translatedTables.add(table);
  return { ...scene, table, kinds: translatedPart(scene.kinds) };
}

/** On any table, the names of masked and face-down pieces are ours. */
function withStandIns(kinds: readonly Kind[]): readonly Kind[] {
  if (!lists.has(kinds))
    lists.set(
      kinds,
      kinds.map((kind) => (kind.id.startsWith('?') ? { ...kind, name: translated(kind.name) } : kind)),
    );
  return lists.get(kinds)!;
}

export function lineText(table: OpenTable, { told }: Line): string {
  return worded(language === 'en' ? told : withNamesShown(told, translatedTables.has(table)));
}

function withNamesShown({ code, values = {} }: Phrase, isBuiltIn: boolean): Phrase {
  const entries = Object.entries(values).map(([name, value]) => {
    if (typeof value === 'object') return [name, withNamesShown(value, isBuiltIn)];
    if (typeof value !== 'string') return [name, value];
    return [name, inOwnOrder(isBuiltIn && name !== 'text' ? translated(value) : value)];
  });
  return { code, values: Object.fromEntries(entries) };
}

/** In a sentence that runs from the right, the figures 4-3 would read as 3-4, and the cell 1A as A1. */
export function inOwnOrder(name: string): string {
  return language !== 'en' && /^\d+\D/.test(name) ? `\u2068${name}\u2069` : name;
}

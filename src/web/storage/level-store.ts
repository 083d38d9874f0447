import { signal } from '@preact/signals';
import { digest } from '../../core/digest.ts';
import { sameJson } from '../../core/json.ts';
import { parseStoredLevel, type StoredLevel } from './stored-level.ts';

/** The 1 is the format version. A key of another version is left alone. */
const PREFIX = 'pastimery.level.1.';

/**
 * The player's levels and drafts. They are small, and localStorage answers at once, so an edit is safe even if the
 * tab closes in the same instant. When it fails they are held in memory, so that they can still be exported.
 */
export class LevelStore {
  /** What to tell the player while levels are not being saved. */
  readonly trouble = signal<string>();
  /** Grows whenever any tab changes what is stored. */
  readonly revision = signal(0);
  readonly #unsaved = new Map<string, StoredLevel>();

  constructor() {
    addEventListener('storage', ({ key }) => key?.startsWith(PREFIX) && this.revision.value++);
  }

  /** The latest first. */
  all(game?: string): StoredLevel[] {
    const ids = new Set([...this.#unsaved.keys(), ...storedIds()]);
    return [...ids]
      .flatMap((id) => this.get(id) ?? [])
      .filter((stored) => game === undefined || stored.game === game)
      .toSorted((a, b) => b.savedAt - a.savedAt);
  }

  get(id: string): StoredLevel | undefined {
    try {
      return this.#unsaved.get(id) ?? parseStoredLevel(JSON.parse(localStorage.getItem(PREFIX + id) ?? ''));
    } catch {
      return undefined;
    }
  }

  /** Returns whether it reached storage. */
  put(stored: StoredLevel): boolean {
    try {
      localStorage.setItem(PREFIX + stored.id, JSON.stringify(stored));
      this.#unsaved.delete(stored.id);
    } catch {
      this.#unsaved.set(stored.id, stored);
    }
    this.#changed();
    return !this.#unsaved.has(stored.id);
  }

  remove(id: string): void {
    this.#unsaved.delete(id);
    if (storedIds().includes(id)) localStorage.removeItem(PREFIX + id);
    this.#changed();
  }

  /** Adds imported levels and overwrites none. Returns how many were new. */
  merge(incoming: readonly StoredLevel[]): number {
    let added = 0;
    for (const stored of incoming) {
      // The other copy's id follows from its content, so importing the same file again adds nothing.
      const ids = [stored.id, digest([stored.id, stored.level])];
      if (ids.some((id) => sameJson(this.get(id)?.level, stored.level))) continue;
      this.put({ ...stored, id: ids.find((id) => !this.get(id)) ?? digest([ids, Date.now()]) });
      added++;
    }
    return added;
  }

  #changed(): void {
    const trouble = 'Your levels are not being saved: storage is full or blocked. Export to keep them.';
    this.trouble.value = this.#unsaved.size > 0 ? trouble : undefined;
    this.revision.value++;
  }
}

export function storedIds(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? key.slice(PREFIX.length) : [],
    );
  } catch {
    return [];
  }
}

import type { SavedPlay } from '../../base/storage/saved-play.ts';
import type { StoredLevel } from '../../base/storage/stored-level.ts';

/** This device's belongings of one kind. */
export interface Holder<Item> {
  /** The print of each, by its key. Undefined while storage fails, since nothing may then be taken for deleted. */
  prints(): Promise<Map<string, string> | undefined>;
  read(key: string): Promise<{ readonly item: Item; readonly print: string } | undefined>;
  /**
   * Takes in the server's version, or null for a deletion. It replaces what is here only if that still has the print
   * `base`, and otherwise both are kept. Resolves to the new print if what is here now is the server's version.
   */
  take(key: string, item: Item | null, base: string | undefined): Promise<string | undefined>;
}

export type Holders = { readonly level: Holder<StoredLevel>; readonly play: Holder<SavedPlay> };

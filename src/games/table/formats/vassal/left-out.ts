import { quote } from '../../../../core/bad-input.ts';
import { t } from '../../../../core/language.ts';
import { withCommas } from '../../../../core/words.ts';

const MOST_NAMED = 5;

/** What a table has no place for, gathered into a sentence for each cause. */
export class LeftOut {
  readonly #names = new Map<string, Set<string>>();

  add(what: string, name: string): void {
    this.#names.set(what, (this.#names.get(what) ?? new Set<string>()).add(name));
  }

  /** As many of the things as there is room for. */
  keep<T extends { readonly name: string }>(what: string, things: readonly T[], most: number): T[] {
    for (const { name } of things.slice(most))
      this.add(t('{what} past the limit of {most} were left out', { what, most }), name);
    return things.slice(0, most);
  }

  get sentences(): string[] {
    return [...this.#names].map(([what, names]) => {
      const some = withCommas([...names].slice(0, MOST_NAMED).map(quote));
      return names.size > MOST_NAMED
        ? t('{what}: {some} and {count} more.', { what, some, count: names.size - MOST_NAMED })
        : t('{what}: {some}.', { what, some });
    });
  }
}

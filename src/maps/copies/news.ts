// What came in with a merge.
import { t } from '../../core/language.ts';
import { type Hex, hexKey, hexOfKey } from '../../kits/hex/index.ts';
import type { Clocks } from '../document/clocks.ts';
import { BASE, isLayer } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { AUTHOR, META } from '../document/meta.ts';
import { parseKey } from '../document/patch.ts';
import { PARTY } from '../document/secrets.ts';
import { VARIANTS } from '../document/variant-list.ts';
import { VERSIONS } from '../document/version-list.ts';
import { writesSince } from '../document/writers.ts';
import { subjectOf, variantName } from './words.ts';

export type News = {
  /** Undefined stands for those who gave no name. */
  readonly authors: readonly (string | undefined)[];
  /** The hexes that were edited, by layer. */
  readonly hexes: ReadonlyMap<string, readonly Hex[]>;
  /** What else was, in words: `The title`, t('Named versions'). */
  readonly others: readonly string[];
};

/** What others have done since the map had these clocks. */
export function newsSince(map: HexMap, clocks: Clocks): News {
  const clients = new Set<number>();
  const layers = new Map<string, Set<number>>();
  const others = new Set<string>();
  for (const { part, key, client } of writesSince(map.doc, clocks)) {
    if (client === map.doc.clientID) continue;
    const place = isLayer(part) && parseKey(key);
    if (place) layers.set(part, (layers.get(part) ?? new Set<number>()).add(hexKey(place)));
    else if (part === VERSIONS) others.add(t('Named versions'));
    else if (part === VARIANTS) others.add(t('The list of variants'));
    else if (key === PARTY || (part === META && !key.startsWith(AUTHOR)))
      others.add(subjectOf(map, part, key));
    else continue;
    clients.add(client);
  }
  return {
    authors: [...new Set(Array.from(clients, (client) => map.authorOf(client)))],
    hexes: new Map(Array.from(layers, ([layer, keys]) => [layer, Array.from(keys, hexOfKey)])),
    others: [...others],
  };
}

/** A line for each thing that changed. None if nothing did. */
export function newsInWords(map: HexMap, { hexes, others }: News): string[] {
  const lines = [...hexes]
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([layer, { length }]) =>
      layer === BASE
        ? t('{count, plural, one {# hex} other {# hexes}} in the base', { count: length })
        : t('{count, plural, one {# hex} other {# hexes}} in {variant}', {
            count: length,
            variant: variantName(map, layer),
          }),
    );
  return [...lines, ...others];
}

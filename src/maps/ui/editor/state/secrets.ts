import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Hex } from '../../../../kits/hex/index.ts';
import { FLAG, isLayer } from '../../../document/fields.ts';
import type { HexMap } from '../../../document/hex-map.ts';
import { type MapEdit, parseKey, setField } from '../../../document/patch.ts';
import { flagsFirst } from '../../../document/edits/secrets.ts';
import { flagOf } from '../../../document/secrets.ts';
import { hasSecrets } from '../../../document/shown.ts';
import { VARIANTS } from '../../../document/variant-list.ts';

/** What stands in a hex, as against its ground. */
export const THINGS = ['settlement', 'name', 'label', 'symbol', 'note'] as const;

const GROUND = new Set(['terrain', 'cover', 'realm']);

/** What the secrets tool does to the hexes that it touches. */
export type Veiling = 'reveal' | 'hide' | 'things';

/** The referee's choices in one tab. */
export class SecretChoices {
  readonly veiling = signal<Veiling>('reveal');
  /** The range of sight of a party that is not yet on the map. */
  readonly sight = signal(1);
  /** Whatever is placed or written is secret from its first letter. */
  readonly placing = signal(false);
  /** The players' map is on the screen in place of this one. */
  readonly previewing = signal(false);
  /** Whether the map has any secrets. It follows a moment behind. */
  readonly any: ReadonlySignal<boolean>;
  readonly #map: HexMap;

  constructor(map: HexMap, settled: ReadonlySignal<number>) {
    this.#map = map;
    this.any = computed(() => settled.value >= 0 && hasSecrets(map));
  }

  /** Every edit comes this way. */
  guard(patch: MapEdit): MapEdit {
    // Copying a variant or restoring a version places nothing.
    if (!this.placing.peek() || patch.some(({ part }) => part === VARIANTS)) return flagsFirst(patch);
    const flags = patch.flatMap(({ part, key, value }) => {
      const place = value !== null && isLayer(part) && parseKey(key);
      return place && place.direction === undefined && this.#isChanged(part, place, place.field, value)
        ? setField(part, place, flagOf(place.field), true)
        : [];
    });
    return flagsFirst([...patch, ...flags]);
  }

  #isChanged(layer: string, hex: Hex, field: string, value: unknown): boolean {
    return !GROUND.has(field) && !field.startsWith(FLAG) && this.#map.layer(layer).hex(hex)[field] !== value;
  }
}

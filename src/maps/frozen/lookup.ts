import { translated, t } from '../../core/language.ts';
import { withCommas } from '../../core/words.ts';
import {
  type Rect,
  centreOf,
  distance,
  type Hex,
  hexId,
  type Layout,
  type Point,
} from '../../kits/hex/index.ts';
import type { Sheet } from '../document/sheet.ts';
import { terrainKind } from '../document/terrain.ts';
import { wordFor } from '../document/words.ts';
import { paperOf } from '../drawing/packed-sheet.ts';
import { markWords } from '../drawing/symbols/search.ts';
import { sheetOfFrozen } from './freeze.ts';
import type { FrozenMap, HexId } from './portable/frozen-map.ts';

/** So many hexes from a town, a place is still said to be near it. */
const NEAR = 3;

const lookups = new WeakMap<FrozenMap, MapLookup>();

export function lookupOf(map: FrozenMap): MapLookup {
  let lookup = lookups.get(map);
  if (!lookup) lookups.set(map, (lookup = new MapLookup(map)));
  return lookup;
}

/** Where a frozen map's hexes are on the drawn map, and what people call them. */
export class MapLookup {
  readonly sheet: Sheet;
  readonly layout: Layout;
  readonly paper: Rect;
  readonly #towns: readonly (readonly [name: string, hex: Hex])[];
  readonly #points = new Map<HexId, Point>();

  constructor(map: FrozenMap) {
    this.sheet = sheetOfFrozen(map);
    this.layout = map.layout;
    this.paper = paperOf(this.sheet);
    this.#towns = map.places.flatMap(({ name, hex }) => (name ? [[name, this.hexOf(hex)] as const] : []));
  }

  hexOf(id: HexId): Hex {
    return { x: Number(id.slice(0, id.length / 2)), y: Number(id.slice(id.length / 2)) };
  }

  idOf(hex: Hex): HexId {
    return hexId(this.sheet.bounds, hex);
  }

  pointOf(id: HexId): Point {
    let point = this.#points.get(id);
    if (!point) this.#points.set(id, (point = centreOf(this.layout, this.hexOf(id))));
    return point;
  }

  areNeighbours(a: HexId, b: HexId): boolean {
    return distance(this.layout, this.hexOf(a), this.hexOf(b)) === 1;
  }

  /** `Ulm`, `0312 near Ulm` or `0312`. */
  placeName(id: HexId): string {
    let [nearest, least] = ['', NEAR + 1];
    const here = this.hexOf(id);
    for (const [name, hex] of this.#towns) {
      const away = distance(this.layout, here, hex);
      if (away < least) [nearest, least] = [name, away];
    }
    return least === 0 ? nearest : nearest ? t('{id} near {town}', { id, town: nearest }) : id;
  }

  /** `Bavaria · Ruin · “A troll lives here”`, or nothing. */
  remarks(id: HexId): string {
    return markWords(this.sheet, this.sheet.hex(this.hexOf(id))).join(' · ');
  }

  /** `Hills, forest, town`. */
  groundName(id: HexId): string {
    const { terrain, cover, settlement } = this.sheet.hex(this.hexOf(id));
    const name =
      terrain === undefined ? t('Off the map') : translated(terrainKind(this.sheet.terrains, terrain).name);
    return withCommas([name, cover && wordFor(cover), settlement && wordFor(settlement)]);
  }
}

import {
  type Bounds,
  type Rect,
  boxOf,
  contains,
  type Direction,
  DIRECTIONS,
  type Hex,
  HEX_PITCH,
  neighbour,
  OUTLINE,
  OWN_SIDES,
  type Point,
  sizeOf,
} from '../../kits/hex/index.ts';
import { byFeature, type Cover, COVERS, type Feature, FEATURES, type Fields } from '../document/fields.ts';
import { NO_FIELDS } from '../document/layer.ts';
import { noteIn } from '../document/marks.ts';
import type { OwnPicture } from '../document/own-pictures.ts';
import { type Realm, realmName, tintOf } from '../document/realms.ts';
import type { Sheet } from '../document/sheet.ts';
import { terrainKind } from '../document/terrain.ts';
import { type Territories, territoriesOf } from './territories.ts';
import { type GroundKind, type Theme, twinOf } from './styles/theme.ts';
import { THEMES } from './styles/themes.ts';

export const [EMPTY, WATER, LAND] = [0, 1, 2];

export const [UNEXPLORED, UNREVEALED] = [1, 2];

/** Paper round the hexes. */
const MARGIN = 0.35;
/** Rings of empty cells round the map. The drawing covers two, and looks at their neighbours. */
const RINGS = 3;

/** A sheet in flat arrays, for speed. A cell is a hex's index in them. */
export class PackedSheet {
  readonly sheet: Sheet;
  readonly theme: Theme;
  /** The hexes and a margin. */
  readonly paper: Rect;
  readonly corners: readonly Point[];
  /** `EMPTY`, `WATER` or `LAND`. */
  readonly medium: Uint8Array;
  /** An index into `grounds`, or 0 for none. */
  readonly ground: Uint32Array;
  readonly grounds: (GroundKind | undefined)[] = [undefined];
  /** An index into `realms`, or 0 for none. */
  readonly realm: Uint32Array;
  readonly realms: (Realm | undefined)[] = [undefined];
  /** `UNEXPLORED`, `UNREVEALED` or 0. */
  readonly fog: Uint8Array;
  /** False only if no cell has any. */
  fogged = false;
  /** By cell, the fields that are the referee's alone. */
  readonly kept = new Map<number, readonly string[]>();
  /** Its cell. */
  party: number | undefined;
  readonly pictures: ReadonlyMap<string, OwnPicture>;
  /** The kinds of line that it has, or once had. */
  readonly lined = new Set<Feature>();
  /** A bit for each direction. */
  readonly sides: Readonly<Record<Feature, Uint8Array>>;
  /** The cells that have a settlement, a name, a label, a symbol or a note. */
  readonly places = new Map<number, Fields>();
  /** Of the centres. */
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly #stride: number;
  readonly #shifted: Uint8Array;
  /** From a cell to its neighbours: six for a line that is not shifted, then six for one that is. */
  readonly #steps = new Int32Array(12);
  readonly #groundsOfTerrain = new Map<string, number>();
  readonly #realmOfName = new Map<string, number>();
  #territories: Territories | undefined;

  constructor(sheet: Sheet) {
    const { layout, bounds } = sheet;
    const { columns, rows } = sizeOf(bounds);
    this.sheet = sheet;
    this.theme = THEMES[sheet.style];
    this.pictures = new Map(sheet.pictures.map((picture) => [picture.id, picture]));
    this.paper = paperOf(sheet);
    this.corners = OUTLINE[layout.orientation];
    this.#stride = columns + 2 * RINGS;
    const count = this.#stride * (rows + 2 * RINGS);
    const bytes = (): Uint8Array => new Uint8Array(count);
    this.medium = bytes();
    this.ground = new Uint32Array(count);
    this.realm = new Uint32Array(count);
    this.fog = bytes();
    this.sides = byFeature(bytes);
    this.x = new Float64Array(count);
    this.y = new Float64Array(count);
    this.#shifted = bytes();

    const flat = layout.orientation === 'flat';
    const odd = layout.parity === 'odd' ? 1 : 0;
    for (const shifted of [0, 1]) {
      const line = shifted ? odd : 1 - odd;
      for (const direction of DIRECTIONS) {
        const { x, y } = neighbour(layout, { x: line, y: line }, direction);
        this.#steps[6 * shifted + direction] = (y - line) * this.#stride + x - line;
      }
    }
    for (let cell = 0; cell < count; cell++) {
      const hex = this.hexOf(cell);
      const shifted = ((flat ? hex.x : hex.y) & 1) === odd ? 1 : 0;
      this.#shifted[cell] = shifted;
      this.x[cell] = flat ? hex.x * HEX_PITCH : hex.x + shifted / 2;
      this.y[cell] = flat ? hex.y + shifted / 2 : hex.y * HEX_PITCH;
      this.#readHex(cell, hex);
    }
    for (const feature of FEATURES) {
      for (const side of sheet.sides(feature)) {
        if (contains(bounds, side) || contains(bounds, neighbour(layout, side, side.direction)))
          this.#mark(feature, this.cellOf(side), side.direction, true);
      }
    }
  }

  /** It takes a pass over the whole sheet, so after an `update` it stays as it was until `resurvey`. */
  get territories(): Territories {
    return (this.#territories ??= territoriesOf(this));
  }

  /** Returns whether any realm now has another hatching. */
  resurvey(): boolean {
    const before = this.#territories?.hatchings;
    this.#territories = undefined;
    if (!before || this.theme.coloured) return false;
    return [...this.territories.hatchings].some(([realm, hatching]) => before.get(realm) !== hatching);
  }

  /**
   * Reads a hex again, with the sides that it owns. Says if its own `words` have changed, or else the `room` that
   * there is for names.
   */
  update(hex: Hex): 'words' | 'room' | undefined {
    if (!contains(widened(this.sheet.bounds, 1), hex)) return undefined;
    const cell = this.cellOf(hex);
    const state = (): [words: string, room: string] => {
      const { settlement, name, label, symbol } = this.places.get(cell) ?? {};
      const isWater = this.medium[cell] === WATER;
      return [
        JSON.stringify([settlement, name, label, (name ?? label) && this.kept.get(cell)]),
        JSON.stringify([
          symbol,
          this.realm[cell],
          (label !== undefined || this.realms.length > 1) && isWater,
          this.party === cell,
        ]),
      ];
    };
    const before = state();
    this.#readHex(cell, hex);
    for (const direction of OWN_SIDES) {
      const features = this.sheet.side({ x: hex.x, y: hex.y, direction });
      for (const feature of FEATURES) this.#mark(feature, cell, direction, features[feature]);
    }
    const [words, room] = state();
    return words !== before[0] ? 'words' : room === before[1] ? undefined : 'room';
  }

  /** Whether both give the same drawing. It may say no to two that do. */
  sameAs(other: PackedSheet): boolean {
    const outline = ({ sheet, grounds, realms, pictures, party }: PackedSheet): string =>
      JSON.stringify([
        sheet.layout,
        sheet.bounds,
        sheet.terrains,
        sheet.style,
        grounds,
        realms,
        [...pictures.keys()],
        party,
      ]);
    const same = (a: Uint8Array | Uint32Array, b: typeof a): boolean =>
      a.every((value, cell) => value === b[cell]);
    const words = ({ places, kept }: PackedSheet): string =>
      JSON.stringify([...places, ...kept].toSorted(([a], [b]) => a - b));
    return (
      outline(this) === outline(other) &&
      same(this.ground, other.ground) &&
      same(this.realm, other.realm) &&
      same(this.fog, other.fog) &&
      FEATURES.every((feature) => same(this.sides[feature], other.sides[feature])) &&
      words(this) === words(other)
    );
  }

  cellOf({ x, y }: Hex): number {
    const { left, top } = this.sheet.bounds;
    return (y - top + RINGS) * this.#stride + x - left + RINGS;
  }

  hexOf(cell: number): Hex {
    const { left, top } = this.sheet.bounds;
    return { x: (cell % this.#stride) + left - RINGS, y: Math.floor(cell / this.#stride) + top - RINGS };
  }

  isOnMap(cell: number): boolean {
    return this.medium[cell] !== EMPTY || contains(this.sheet.bounds, this.hexOf(cell));
  }

  /** The direction may be any whole number from 0 up. */
  next(cell: number, direction: number): number {
    return cell + this.#steps[6 * this.#shifted[cell]! + (direction % 6)]!;
  }

  /** Row by row, the cells whose centres are within `reach` of a box, up to `rings` hexes beyond the map. */
  cellsNear(box: Rect, reach: number, rings = 0): number[] {
    const { x, y, width, height } = grown(box, reach);
    const limit = widened(this.sheet.bounds, rings);
    const [across, down] = this.sheet.layout.orientation === 'flat' ? [HEX_PITCH, 1] : [1, HEX_PITCH];
    const left = Math.max(limit.left, Math.floor(x / across));
    const right = Math.min(limit.right, Math.floor((x + width) / across));
    const bottom = Math.min(limit.bottom, Math.floor((y + height) / down));
    const cells: number[] = [];
    for (let row = Math.max(limit.top, Math.floor(y / down)); row <= bottom; row++) {
      const first = this.cellOf({ x: left, y: row });
      for (let cell = first; cell <= first + right - left; cell++) {
        const dx = this.x[cell]! - x;
        const dy = this.y[cell]! - y;
        if (dx >= 0 && dx <= width && dy >= 0 && dy <= height) cells.push(cell);
      }
    }
    return cells;
  }

  #readHex(cell: number, hex: Hex): void {
    // A sheet that was given smaller bounds still answers for the hexes beyond them.
    const isShown = contains(this.sheet.bounds, hex);
    const fields = isShown ? this.sheet.hex(hex) : NO_FIELDS;
    const { terrain, cover } = fields;
    // Cover on an empty hex is shown on bare paper, so that it is not painted unseen.
    const ground = terrain === undefined && !cover ? 0 : this.#groundOf(terrain ?? '', cover);
    this.ground[cell] = ground;
    this.medium[cell] = terrain === undefined ? EMPTY : this.grounds[ground]!.kind.water ? WATER : LAND;
    if (fields.settlement ?? fields.name ?? fields.label ?? fields.symbol ?? noteIn(fields))
      this.places.set(cell, fields);
    else if (this.places.size > 0) this.places.delete(cell);
    this.realm[cell] = this.#realmOf(realmName(fields));

    const secrecy = isShown ? this.sheet.secrecy?.(hex) : undefined;
    this.fog[cell] = secrecy?.fog === undefined ? 0 : secrecy.fog === 'unexplored' ? UNEXPLORED : UNREVEALED;
    this.fogged ||= secrecy?.fog !== undefined;
    if (secrecy?.kept) this.kept.set(cell, secrecy.kept);
    else if (this.kept.size > 0) this.kept.delete(cell);
    if (secrecy?.party) this.party = cell;
    else if (this.party === cell) this.party = undefined;
  }

  #realmOf(name: string | undefined): number {
    if (name === undefined) return 0;
    let id = this.#realmOfName.get(name);
    if (id === undefined) {
      this.#realmOfName.set(name, (id = this.realms.length));
      this.realms.push({ name, colour: tintOf(this.sheet.realms, name) });
    }
    return id;
  }

  #groundOf(terrain: string, cover: Cover | undefined): number {
    let first = this.#groundsOfTerrain.get(terrain);
    if (first === undefined) {
      const kind = terrainKind(this.sheet.terrains, terrain);
      this.#groundsOfTerrain.set(terrain, (first = this.grounds.length));
      const twin = twinOf(this.sheet.terrains, kind);
      for (const each of [undefined, ...COVERS])
        this.grounds.push({ kind, cover: each, colour: this.theme.groundColour(kind, each), twin });
    }
    // A variant's forest may outlast the land under it, and does not show on water.
    return cover && !this.grounds[first]!.kind.water ? first + 1 + COVERS.indexOf(cover) : first;
  }

  #mark(feature: Feature, cell: number, direction: Direction, present: boolean): void {
    const bits = this.sides[feature];
    if (present) this.lined.add(feature);
    const set = (at: number, bit: number): void =>
      void (bits[at] = present ? bits[at]! | bit : bits[at]! & ~bit);
    set(cell, 1 << direction);
    set(this.next(cell, direction), 8 << direction);
  }
}

export function paperOf({ layout, bounds }: Sheet): Rect {
  return grown(boxOf(layout, bounds), MARGIN);
}

export function grown({ x, y, width, height }: Rect, by: number): Rect {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

function widened({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

// What every importer makes of a file: plain data, which can be posted from a worker.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import { type Bounds, type Hex, type Layout, type Hexside, sideKey } from '../../../kits/hex/index.ts';
import { type Cover, type Feature, FEATURES, type Fields, type Settlement } from '../../document/fields.ts';
import type { Details } from './details.ts';

/** What a tile puts in a hex. A `terrain` of null leaves the hex empty. */
export type Meaning = {
  readonly terrain?: string | null;
  readonly cover?: Cover;
  readonly settlement?: Settlement;
};

/** A Tiled tile, a Wesnoth code or a Text Mapper type. */
export type ForeignTile = {
  /** No two tiles of a map share it. */
  readonly name: string;
  /** How many hexes have it. */
  readonly count: number;
  /** Empty if nothing about the tile is recognised. */
  readonly guess: Meaning;
};

export type ForeignLayer = {
  /** No two layers of a map share it. */
  readonly name: string;
  readonly holds: 'tiles' | 'objects';
  /** How many of those it has. */
  readonly count: number;
  /** In a layer of tiles that has objects as well. */
  readonly objects?: number;
  readonly hidden: boolean;
  readonly chosen: boolean;
};

/** Whether the layer of this name is to be read. */
export type LayerChoice = (name: string) => boolean;

/** The stack is indexes into the map's tiles, from the bottom up. The ground is the first of them, unless it is given. */
type Cell = readonly [hex: Hex, stack: readonly number[], ground?: number | undefined];

/** Its `terrains` are the kinds that a table may choose from. */
export type ForeignMap = Details & {
  readonly format: 'Tiled' | 'Wesnoth' | 'Text Mapper' | 'Worldographer' | 'Pastimery';
  /** Pastimery exported it, so a hex holds just what its tiles say. */
  readonly ours: boolean;
  readonly layout: Layout;
  readonly bounds: Bounds;
  readonly tiles: readonly ForeignTile[];
  /** Those that can be left out, from the bottom up. */
  readonly layers: readonly ForeignLayer[];
  readonly cells: readonly Cell[];
  /** What does not depend on the table. It goes on top. */
  readonly fields: readonly (readonly [Hex, Fields])[];
  readonly sides: readonly (readonly [Hexside, Feature])[];
  /** What was left out or changed, a sentence each. */
  readonly skipped: readonly string[];
  /** The names of the tilesets and templates that could not be found. */
  readonly missingFiles: readonly string[];
};

const MOST_SKIPPED = 1000;
/** Enough for each hex of the largest map to have its own. */
const MOST_TILES = 110_000;
const LONGEST_NAME = 80;

/** Collects a file's content as it is read. */
export class Findings {
  readonly layers: ForeignLayer[] = [];
  readonly cells: Cell[] = [];
  readonly fields: [Hex, Fields][] = [];
  readonly missingFiles = new Set<string>();
  readonly #sides = new Map<number, [Hexside, Feature]>();
  readonly #tiles: Omit<ForeignTile, 'count'>[] = [];
  readonly #indexes = new Map<string, number>();
  readonly #nameOf = namer();
  readonly #skipped: string[] = [];
  readonly #tallies = new Map<string, number>();

  /** Returns the tile's index. Tiles with one name and one meaning are one tile. */
  tile(fullName: string, guess: Meaning): number {
    const key = JSON.stringify([fullName, guess]);
    const known = this.#indexes.get(key);
    if (known !== undefined) return known;
    this.checkTileCount(this.#tiles.length + 1);
    this.#indexes.set(key, this.#tiles.length);
    return this.#tiles.push({ name: this.#nameOf(fullName), guess }) - 1;
  }

  checkTileCount(count: number): void {
    if (count > MOST_TILES)
      throw new BadInput(phrase('it is past the limit of {most} different tiles', { most: MOST_TILES }));
  }

  side(side: Hexside, feature: Feature): void {
    this.#sides.set(sideKey(side) * FEATURES.length + FEATURES.indexOf(feature), [side, feature]);
  }

  skip(sentence: string): void {
    if (this.#skipped.length < MOST_SKIPPED) this.#skipped.push(sentence);
    else this.tally(t('More that was skipped'));
  }

  /** For what comes in numbers: one sentence, with the count after it. */
  tally(what: string): void {
    this.#tallies.set(what, (this.#tallies.get(what) ?? 0) + 1);
  }

  result(): Pick<ForeignMap, 'tiles' | 'layers' | 'cells' | 'fields' | 'sides' | 'skipped' | 'missingFiles'> {
    const counts = new Uint32Array(this.#tiles.length);
    for (const [, stack] of this.cells) for (const tile of new Set(stack)) counts[tile]!++;
    return {
      tiles: this.#tiles.map((tile, index) => ({ ...tile, count: counts[index]! })),
      layers: this.layers,
      cells: this.cells,
      fields: this.fields,
      sides: [...this.#sides.values()],
      skipped: [
        ...this.#skipped,
        ...[...this.#tallies].map(([what, count]) => t('{what}: {count}', { what, count })),
      ],
      missingFiles: [...this.missingFiles],
    };
  }
}

/** Gives out short names, and numbers those that it has given already: "Trees", then "Trees (2)". */
export function namer(): (fullName: string) => string {
  const namesakes = new Map<string, number>();
  return (fullName) => {
    let name = fullName.slice(0, LONGEST_NAME).replace(/\p{Cs}$/u, '');
    for (let taken; (taken = namesakes.get(name));) {
      namesakes.set(name, taken + 1);
      name += ` (${taken + 1})`;
    }
    namesakes.set(name, 1);
    return name;
  };
}

/** The last part of a path, in either kind of slashes. */
export function baseName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** Without its folder or its extension. */
export function stemOf(path: string): string {
  return baseName(path).replace(/(?<=.)\.\w{1,5}$/, '');
}

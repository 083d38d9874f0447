// All that one style of map does in its own way.
import type { Cover, Settlement } from '../../document/fields.ts';
import type { MapStyle } from '../../document/meta.ts';
import type { TerrainKind, TerrainSymbol } from '../../document/terrain.ts';
import type { Motif } from './motifs.ts';
import type { Colour, Ink, Stamp } from '../pen.ts';
import type { Tones } from '../symbols/stamps.ts';

/** A kind of terrain under one kind of cover. */
export type GroundKind = {
  readonly kind: TerrainKind;
  readonly cover: Cover | undefined;
  readonly colour: Colour;
  /** How many kinds before it have the same symbol, and so differ from it only in colour. */
  readonly twin: number;
};

/** A ground's `twin`. A kind that is not in the list comes after all that are. */
export function twinOf(terrains: readonly TerrainKind[], { id, symbol, water }: TerrainKind): number {
  const alike = terrains.filter((kind) => kind.symbol === symbol && kind.water === water);
  const index = alike.findIndex((kind) => kind.id === id);
  return index < 0 ? alike.length : index;
}

/** Where a motif's foot stands in a hex, and its size. */
export type Spot = readonly [x: number, y: number, size: number];

/** Of letters, and of the outline behind them. */
type Letters = { readonly colour: Colour; readonly halo: Colour };

export type Theme = {
  readonly style: MapStyle;
  readonly paper: Colour;
  readonly ink: Colour;
  /** For what must catch the eye. */
  readonly accent: Colour;
  /** For what is the referee's alone. */
  readonly secret: Colour;
  readonly mist: Colour;
  /** Without it, ground is bare paper wherever its motifs can be seen, and realms are hatched. */
  readonly coloured: boolean;
  /** Colours run into each other, and show the marks of a brush. */
  readonly brushed: boolean;
  /** Nothing of the ground, a coast's shallows included, is further than this from the centre of its hex. */
  readonly groundReach: number;
  groundColour(kind: TerrainKind, cover: Cover | undefined): Colour;
  /** Along the shore, widest first. The land covers half of each. */
  shallows(scale: number): Ink[];
  grid(scale: number): Ink;
  readonly coast: Ink;
  readonly numbers: Readonly<Record<'dark' | 'pale', Colour>>;
  /** Pixels to the hex from which they are drawn. */
  readonly motifsFrom: number;
  readonly motifs: Readonly<Record<Exclude<TerrainSymbol, 'none'>, Motif>>;
  /** Arrangements that take the place of the usual ones. */
  readonly spots: Partial<Record<TerrainSymbol, readonly (readonly Spot[])[]>>;
  /** Where trees stand round hills or peaks, if not as usual. */
  readonly grove?: readonly Spot[];
  /** What goes over a ground's motifs, if it needs more. */
  garnish?(ground: GroundKind, variety: number): Stamp;
  readonly river: Ink;
  /** Each has the colour of its edges, and then that of its middle. */
  readonly lines: Readonly<
    Record<'road' | 'canal' | 'wall' | 'border' | 'trail' | 'ferry' | 'cliff', Casing>
  >;
  readonly tones: Tones;
  /** The width of each settlement's picture. Without them, settlements are plain marks. */
  readonly buildings?: Readonly<Record<Settlement, number>>;
  readonly letters: Readonly<Record<'town' | 'land' | 'water', Letters>>;
};

export type Casing = readonly [edge: Colour, middle: Colour];

/** Pixels to the hex from which the small bends of an outline can be seen. */
export const FINE = 18;

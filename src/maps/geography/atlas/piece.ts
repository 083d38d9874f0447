// One file of the atlas: lists of entries, and grids. `scripts/atlas/encode.ts` writes what is read here.
import { gunzipSync } from 'fflate';
import {
  createDecoder,
  type Decoder,
  readVarInt,
  readVarString,
  readVarUint,
  readVarUint8Array,
} from 'lib0/decoding';
import type { LonLat } from '../globe.ts';

/** A country, a river, a town or a name. What does not apply to it is empty or 0. */
export type Entry = {
  /** Above 0 if it is stored whole in each piece that it touches. */
  readonly id: number;
  readonly name: string;
  readonly kind: string;
  /** Its country. In the index of names, its province comes first. */
  readonly within: string;
  /** The other spelling under which it is filed in the index of names. */
  readonly spelling: string;
  readonly people: number;
  /** The largest hex that shows it, in km. */
  readonly upTo: number;
  /** A region has the south-west and north-east corners of its box. */
  readonly paths: readonly (readonly LonLat[])[];
};

export const LISTS = ['countries', 'lakes', 'rivers', 'towns', 'regions'] as const;
export type ListName = (typeof LISTS)[number];

export const GRIDS = ['relief', 'forest', 'marsh', 'desert', 'ice'] as const;
export type GridName = (typeof GRIDS)[number];
/** Row by row from the north-west. One that would be all 0 has no cells. */
export type Grid = { readonly columns: number; readonly cells: Uint8Array };

/** What a cell of relief stands for, in metres of ruggedness. */
export const RELIEF_STEPS = [40, 110, 165, 240, 360, 520, 740, 1100] as const;
/** A cell of any other grid holds so many of these parts of its ground. */
export const COVER_PARTS = 5;
/** Counts of people and of km are kept to this part of a doubling. */
export const STEPS_TO_DOUBLE = 12;

export type Piece = {
  readonly lists: Readonly<Record<ListName, readonly Entry[]>>;
  readonly grids: Readonly<Record<GridName, Grid>>;
};

export function readPiece(bytes: Uint8Array): Piece {
  const decoder = createDecoder(gunzipSync(bytes));
  const perDegree = readVarUint(decoder);
  const list = (): Entry[] => readList(decoder, perDegree);
  const grid = (): Grid => ({ columns: readVarUint(decoder), cells: readVarUint8Array(decoder) });
  return {
    lists: { countries: list(), lakes: list(), rivers: list(), towns: list(), regions: list() },
    grids: { relief: grid(), forest: grid(), marsh: grid(), desert: grid(), ice: grid() },
  };
}

/** Each field has a column of its own, since like values compress best together. */
function readList(decoder: Decoder, perDegree: number): Entry[] {
  const length = readVarUint(decoder);
  const texts = (): string[] => readVarString(decoder).split('\n');
  const numbers = (count = length): number[] => {
    const all: number[] = [];
    while (all.length < count) all.push(readVarUint(decoder));
    return all;
  };
  const amount = (steps: number): number => 2 ** (steps / STEPS_TO_DOUBLE) - 1;
  const [names, kinds, withins, spellings] = [texts(), texts(), texts(), texts()];
  const [ids, people, upTos, pathCounts] = [numbers(), numbers(), numbers(), numbers()];
  const pathLengths = numbers(pathCounts.reduce((sum, count) => sum + count, 0));
  let [x, y, pathsRead] = [0, 0, 0];
  return ids.map((id, at) => {
    const paths: LonLat[][] = [];
    while (paths.length < pathCounts[at]!) {
      const path: LonLat[] = [];
      for (let left = pathLengths[pathsRead++]!; left > 0; left--)
        path.push([(x += readVarInt(decoder)) / perDegree, (y += readVarInt(decoder)) / perDegree]);
      paths.push(path);
    }
    return {
      id,
      name: names[at]!,
      kind: kinds[at]!,
      within: withins[at]!,
      spelling: spellings[at]!,
      people: amount(people[at]!),
      upTo: amount(upTos[at]!),
      paths,
    };
  });
}

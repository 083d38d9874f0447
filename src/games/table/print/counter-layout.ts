// Which counters to print, and where each lies on its sheet. Lengths are millimetres.
import { BadInput } from '../../../core/bad-input.ts';
import { phrase } from '../../../core/language.ts';
import { grouped } from '../../../core/lists.ts';
import type { Rect } from '../../../kits/hex/index.ts';
import type { CounterFace } from '../../../maps/counters/portable/face.ts';
import { countsIn, type Kind, type Size, type Table } from '../rules/table.ts';
import { TOP } from './printer.ts';

/** One piece of card. `set` keeps those of one side, or of one deck, together. */
export type Tile = Size & {
  readonly name: string;
  readonly set: string;
  readonly front: CounterFace;
  readonly back: CounterFace | undefined;
};
/** Tiles of one size that touch, so that one cut parts two. */
export type Block = Rect & { readonly columns: number; readonly tiles: readonly Tile[] };

/** Three playing cards fit between the sides of A4. */
const [SIDE, FOOT] = [10, 14];
/** Between blocks: room for the cutting marks of both. */
const GAP = 9;
const MOST_TILES = 20_000;
const MARKER = { size: 12, copies: 8 };

export function tilesOf(table: Table): Tile[] {
  const needed = mostInUse(table);
  const backs = new Map(
    table.piles
      .toReversed()
      .flatMap(({ back, contents }) => contents.map(({ kind }) => [kind, back] as const)),
  );
  const batches = [
    ...table.kinds.map((kind) => ({
      copies: kind.copies ?? needed.get(kind.id) ?? 1,
      tiles: tilesOfKind(kind, kind.mask ?? backs.get(kind.id)),
    })),
    ...table.markers.map(({ name, face }) => ({
      copies: MARKER.copies,
      tiles: [{ name, set: 'markers', width: MARKER.size, height: MARKER.size, front: face, back: face }],
    })),
  ];
  const count = batches.reduce((sum, { copies, tiles }) => sum + copies * tiles.length, 0);
  if (count > MOST_TILES)
    throw new BadInput(
      phrase('{count} counters is past the limit of {most} for one print', { count, most: MOST_TILES }),
    );
  return batches.flatMap(({ copies, tiles }) => tiles.flatMap((tile) => Array<Tile>(copies).fill(tile)));
}

/** Card has two sides, so a third face starts another tile. */
function tilesOfKind({ name, side, width, height, faces }: Kind, cover: CounterFace | undefined): Tile[] {
  return faces.flatMap((front, at) =>
    at % 2 === 0 ? [{ name, set: side ?? '', width, height, front, back: faces[at + 1] ?? cover }] : [],
  );
}

/** How many of each kind the fullest set-up has. */
function mostInUse(table: Table): Map<string, number> {
  const most = new Map<string, number>();
  for (const setup of table.setups)
    for (const [kind, count] of countsIn(table, setup)) most.set(kind, Math.max(count, most.get(kind) ?? 0));
  return most;
}

export function fitsOn(paper: Size, { width, height }: Size): boolean {
  return width <= paper.width - 2 * SIDE && height <= paper.height - TOP - FOOT;
}

/** Blocks go side by side while they fit, and then on the next shelf or sheet. Every tile must fit on the paper. */
export function sheetsOf(tiles: readonly Tile[], paper: Size): Block[][] {
  const alike = grouped(tiles, ({ width, height, set }) => `${width} ${height} ${set}`);
  const [right, bottom] = [paper.width - SIDE, paper.height - FOOT];
  const sheets: Block[][] = [];
  let [x, y, shelfEnd] = [Infinity, Infinity, Infinity];
  for (const group of alike.values()) {
    const { width, height } = group[0]!;
    for (let done = 0; done < group.length;) {
      const columns = Math.min(group.length - done, Math.floor((right - SIDE) / width));
      if (x + columns * width > right || y + height > bottom) [x, y] = [SIDE, shelfEnd + GAP];
      if (y + height > bottom) {
        sheets.push([]);
        [y, shelfEnd] = [TOP, TOP];
      }
      const some = group.slice(done, done + columns * Math.floor((bottom - y) / height));
      const block = {
        x,
        y,
        width: columns * width,
        height: Math.ceil(some.length / columns) * height,
        columns,
        tiles: some,
      };
      sheets.at(-1)!.push(block);
      [x, shelfEnd, done] = [x + block.width + GAP, Math.max(shelfEnd, y + block.height), done + some.length];
    }
  }
  return sheets;
}

export function boxOfTile({ x, y, columns, tiles }: Block, index: number): Rect {
  const { width, height } = tiles[index]!;
  return { x: x + (index % columns) * width, y: y + Math.floor(index / columns) * height, width, height };
}

// A realm's name goes where the realm is widest, as large as there is room for.
import { clamp } from '../../../core/maths.ts';
import { hexAt, type Rect } from '../../../kits/hex/index.ts';
import { shownRealm } from '../../europe/realm-names.ts';
import { faded, mix } from '../colours.ts';
import type { Crowd } from './crowd.ts';
import { extentOf, type Name, nameIn, settingsOf } from './name.ts';
import { grown, type PackedSheet, WATER } from '../packed-sheet.ts';
import type { Lettering } from '../pen.ts';
import { JOINED, printable } from '../text.ts';

/** In hexes, and on a screen in pixels. */
const SIZE = { least: 0.3, most: 1.1, leastOnScreen: 9.5, mostOnScreen: 30 };
const SPACING = 0.14;
/** A part of a realm with so many hexes is named too, besides the largest. */
const LARGE_PART = 60;
const ISLET = 2;
const MOST = { names: 400, spots: 40 };

export function realmWords(name: string): string {
  return printable(shownRealm(name)).toUpperCase();
}

/**
 * A label that repeats its hex's realm says where that name should go, and gives way to it. Returns the names, and the
 * cells of the labels that gave way.
 */
export function placeRealmNames(
  packed: PackedSheet,
  taken: Crowd,
  scale: number,
  complete: boolean,
): { names: Name[]; replaced: Set<number> } {
  const names: Name[] = [];
  const replaced = new Set<number>();
  if (packed.realms.length === 1) return { names, replaced };
  const named = new Set<number>();
  const anchors = new Set(
    [...packed.places.keys()].filter((cell) => repeatsRealm(packed, cell)).map((cell) => packed.realm[cell]),
  );
  const least = complete ? SIZE.least : Math.max(SIZE.least, SIZE.leastOnScreen / scale);
  const most = complete
    ? SIZE.most
    : Math.max(least, Math.min(2 * SIZE.most, SIZE.mostOnScreen / scale), 0.6);
  for (const { realm, cells } of packed.territories.parts.slice(0, MOST.names)) {
    const anchor = anchors.has(realm) ? cells.find((cell) => repeatsRealm(packed, cell)) : undefined;
    if (named.has(realm) && cells.length < LARGE_PART && anchor === undefined) continue;
    named.add(realm);
    const largest = clamp(0.2 + 0.05 * Math.sqrt(cells.length) + (complete ? 0 : 4 / scale), least, most);
    const sizes = [...new Set([1, 0.8, 0.6, 0].map((share) => Math.max(least, share * largest)))];
    const name = nameAmong(
      packed,
      taken,
      realm,
      spotsOf(packed, cells, anchor),
      sizes,
      longestFor(cells.length),
    );
    if (!name) continue;
    taken.add(name.box);
    names.push(anchor === undefined ? { ...name, extra: true } : name);
    if (anchor !== undefined) replaced.add(anchor);
  }
  return { names, replaced };
}

export function repeatsRealm({ places, realm, realms, kept }: PackedSheet, cell: number): boolean {
  const label = places.get(cell)?.label;
  return label !== undefined && label === realms[realm[cell]!]?.name && !kept.has(cell);
}

/** In hexes. A longer name would dwarf so small a part, and looking for its place takes time. */
function longestFor(hexes: number): number {
  return 6 + 1.4 * Math.sqrt(hexes);
}

/** By a part's cells, since they are the same at every scale. */
const known = new WeakMap<readonly number[], { anchor: number | undefined; spots: number[] }>();

function spotsOf(packed: PackedSheet, cells: readonly number[], anchor: number | undefined): number[] {
  let found = known.get(cells);
  if (!found || found.anchor !== anchor)
    known.set(cells, (found = { anchor, spots: spotsIn(packed, cells, anchor) }));
  return found.spots;
}

/** Best first: near the anchor, or else deep inside and near the middle. */
function spotsIn(
  { x, y, territories }: PackedSheet,
  cells: readonly number[],
  anchor: number | undefined,
): number[] {
  const { depth } = territories;
  const middle = (of: Float64Array): number =>
    anchor === undefined ? cells.reduce((sum, cell) => sum + of[cell]!, 0) / cells.length : of[anchor]!;
  const [middleX, middleY] = [middle(x), middle(y)];
  const deepest = cells.reduce((most, cell) => Math.max(most, depth[cell]!), 0);
  return cells
    .filter((cell) => anchor !== undefined || depth[cell]! >= deepest - 4)
    .map((cell) => {
      const away = Math.hypot(x[cell]! - middleX, y[cell]! - middleY);
      return { cell, cost: anchor === undefined ? away - 2 * depth[cell]! : away };
    })
    .toSorted((a, b) => a.cost - b.cost)
    .slice(0, MOST.spots)
    .map(({ cell }) => cell);
}

function nameAmong(
  packed: PackedSheet,
  taken: Crowd,
  realm: number,
  spots: readonly number[],
  sizes: readonly number[],
  longest: number,
): Name | undefined {
  const { theme } = packed;
  const { name, colour } = packed.realms[realm]!;
  const settings = [...settingsOf(realmWords(name))];
  for (const size of sizes) {
    const lettering: Lettering = {
      face: 'upright',
      size,
      spacing: JOINED.test(settings[0]!) ? 0 : SPACING,
      align: 'middle',
      colour: theme.coloured ? mix(colour, theme.ink, 0.62) : theme.ink,
      halo: { colour: theme.coloured ? faded(theme.paper, 0.85) : theme.paper, width: 0.2 * size },
    };
    for (const text of settings) {
      const { width, height } = extentOf(text, lettering);
      if (width > longest) continue;
      for (const cell of spots) {
        // It would hide an islet, so it goes beside one.
        for (const down of spots.length <= ISLET ? [0.6 + height / 2, -0.6 - height / 2] : [0, -0.4, 0.4]) {
          const box = {
            x: packed.x[cell]! - width / 2,
            y: packed.y[cell]! + down - height / 2,
            width,
            height,
          };
          if (taken.isClear(grown(box, 0.25 * size)) && liesIn(packed, realm, box))
            return nameIn(box, text, lettering);
        }
      }
    }
  }
  return undefined;
}

/** It may reach out to sea, and a little over a neighbour. */
function liesIn(packed: PackedSheet, realm: number, { x, y, width, height }: Rect): boolean {
  const paper = grown(packed.paper, -0.6);
  if (x < paper.x || y < paper.y || x + width > paper.x + paper.width || y + height > paper.y + paper.height)
    return false;
  return [0.12, 0.88, 0.3, 0.7].every((share) => {
    const cell = packed.cellOf(hexAt(packed.sheet.layout, { x: x + share * width, y: y + height / 2 }));
    return packed.realm[cell] === realm || (packed.realm[cell] === 0 && packed.medium[cell] === WATER);
  });
}

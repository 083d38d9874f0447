import { capitalised } from '../../core/words.ts';
import { FEATURES, SETTLEMENTS, COVERS } from '../document/fields.ts';
import type { TerrainKind } from '../document/terrain.ts';
import type { Layout } from '../../kits/hex/index.ts';
import { INK } from './colours.ts';
import type { MapPen } from './pen.ts';
import { drawSample, type Sample } from './samples.ts';
import { EMPTY, type PackedSheet } from './packed-sheet.ts';
import { printable, widthOf } from './text.ts';

export type LegendEntry = { readonly name: string; readonly sample: Sample };

/** The room that an entry takes. */
export const ENTRY = { width: 4.4, height: 1.35 };
/** An imported map may have a kind for every tile. */
const MOST_KINDS = 240;

/** All that is on the sheet, and nothing else. */
export function legendOf({ sheet, ground, grounds, realm, sides, places }: PackedSheet): LegendEntry[] {
  const used = new Set<number>();
  for (let cell = 0; cell < ground.length; cell++) if (realm[cell] !== EMPTY) used.add(ground[cell]!);
  const shown = [...used].map((id) => grounds[id]!);
  const order = new Map(sheet.terrains.map(({ id }, index) => [id, index]));
  const rank = ({ id }: TerrainKind): number => order.get(id) ?? order.size;
  const kinds = [...new Set(shown.map(({ kind }) => kind))].toSorted((a, b) => rank(a) - rank(b));
  const settled = new Set(Array.from(places.values(), ({ settlement }) => settlement));
  const entry = (word: string, sample: Sample): LegendEntry => ({
    name: capitalised(word),
    sample,
  });
  return [
    ...kinds.slice(0, MOST_KINDS).map((terrain) => ({ name: printable(terrain.name), sample: { terrain } })),
    ...COVERS.filter((cover) => shown.some((each) => each.cover === cover)).map((cover) =>
      entry(cover, { cover }),
    ),
    ...FEATURES.filter((feature) => sides[feature].some(Boolean)).map((feature) =>
      entry(feature, { feature }),
    ),
    ...SETTLEMENTS.filter((settlement) => settled.has(settlement)).map((settlement) =>
      entry(settlement, { settlement }),
    ),
  ];
}

/** In rows of so many columns, from the top left corner x, y. */
export function drawLegend(
  pen: MapPen,
  entries: readonly LegendEntry[],
  { orientation }: Layout,
  x: number,
  y: number,
  columns: number,
): void {
  for (const [index, { name, sample }] of entries.entries()) {
    const left = x + (index % columns) * ENTRY.width;
    const middle = y + (Math.floor(index / columns) + 0.5) * ENTRY.height;
    drawSample(pen, sample, orientation, left + 0.6, middle);
    const size = Math.min(0.42, (ENTRY.width - 1.6) / widthOf(name));
    pen.write(name, left + 1.4, middle + 0.33 * size, { face: 'upright', size, colour: INK, align: 'start' });
  }
}

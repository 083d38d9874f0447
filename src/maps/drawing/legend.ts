import { translated, t } from '../../core/language.ts';
import { FEATURES, SETTLEMENTS, COVERS } from '../document/fields.ts';
import { noteIn, symbolsIn } from '../document/marks.ts';
import type { TerrainKind } from '../document/terrain.ts';
import { labelOf } from '../document/words.ts';
import { shownRealm } from '../europe/realm-names.ts';
import type { MapPen } from './pen.ts';
import { drawSample, type Mark, type Sample } from './samples.ts';
import { EMPTY, type PackedSheet, UNEXPLORED, UNREVEALED } from './packed-sheet.ts';
import { SYMBOL_SET } from './symbols/set.ts';
import { printable, widthOf } from './text.ts';

export type LegendEntry = { readonly name: string; readonly sample: Sample };

/** The room that an entry takes. */
export const ENTRY = { width: 4.4, height: 1.35 };
/** An imported map may have a kind for every tile, or a realm for every hex. */
const MOST_KINDS = 240;

/** All that is on the sheet, and nothing else. */
export function legendOf(packed: PackedSheet): LegendEntry[] {
  const { sheet, ground, grounds, medium, sides, places } = packed;
  const used = new Set<number>();
  for (let cell = 0; cell < ground.length; cell++) if (medium[cell] !== EMPTY) used.add(ground[cell]!);
  const shown = [...used].map((id) => grounds[id]!);
  const order = new Map(sheet.terrains.map(({ id }, index) => [id, index]));
  const rank = ({ id }: TerrainKind): number => order.get(id) ?? order.size;
  const kinds = [...new Set(shown.map(({ kind }) => kind))].toSorted((a, b) => rank(a) - rank(b));
  const settled = new Set(Array.from(places.values(), ({ settlement }) => settlement));
  const twins = new Map(shown.map(({ kind, twin }) => [kind, twin]));
  const entry = (word: string, sample: Sample): LegendEntry => ({
    name: labelOf(word),
    sample,
  });
  return [
    ...kinds.slice(0, MOST_KINDS).map((terrain) => ({
      name: printable(translated(terrain.name)),
      sample: { terrain, twin: twins.get(terrain)! },
    })),
    ...COVERS.filter((cover) => shown.some((each) => each.cover === cover)).map((cover) =>
      entry(cover, { cover }),
    ),
    ...FEATURES.filter((feature) => sides[feature].some(Boolean)).map((feature) =>
      entry(feature, { feature }),
    ),
    ...SETTLEMENTS.filter((settlement) => settled.has(settlement)).map((settlement) =>
      entry(settlement, { settlement }),
    ),
    ...symbolEntries(packed),
    ...markEntries(packed),
    ...realmEntries(packed),
  ];
}

function symbolEntries({ places, pictures }: PackedSheet): LegendEntry[] {
  const used = new Set([...places.values()].flatMap(symbolsIn));
  return [
    ...SYMBOL_SET.filter(({ id }) => used.has(id)).map(({ id, name }) => ({
      name: translated(name),
      sample: { symbol: id },
    })),
    ...[...pictures.values()]
      .filter(({ id }) => used.has(id))
      .map((picture) => ({ name: printable(picture.name), sample: { picture } })),
  ];
}

function markEntries({ places, fog, kept, party }: PackedSheet): LegendEntry[] {
  const marks: (readonly [Mark, string, boolean])[] = [
    ['note', t('Has a note'), [...places.values()].some((fields) => noteIn(fields) !== undefined)],
    ['party', t('The party'), party !== undefined],
    ['unexplored', t('Unexplored'), fog.includes(UNEXPLORED)],
    ['unrevealed', t('Not yet revealed'), fog.includes(UNREVEALED)],
    ['kept', t('Referee only'), [...kept.keys()].some((cell) => places.has(cell))],
  ];
  return marks.filter(([, , present]) => present).map(([mark, name]) => ({ name, sample: { mark } }));
}

function realmEntries({ realms, territories }: PackedSheet): LegendEntry[] {
  return [...territories.hatchings].slice(0, MOST_KINDS).map(([id, hatching]) => ({
    name: printable(shownRealm(realms[id]!.name)),
    sample: { realm: realms[id]!, hatching },
  }));
}

/** In rows of so many columns, from the top left corner x, y. */
export function drawLegend(
  pen: MapPen,
  entries: readonly LegendEntry[],
  { sheet, theme }: PackedSheet,
  x: number,
  y: number,
  columns: number,
  scale?: number,
): void {
  for (const [index, { name, sample }] of entries.entries()) {
    const left = x + (index % columns) * ENTRY.width;
    const middle = y + (Math.floor(index / columns) + 0.5) * ENTRY.height;
    drawSample(pen, sample, theme, sheet.layout.orientation, left + 0.6, middle, scale);
    const size = Math.min(0.42, (ENTRY.width - 1.6) / widthOf(name));
    pen.write(name, left + 1.4, middle + 0.33 * size, {
      face: 'upright',
      size,
      colour: theme.ink,
      align: 'start',
    });
  }
}

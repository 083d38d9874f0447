// The map work that could stall a page. It runs in the worker, and maps go there and back as .hexmap files.
import { bytesOf } from '../../core/files/bytes.ts';
import { translated, t } from '../../core/language.ts';
import { boundsOfSize, hexesIn, type Layout } from '../../kits/hex/index.ts';
import { type Offer, offerOf, type Receiver } from '../../maps/copies/merge.ts';
import { updateSince } from '../../maps/copies/updates.ts';
import type { HexMap } from '../../maps/document/hex-map.ts';
import { isHexmap, LARGEST_HEXMAP, readHexmap, writeHexmap } from '../../maps/document/hexmap-file.ts';
import { checkMapSize, setTitle } from '../../maps/document/meta.ts';
import { fileIfItFits } from '../../maps/document/outgrown.ts';
import type { MapEdit } from '../../maps/document/patch.ts';
import { createMap } from '../../maps/document/plan.ts';
import { mapOfRecords } from '../../maps/document/standing.ts';
import type { TileTable } from '../../maps/formats/build-map.ts';
import type { Writer, WRITERS } from '../../maps/formats/export.ts';
import type { ForeignMap } from '../../maps/formats/common/foreign-map.ts';
import type { WorldOrder } from '../../maps/geography/world/generate.ts';
import type { PictureFormat, PictureOptions } from '../../maps/pictures/picture.ts';
import { namedOverview } from '../../maps/ui/named-overview.ts';
import { newId } from '../base/random.ts';
import { cardOf } from './storage/card.ts';
import { mapOf } from './storage/edits.ts';
import type { sendMap } from './server/send-job.ts';
import { addMap, type Card, foldMap, type MapFile, readMap } from './storage/store.ts';

export type Made = MapFile & { readonly warnings: readonly string[] };
type Blank = {
  readonly columns: number;
  readonly rows: number;
  readonly layout: Layout;
  readonly terrain: string;
};
export type Format = PictureFormat | keyof typeof WRITERS;
type Exported = { readonly files: readonly File[]; readonly warnings: readonly string[] };
type ExportOrder = {
  readonly variant: string;
  readonly format: Format;
  readonly stem: string;
  readonly options: PictureOptions;
};

export const mapJobs = {
  async blank({ columns, rows, layout, terrain }: Blank): Promise<Made> {
    checkMapSize(columns, rows);
    const bounds = boundsOfSize(columns, rows);
    const hexes = terrain ? Array.from(hexesIn(bounds), (hex) => [hex, { terrain }] as const) : [];
    return made(createMap({ title: t('New map'), bounds, layout, base: { hexes } }));
  },

  async generate(order: WorldOrder): Promise<Made> {
    const { planWorld } = await import('../../maps/geography/world/generate.ts');
    return made(createMap(planWorld(order)));
  },

  /** One of ours is ready as it is. Another program's still needs its tiles to be given meanings. */
  async read(file: File, linked: readonly File[]): Promise<Made | ForeignMap> {
    const bytes = await bytesOf(file, LARGEST_HEXMAP);
    if (isHexmap(bytes) || /\.hexmap$/i.test(file.name))
      return { file: bytes, card: await cardOf(readHexmap(bytes)), warnings: [] };
    return readForeign(bytes, file.name, linked, []);
  },

  /** Another program's map again, with more of the files that it names, or without some of its layers. */
  async reread(file: File, linked: readonly File[], leftOut: readonly string[]): Promise<ForeignMap> {
    return readForeign(await bytesOf(file, LARGEST_HEXMAP), file.name, linked, leftOut);
  },

  async build(
    foreign: ForeignMap,
    table: TileTable,
  ): Promise<Made & { colours: ReadonlyMap<string, string> }> {
    const { buildMap, standInColours } = await import('../../maps/formats/build-map.ts');
    const map = buildMap(foreign, table);
    // With names, since some layers hold nothing else.
    const card = await cardOf(map, namedOverview);
    return { file: writeHexmap(map), card, warnings: [], colours: standInColours(foreign, table) };
  },

  /** What a file has that an open map lacks. */
  async offer(file: File, ours: Receiver): Promise<Offer> {
    return offerOf(readHexmap(await bytesOf(file, LARGEST_HEXMAP)), ours);
  },

  async fromRecords(records: MapEdit, guide: Uint8Array | undefined): Promise<Made> {
    return made(mapOfRecords(records, guide));
  },

  async cardOf(file: Uint8Array): Promise<Card> {
    return cardOf(readHexmap(file));
  },

  /** Folds a stored map's edits into its file, and draws its preview again. */
  async fold(id: string): Promise<void> {
    const stored = await readMap(id);
    if (!stored) return;
    const map = mapOf(stored);
    const [file, card] = [fileIfItFits(map), await cardOf(map)];
    // A map that has outgrown a file keeps its log.
    await foldMap(id, file ? stored : { ...stored, upTo: 0 }, { file: file ?? stored.file, card });
  },

  async send(...values: Parameters<typeof sendMap>): ReturnType<typeof sendMap> {
    return (await import('./server/send-job.ts')).sendMap(...values);
  },

  /** It copies the file and the log as they are, since together they may not fit in one file. */
  async duplicate(id: string): Promise<void> {
    const stored = await readMap(id);
    if (!stored) return;
    const map = mapOf(stored);
    const before = map.clocks;
    map.apply(setTitle(t('{name} copy', { name: translated(map.meta.title) }).trim()));
    const edits = [...stored.edits, { update: updateSince(map, before) }];
    await addMap(newId(), { file: stored.file, edits, card: await cardOf(map) });
  },

  async export(shown: MapEdit, { variant, format, stem, options }: ExportOrder): Promise<Exported> {
    const sheet = mapOfRecords(shown).sheet(variant);
    if (format === 'svg' || format === 'png' || format === 'pdf') {
      const { makePicture } = await import('../../maps/ui/pictures.ts');
      const { blob, warnings } = await makePicture(sheet, format, options);
      return { files: [new File([blob], `${stem}.${format}`, { type: blob.type })], warnings };
    }
    const writers: Record<typeof format, Writer> = (await import('../../maps/formats/export.ts')).WRITERS;
    const { content, beside = [], warnings = [] } = writers[format](sheet, stem);
    const files = [{ name: `${stem}.${format}`, content }, ...beside].map(
      (each) =>
        new File([typeof each.content === 'string' ? each.content : new Uint8Array(each.content)], each.name),
    );
    return { files, warnings };
  },
};

export type MapJobs = typeof mapJobs;

declare module '../base/work/workers.ts' {
  interface Jobs {
    readonly maps: MapJobs;
  }
}

async function readForeign(
  bytes: Uint8Array,
  fileName: string,
  linked: readonly File[],
  leftOut: readonly string[],
): Promise<ForeignMap> {
  const { LARGEST_IMPORT, readForeignMap } = await import('../../maps/formats/import.ts');
  const { baseName } = await import('../../maps/formats/common/foreign-map.ts');
  function open(path: string): Promise<Uint8Array> | undefined {
    const file = linked.findLast(({ name }) => name.toLowerCase() === baseName(path).toLowerCase());
    return file && bytesOf(file, LARGEST_IMPORT);
  }
  return readForeignMap(bytes, fileName, open, (layer) => !leftOut.includes(layer));
}

async function made(map: HexMap, warnings: readonly string[] = []): Promise<Made> {
  return { file: writeHexmap(map), card: await cardOf(map), warnings };
}

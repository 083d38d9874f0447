// All that needs a whole map in memory. The thread that serves never has one.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { messageOf } from '../../core/bad-input.ts';
import { readJsonFile } from '../../core/files/json.ts';
import { parser } from '../../core/parser.ts';
import { trimmedName } from '../../core/words.ts';
import { updateSince, wholeUpdate } from '../../maps/copies/updates.ts';
import { type Clocks, NO_CLOCKS } from '../../maps/document/clocks.ts';
import type { HexMap } from '../../maps/document/hex-map.ts';
import { imagesInUse, readHexmap, writeHexmap, writtenParts } from '../../maps/document/hexmap-file.ts';
import type { MapEdit } from '../../maps/document/patch.ts';
import { shownRecords } from '../../maps/document/shown.ts';
import { changesBetween, mapOfRecords, originOfRecords } from '../../maps/document/standing.ts';
import { findVariant } from '../../maps/document/variants.ts';
import { EUROPE_URL } from '../../maps/europe/file.ts';
import { patchOfJson } from '../../maps/formats/json-edits.ts';
import { writeOutline, writePlainJson } from '../../maps/formats/plain-json.ts';
import { hexEdits, type Pulled } from '../../protocol/maps.ts';
import { followingJobs, mapOf, type Outlook, outlookOf, packed } from './following.ts';
import { bufferOf, difference, type Edit, editOf, marksOf, type Row, rowOf } from './rows.ts';

export type View =
  | { readonly of: 'details' | 'base' | 'file' }
  | { readonly of: 'variant'; readonly name: string };
/** JSON is gzipped. `tag` follows from the content. */
type Made = { readonly body: Uint8Array; readonly tag: string };
/** The body is the gzipped JSON of a map's `shownRecords`. */
export type Listed = Outlook & { readonly body: Uint8Array };
export type Shown = Made | { readonly missing: string };
type Whole = {
  readonly title: string;
  readonly clocks: Clocks;
  readonly images: readonly string[];
  readonly parts: readonly string[];
};

type Source = 'europe' | { readonly rows: readonly Row[] } | { readonly shown: Uint8Array };

const parseEdits = parser(hexEdits);

type MapJobs = typeof mapJobs;

declare module '../base/work/thread.ts' {
  interface Jobs extends MapJobs {}
}

/** A map is accepted by its size, and the largest takes some seconds to read, or more on a slow host. */
export const WHOLE_MAP_JOBS = [
  'readMapFile',
  'readMapUpdate',
  'mapDifference',
  'answerPull',
  'foldMap',
  'shownRecords',
  'shownChanges',
  'followMap',
  'showMap',
  'editMap',
] as const;

export const mapJobs = {
  ...followingJobs,

  readMapFile(file: Uint8Array): {
    origin: string;
    title: string;
    edit: Edit;
    images: [string, Uint8Array][];
  } {
    const map = readHexmap(file);
    const images = [...map.images].filter(([hash]) => imagesInUse(map).includes(hash));
    const { bytes, needs, brings } = wholeUpdate(map);
    return {
      origin: map.meta.origin,
      title: map.meta.title,
      edit: { ...rowOf(bytes), needs, brings, parts: marksOf(writtenParts(map)) },
      images,
    };
  },

  readMapUpdate: (update: Uint8Array, origin: string): Edit => editOf(update, origin),

  mapDifference: (rows: readonly Row[], clocks: Clocks): Uint8Array => difference(rows, clocks),

  /** The gzipped JSON of a `Pulled`. */
  answerPull(rows: readonly Row[], clocks: Clocks, rest: Omit<Pulled, 'update'>): Uint8Array {
    return gzipSync(
      JSON.stringify({ ...rest, update: bufferOf(difference(rows, clocks)).toString('base64') }),
    );
  },

  foldMap(rows: readonly Row[]): Row & Whole {
    const map = mapOf(rows);
    const row = rowOf(updateSince(map, NO_CLOCKS));
    return {
      ...row,
      title: map.meta.title,
      clocks: map.clocks,
      images: imagesInUse(map),
      parts: marksOf(writtenParts(map)),
    };
  },

  /** All that a viewer may know. */
  shownRecords(rows: readonly Row[]): Listed {
    const { records, outlook } = shownOf(rows);
    return { ...outlook, body: packed(records) };
  },

  shownChanges(before: Uint8Array, after: Uint8Array): Uint8Array {
    return packed(changesBetween(recordsOf(before), recordsOf(after)));
  },

  /** A viewer's answers are made from the body of `shownRecords`, so the history is not even at hand. */
  showMap(source: Source, images: readonly Uint8Array[], view: View): Shown {
    const map = open(source);
    for (const image of images) map.addImage(image);
    let variant: string | undefined;
    try {
      if (view.of === 'variant') variant = findVariant(map, view.name).id;
    } catch (error) {
      return { missing: messageOf(error) };
    }
    const text =
      view.of === 'file'
        ? undefined
        : view.of === 'details'
          ? writeOutline(map)
          : writePlainJson(map.sheet(variant));
    const body = text === undefined ? writeHexmap(map) : gzipSync(text);
    return {
      body,
      tag: createHash('sha256')
        .update(text ?? body)
        .digest('base64url')
        .slice(0, 22),
    };
  },

  /** Makes the edits that some JSON asks for, as this Yjs client. */
  async editMap(
    rows: readonly Row[],
    json: Uint8Array,
    client: number,
    name: string,
  ): Promise<{ edit: Edit; changed: number }> {
    const { author, ...edits } = await readJsonFile(json, parseEdits);
    const map = mapOf(rows);
    const before = map.clocks;
    map.doc.clientID = client;
    map.author = trimmedName(author ?? '') || name;
    const changed = map.apply(patchOfJson(map, edits)).length;
    return { edit: editOf(updateSince(map, before), map.meta.origin), changed };
  },
};

function open(source: Source): HexMap {
  if (source === 'europe') return readHexmap(readFileSync(new URL(EUROPE_URL)));
  return 'rows' in source ? mapOf(source.rows) : mapOfRecords(recordsOf(source.shown));
}

/** A function of its own, so that the document can be collected before the records are written out. */
function shownOf(rows: readonly Row[]): { records: MapEdit; outlook: Outlook } {
  const map = mapOf(rows);
  const records = shownRecords(map);
  return { records, outlook: outlookOf(map, originOfRecords(records)) };
}

function recordsOf(body: Uint8Array): MapEdit {
  return JSON.parse(gunzipSync(body).toString());
}

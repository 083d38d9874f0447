// A map keeps every edit, so years of work, or twenty fills of the largest map, outgrow what a file may hold.
import * as encoding from 'lib0/encoding';
import * as Y from 'yjs';
import { about, BadInput, quote } from '../../core/bad-input.ts';
import { digest } from '../../core/digest.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { phrase, t } from '../../core/language.ts';
import { type Clocks, clocksText, NO_CLOCKS } from './clocks.ts';
import { HexMap } from './hex-map.ts';
import { imagesInUse, LARGEST_DOCUMENT, LARGEST_HEXMAP, writeHexmap, writtenParts } from './hexmap-file.ts';
import { AUTHOR, META } from './meta.ts';
import { asJson, nameOf, type Write } from './patch.ts';
import { SEEN, SETTLED } from './seen.ts';
import { VARIANTS } from './variant-list.ts';
import { type Version, VERSIONS, versionsOf } from './version-list.ts';
import { forkedKeys, standingWrites, valueAt } from './writers.ts';

/** Of two writes that know nothing of each other, the higher client's shows. */
const WINNER = 2 ** 32 - 1;
/** The most bytes that Yjs adds to a value, apart from the name of its record. */
const OVERHEAD = 16;
/** For what is not weighed: a file's header, origin and title, and DEFLATE's own bytes. */
const SPARE = 64 * 1024;
const ROOM = LARGEST_DOCUMENT - SPARE;

/** A `piece` has only some of its map's hexes. Merging the pieces that share an origin gives the map. */
export type SavedFile = { readonly bytes: Uint8Array; readonly origin: string; readonly piece: boolean };
export type Saved = { readonly files: readonly SavedFile[]; readonly outgrown: boolean };

/** A named version, or the map as it is now. */
type Moment = Version | { readonly clocks: Clocks };
type Loser = Write & { readonly client: number };
/** What one new map holds. The moments are the latest first, and `bytes` is at least its document's size. */
type Volume = {
  readonly origin: string;
  readonly moments: Moment[];
  readonly losers: readonly Loser[];
  readonly images: Set<Uint8Array>;
  bytes: number;
};

/**
 * One file with every edit, if that fits. Otherwise new maps, which merge with none of this one's copies. They have all
 * that the editor can bring back: deleted variants, cropped hexes, both sides of each clash, and every version. Only the
 * edits in between are gone. The first is the map as it is, and any others have the versions that it had no room for.
 */
export function writeEvenIfOutgrown(map: HexMap): Saved {
  const bytes = fileIfItFits(map);
  if (bytes) return { files: [{ bytes, origin: map.meta.origin, piece: false }], outgrown: false };
  return { files: volumesOf(map).flatMap((volume) => filesOf(map, volume)), outgrown: true };
}

export function fileIfItFits(map: HexMap): Uint8Array | undefined {
  try {
    return writeHexmap(map);
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/** They are weighed first, because writing a map only to find it too large takes seconds. */
function volumesOf(map: HexMap): Volume[] {
  const volumes: Volume[] = [];
  for (const moment of [{ clocks: map.clocks }, ...versionsOf(map)]) {
    const last = volumes.at(-1);
    if (last && takeIfItFits(map, last, moment)) continue;
    const losers = last ? [] : losersOf(map);
    const guides = losers.filter(isGuide).flatMap(({ value }) => imageOf(map, value));
    volumes.push({
      // The same history always gives the same writes, so two files that are saved from it do merge.
      origin: digest([map.meta.origin, clocksText(map.clocks), 'volume', volumes.length]),
      moments: [moment],
      losers,
      images: new Set([...guides, ...guideAt(map, moment)]),
      // Twice, since a loser may need a write to lose to.
      bytes: 2 * weightOf(losers) + weightAt(map, moment, NO_CLOCKS),
    });
  }
  return volumes;
}

function takeIfItFits(map: HexMap, volume: Volume, moment: Moment): boolean {
  const bytes = volume.bytes + weightAt(map, moment, volume.moments.at(-1)!.clocks);
  const guides = guideAt(map, moment);
  if (bytes > roomBeside(new Set([...volume.images, ...guides]))) return false;
  volume.bytes = bytes;
  volume.moments.push(moment);
  for (const guide of guides) volume.images.add(guide);
  return true;
}

function filesOf(map: HexMap, volume: Volume): SavedFile[] {
  const { origin, moments } = volume;
  const shares = volume.bytes > roomBeside(volume.images) ? sharesOf(map, volume) : [];
  try {
    return Array.from({ length: Math.max(1, shares.length) }, (_, piece) => ({
      bytes: writeHexmap(rewritten(map, volume, shares, piece)),
      origin,
      piece: shares.length > 1,
    }));
  } catch (error) {
    // No piece can hold a single text that is longer than a document.
    throw 'name' in moments[0]!
      ? about(phrase('the version {name}', { name: quote(moments[0].name) }), [], error)
      : error;
  }
}

/** Shares out the hexes of a moment that is too large for a file by itself. Every piece has the rest. */
function sharesOf(map: HexMap, { moments, losers, images, bytes }: Volume): Write[][] {
  const clashing = new Set(losers.map(nameOf));
  const writes = [...changesOf(map, NO_CLOCKS, moments[0]!.clocks)].filter(
    (write) => ![META, VARIANTS].includes(write.part) && !clashing.has(nameOf(write)),
  );
  const room = roomBeside(images) - (bytes - weightOf(writes));
  if (room <= 0) return [];
  const shares: Write[][] = [];
  let left = 0;
  for (const write of writes) {
    const weight = weightOf([write]);
    if (weight > left) {
      shares.push([]);
      left = room;
    }
    shares.at(-1)!.push(write);
    left -= weight;
  }
  return shares;
}

/** Each share is written by a client of its own, so that the pieces merge. */
function rewritten(old: HexMap, volume: Volume, shares: readonly Write[][], piece: number): HexMap {
  const map = new HexMap();
  const { doc } = map;
  const shared = new Set(shares.flat().map(nameOf));
  const sharers = shares.map(({ length }, index) => [WINNER - 1 - index, length] as const);
  // Not by `apply`, which would take a change to what is deleted or cropped for a clash.
  const write = ({ part, key, value }: Write): void => void doc.getMap(part).set(key, value);

  doc.clientID = WINNER;
  doc.transact(() => {
    write({ part: META, key: 'origin', value: volume.origin });
    let before = NO_CLOCKS;
    for (const moment of volume.moments.toReversed()) {
      for (const change of changesOf(old, before, moment.clocks))
        if (shared.size === 0 || !shared.has(nameOf(change))) write(change);
      if ('name' in moment) write(recordOf(moment, new Map([...map.clocks, ...sharers])));
      before = moment.clocks;
    }
    const latest = volume.moments[0]!;
    if ('name' in latest) write({ part: META, key: 'title', value: earlierTitle(old, latest) });
    // If clearing won, there must be a write for the other to lose to.
    for (const loser of volume.losers)
      if (!doc.getMap(loser.part).has(loser.key)) write({ ...loser, value: null });
  });
  doc.clientID = WINNER - 1 - piece;
  doc.transact(() => shares[piece]?.forEach(write));
  for (const loser of documentsOf(volume.losers)) Y.applyUpdate(doc, Y.encodeStateAsUpdate(loser));
  for (const hash of imagesInUse(map)) for (const image of imageOf(old, hash)) map.addImage(image);
  return map;
}

/** The writes that lost clashes which are still open. */
function losersOf(map: HexMap): Loser[] {
  return partsOf(map).flatMap((part) => {
    const records = map.doc.getMap(part);
    return forkedKeys(records)
      .filter((key) => part !== META || !key.startsWith(AUTHOR))
      .toSorted()
      .flatMap((key) =>
        standingWrites(records, key)
          .slice(1)
          .filter(({ id }) => map.doc.getMap(SETTLED).get(id) !== true)
          .map(({ client, value }) => ({ part, key, value: asJson(value), client })),
      );
  });
}

/** A document for each writer, with just those writes. */
function documentsOf(losers: readonly Loser[]): Y.Doc[] {
  const documents = new Map<number, Y.Doc>();
  for (const { part, key, value, client } of losers) {
    if (!documents.has(client))
      documents.set(client, Object.assign(new Y.Doc({ gc: false }), { clientID: client }));
    documents.get(client)!.getMap(part).set(key, value);
  }
  return [...documents.values()];
}

/** What turns the map at some clocks into the map at others. `isNew` says that the record was empty. */
function* changesOf(map: HexMap, from: Clocks, to: Clocks): Generator<Write & { readonly isNew: boolean }> {
  for (const part of partsOf(map)) {
    const records = map.doc.getMap(part);
    for (const key of [...records.keys()].toSorted()) {
      if (part === META && key === 'origin') continue;
      const [was, value] = [asJson(valueAt(records, key, from)), asJson(valueAt(records, key, to))];
      if (!sameJson(was, value)) yield { part, key, value, isNew: was === null };
    }
  }
}

function partsOf(map: HexMap): string[] {
  return writtenParts(map)
    .filter((part) => ![VERSIONS, SEEN, SETTLED].includes(part))
    .toSorted();
}

/** What a moment adds to a document that has a later one. */
function weightAt(map: HexMap, moment: Moment, later: Clocks): number {
  const named = 'name' in moment ? [recordOf(moment, map.clocks)] : [];
  return weightOf(changesOf(map, later, moment.clocks)) + weightOf(named);
}

/** At least the bytes that these take in a document. Only a record's first write names it. */
function weightOf(writes: Iterable<Write & { readonly isNew?: boolean }>): number {
  const encoder = encoding.createEncoder();
  let count = 0;
  for (const { part, key, value, isNew = true } of writes) {
    if (isNew) encoding.writeVarString(encoder, part + key);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- it only reads a list, but does not say so.
    encoding.writeAny(encoder, value as Parameters<typeof encoding.writeAny>[1]);
    count++;
  }
  return encoding.length(encoder) + count * OVERHEAD;
}

function roomBeside(images: ReadonlySet<Uint8Array>): number {
  return Math.min(
    ROOM,
    [...images].reduce((room, { length }) => room - length, LARGEST_HEXMAP - SPARE),
  );
}

function recordOf({ id, name, at, author }: Version, clocks: Clocks): Write {
  return {
    part: VERSIONS,
    key: id,
    value: { name, at, clocks: clocksText(clocks), ...(author && { author }) },
  };
}

function earlierTitle(map: HexMap, { name }: Version): string {
  return t('{title} (up to {version})', {
    title: map.meta.title.slice(0, 200),
    version: name.slice(0, 200),
  }).trim();
}

function guideAt(map: HexMap, { clocks }: Moment): Uint8Array[] {
  return imageOf(map, asJson(valueAt(map.doc.getMap(META), 'guide:image', clocks)));
}

function isGuide({ part, key }: Write): boolean {
  return part === META && key === 'guide:image';
}

function imageOf({ images }: HexMap, hash: Json): Uint8Array[] {
  const image = typeof hash === 'string' && images.get(hash);
  return image ? [image] : [];
}

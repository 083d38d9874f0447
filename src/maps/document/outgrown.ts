// A map keeps every edit, so years of work, or twenty fills of the largest map, outgrow what a file may hold.
import * as Y from 'yjs';
import { BadInput } from '../../core/bad-input.ts';
import { digest } from '../../core/digest.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { type Clocks, clocksText } from './clocks.ts';
import { HexMap } from './hex-map.ts';
import { writeHexmap } from './hexmap-file.ts';
import { AUTHOR, META } from './meta.ts';
import { asJson } from './patch.ts';
import { type Version, VERSIONS, versionsOf } from './version-list.ts';
import { SEEN, SETTLED } from './seen.ts';
import { forkedKeys, standingWrites, valueAt } from './writers.ts';

/** Of two writes that know nothing of each other, the higher client's shows. */
const WINNER = 2 ** 32 - 1;

export type Saved = { readonly file: Uint8Array; readonly outgrown: boolean; readonly versionsLost: number };

/** With every edit if that fits. Otherwise the file holds a new map, with as many of the latest versions as fit. */
export function writeEvenIfOutgrown(map: HexMap): Saved {
  const file = fileIfItFits(map);
  if (file) return { file, outgrown: false, versionsLost: 0 };
  const versions = versionsOf(map);
  for (let kept = versions.length; kept > 0; kept = Math.floor(kept * 0.75)) {
    const shorter = fileIfItFits(shortened(map, versions.slice(0, kept)));
    if (shorter) return { file: shorter, outgrown: true, versionsLost: versions.length - kept };
  }
  return { file: writeHexmap(shortened(map, [])), outgrown: true, versionsLost: versions.length };
}

function fileIfItFits(map: HexMap): Uint8Array | undefined {
  try {
    return writeHexmap(map);
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

/**
 * A new map, which merges with none of this one's copies. It has all that the editor can bring back: deleted variants,
 * cropped hexes, both sides of each clash, and these versions. Only the edits in between are gone.
 */
function shortened(old: HexMap, versions: readonly Version[]): HexMap {
  const map = new HexMap();
  const { doc } = map;
  const { clientID } = doc;
  const parts = [...old.doc.share.keys()]
    .filter((part) => ![VERSIONS, SEEN, SETTLED].includes(part))
    .toSorted();
  // Not by `apply`, which would take a change to what is deleted or cropped for a clash.
  const write = (part: string, key: string, value: Json): void => {
    if (!sameJson(doc.share.has(part) ? asJson(doc.getMap(part).get(key)) : null, value))
      doc.getMap(part).set(key, value);
  };
  const writeAllAt = (clocks: Clocks): void => {
    for (const part of parts) {
      const records = old.doc.getMap(part);
      for (const key of [...records.keys()].toSorted())
        if (part !== META || key !== 'origin') write(part, key, asJson(valueAt(records, key, clocks)));
    }
  };

  // The same history always gives the same writes, so two files that are saved from it do merge.
  doc.clientID = WINNER;
  doc.transact(() => {
    write(META, 'origin', digest([old.meta.origin, clocksText(old.clocks), versions.length]));
    for (const { id, name, at, clocks } of versions.toReversed()) {
      writeAllAt(clocks);
      write(VERSIONS, id, { name, at, clocks: clocksText(map.clocks) });
    }
    writeAllAt(old.clocks);
  });
  for (const loser of losersOf(old, parts, map)) Y.applyUpdate(doc, Y.encodeStateAsUpdate(loser));
  doc.clientID = clientID;
  for (const image of old.images.values()) map.addImage(image);
  return map;
}

/** A document for each writer who lost clashes that are still open, with just those writes. */
function losersOf(old: HexMap, parts: readonly string[], winner: HexMap): Y.Doc[] {
  const losers = new Map<number, Y.Doc>();
  for (const part of parts) {
    const records = old.doc.getMap(part);
    for (const key of forkedKeys(records).toSorted()) {
      for (const { id, client, value } of standingWrites(records, key).slice(1)) {
        if (old.doc.getMap(SETTLED).get(id) === true || (part === META && key.startsWith(AUTHOR))) continue;
        // If clearing won, there must be a write for the other to lose to.
        if (!winner.doc.getMap(part).has(key)) winner.doc.getMap(part).set(key, null);
        if (!losers.has(client))
          losers.set(client, Object.assign(new Y.Doc({ gc: false }), { clientID: client }));
        losers.get(client)!.getMap(part).set(key, asJson(value));
      }
    }
  }
  return [...losers.values()];
}

// Naming a version, looking at it, and going back to it.
import { uuidv4 } from 'lib0/random';
import { BadInput } from '../../core/bad-input.ts';
import { phrase } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import { clocksText } from '../document/clocks.ts';
import { BASE } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { AUTHOR, META } from '../document/meta.ts';
import { PNG } from '../document/own-pictures.ts';
import { asJson, type MapEdit } from '../document/patch.ts';
import { mapOfPatch } from '../document/plan.ts';
import { readVariants, VARIANTS } from '../document/variant-list.ts';
import { type Version, VERSIONS } from '../document/version-list.ts';
import { valueAt } from '../document/writers.ts';

/** `at` is in milliseconds since 1970. */
export function nameVersion(map: HexMap, name: string, at: number): MapEdit {
  if (!isVisible(name)) throw new BadInput(phrase('a version needs a name'));
  const value = { name: name.trim(), at, clocks: clocksText(map.clocks) };
  return [{ part: VERSIONS, key: uuidv4().slice(-12), value }];
}

export function forgetVersion({ id }: Version): MapEdit {
  return [{ part: VERSIONS, key: id, value: null }];
}

/** An edit like any other: it can be undone, and it merges. Later variants are deleted, and can be recovered. */
export function restoreVersion(map: HexMap, { clocks }: Version): MapEdit {
  const then = (part: string): MapEdit => {
    const records = map.doc.getMap(part);
    return Array.from(records.keys(), (key) => ({ part, key, value: asJson(valueAt(records, key, clocks)) }));
  };
  const listing = then(VARIANTS).filter(({ key, value }) => value !== null || key.endsWith(':listed'));
  const variants = readVariants(new Map(listing.map(({ key, value }) => [key, value])), true);
  return [
    // A later picture is unlisted and keeps its bytes, so that coming forward again does not store them twice.
    ...then(META).filter(
      ({ key, value }) =>
        key !== 'origin' && !key.startsWith(AUTHOR) && !(key.startsWith(PNG) && value === null),
    ),
    ...listing,
    ...[BASE, ...variants.map(({ id }) => id)].flatMap(then),
  ];
}

/** The map as it was, to look at and to export. It is a map of its own, which merges with no other. */
export function mapAt(map: HexMap, version: Version): HexMap {
  const past = mapOfPatch(restoreVersion(map, version), false);
  const guide = map.images.get(past.meta.guide?.image ?? '');
  if (guide) past.addImage(guide);
  return past;
}

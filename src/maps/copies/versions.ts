// Naming a version, looking at it, and going back to it.
import { uuidv4 } from 'lib0/random';
import { BadInput } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { phrase } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import { hexesIn } from '../../kits/hex/index.ts';
import { clocksText } from '../document/clocks.ts';
import { BASE, HIDDEN } from '../document/fields.ts';
import type { HexMap } from '../document/hex-map.ts';
import { AUTHOR, META, type Meta, readMeta } from '../document/meta.ts';
import { PNG } from '../document/own-pictures.ts';
import { asJson, type MapEdit, parseKey, setField, type Write } from '../document/patch.ts';
import { mapOfPatch } from '../document/plan.ts';
import { isAboutSecrets, setFog } from '../document/edits/secrets.ts';
import { FOG, type Fog, isHidden } from '../document/secrets.ts';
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
  const listing = then(VARIANTS).filter(({ key, value }) => value !== null || /:(listed|secret)$/.test(key));
  const variants = readVariants(byKey(listing), true);
  // A later picture is unlisted and keeps its bytes, so that coming forward again does not store them twice.
  const meta = then(META).filter(
    ({ key, value }) =>
      key !== 'origin' && !key.startsWith(AUTHOR) && !(key.startsWith(PNG) && value === null),
  );
  const base = then(BASE);
  return [
    ...[...meta, ...listing, ...base, ...variants.flatMap(({ id }) => then(id))].flatMap(
      (write) => keptSecret(map, write) ?? [],
    ),
    ...keptHidden(map, readMeta(byKey(meta)), byKey(base)),
  ];
}

/** The map as restoring would make it, to look at and to export. It is a map of its own, which merges with no other. */
export function mapAt(map: HexMap, version: Version): HexMap {
  const past = mapOfPatch(restoreVersion(map, version), false);
  const guide = map.images.get(past.meta.guide?.image ?? '');
  if (guide) past.addImage(guide);
  return past;
}

/** A version may be older than the secrets, so what is secret now stays so. `keptHidden` sees to the fog. */
function keptSecret(map: HexMap, write: Write): Write | undefined {
  if (!isAboutSecrets(write)) return write;
  if (write.key === FOG) return undefined;
  const now = asJson(map.doc.getMap(write.part).get(write.key));
  return now === true || parseKey(write.key)?.field === HIDDEN ? { ...write, value: now } : write;
}

/** Hides each hex that is hidden either now or in the version, of which `base` has the records. */
function keptHidden(map: HexMap, past: Meta, base: ReadonlyMap<string, Json>): MapEdit {
  const fog = map.meta.fog === 'all' ? 'all' : past.fog;
  const flags = [...hexesIn(past.bounds)].flatMap((hex) => {
    const then = (field: string): Json | undefined => base.get(setField(BASE, hex, field, null).key);
    const terrain = then('terrain') ? 'some' : undefined;
    const hides = (under: Fog | undefined, flag: unknown): boolean =>
      isHidden(under, { terrain, [HIDDEN]: typeof flag === 'boolean' ? flag : undefined });
    const flag = map.layer(BASE).hex(hex)[HIDDEN];
    const hidden = hides(map.meta.fog, flag) || hides(past.fog, then(HIDDEN));
    return hides(fog, flag) === hidden ? [] : setField(BASE, hex, HIDDEN, hidden);
  });
  return [setFog(fog), ...flags];
}

function byKey(writes: MapEdit): Map<string, Json> {
  return new Map(writes.map(({ key, value }) => [key, value]));
}

// Patches that hide and reveal, and that move the party.
import { contains, disc, type Hex, hexKey } from '../../../kits/hex/index.ts';
import { BASE, FLAG, HIDDEN, homeOfField } from '../fields.ts';
import type { HexMap } from '../hex-map.ts';
import { META } from '../meta.ts';
import { lastOfEach, type MapEdit, parseKey, setField, type Write } from '../patch.ts';
import { flagOf, FOG, type Fog, isHidden, PARTY, type Party, SECRET_GUIDE } from '../secrets.ts';
import { layerShowing } from './symbols.ts';
import { variantRecord, VARIANTS } from '../variant-list.ts';

export function hideHexes(map: HexMap, hexes: readonly Hex[], hidden: boolean): MapEdit {
  const [{ fog, bounds }, base] = [map.meta, map.layer(BASE)];
  return hexes
    .filter((hex) => contains(bounds, hex) && isHidden(fog, base.hex(hex)) !== hidden)
    .map((hex) => setField(BASE, hex, HIDDEN, hidden || (fog ? false : null)));
}

/** It writes no record for each hex, and it holds for those that the map gains later. */
export function hideAllHexes(map: HexMap, hidden: boolean): MapEdit {
  const base = map.layer(BASE);
  const exceptions = base.hexes().filter((hex) => base.hex(hex)[HIDDEN] === !hidden);
  return [setFog(hidden ? 'all' : undefined), ...exceptions.map((hex) => setField(BASE, hex, HIDDEN, null))];
}

export function setFog(fog: Fog | undefined): Write {
  return { part: META, key: FOG, value: fog ?? null };
}

/** The field need not hold anything yet, so a secret can be typed while the players watch. */
export function keepSecret(map: HexMap, variant: string, hex: Hex, field: string, secret: boolean): MapEdit {
  const flag = (layer: string, value: true | null): Write => setField(layer, hex, flagOf(field), value);
  if (secret)
    return [flag(homeOfField(field) === 'variant' ? variant : layerShowing(map, variant, hex, field), true)];
  // The base's flag may be all that covers what other variants have there.
  const covered = map.layer(BASE).hex(hex)[flagOf(field)]
    ? map.variants.filter(({ id }) => id !== variant && Object.hasOwn(map.layer(id).hex(hex), field))
    : [];
  return [...covered.map(({ id }) => flag(id, true)), flag(BASE, null), flag(variant, null)];
}

export function keepVariantSecret(id: string, secret: boolean): MapEdit {
  return [variantRecord(id, 'secret', secret || null)];
}

export function keepGuideSecret(secret: boolean): MapEdit {
  return [{ part: META, key: SECRET_GUIDE, value: secret || null }];
}

export function setParty(party: Party | undefined): MapEdit {
  return [{ part: BASE, key: PARTY, value: party ? { x: party.x, y: party.y, sight: party.sight } : null }];
}

/** All that can be seen from any of these hexes. */
export function inSight(map: HexMap, way: readonly Hex[], sight: number): Hex[] {
  const { layout, bounds } = map.meta;
  const seen = way.flatMap((hex) => disc(layout, hex, sight)).filter((hex) => contains(bounds, hex));
  return [...new Map(seen.map((hex) => [hexKey(hex), hex])).values()];
}

/** The party goes along the way, which is on the map, and reveals what it sees. */
export function moveParty(map: HexMap, way: readonly Hex[], sight: number): MapEdit {
  const end = way.at(-1);
  return end ? [...hideHexes(map, inSight(map, way, sight), false), ...setParty({ ...end, sight })] : [];
}

/** Whether the record says what is secret. */
export function isAboutSecrets({ part, key }: Write): boolean {
  if (part === META) return key === FOG || key === SECRET_GUIDE;
  if (part === VARIANTS) return key.endsWith(':secret');
  return key.includes(FLAG) && parseKey(key)?.field.startsWith(FLAG) === true;
}

/** A large edit reaches viewers in parts, and so does its undoing. A secret must be behind its flag all the while. */
export function flagsFirst(patch: MapEdit): MapEdit {
  const flags = new Set(patch.filter(isAboutSecrets));
  if (flags.size === 0) return patch;
  // Only the last write to a record counts, so the order of the others does not matter.
  const last = lastOfEach(flags);
  return [
    ...last.filter(({ value }) => value),
    ...patch.filter((write) => !flags.has(write)),
    ...last.filter(({ value }) => !value),
  ];
}

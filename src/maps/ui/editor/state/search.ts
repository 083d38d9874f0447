import { contains, type Hex, hexKey, parseHexId } from '../../../../kits/hex/index.ts';
import { SETTLEMENTS } from '../../../document/fields.ts';
import type { HexMap } from '../../../document/hex-map.ts';

export type Found = { readonly hex: Hex; readonly variant: string };

/** A hex's id, or part of a name or label. The shown variant comes first, and in each the names that begin so, greatest first. */
export function search(map: HexMap, shown: string, typed: string): Found[] {
  const wanted = plain(typed.trim());
  const numbered = parseHexId(map.meta.bounds, typed);
  const found = new Map<number, Found>(
    numbered ? [[hexKey(numbered), { hex: numbered, variant: shown }]] : [],
  );
  for (const variant of wanted === '' ? [] : new Set([shown, ...map.variants.map(({ id }) => id)])) {
    const layer = map.layer(variant);
    const matches = layer.hexes().flatMap((hex) => {
      const { name = '', label = '', settlement } = layer.hex(hex);
      const at = name || label ? plain(`${name}\n${label}`.trim()).indexOf(wanted) : -1;
      return at >= 0 && contains(map.meta.bounds, hex)
        ? { hex, at, size: settlement ? SETTLEMENTS.indexOf(settlement) : -1 }
        : [];
    });
    for (const { hex } of matches.toSorted((a, b) => a.at - b.at || b.size - a.size))
      if (!found.has(hexKey(hex))) found.set(hexKey(hex), { hex, variant });
  }
  return [...found.values()];
}

const UNDECOMPOSED: Readonly<Record<string, string>> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae' };

/** So that `lodz` finds Łódź. */
function plain(text: string): string {
  const bare = text.toLowerCase().normalize('NFD').replaceAll(/\p{M}/gu, '');
  return bare.replaceAll(/[łøđıßæ]/g, (letter) => UNDECOMPOSED[letter]!);
}

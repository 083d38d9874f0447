import { translated } from '../../../../core/language.ts';
import { contains, type Hex, hexesIn, hexKey, parseHexId } from '../../../../kits/hex/index.ts';
import { SETTLEMENTS } from '../../../document/fields.ts';
import type { HexMap } from '../../../document/hex-map.ts';
import { noteIn, symbolsIn } from '../../../document/marks.ts';
import { plainLetters } from '../../../document/plain-letters.ts';
import { realmName } from '../../../document/realms.ts';
import { symbolName } from '../../../drawing/symbols/search.ts';
import { shownRealm } from '../../../europe/realm-names.ts';

export type Found = { readonly hex: Hex; readonly variant: string };

/**
 * A hex's id, or part of a name or label. The shown variant comes first, and in each the names that begin so, greatest
 * first. After them come the shown variant's realms, symbols and notes.
 */
export function search(map: HexMap, shown: string, typed: string): Found[] {
  const wanted = plainLetters(typed.trim());
  const numbered = parseHexId(map.meta.bounds, typed);
  const found = new Map<number, Found>(
    numbered ? [[hexKey(numbered), { hex: numbered, variant: shown }]] : [],
  );
  for (const variant of wanted === '' ? [] : new Set([shown, ...map.variants.map(({ id }) => id)])) {
    const layer = map.layer(variant);
    const matches = layer.hexes().flatMap((hex) => {
      const { name = '', label = '', settlement } = layer.hex(hex);
      const at = name || label ? plainLetters(`${name}\n${label}`.trim()).indexOf(wanted) : -1;
      return at >= 0 && contains(map.meta.bounds, hex)
        ? { hex, at, size: settlement ? SETTLEMENTS.indexOf(settlement) : -1 }
        : [];
    });
    for (const { hex } of matches.toSorted((a, b) => a.at - b.at || b.size - a.size))
      if (!found.has(hexKey(hex))) found.set(hexKey(hex), { hex, variant });
  }
  for (const hex of wanted === '' ? [] : marked(map, shown, wanted))
    if (!found.has(hexKey(hex))) found.set(hexKey(hex), { hex, variant: shown });
  return [...found.values()];
}

/** A realm is found once, at its capital or else about its middle. */
function marked(map: HexMap, variant: string, wanted: string): Hex[] {
  const sheet = map.sheet(variant);
  const answers = new Map<string, boolean>();
  const fits = (text: string): boolean => {
    if (!answers.has(text)) answers.set(text, plainLetters(text).includes(wanted));
    return answers.get(text)!;
  };
  const realms = new Map<string, Hex[]>();
  const others: Hex[] = [];
  for (const hex of hexesIn(sheet.bounds)) {
    const fields = sheet.hex(hex);
    const [realm, note] = [realmName(fields), noteIn(fields)];
    if (realm && (fits(realm) || fits(shownRealm(realm))))
      (realms.get(realm) ?? realms.set(realm, []).get(realm)!).push(hex);
    if (
      (note && fits(note)) ||
      symbolsIn(fields).some((id) => fits(translated(symbolName(sheet.pictures, id))))
    )
      others.push(hex);
  }
  const seats = [...realms.values()].map(
    (hexes) => hexes.find((hex) => sheet.hex(hex).settlement === 'capital') ?? hexes[hexes.length >> 1]!,
  );
  return [...seats, ...others];
}

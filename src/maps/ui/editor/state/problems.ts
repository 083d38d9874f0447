import { t } from '../../../../core/language.ts';
import { contains, type Hex, hexesBeside, hexId } from '../../../../kits/hex/index.ts';
import type { Finding } from '../../../../ui/designer.ts';
import type { HexMap } from '../../../document/hex-map.ts';
import { someOf } from '../../../document/words.ts';
import { scaleErrorOf, scaleWarning } from '../../../geography/globe.ts';
import { isWater } from './edits.ts';

const MOST_NAMED = 3;

/** What is probably a slip in one variant. Nothing here stops a map from being saved. */
export function problems(map: HexMap, variant: string): Finding[] {
  const sheet = map.sheet(variant);
  const { layout, bounds, geography } = sheet;
  const held = map.layer(variant).hexes();
  const towns = held.filter((hex) => sheet.hex(hex).settlement);
  const wet = [...sheet.sides('road'), ...sheet.sides('railway')]
    .flatMap((side) => hexesBeside(layout, side))
    .filter((hex) => contains(bounds, hex) && isWater(sheet, hex));

  function at(what: string, hexes: readonly Hex[]): string | undefined {
    const ids = [...new Set(hexes.map((hex) => hexId(bounds, hex)))];
    return ids.length > 0 ? t('{what}: {hexes}.', { what, hexes: someOf(ids, MOST_NAMED) }) : undefined;
  }

  const warnings = [
    at(
      t('Settlements in water'),
      towns.filter((hex) => isWater(sheet, hex)),
    ),
    at(
      t('Settlements with no name'),
      towns.filter((hex) => !sheet.hex(hex).name),
    ),
    at(
      t('Forest or marsh in water'),
      held.filter((hex) => sheet.hex(hex).cover && isWater(sheet, hex)),
    ),
    at(t('Roads or railways in water'), wet),
    geography && scaleWarning(scaleErrorOf({ layout, bounds, geography })),
  ];
  return warnings.flatMap((text) => (text ? { tone: 'warning', text } : []));
}

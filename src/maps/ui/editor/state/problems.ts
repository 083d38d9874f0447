import { contains, type Hex, hexesBeside, hexId } from '../../../../kits/hex/index.ts';
import type { Finding } from '../../../../ui/designer.ts';
import type { HexMap } from '../../../document/hex-map.ts';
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
    const more = ids.length > MOST_NAMED ? ` and ${ids.length - MOST_NAMED} more` : '';
    return ids.length > 0 ? `${what}: ${ids.slice(0, MOST_NAMED).join(', ')}${more}.` : undefined;
  }

  const warnings = [
    at(
      'Settlements in water',
      towns.filter((hex) => isWater(sheet, hex)),
    ),
    at(
      'Settlements with no name',
      towns.filter((hex) => !sheet.hex(hex).name),
    ),
    at(
      'Forest or marsh in water',
      held.filter((hex) => sheet.hex(hex).cover && isWater(sheet, hex)),
    ),
    at('Roads or railways in water', wet),
    geography && scaleWarning(scaleErrorOf({ layout, bounds, geography })),
  ];
  return warnings.flatMap((text) => (text ? { tone: 'warning', text } : []));
}

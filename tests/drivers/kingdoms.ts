// The made-up landscape, with realms, borders, symbols, notes and the other kinds of line in its first variant.
import { oneOf, seededRandom } from '../../src/core/random.ts';
import { type Hex, hexesIn, type Layout, OWN_SIDES } from '../../src/kits/hex/index.ts';
import { BASE } from '../../src/maps/document/fields.ts';
import type { HexMap } from '../../src/maps/document/hex-map.ts';
import type { MapStyle } from '../../src/maps/document/meta.ts';
import { setField, setSide } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { realmOutlines } from '../../src/maps/document/realms.ts';
import { SYMBOL_SET } from '../../src/maps/drawing/symbols/set.ts';
import { landscape } from './landscape.ts';

const VARIANT = 'variant-1';
/** Hexes to a realm, sea included. */
const REALM_SIZE = 150;

export function kingdoms(size: number, symbols: number, style: MapStyle, layout?: Layout): HexMap {
  const map = createMap({ ...landscape(size, size, layout), style });
  const sheet = map.sheet(VARIANT);
  const below = seededRandom(11);
  const land = [...hexesIn(sheet.bounds)].filter((hex) => sheet.hex(hex).terrain !== 'sea');
  const take = (): Hex => land.splice(below(land.length), 1)[0]!;
  const seats = Array.from({ length: Math.ceil(size ** 2 / REALM_SIZE) }, () => oneOf(land, below));
  map.apply(
    land.map((hex) => {
      const away = seats.map(({ x, y }) => Math.hypot(x - hex.x, y - hex.y));
      return setField(VARIANT, hex, 'realm', `Duchy ${1 + away.indexOf(Math.min(...away))}`);
    }),
  );
  map.apply([
    ...realmOutlines(sheet).map((side) => setSide(VARIANT, side, 'border', true)),
    ...Array.from({ length: symbols }, (_, count) => {
      const hex = take();
      const line = oneOf(['wall', 'cliff', 'trail', 'canal', 'ferry'] as const, below);
      const side = { ...hex, direction: oneOf(OWN_SIDES, below) };
      return [
        setField(VARIANT, hex, 'symbol', oneOf(SYMBOL_SET, below).id),
        ...(count % 5 === 0 ? [setField(VARIANT, hex, 'note', 'A rumour')] : []),
        ...(count % 3 === 0 ? [setSide(line === 'cliff' ? BASE : VARIANT, side, line, true)] : []),
      ];
    }).flat(),
  ]);
  return map;
}

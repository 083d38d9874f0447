// Stacks the tiles of a map's layers in its hexes, and settles what each probably means.
import { quote } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import {
  type Bounds,
  contains,
  type Direction,
  hexKey,
  hexOfKey,
  type Layout,
  sideOf,
  turn,
} from '../../../kits/hex/index.ts';
import type { Findings } from '../common/foreign-map.ts';
import { isBlank, isWater, wordsOf } from '../common/guess.ts';
import { eachTile, type Layer } from './layers.ts';
import { type DescribeTile, hintOfGroup, LONGEST_NAME, type Tile, TILE_BITS } from './tilesets.ts';

/** The top four bits of a cell's number. A tile is mirrored first, and then turned clockwise. */
const [LEFT_RIGHT, TOP_BOTTOM, BY_60, BY_120] = [0x8000_0000, 0x4000_0000, 0x2000_0000, 0x1000_0000];
/** A layer with this share of the fullest one's hexes is taken to fill the map. */
const FULL = 0.9;

/** A tile in one layer. Only a tile that says nothing of itself has a hint. */
type Use = Tile & { readonly keys: number[] };
type Spread = { readonly layer: Layer; readonly uses: readonly Use[]; readonly count: number };
type Frame = { readonly box: Bounds; readonly layout: Layout; readonly ours: boolean };

/** Hidden layers go under the visible ones, and so give only what those do not. */
export function placeTiles(
  layers: readonly Layer[],
  frame: Frame,
  describe: DescribeTile,
  found: Findings,
): void {
  const spreads = layers.map((layer) => spreadOf(layer, frame, describe, found));
  const ground = frame.ours ? undefined : groundOf(spreads);
  const groundKeys = new Set(ground?.uses.flatMap(({ keys }) => keys));
  const visible = spreads.filter(({ layer }) => layer.visible);
  const hidden = spreads.filter(({ layer }) => !layer.visible);
  const tiles = new Map<Use, number>();
  // Of two tiles with one name, the visible one keeps it.
  for (const spread of [...visible, ...hidden]) {
    const isUnder = ground !== undefined && spreads.indexOf(spread) < spreads.indexOf(ground);
    const idle = ground && spread !== ground ? idleHints(spread, isUnder, ground, groundKeys) : new Set();
    if (idle.size > 0)
      found.skip(
        t('Some names in the layer {name} give no guess, since the terrain is in {other}', {
          name: quote(spread.layer.name),
          other: quote(ground!.layer.name),
        }),
      );
    for (const use of spread.uses) {
      const hint = idle.has(use) ? {} : use.hint;
      // The ground's forest does not take its terrain from some other layer.
      const land = spread === ground && spreads.length > 1 && !isBlank(hint) && { terrain: 'plain' };
      tiles.set(use, found.tile(use.name, { ...land, ...hint, ...use.guess }));
    }
  }
  const cells = new Map<number, { stack: number[]; bottom?: number }>();
  for (const spread of [...hidden, ...visible]) {
    for (const use of spread.uses) {
      const tile = tiles.get(use)!;
      for (const key of use.keys) {
        if (!cells.has(key)) cells.set(key, { stack: [] });
        const cell = cells.get(key)!;
        cell.stack.push(tile);
        if (spread === ground) cell.bottom = tile;
        else if (spread.layer.visible) cell.bottom ??= tile;
      }
    }
  }
  for (const [key, { stack, bottom }] of cells) found.cells.push([hexOfKey(key), stack, bottom]);
}

function spreadOf(layer: Layer, { box, layout }: Frame, describe: DescribeTile, found: Findings): Spread {
  const ofLayer = hintOfGroup(layer.name.slice(0, LONGEST_NAME));
  const useOf = (tile: Tile): Use => {
    const hint = isBlank(tile.hint) ? ofLayer : tile.hint;
    return { ...tile, hint: isBlank(tile.guess) ? hint : {}, keys: [] };
  };
  const uses = new Map<number, Use>();
  let count = 0;
  eachTile(layer, (place, cell) => {
    if (!contains(box, place)) return found.tally(t('Tiles outside the map'));
    const hex = { x: place.x - box.left, y: place.y - box.top };
    const number = cell & TILE_BITS;
    if (!uses.has(number)) {
      found.checkTileCount(uses.size + 1);
      uses.set(number, useOf(describe(number)));
    }
    const use = uses.get(number)!;
    for (const [feature, direction] of use.sides)
      found.side(sideOf(layout, hex, transformed(layout, direction, cell)), feature);
    if (use.realm) found.fields.push([hex, { realm: use.realm }]);
    if (use.sides.length > 0 || use.realm) return;
    if (number !== cell) found.tally(t('Tiles that lose their mirroring or turning'));
    use.keys.push(hexKey(hex));
    count++;
  });
  return { layer, uses: [...uses.values()].filter(({ keys }) => keys.length > 0), count };
}

/**
 * The layer that holds the terrain. It need be neither visible nor lowest: a game that reads a value for each hex from
 * each layer has them all full, in any order.
 */
function groundOf(spreads: readonly Spread[]): Spread | undefined {
  const most = spreads.reduce((largest, { count }) => Math.max(largest, count), 1);
  const ranked = spreads
    .filter(({ count }) => count >= FULL * most)
    .map((spread) => {
      const kinds = new Set(spread.uses.map(({ guess, hint }) => guess.terrain ?? hint.terrain));
      return {
        spread,
        named: Number(wordsOf(spread.layer.name).some((word) => /^(terrain|ground)s?$/.test(word))),
        lands: [...kinds].filter((kind) => kind && !isWater(kind)).length,
        visible: Number(spread.layer.visible),
      };
    });
  return ranked.toSorted((a, b) => b.named - a.named || b.lands - a.lands || b.visible - a.visible)[0]
    ?.spread;
}

/** The tiles of another layer whose hints would spoil the ground: the blank ones of "river" are no lakes. */
function idleHints(spread: Spread, isUnder: boolean, ground: Spread, groundKeys: Set<number>): Set<Use> {
  const terrains = ground.uses.map(({ guess, hint }) => guess.terrain ?? hint.terrain);
  // Islands may be laid on a sea.
  const hasLand = terrains.some((kind) => kind && !isWater(kind));
  const byHint = new Map<string, Use[]>();
  for (const use of spread.uses.filter(({ hint }) => !isBlank(hint))) {
    const key = JSON.stringify(use.hint);
    if (!byHint.has(key)) byHint.set(key, []);
    byHint.get(key)!.push(use);
  }
  const isIdle = (uses: readonly Use[]): boolean => {
    const { terrain, settlement } = uses[0]!.hint;
    const keys = uses.flatMap((use) => use.keys);
    const shared = keys.filter((key) => groundKeys.has(key)).length;
    if (settlement && shared > ground.count / 2) return true;
    // A backdrop shows where the ground has gaps.
    if (isUnder && shared < keys.length) return false;
    return shared >= FULL * ground.count || (terrain !== undefined && hasLand && shared > keys.length / 2);
  };
  return new Set([...byHint.values()].filter(isIdle).flat());
}

function transformed({ orientation }: Layout, direction: Direction, cell: number): Direction {
  // Mirroring left to right swaps two directions that add up to this.
  const sum = orientation === 'flat' ? 6 : 5;
  let result = direction;
  if (cell & LEFT_RIGHT) result = turn(0, sum - result);
  if (cell & TOP_BOTTOM) result = turn(3, sum - result);
  return turn(result, (cell & BY_60 ? 1 : 0) + (cell & BY_120 ? 2 : 0));
}

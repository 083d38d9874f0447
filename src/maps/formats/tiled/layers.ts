// Walks a map's layers and groups, from the bottom up.
import { about, BadInput, type Path, quote } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import type { Hex, Point } from '../../../kits/hex/index.ts';
import { type Findings, namer } from '../common/foreign-map.ts';
import { decodeCells } from './cell-data.ts';
import {
  parseChunk,
  parseLayer,
  parseObject,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
} from './schema.ts';
import { TILE_BITS } from './tilesets.ts';

/** A whole layer of a finite map, or one chunk of an infinite one. */
type Block = Point & { readonly width: number; readonly cells: Uint32Array };

export type Layer = {
  /** No two layers of a map share it. */
  readonly name: string;
  readonly holds: 'tiles' | 'objects';
  readonly visible: boolean;
  /** In pixels, with those of its groups. */
  readonly offset: Point;
  readonly blocks: readonly Block[];
  readonly objects: readonly TiledObject[];
};

/** Forty full layers of the largest map. Packed, a small file could otherwise hold any number. */
const MOST_CELLS = 40 * 320 * 320;
const DEEPEST_GROUP = 64;
const MOST_LAYERS = 1000;

export function readLayers(map: TiledMap, found: Findings): Layer[] {
  const result: Layer[] = [];
  const nameOf = namer();
  let cellsLeft = MOST_CELLS;

  function walk(raws: readonly unknown[], parent: Path, shown: boolean, from: Point): void {
    if (parent.length > 2 * DEEPEST_GROUP)
      throw new BadInput(
        phrase('its groups are nested over {deepestGroup} deep', { deepestGroup: DEEPEST_GROUP }),
      );
    for (const [index, raw] of raws.entries()) {
      const path = [...parent, 'layers', index];
      const layer = parseLayer(raw, path);
      const visible = shown && layer.visible && layer.opacity > 0;
      const offset = { x: from.x + layer.offsetx, y: from.y + layer.offsety };
      const { type, name } = layer;
      if (layer.properties.length > 0)
        found.skip(t('The properties of the layer {name} are not imported', { name: quote(name) }));
      if (type === 'group') walk(layer.layers, path, visible, offset);
      else if (type === 'objectgroup' || type === 'tilelayer') take(layer, path, visible, offset);
      else if (type === 'imagelayer')
        found.skip(t('The image layer {name} is not imported', { name: quote(name) }));
      else
        found.skip(
          t('The layer {name} is not imported, because its type {other} is not known', {
            name: quote(name),
            other: quote(type),
          }),
        );
    }
  }

  function take(layer: TiledLayer, path: Path, visible: boolean, offset: Point): void {
    if (result.length === MOST_LAYERS)
      throw new BadInput(phrase('it is past the limit of {most} layers', { most: MOST_LAYERS }));
    const hasTiles = layer.type === 'tilelayer';
    result.push({
      name: nameOf(layer.name.trim() || 'Layer'),
      holds: hasTiles ? 'tiles' : 'objects',
      visible,
      offset,
      blocks: hasTiles ? blocksOf(layer, path, offset) : [],
      objects: hasTiles ? [] : layer.objects.map((raw, at) => parseObject(raw, [...path, 'objects', at])),
    });
  }

  function blocksOf(layer: TiledLayer, path: Path, offset: Point): Block[] {
    if (offset.x !== 0 || offset.y !== 0)
      found.skip(
        t('The layer {name} is offset by some pixels. Its tiles stay in their own hexes', {
          name: quote(layer.name),
        }),
      );
    const { width = map.width, height = map.height, data } = layer;
    const chunks = layer.chunks.map((raw, index) => {
      const at = [...path, 'chunks', index];
      return { ...parseChunk(raw, at), at };
    });
    // An empty layer of an infinite map has neither chunks nor cells.
    const hasCells = Array.isArray(data) ? data.length > 0 : typeof data === 'string' && data.trim() !== '';
    if (chunks.length === 0 && (hasCells || !map.infinite))
      chunks.push({ x: layer.x, y: layer.y, width, height, data, at: [...path] });
    return chunks.map(({ at, ...chunk }) => {
      const count = chunk.width * chunk.height;
      if ((cellsLeft -= count) < 0)
        throw new BadInput(
          phrase('its layers are past the limit of {most} cells in all', { most: MOST_CELLS }),
          at,
        );
      try {
        const cells = decodeCells(chunk.data, layer, count);
        return { x: chunk.x, y: chunk.y, width: chunk.width, cells };
      } catch (error) {
        throw about(phrase('the layer {name}', { name: quote(layer.name) }), at, error);
      }
    });
  }

  walk(map.layers, [], true, { x: 0, y: 0 });
  return result;
}

/** `cell` has its flag bits. */
export function eachTile({ blocks }: Layer, visit: (hex: Hex, cell: number) => void): void {
  for (const { x, y, width, cells } of blocks) {
    for (let at = 0; at < cells.length; at++) {
      if (cells[at]! & TILE_BITS) visit({ x: x + (at % width), y: y + Math.floor(at / width) }, cells[at]!);
    }
  }
}

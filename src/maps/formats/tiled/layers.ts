// Walks a map's layers and groups, from the bottom up.
import { about, BadInput, type Path, quote } from '../../../core/bad-input.ts';
import type { Point } from '../../../kits/hex/index.ts';
import type { Findings } from '../common/foreign-map.ts';
import { decodeCells } from './cell-data.ts';
import { middleOf } from './objects.ts';
import {
  parseChunk,
  parseLayer,
  parseObject,
  type TiledLayer,
  type TiledMap,
  type TiledObject,
} from './schema.ts';

/** A whole layer of a finite map, or one chunk of an infinite one. */
export type Block = Point & {
  readonly layer: string;
  readonly visible: boolean;
  readonly width: number;
  readonly cells: Uint32Array;
};

type Layers = { blocks: Block[]; objects: { object: TiledObject; pixel: Point }[] };

/** Forty full layers of the largest map. Packed, a small file could otherwise hold any number. */
const MOST_CELLS = 40 * 320 * 320;
const DEEPEST_GROUP = 64;

export function readLayers(map: TiledMap, found: Findings): Layers {
  const result: Layers = { blocks: [], objects: [] };
  let cellsLeft = MOST_CELLS;

  function walk(raws: readonly unknown[], parent: Path, shown: boolean, from: Point): void {
    if (parent.length > 2 * DEEPEST_GROUP)
      throw new BadInput(`its groups are nested over ${DEEPEST_GROUP} deep`);
    for (const [index, raw] of raws.entries()) {
      const path = [...parent, 'layers', index];
      const layer = parseLayer(raw, path);
      const visible = shown && layer.visible;
      const offset = { x: from.x + layer.offsetx, y: from.y + layer.offsety };
      if (layer.type === 'group') walk(layer.layers, path, visible, offset);
      else if (layer.type === 'objectgroup') takeObjects(layer, path, offset);
      else if (layer.type === 'tilelayer') takeTiles(layer, path, visible, offset);
      else
        found.skip(
          `The ${layer.type === 'imagelayer' ? 'image ' : ''}layer ${quote(layer.name)} is not imported`,
        );
    }
  }

  function takeObjects(layer: TiledLayer, path: Path, offset: Point): void {
    for (const [index, raw] of layer.objects.entries()) {
      const object = parseObject(raw, [...path, 'objects', index]);
      const { x, y } = middleOf(object);
      result.objects.push({ object, pixel: { x: x + offset.x, y: y + offset.y } });
    }
  }

  function takeTiles(layer: TiledLayer, path: Path, visible: boolean, offset: Point): void {
    if (offset.x !== 0 || offset.y !== 0)
      found.skip(
        `The layer ${quote(layer.name)} is offset by some pixels. Its tiles stay in their own hexes`,
      );
    const { width = map.width, height = map.height, data } = layer;
    const chunks = layer.chunks.map((raw, index) => {
      const at = [...path, 'chunks', index];
      return { ...parseChunk(raw, at), at };
    });
    // An empty layer of an infinite map has neither chunks nor cells.
    const hasCells = Array.isArray(data) ? data.length > 0 : typeof data === 'string' && data.trim() !== '';
    if (chunks.length === 0 && (hasCells || !map.infinite))
      chunks.push({ x: 0, y: 0, width, height, data, at: [...path] });
    for (const { at, ...chunk } of chunks) {
      const count = chunk.width * chunk.height;
      if ((cellsLeft -= count) < 0)
        throw new BadInput(`its layers are past the limit of ${MOST_CELLS} cells in all`, at);
      try {
        const cells = decodeCells(chunk.data, layer, count);
        result.blocks.push({ x: chunk.x, y: chunk.y, width: chunk.width, cells, layer: layer.name, visible });
      } catch (error) {
        throw about(`the layer ${quote(layer.name)}`, at, error);
      }
    }
  }

  walk(map.layers, [], true, { x: 0, y: 0 });
  return result;
}

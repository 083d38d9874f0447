// A Tiled map, from TMJ or from TMX in TMJ's shape.
import * as z from 'zod/mini';
import { BadInput, quote } from '../../../core/bad-input.ts';
import { phrase, t } from '../../../core/language.ts';
import {
  type Bounds,
  boundsOfSize,
  contains,
  type Layout,
  layoutFromTopLeft,
  sizeOf,
} from '../../../kits/hex/index.ts';
import { checkMapSize } from '../../document/meta.ts';
import { COMMON_TERRAINS } from '../../document/terrain.ts';
import { DETAILS, type Details, withSoundPictures } from '../common/details.ts';
import { Findings, type ForeignMap, type LayerChoice } from '../common/foreign-map.ts';
import { placeTiles } from './cells.ts';
import { hexAtPixel } from './geometry.ts';
import { eachTile, type Layer, readLayers } from './layers.ts';
import { LinkedFiles, type OpenFile } from './linked-files.ts';
import { middleOf, type PlacedObject, placeObjects } from './objects.ts';
import { PACKED, unpackProperties } from './properties.ts';
import { parseMap, type TiledMap } from './schema.ts';
import { objectCompleter } from './templates.ts';
import { describer, tilesetReader } from './tilesets.ts';

export async function readTiled(
  raw: unknown,
  title: string,
  openFile: OpenFile,
  isChosen: LayerChoice,
): Promise<ForeignMap> {
  const map = parseMap(raw);
  const found = new Findings();
  const details = ourDetails(map, found);
  const ours = details !== undefined;
  if (map.hexsidelength <= 0)
    found.skip(t('Its side length is 0, so Tiled draws the grid as diamonds. Here they are hexes'));
  const all = readLayers(map, found);
  // Leaving a layer out does not renumber the hexes.
  const box = map.infinite ? boxOfTiles(all) : boundsOfSize(map.width, map.height);
  const { columns, rows } = sizeOf(box);
  checkMapSize(columns, rows);
  const theirs: Layout = {
    orientation: map.staggeraxis === 'x' ? 'flat' : 'pointy',
    parity: map.staggerindex,
  };
  const layout = layoutFromTopLeft(theirs, box);
  const layers = choose(all, isChosen, ours, found);
  const files = new LinkedFiles(openFile, found);
  const readTilesets = tilesetReader(files, found);
  const numbering = await readTilesets(map.tilesets);
  placeTiles(layers, { box, layout, ours }, describer(numbering, layout, ours), found);
  const complete = objectCompleter(numbering, {
    files,
    readTilesets,
    describer: (each) => describer(each, layout, ours),
  });
  const placed: PlacedObject[] = [];
  for (const { objects, offset, visible } of layers) {
    for (const stated of objects) {
      const object = await complete(stated);
      const { x, y } = middleOf(object);
      const hex = hexAtPixel(theirs, map, { x: x + offset.x, y: y + offset.y });
      if (!contains(box, hex)) found.tally(t('Objects outside the map'));
      else placed.push({ hex: { x: hex.x - box.left, y: hex.y - box.top }, object, visible });
    }
  }
  placeObjects(placed, ours, found);
  files.refuseGarbled();
  return {
    format: 'Tiled',
    ours,
    title,
    terrains: COMMON_TERRAINS,
    ...details,
    layout,
    bounds: boundsOfSize(columns, rows),
    ...found.result(),
  };
}

/** Undefined unless we exported the map. */
function ourDetails({ properties }: TiledMap, found: Findings): Details | undefined {
  const marked = properties.some(([name]) => name === PACKED);
  const details = marked
    ? z.object(DETAILS).safeParse(Object.fromEntries(unpackProperties(properties))).data
    : undefined;
  for (const [name] of properties) {
    if (!details || (name !== PACKED && !Object.hasOwn(DETAILS, name)))
      found.skip(t("The map's property {name} is not imported", { name: quote(name) }));
  }
  return details && withSoundPictures(details);
}

/** In our exports it means nothing that a layer is hidden. */
function choose(layers: readonly Layer[], isChosen: LayerChoice, ours: boolean, found: Findings): Layer[] {
  return layers.flatMap((layer) => {
    const { name, objects, visible } = layer;
    let tiles = 0;
    eachTile(layer, () => tiles++);
    const chosen = isChosen(name);
    const count = tiles + objects.length;
    found.layers.push({ name, holds: layer.holds, count, hidden: !visible, chosen });
    if (count === 0) return [];
    if (!chosen) found.skip(t('The layer {name} is left out', { name: quote(name) }));
    else if (!visible && !ours)
      found.skip(t('The hidden layer {name} gives what the visible ones do not', { name: quote(name) }));
    return chosen ? { ...layer, visible: visible || ours } : [];
  });
}

/** The size that an infinite map states means nothing. */
function boxOfTiles(layers: readonly Layer[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of layers) {
    eachTile(layer, ({ x, y }) => {
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x);
      bottom = Math.max(bottom, y);
    });
  }
  if (left === Infinity) throw new BadInput(phrase('it is an infinite map with no tiles, so it has no size'));
  return { left, top, right, bottom };
}

// Worldographer's .wxx, both classic and 2025: XML in UTF-16, packed with gzip.
import { BadInput, quote } from '../../../core/bad-input.ts';
import { readTextFile } from '../../../core/files/text.ts';
import { phrase, t } from '../../../core/language.ts';
import { boundsOfSize, type Layout } from '../../../kits/hex/index.ts';
import { checkMapSize } from '../../document/meta.ts';
import { COMMON_TERRAINS } from '../../document/terrain.ts';
import { Findings, type ForeignMap, type LayerChoice } from '../common/foreign-map.ts';
import { childrenOf, parseElement } from '../common/xml.ts';
import { Layers } from './layers.ts';
import { placeMarks } from './marks.ts';
import { placeShapes } from './shapes.ts';
import { placeTerrain } from './terrain.ts';
import type { World } from './world.ts';

const LAYOUTS = new Map<unknown, Layout>([
  ['COLUMNS', { orientation: 'flat', parity: 'odd' }],
  ['ROWS', { orientation: 'pointy', parity: 'odd' }],
]);

/** `bytes` are already unpacked. */
export function readWorldographer(bytes: Uint8Array, title: string, isChosen: LayerChoice): ForeignMap {
  return readTextFile(
    bytes,
    (text): ForeignMap => {
      const world = worldOf(text, isChosen);
      const found = new Findings();
      placeTerrain(world, found);
      placeMarks(world, found);
      placeShapes(world, found);
      world.layers.list(found);
      listTheRest(world, found);
      const { layout, bounds } = world;
      return {
        format: 'Worldographer',
        ours: false,
        title,
        layout,
        bounds,
        terrains: COMMON_TERRAINS,
        ...found.result(),
      };
    },
    ({ tiles, fields }) => [tiles, fields],
  );
}

function worldOf(text: string, isChosen: LayerChoice): World {
  const root = parseElement(text);
  const { hexOrientation = '' } = root.attributes;
  const layout = LAYOUTS.get(hexOrientation);
  if (!layout)
    throw new BadInput(
      phrase('it is a Worldographer map whose grid is {hexOrientation}, not hexes', {
        hexOrientation: quote(hexOrientation),
      }),
    );
  const tiles = childrenOf(root, 'tiles').find((each) => childrenOf(each, 'tilerow').length > 0);
  if (!tiles) throw new BadInput(phrase('it is a Worldographer file that holds no map'));
  const [columns, rows] = [Number(tiles.attributes.tilesWide), Number(tiles.attributes.tilesHigh)];
  if (!Number.isInteger(columns) || !Number.isInteger(rows))
    throw new BadInput(phrase('its tilesWide and tilesHigh should be whole numbers'));
  checkMapSize(columns, rows);
  const layers = new Layers(root, isChosen);
  return { text, root, tiles, layout, bounds: boundsOfSize(columns, rows), layers };
}

function listTheRest({ root, tiles }: World, found: Findings): void {
  for (const other of childrenOf(root, 'tiles')) {
    if (other !== tiles)
      found.skip(t('The terrain of the level {name}', { name: quote(other.attributes.viewLevel ?? '') }));
  }
  const entries = childrenOf(childrenOf(root, 'informations')[0]);
  for (const entry of entries) {
    found.tally(t('Entries of world information, such as nations and religions'));
    for (const inner of childrenOf(entry)) entries.push(inner);
  }
}

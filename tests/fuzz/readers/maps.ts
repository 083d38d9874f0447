// Our own map files and edits, other programs' maps, and geography.
import { readFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import * as Y from 'yjs';
import { readJsonFile } from '../../../src/core/files/json.ts';
import { parser } from '../../../src/core/parser.ts';
import { writeOutline } from '../../../src/maps/formats/plain-json.ts';
import { freezeMap } from '../../../src/maps/frozen/freeze.ts';
import { sizeOf } from '../../../src/kits/hex/index.ts';
import { clashesOf, clashWords } from '../../../src/maps/copies/clashes.ts';
import { merge } from '../../../src/maps/copies/merge.ts';
import { newsInWords, newsSince } from '../../../src/maps/copies/news.ts';
import { readUpdate, takeUpdate, updateSince } from '../../../src/maps/copies/updates.ts';
import { mapAt, nameVersion } from '../../../src/maps/copies/versions.ts';
import { NO_CLOCKS } from '../../../src/maps/document/clocks.ts';
import { readHexmap, writeHexmap } from '../../../src/maps/document/hexmap-file.ts';
import { setField } from '../../../src/maps/document/patch.ts';
import { createMap } from '../../../src/maps/document/plan.ts';
import { versionsOf } from '../../../src/maps/document/version-list.ts';
import { buildMap } from '../../../src/maps/formats/build-map.ts';
import { WRITERS } from '../../../src/maps/formats/export.ts';
import { readForeignMap } from '../../../src/maps/formats/import.ts';
import { patchOfJson } from '../../../src/maps/formats/json-edits.ts';
import { writeSvg } from '../../../src/maps/pictures/svg.ts';
import { hexEdits } from '../../../src/protocol/maps.ts';
import { imported, tmx, worldXml, wxx } from '../../support/foreign-maps.ts';
import { at, contentOf, copies, copyOf, ISLAND } from '../../support/maps.ts';
import { MARKED, OGRE } from '../../support/marked-map.ts';
import { hexmapOf } from '../hexmap-of.ts';
import { assertSameJson, unlessRefused } from '../trial.ts';

/** A larger map is no stranger than a small one, and takes a thousand times as long to draw. */
const MOST_HEXES_DRAWN = 2000;

/** JSON can spell half a character. A file holds U+FFFD in its place, which is also how it is drawn. */
const inUtf8 = (value) =>
  JSON.parse(JSON.stringify(value), (_, each) => (typeof each === 'string' ? each.toWellFormed() : each));

export async function useMap(map, bytes) {
  writeOutline(map);
  const again = copyOf(map);
  const [sheet, sheetAgain] = [map, again].map((each) => each.sheet(each.variants.at(-1)?.id));
  const { columns, rows } = sizeOf(sheet.bounds);
  if (columns * rows > MOST_HEXES_DRAWN) return;
  assertSameJson(contentOf(sheetAgain), inUtf8(contentOf(sheet)), 'the map');
  writeSvg(sheet);
  unlessRefused(() => WRITERS.csv(sheet));
  unlessRefused(() => freezeMap(sheet));
  // Tiled's formats come with pictures of their tiles, which are slow to paint.
  const format = ['tmx', 'tmj'][bytes.length % 16] ?? 'json';
  const back = await imported(WRITERS[format](sheet, 'map').content);
  assertSameJson(contentOf(back.sheet).hexes, contentOf(sheet).hexes, `the map as ${format}`);
}

/** Two copies that clash, and a named version. */
const original = createMap(ISLAND, { builtIn: true });
const [ann, ben] = copies(['Ann', 'Ben'], original);
ann.apply([setField('base', at(1, 1), 'terrain', 'hills')]);
ann.apply(nameVersion(ann, 'Draft', 1000).map((write) => ({ ...write, key: 'draft' })));
ben.apply([setField('base', at(1, 1), 'terrain', 'sea')]);
merge(ann, ben);

async function useCopy(map, bytes) {
  for (const clash of clashesOf(map)) clashWords(map, clash);
  newsInWords(map, newsSince(map, NO_CLOCKS));
  for (const version of versionsOf(map).slice(0, 2)) writeOutline(mapAt(map, version));
  const other = copyOf(original);
  unlessRefused(() => merge(other, map));
  clashesOf(copyOf(other));
  await useMap(map, bytes);
}

/** A copy in which someone has written any records at all. */
function hexmapWith(json) {
  try {
    const doc = new Y.Doc();
    Y.applyUpdate(doc, Y.encodeStateAsUpdate(original.doc));
    doc.clientID = 3;
    // Yjs would take minutes to write many more parts than a reader allows.
    for (const [part, records] of Object.entries(JSON.parse(json)).slice(0, 1100))
      for (const [key, value] of Object.entries(records)) doc.getMap(part).set(key, value);
    return hexmapOf(Y.encodeStateAsUpdate(doc));
  } catch {
    return hexmapOf(json);
  }
}
const records = Object.fromEntries(
  [...ann.doc.share.keys()].map((part) => [part, ann.doc.getMap(part).toJSON()]),
);
const guide = { 'guide:image': 'abc', 'guide:place': { x: 1, y: 1, width: 4, degrees: 0 } };

function importer(name, samples, more) {
  return {
    name,
    samples,
    slowness: 5,
    read: async (bytes) => buildMap(await readForeignMap(bytes, 'map')),
    use: useMap,
    ...more,
  };
}

const island = original.sheet(original.variants[1].id);
const marked = createMap(MARKED).sheet('variant-1');
const TILESET = `<tileset firstgid="1" name="land"><tile id="0" type="sea"/><tile id="1"><image source="hill.png"/>
<properties><property name="forest" type="bool" value="true"/></properties></tile></tileset>`;
const OBJECTS = `<group name="g" offsetx="2"><objectgroup><object name="Ulm" type="town" x="16" y="14" rotation="30">
<properties><property name="size" type="int" value="3"/></properties></object>
<object name="Way" x="4" y="4"><polyline points="0,0 40,20"/></object>
<object x="50" y="20" width="9" height="9"><text>Swabia</text></object></objectgroup></group>`;
const layerOf = (attributes, data) =>
  `<layer name="a" width="3" height="2"><data ${attributes}>${data}</data></layer>`;
const packedMap = (compression, packed) =>
  tmx(TILESET + layerOf(`encoding="base64" compression="${compression}"`, packed.toString('base64')));
const cells = Buffer.from(Uint32Array.of(1, 2, 0, 2, 0x8000_0001, 1).buffer);

/** A Zstandard frame. A block that repeats one byte is packed, and any other is stored as it is. */
function zstdOf(bytes) {
  const BLOCK = 128 * 1024;
  const parts = [Buffer.from('28b52ffd0058', 'hex')];
  for (let start = 0; start < bytes.length; start += BLOCK) {
    const block = bytes.subarray(start, start + BLOCK);
    const repeats = block.equals(Buffer.alloc(block.length, block[0]));
    const header = Buffer.alloc(3);
    header.writeUIntLE(8 * block.length + 2 * repeats + (start + BLOCK >= bytes.length), 0, 3);
    parts.push(header, repeats ? block.subarray(0, 1) : block);
  }
  return Buffer.concat(parts);
}

const TMJ = {
  orientation: 'hexagonal',
  width: 2,
  height: 1,
  tilewidth: 32,
  tileheight: 28,
  hexsidelength: 16,
  properties: [{ name: 'author', value: 'Ann' }],
  tilesets: [{ firstgid: 1, tiles: [{ id: 0, type: 'sea', properties: [{ name: 'deep', value: true }] }] }],
  layers: [
    { type: 'tilelayer', name: 'a', data: [1, 2] },
    { type: 'objectgroup', objects: [{ name: 'Ulm', x: 9, y: 9, properties: [{ name: 'size', value: 3 }] }] },
  ],
};
const CHUNKS = [{ type: 'tilelayer', chunks: [{ x: -1, y: 2, width: 2, height: 2, data: [1, 0, 2, 1] }] }];

const AT = '<location viewLevel="WORLD" x="375" y="300"/>';
const WORLD = worldXml(
  [
    [0, 1],
    [1, 1],
  ],
  `<features><feature type="Settlement City">${AT}<label>Ulm</label></feature></features><labels><label>${AT}Swabia</label></labels>
<extraTerrain><mapLayer name="a"><terrainAndLocation name="Hills" elevation="9" location="0,0"/></mapLayer></extraTerrain>
<notes><note title="Inn"><notetext><![CDATA[<p>Ale &amp; &#66;eds</p>]]></notetext>${AT}</note></notes>`,
);

export const MAPS = [
  {
    name: 'hexmap file',
    samples: [readFileSync('tests/stored/map-1.hexmap'), writeHexmap(ann)],
    read: readHexmap,
    use: useCopy,
  },
  {
    name: 'hexmap document',
    slowness: 5,
    samples: [Y.encodeStateAsUpdate(ann.doc)],
    pack: hexmapOf,
    read: readHexmap,
    use: useCopy,
  },
  {
    name: 'hexmap records',
    slowness: 5,
    samples: [JSON.stringify({ ...records, meta: { ...records.meta, ...guide } })],
    pack: hexmapWith,
    read: readHexmap,
    use: useCopy,
  },
  {
    name: 'map update',
    slowness: 5,
    samples: [updateSince(ann, original.clocks)],
    read(bytes) {
      const map = copyOf(original);
      takeUpdate(map, readUpdate(bytes, map.meta.origin));
      return map;
    },
    use: useCopy,
  },
  {
    name: 'map edits',
    slowness: 5,
    samples: [
      '{"variant":"1805","hexes":{"0101":{"terrain":"sea","name":"Ulm","goods":["salt"],"cover":null}},"sides":{"0202":{"river":"N,SE"}}}',
      JSON.stringify({
        variant: '1805',
        style: 'ink',
        realms: [{ name: 'A', colour: '#102030' }],
        pictures: [{ name: 'Ogre', png: OGRE.png }],
        hexes: { '0101': { realm: 'A', symbol: ['ogre'] } },
      }),
    ],
    async read(bytes) {
      const map = copyOf(original);
      map.apply(patchOfJson(map, await readJsonFile(bytes, parser(hexEdits))));
      return map;
    },
    use: useMap,
  },
  importer('map JSON', [
    WRITERS.json(island).content,
    WRITERS.json(marked).content,
    WRITERS.geojson(marked).content,
  ]),
  importer('TMX', [
    tmx(TILESET + layerOf('encoding="csv"', '1,2,0,\n2,1,1') + OBJECTS),
    tmx(`<tileset firstgid="1" source="a.tsx"/>${layerOf('', '<tile gid="1"/>'.repeat(6))}`),
    WRITERS.tmx(island).content.replaceAll(/<image.*?<\/image>/g, ''),
  ]),
  importer('TMJ', [
    JSON.stringify(TMJ),
    JSON.stringify({ ...TMJ, infinite: true, layers: CHUNKS }),
    WRITERS.tmj(island, 'map').content,
  ]),
  importer('Tiled zlib cells', [cells], { pack: (bytes) => packedMap('zlib', deflateSync(bytes)) }),
  importer('Tiled gzip cells', [cells], { pack: (bytes) => packedMap('gzip', gzipSync(bytes)) }),
  importer('Tiled zstd cells', [cells], { pack: (bytes) => packedMap('zstd', zstdOf(bytes)) }),
  importer('Tiled tileset', [TILESET, JSON.stringify(TMJ.tilesets[0])], {
    async read(bytes) {
      const map = tmx(`<tileset firstgid="1" source="a.tsx"/>${layerOf('encoding="csv"', '1,2,0,2,1,1')}`);
      return buildMap(await readForeignMap(Buffer.from(map), 'map', () => bytes));
    },
  }),
  importer(
    'Tiled template',
    [
      `<template>${TILESET}<object name="Ulm" gid="2" width="9" height="9"><properties><property name="goods" type="list"><item value="salt"/></property></properties></object></template>`,
      '{"tileset":{"firstgid":1,"source":"a.tsx"},"object":{"gid":1,"type":"town","properties":[{"name":"a","value":{"b":1}}]}}',
    ],
    {
      async read(bytes) {
        const map = tmx('<objectgroup><object template="a.tx" x="20" y="20"/></objectgroup>');
        return buildMap(await readForeignMap(Buffer.from(map), 'map', () => bytes));
      },
    },
  ),
  importer('Wesnoth scenario', [
    '[scenario]\nname= _ "Ford"\n{MACRO}\nmap_data="Wo, Wo, Wo\nWo, 1 Kh, Wo\nWo, Wo, Wo"\n[label]\nx,y=1,1\ntext=<<Keep>>\n[/label]\n[/scenario]\n',
  ]),
  importer('Wesnoth', [
    'border_size=1\nusage=map\n\nWo, Wo, Wo, Wo\nWo, 1 Kh, Gg^Fp, Wo\nWo, camp Hh^Vh, _off^_usr, Wo\nWo, Wo, Wo, Wo\n',
  ]),
  importer('Text Mapper', [
    'include gnomeyland.txt\n0101 green town "Ulm" 20\n0102 ocean size="3"\n0301 hill fir-forest\n0101-0301 road "Way"\n0102-0301 river\n0101-0102 border\n',
    'option horizontal\noption swap-even-odd\n0101 hill cliff1\n0203 sea\n010201 cave\n0101-0203 river\n',
    '01.01.01 sand\n-01.02 swamp “Fen”\nRegina 0203 A788899-C Ri Pa\n',
  ]),
  importer('Worldographer', [WORLD, wxx(WORLD)]),
];

// Other people's files, against what their own programs read in them.
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { imported } from '../../../tests/support/foreign-maps.ts';
import { at } from '../../../tests/support/maps.ts';
import { readReference } from '../../../tests/support/reference.ts';
import { hexesIn, neighbours, sideBetween, sizeOf } from '../../kits/hex/index.ts';
import { filledHexes } from '../document/sheet.ts';

const bytesOf = (context, path) => Buffer.from(readReference(context, `maps/${path}`), 'latin1');
const samples = (context, folder) =>
  Object.entries(JSON.parse(readReference(context, 'maps/expected.json'))).filter(([path]) =>
    path.startsWith(folder),
  );
const countsOf = ({ tiles }, nameOf = (name) => name) =>
  Object.fromEntries(tiles.map(({ name, count }) => [nameOf(name), count]));
const sorted = (hexes) => hexes.map(({ x, y }) => `${x},${y}`).toSorted();

/** A lowered column touches its own row and the next in the columns beside it; any other, its own and the one before. */
function sourceNeighbours({ x, y }, axis, lowered) {
  const [c, r] = axis === 'x' ? [x, y] : [y, x];
  const other = (c & 1) === (lowered === 'odd' ? 1 : 0) ? r + 1 : r - 1;
  const pairs = [
    [c, r - 1],
    [c, r + 1],
    [c - 1, r],
    [c + 1, r],
    [c - 1, other],
    [c + 1, other],
  ];
  return pairs.map(([a, b]) => (axis === 'x' ? at(a, b) : at(b, a)));
}

/** `origin` is where our hex 0,0 was in the source. */
function expectSameNeighbours({ layout, bounds }, origin, axis, lowered) {
  const back = ({ x, y }) => at(x + origin.x, y + origin.y);
  const hexes = [...hexesIn(bounds)];
  expect(hexes.map((hex) => sorted(neighbours(layout, hex).map(back)))).toEqual(
    hexes.map((hex) => sorted(sourceNeighbours(back(hex), axis, lowered))),
  );
}

test('every hex, tile and pair of neighbours of a Tiled map survives', async (context) => {
  const maps = samples(context, 'tiled/');
  expect(maps).toHaveLength(21);
  for (const [path, facts] of maps) {
    // With no tileset files, a tile's name ends in its id.
    const { foreign, sheet } = await imported(bytesOf(context, path), { name: path });
    const idOf = (name) => name.split(' ').at(-1);
    const edge = (index, pick) => pick(...facts.layers.map(({ bounds }) => bounds[index]));
    const origin = facts.infinite ? at(edge(0, Math.min), edge(1, Math.min)) : at(0, 0);
    expect({ path, ...sizeOf(sheet.bounds) }).toEqual({
      path,
      columns: facts.infinite ? edge(2, Math.max) - origin.x + 1 : facts.width,
      rows: facts.infinite ? edge(3, Math.max) - origin.y + 1 : facts.height,
    });
    expectSameNeighbours(sheet, origin, facts.staggerAxis, facts.staggerIndex);
    const [counts, expected] = [{}, {}];
    for (const tile of foreign.cells.flatMap(([, stack]) => stack)) {
      const id = idOf(foreign.tiles[tile].name);
      counts[id] = (counts[id] ?? 0) + 1;
    }
    for (const { tileCounts, probes } of facts.layers) {
      for (const [id, count] of Object.entries(tileCounts)) expected[id] = (expected[id] ?? 0) + count;
      for (const [x, y, id] of probes)
        expect([sheet.hex(at(x - origin.x, y - origin.y)).tile].flat().map(idOf)).toContain(String(id));
    }
    expect({ path, counts }).toEqual({ path, counts: expected });
    expect(filledHexes(sheet)).toHaveLength(foreign.cells.length);
  }
});

test('tileset files give names and guesses, and a missing one is named', async (context) => {
  const folder = 'tiled/bevy/maps/hexagonal';
  const openFile = (path) => bytesOf(context, posix.join(folder, path));
  const guesses = async (file) => {
    const { foreign } = await imported(bytesOf(context, `${folder}/${file}`), { openFile });
    return Object.fromEntries(foreign.tiles.map(({ name, guess }) => [name, guess]));
  };
  expect(await guesses('infinite_flat_top_odd.tmj')).toMatchObject({
    ocean: { terrain: 'sea' },
    moutain: { terrain: 'mountain' },
    forest: { cover: 'forest' },
  });
  expect(await guesses('finite_pointy_top_odd.tmx')).toMatchObject({
    'drjamgo_hex_16x16 3': { terrain: 'sea' },
    'drjamgo_hex_16x16 5': { terrain: 'desert' },
  });
  const { foreign } = await imported(bytesOf(context, `${folder}/finite_flat_top_even.tmx`));
  expect(foreign.missingFiles).toEqual(['simple hex flat top.tsx']);
});

test('every hex, code, location and pair of neighbours of a Wesnoth map survives', async (context) => {
  const maps = samples(context, 'wesnoth/');
  expect(maps).toHaveLength(4);
  for (const [path, facts] of maps) {
    const { foreign, sheet } = await imported(bytesOf(context, path));
    expect(sizeOf(sheet.bounds)).toEqual({ columns: facts.width, rows: facts.height });
    expect(filledHexes(sheet)).toHaveLength(facts.nonEmpty);
    expectSameNeighbours(sheet, at(1, 1), 'x', 'even');
    const overlays = Object.entries(facts.overlayCounts).filter(([code]) => code !== '_usr');
    expect(countsOf(foreign, (name) => name.replace('^_usr', ''))).toEqual({
      ...facts.baseCounts,
      ...Object.fromEntries(overlays.map(([code, count]) => [`^${code}`, count])),
    });
    for (const [name, [x, y]] of Object.entries(facts.locations)) {
      const { start, label } = sheet.hex(at(x - 1, y - 1));
      expect(String(start ?? label)).toBe(name);
    }
    expect(foreign.skipped).toEqual([]);
  }
});

test('every hex, type, label, path and pair of neighbours of a Text Mapper map survives', async (context) => {
  const maps = samples(context, 'textmapper/');
  expect(maps).toHaveLength(3);
  for (const [path, facts] of maps) {
    const { foreign, map, sheet } = await imported(bytesOf(context, path));
    const [left, top] = facts.bounds;
    const hexes = filledHexes(sheet).map((hex) => sheet.hex(hex));
    expect(sizeOf(sheet.bounds)).toEqual({ columns: facts.width, rows: facts.height });
    expect(hexes).toHaveLength(facts.nonEmpty);
    expect(hexes.filter(({ name, label }) => name ?? label)).toHaveLength(facts.labelled);
    expect(countsOf(foreign)).toEqual(facts.typeCounts);
    expectSameNeighbours(sheet, at(left, top), 'x', 'even');
    const routes = (pattern) =>
      facts.paths
        .filter(({ type }) => pattern.test(type))
        .map((each) => each.hexes.map(([x, y]) => at(x - left, y - top)));
    const roads = routes(/road|trail/).flatMap((route) =>
      route.slice(1).map((hex, step) => sideBetween(sheet.layout, route[step], hex)),
    );
    expect(new Set(map.layer(map.variants[0].id).sides('road'))).toEqual(new Set(roads));
    const base = map.layer('base');
    for (const type of ['trade', 'communication', 'border']) {
      const ours = base.hexes().filter((hex) => base.hex(hex).path?.includes(type));
      expect(new Set(sorted(ours))).toEqual(new Set(sorted(routes(new RegExp(type)).flat())));
    }
  }
});

test('a Tiled map that is cut off anywhere is refused as cut off', async (context) => {
  for (const file of ['zlib.tmx', 'xml.tmx', 'csv.tmj']) {
    const text = readReference(context, `maps/tiled/encodings/${file}`).trimEnd();
    for (let length = 1; length < text.length; length += 7)
      await expect(imported(text.slice(0, length), { name: file })).rejects.toThrow(
        /line \d+: it is cut off/,
      );
  }
});

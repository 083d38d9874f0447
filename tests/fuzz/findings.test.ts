// What fuzzing, and reading with the same questions in mind, have found. Each went wrong once.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import * as Y from 'yjs';
import { restoreFrom } from '../../src/cli/server/backup.ts';
import { NO_LOG } from '../../src/cli/server/store.ts';
import { openStore } from '../../src/server/base/storage/store.ts';
import { openSqlite } from '../../src/server/base/storage/sqlite-binding.ts';
import { syncWith } from '../../src/cli/server/sync.ts';
import { readUpdate } from '../../src/maps/copies/updates.ts';
import { readHexmap } from '../../src/maps/document/hexmap-file.ts';
import { planFromGeography } from '../../src/maps/geography/earth/from-geography.ts';
import { propertyOf, shapesOf } from '../../src/maps/geography/earth/geojson.ts';
import { parseSettings } from '../../src/web/base/storage/settings-format.ts';
import { imported, tmx } from '../support/foreign-maps.ts';
import { hexmapOf } from './hexmap-of.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
afterAll(() => rmSync(folder, { recursive: true }));

const refusal = (message) => expect.objectContaining({ name: 'BadInput', message });
const many = (length, each) => Array.from({ length }, (_, at) => each(at));

describe('Tiled', () => {
  const tmj = (rest) =>
    `{"orientation":"hexagonal","width":1,"height":1,"hexsidelength":1,"tilewidth":32,"tileheight":28,${rest}}`;
  const UNSPEAKABLE = ['{"toString":0}', '['.repeat(20_000) + ']'.repeat(20_000)];

  test.each(UNSPEAKABLE)(
    'a value that cannot be made into text is no cell and no name: %#',
    async (value) => {
      await expect(imported(tmj(`"layers":[{"type":"tilelayer","data":[${value}]}]`))).rejects.toEqual(
        refusal('line 1: the layer "": a list or an object is not a tile number'),
      );
      const { foreign } = await imported(tmj(`"layers":[],"properties":[{"name":${value}}]`));
      expect(foreign.skipped).toEqual(['The map\'s property "" is not imported']);
    },
  );

  test('a tile that is no number is quoted as it was typed', async () => {
    await expect(imported(tmx(`<layer><data>${'<tile gid="x"/>'.repeat(6)}</data></layer>`))).rejects.toEqual(
      refusal('line 3: the layer "": "x" is not a tile number'),
    );
  });

  test('a tileset’s long name is not copied whole for each tile', async () => {
    const tilesets = JSON.stringify([{ name: `${'x'.repeat(200)} sea` }]);
    const { foreign } = await imported(
      tmj(`"tilesets":${tilesets},"layers":[{"type":"tilelayer","data":[1]}]`),
    );
    expect(foreign.tiles).toEqual([{ name: 'x'.repeat(80), count: 1, guess: {} }]);
  });
});

describe('GeoJSON', () => {
  test('a name loses its padding, and is cut at 200 characters', () => {
    const names = ['Ulm\0\0', 'x'.repeat(5000)].map((NAME) => {
      const geometry = { type: 'Point', coordinates: [10, 50] };
      return propertyOf(shapesOf({ type: 'Feature', properties: { NAME }, geometry })[0], 'name');
    });
    expect(names).toEqual(['Ulm', 'x'.repeat(200)]);
  });

  test('a polygon that crosses the map thousands of times is refused', async () => {
    const ring = many(20_000, (at) => [at % 2 ? 5 : 15, 49 + at / 10_000]);
    const lakes = shapesOf({ type: 'Polygon', coordinates: [ring] });
    const site = { centre: [10, 50], km: 1, columns: 320, rows: 320 };
    await expect(
      planFromGeography(site, { land: { shapes: [], warnings: [] }, lakes: { shapes: lakes, warnings: [] } }),
    ).rejects.toThrow('cross the map too many times');
  });
});

test('a map or an update with over a thousand parts is refused', () => {
  const doc = new Y.Doc();
  for (let part = 0; part <= 1000; part++) doc.getMap(`variant-${part}`).set('0,0:name', 'Ulm');
  const update = Y.encodeStateAsUpdate(doc);
  expect(() => readHexmap(hexmapOf(update))).toThrow('past the limit of about 1000 variants');
  expect(() => readUpdate(update)).toThrow('past the limit of about 1000 variants');
});

test('settings that could not be exported again are refused', () => {
  const deep = JSON.parse('['.repeat(20_000) + ']'.repeat(20_000));
  expect(() => parseSettings({ format: 1, levels: { mines: deep } })).toThrow(
    '"levels.mines" should be at most 32 levels deep',
  );
});

test('a message quotes someone’s key shortly, and with no control character', () => {
  expect(() => parseSettings({ format: 1, options: { [`\u001B${'x'.repeat(999)}`]: 0 } })).toThrow(
    `"options.?${'x'.repeat(39)}…" should be true or false`,
  );
});

test.each([
  ['{"row":{"\\u001b":1}}', /line 4: it is damaged \(table players has no column named \?\)$/],
  [`{"row":{"${'x'.repeat(999)}":1}}`, /line 4: it is damaged \(.{200}\)$/],
  ['{"row":\u001B}', /line 3: it is damaged \(it is not valid JSON\)$/],
])('a damaged backup gets a short, plain message: %#', async (row, message) => {
  const file = join(folder, 'backup');
  writeFileSync(
    file,
    `{"kind":"pastimery-backup","format":1,"migrations":1}\n{"table":"players"}\n${row}\n{"rows":1}`,
  );
  await expect(restoreFrom(file, { data: folder })).rejects.toEqual(refusal(expect.stringMatching(message)));
});

test.each([
  ['delete from facts', 'it is damaged or cut off'],
  ['alter table removals rename to other', 'it is damaged or cut off'],
  ["insert into removals (kind, id, \"removedAt\") values ('what', 'a', 1)", 'it is damaged or cut off'],
  ["update facts set value = '999' where name = 'migrations'", 'written by a newer Pastimery'],
])('a sync file is bad input after: %s', async (damage, cause) => {
  const file = join(mkdtempSync(join(folder, 'sync-')), 'club.sync');
  await (await openStore({ folder }, NO_LOG)).close();
  const quiet = vi.spyOn(process.stdout, 'write').mockImplementation((_, done) => done());
  await syncWith(file, { data: folder, json: true }).finally(() => quiet.mockRestore());
  const sqlite = openSqlite(file);
  sqlite.exec(damage);
  sqlite.close();
  await expect(syncWith(file, { data: folder })).rejects.toEqual(
    refusal(expect.stringMatching(`^${file}: .*${cause}`)),
  );
});

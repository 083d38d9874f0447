import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MAX_LEVEL_BYTES, writeLevelFile } from '../../core/files/level-file.ts';
import { boundsOfSize, hexesIn } from '../../kits/hex/index.ts';
import { BASE } from '../../maps/document/fields.ts';
import { readHexmap } from '../../maps/document/hexmap-file.ts';
import { setField } from '../../maps/document/patch.ts';
import { createMap } from '../../maps/document/plan.ts';
import { EUROPE_URL } from '../../maps/europe/file.ts';
import { freezeMap, sheetOfFrozen } from '../../maps/frozen/freeze.ts';
import { game } from './game.ts';
import { AREAS } from './scenarios/areas.ts';

const europe = readHexmap(readFileSync(new URL(EUROPE_URL)));
const sheetOf = (variant) => europe.sheet(europe.variants.find(({ name }) => name === variant).id);
const { sides } = game.levels.tutorial;

test('a scenario’s map is a fixed copy, with the map’s own terrain, that later edits never affect', () => {
  const bounds = boundsOfSize(100, 1);
  const hexes = Array.from(hexesIn(bounds), (hex) => [hex, { terrain: `kind-${hex.x}` }]);
  const original = createMap({ title: 'Strip', bounds, base: { hexes } });
  const units = [0, 1].map((side) => ({ id: side + 1, side, kind: 'infantry', hex: `0${side}00` }));
  const { map, rules } = game.parseLevel({
    name: 'Strip',
    turns: 1,
    sides,
    objectives: [],
    units,
    map: freezeMap(original.sheet()),
  });
  original.apply([setField(BASE, { x: 99, y: 0 }, 'terrain', 'sea')]);
  expect(hexes.map(([hex]) => [hex, sheetOfFrozen(map).hex(hex)])).toEqual(hexes);
  expect(rules.terrain).toHaveLength(100);
});

test('all of Europe with 5,000 named units fits a level file', () => {
  const units = Array.from({ length: 5000 }, (_, at) => ({
    id: at + 1,
    side: at % 2,
    kind: 'artillery',
    hex: '5251',
    name: `Battery ${at}`,
    turn: 2,
  }));
  const level = game.parseLevel({
    name: 'Europe',
    turns: 20,
    sides,
    objectives: [],
    units,
    map: freezeMap(sheetOf('1914')),
  });
  expect(Buffer.byteLength(writeLevelFile('wargame', level))).toBeLessThan(MAX_LEVEL_BYTES);
});

test.each(Object.entries(AREAS))(
  'the built-in map %s is as Europe has it, but for its realms',
  (name, { variant, ...area }) => {
    const stored = JSON.parse(readFileSync(`src/games/wargame/scenarios/maps/${name}.json`, 'utf8'));
    const political = { realms: undefined, realm: undefined, lines: undefined, caption: undefined };
    expect(stored).toEqual({ ...freezeMap(sheetOf(variant), area), ...political });
  },
);

test.each(['campaign-1805', 'campaign-1914'])(
  '%s has at least 25 units a side, 30×25 hexes and 12 turns',
  (id) => {
    const { units, map, turns } = game.levels[id];
    const armies = [0, 1].map((seat) => units.filter(({ side }) => side === seat).length);
    expect([
      ...armies.map((size) => size >= 25),
      map.columns >= 30,
      map.rows >= 25,
      turns >= 12,
    ]).not.toContain(false);
  },
);

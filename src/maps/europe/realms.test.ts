import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { hexAtPlace, hexesWith, isLand } from '../../../tests/support/geography.ts';
import { hexesBeside, hexesIn, hexId } from '../../kits/hex/index.ts';
import { clashesOf } from '../copies/clashes.ts';
import { merge } from '../copies/merge.ts';
import { BASE } from '../document/fields.ts';
import { readHexmap } from '../document/hexmap-file.ts';
import { setField } from '../document/patch.ts';
import { realmOutlines, tintOf } from '../document/realms.ts';
import { deleteVariant } from '../document/variants.ts';
import { lonLatOf } from '../geography/globe.ts';
import { EUROPE_URL } from './file.ts';
import { TRANSLATED_REALMS } from './realm-names.ts';

const open = () => readHexmap(readFileSync(new URL(EUROPE_URL)));
const map = open();
const years = Object.fromEntries(map.variants.map(({ id, name }) => [name, map.sheet(id)]));

// Who held each place in 410, 1618, 1805 and 1914. None of them is a town of the map.
const HELD = `
Colmar 7.36 48.08: Western Empire | Holy Roman Empire | French Empire | German Empire
Saint-Jean-de-Maurienne 6.35 45.28: Western Empire | Savoy | French Empire | France
Arras 2.78 50.29: Western Empire | Spanish Netherlands | French Empire | France
Düren 6.48 50.8: Western Empire | Holy Roman Empire | French Empire | German Empire
Amersfoort 5.39 52.16: - | Dutch Republic | Batavian Republic | Netherlands
Lucerne 8.3 47.05: Western Empire | Swiss Confederacy | Switzerland | Switzerland
Évora -7.9 38.57: Western Empire | Portugal | Portugal | Portugal
Corte 9.15 42.3: Western Empire | Genoa | French Empire | France
Enna 14.28 37.57: Western Empire | Spain | Kingdom of Naples | Italy
Perugia 12.4 43.1: Western Empire | Papal States | Papal States | Italy
Treviso 12.24 45.67: Western Empire | Venice | Austrian Empire | Italy
Bolzano 11.35 46.5: Western Empire | Austria | Austrian Empire | Austria-Hungary
Banja Luka 17.19 44.77: Western Empire | Ottoman Empire | Ottoman Empire | Austria-Hungary
Kragujevac 20.9 44: Eastern Empire | Ottoman Empire | Ottoman Empire | Serbia
Tarnovo 25.6 43.08: Eastern Empire | Ottoman Empire | Ottoman Empire | Bulgaria
Zaros 24.9 35.13: Eastern Empire | Venice | Ottoman Empire | Greece
Sibiu 24.15 45.8: Gepidae | Transylvania | Austrian Empire | Austria-Hungary
Bălți 27.9 47.76: Hunni | Moldavia | Moldavia | Russian Empire
Płock 19.7 52.55: - | Poland-Lithuania | Prussia | Russian Empire
Radom 21.15 51.4: - | Poland-Lithuania | Austrian Empire | Russian Empire
Oppeln 17.92 50.67: - | Bohemian Crown | Prussia | German Empire
Tampere 23.76 61.5: - | Sweden | Sweden | Russian Empire
Lund 13.19 55.7: - | Denmark-Norway | Sweden | Sweden
Lillehammer 10.47 61.1: - | Denmark-Norway | Denmark-Norway | Norway
Aviemore -3.83 57.19: Picti | Scotland | United Kingdom | United Kingdom
Athlone -7.94 53.42: - | Ireland | United Kingdom | United Kingdom
Kairouan 10.1 35.68: Western Empire | Regency of Tunis | Regency of Tunis | France
`;

test.each(HELD.trim().split('\n'))('%s', (row) => {
  const [place, holders] = row.split(': ');
  const hex = hexAtPlace(years[410], place.split(' ').slice(-2).map(Number));
  expect(Object.values(years).map((sheet) => sheet.hex(hex).realm ?? '-')).toEqual(holders.split(' | '));
});

test('in 1914 the states have the neighbours that they had, and about their areas', () => {
  const sheet = years[1914];
  const pairs = sheet
    .sides('border')
    .map((side) => hexesBeside(sheet.layout, side).map((hex) => sheet.hex(hex).realm));
  const beside = (realm) =>
    [...new Set(pairs.filter((pair) => pair.includes(realm)).flat())]
      .filter((other) => other !== realm)
      .toSorted((a, b) => a.localeCompare(b));
  expect(beside('Switzerland')).toEqual(['Austria-Hungary', 'France', 'German Empire', 'Italy']);
  expect(beside('Serbia')).toEqual([
    'Albania',
    'Austria-Hungary',
    'Bulgaria',
    'Greece',
    'Montenegro',
    'Romania',
  ]);
  expect(beside('German Empire')).toEqual([
    'Austria-Hungary',
    'Belgium',
    'Denmark',
    'France',
    'Luxembourg',
    'Netherlands',
    'Russian Empire',
    'Switzerland',
  ]);
  // In thousands of square kilometres. A hex of 45 km has 1.754.
  const areas = {
    'German Empire': 541,
    'Austria-Hungary': 676,
    Portugal: 89,
    Romania: 138,
    Bulgaria: 114,
    Norway: 323,
  };
  const hexes = hexesWith(sheet, 'realm').map((hex) => sheet.hex(hex).realm);
  for (const [realm, area] of Object.entries(areas))
    expect([realm, (1.754 * hexes.filter((each) => each === realm).length) / area]).toSatisfy(
      ([, share]) => Math.abs(share - 1) < 0.12,
    );
});

test.each(Object.keys(years))(
  '%s says that it is approximate, claims no sea, and tints neighbours apart',
  (year) => {
    const sheet = years[year];
    expect(sheet.caption).toMatch(/approximate.*model-written/);
    expect(hexesWith(sheet, 'realm').filter((hex) => !isLand(sheet, hex))).toEqual([]);
    const tints = (side) =>
      hexesBeside(sheet.layout, side).map((hex) => tintOf(sheet.realms, sheet.hex(hex).realm));
    expect(realmOutlines(sheet).filter((side) => new Set(tints(side)).size === 1)).toEqual([]);
    if (year === '410') return;
    expect(realmOutlines(sheet).filter((side) => !sheet.side(side).border)).toEqual([]);
    // Only Greenland, Jan Mayen and the steppe are nobody's.
    const isSettled = ([east, north]) => east > -10 && east < 33 && north < 70;
    const gaps = [...hexesIn(sheet.bounds)].filter(
      (hex) => isLand(sheet, hex) && !sheet.hex(hex).realm && isSettled(lonLatOf(sheet, hex)),
    );
    expect(gaps.map((hex) => hexId(sheet.bounds, hex))).toEqual([]);
  },
);

test('a copy from before the realms merges both ways, keeps its edits, and lists only real clashes', () => {
  const [old, fresh] = [readHexmap(readFileSync('tests/stored/europe-1.hexmap')), open()];
  const [paris, berlin] = [
    [2.35, 48.86],
    [13.4, 52.52],
  ].map((place) => hexAtPlace(years[1914], place));
  expect(old.sheet('variant-4').hex(berlin).realm).toBeUndefined();
  old.apply([
    setField(BASE, berlin, 'terrain', 'hills'),
    setField('variant-4', paris, 'realm', 'The Commune'),
    ...deleteVariant('variant-1'),
  ]);
  fresh.apply([setField('variant-4', berlin, 'note', 'Mobilised')]);
  expect(merge(old, fresh).authors).toContain('Pastimery');
  merge(fresh, old);
  for (const copy of [old, fresh]) {
    const sheet = copy.sheet('variant-4');
    expect(sheet.hex(berlin)).toMatchObject({ terrain: 'hills', realm: 'German Empire', note: 'Mobilised' });
    expect(sheet.hex(paris).realm).toBe('The Commune');
    expect(copy.variants.map(({ name }) => name)).toEqual(['1618', '1805', '1914']);
    expect(clashesOf(copy).map(({ kind, other }) => (kind === 'record' ? other.value : kind))).toEqual([
      'deletion',
      'France',
    ]);
  }
});

test('what the released editions wrote never changes (a correction is the work of a further writer)', () => {
  const later = new Map([...map.clocks].filter(([writer]) => writer > 1));
  const written = Y.encodeStateAsUpdate(map.doc, Y.encodeStateVector(later));
  expect(createHash('sha256').update(written).digest('hex').slice(0, 16)).toBe('43dc85049b733dd8');
});

test('every realm is translated, but for the Latin names of 410', () => {
  const names = new Set(Object.values(years).flatMap(({ realms }) => realms.map(({ name }) => name)));
  const latin = 'Alamanni Britannia Franci Gepidae Hunni Iuti Picti Saxones Thuringi'.split(' ');
  expect(names).toEqual(new Set([...TRANSLATED_REALMS, ...latin]));
});

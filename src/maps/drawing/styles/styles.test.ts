import { describe, expect, test } from 'vitest';
import { kingdoms } from '../../../../tests/drivers/kingdoms.ts';
import {
  differing,
  LAYOUTS,
  newSurface,
  packedSheetOf,
  picture,
  plain,
  SCALE,
} from '../../../../tests/support/drawn.ts';
import { at } from '../../../../tests/support/maps.ts';
import { OGRE } from '../../../../tests/support/marked-map.ts';
import { seededRandom } from '../../../core/random.ts';
import { boundsOfSize, centreOf, hexesIn, neighbour, sideOf } from '../../../kits/hex/index.ts';
import { writeSvg } from '../../pictures/svg.ts';
import { BASE, FEATURES, HIDDEN, homeOfFeature, runsAlong, SETTLEMENTS } from '../../document/fields.ts';
import { setBounds, STYLES } from '../../document/meta.ts';
import { setField, setSide } from '../../document/patch.ts';
import { realmOutlines } from '../../document/realms.ts';
import { flagOf, PARTY } from '../../document/secrets.ts';
import { playersMap } from '../../document/shown.ts';
import { STANDARD_TERRAINS, SYMBOLS } from '../../document/terrain.ts';
import { CanvasPen, Sprites } from '../canvas-pen.ts';
import { channelsOf } from '../colours.ts';
import { changeReach } from '../draw.ts';
import { HATCHINGS } from './hatching.ts';
import { legendOf } from '../legend.ts';
import { placeNames } from '../names/place.ts';
import { drawSample } from '../samples.ts';
import { SYMBOL_SET } from '../symbols/set.ts';
import { THEMES } from './themes.ts';

const [FLAT] = LAYOUTS;
const VARIANT = 'variant-1';
const MIDDLE = at(3, 3);

/** The middle of a plain map, after some edits. */
function drawn(style, edits = []) {
  const map = plain(FLAT, { style, pictures: [OGRE] });
  map.apply(edits);
  return picture(packedSheetOf(map), 40, 64, 96);
}

/** Where two of those differ, in hexes from a point. */
function changes(a, b, from = centreOf(FLAT, MIDDLE)) {
  return differing(a, b, 40, 64, 96).map(({ x, y }) =>
    at((x + 0.5) / SCALE - from.x, (y + 0.5) / SCALE - from.y),
  );
}

function withSecrets(map) {
  map.apply([
    ...[...hexesIn({ left: 9, top: 0, right: 12, bottom: 3 })].map((hex) =>
      setField(BASE, hex, HIDDEN, true),
    ),
    setField(VARIANT, at(9, 5), 'symbol', ['cave', 'skull']),
    setField(VARIANT, at(9, 5), flagOf('symbol'), true),
    { part: BASE, key: PARTY, value: { x: 11, y: 5, sight: 1 } },
  ]);
  return map;
}

describe.each(STYLES)('%s', (style) => {
  test('parts that are drawn apart fit together, for the referee near by and for the players from afar', () => {
    const map = withSecrets(kingdoms(30, 150, style, LAYOUTS[STYLES.indexOf(style)]));
    for (const [shown, scale] of [
      [map, 30],
      [playersMap(map), 13],
    ]) {
      const packed = packedSheetOf(shown);
      const look = { scale, names: placeNames(packed, scale, false), fine: 2 };
      const [first, top] = [7 * scale, 2 * scale];
      const whole = picture(packed, first, top, 120, look);
      for (const [left, down] of [
        [0, 0],
        [60, 0],
        [30, 30],
        [0, 60],
        [60, 60],
      ]) {
        // On a canvas of the same size, as a curve is smoothed a little differently where a canvas's edge cuts it.
        const only = {
          x: (first + left) / scale,
          y: (top + down) / scale,
          width: 60 / scale,
          height: 60 / scale,
        };
        const part = picture(packed, first, top, 120, { ...look, only });
        // Even so, a stray pixel depends on the rest of its path.
        expect(differing(whole, part, first + left, top + down, 60).length).toBeLessThanOrEqual(3);
      }
    }
  });

  test('an edit alters the drawing only nearby, and gives what a fresh sheet gives', () => {
    const map = kingdoms(20, 40, style);
    const packed = packedSheetOf(map);
    const hex = at(9, 4);
    const centre = centreOf(FLAT, hex);
    for (const edit of [
      setField(BASE, hex, 'terrain', 'sea'),
      setField(BASE, hex, 'terrain', 'mountain'),
      setField(VARIANT, hex, 'realm', null),
      setField(BASE, hex, HIDDEN, true),
    ]) {
      const before = picture(packed, 170, 60, 160);
      map.apply([edit]);
      packed.update(hex);
      expect(packed.resurvey()).toBe(false);
      const after = picture(packed, 170, 60, 160);
      const away = differing(before, after, 170, 60, 160).map(({ x, y }) =>
        Math.hypot(x / SCALE - centre.x, y / SCALE - centre.y),
      );
      expect(Math.max(...away)).toSatisfy((far) => far > 0.3 && far < changeReach(packed.theme));
      expect(differing(after, picture(packedSheetOf(map), 170, 60, 160), 170, 60, 160)).toEqual([]);
    }
  });

  test('a symbol, a picture and a note each show inside their hex, and an unknown symbol does not', () => {
    const bare = drawn(style);
    const reach = (field, value) =>
      Math.max(
        ...changes(bare, drawn(style, [setField(VARIANT, MIDDLE, field, value)])).map(({ x, y }) =>
          Math.hypot(x, y),
        ),
      );
    for (const [field, value] of [
      ['symbol', 'ruin'],
      ['symbol', ['fort', 'port', 'mine', 'camp']],
      ['symbol', OGRE.id],
      ['note', 'Trolls'],
    ])
      expect(reach(field, value)).toSatisfy((far) => far > 0.25 && far < 0.68);
    expect(reach('symbol', 'constructor')).toBe(-Infinity);
  });

  test('each kind of line lies along its hexside or across it', () => {
    const bare = drawn(style);
    const [a, b] = [MIDDLE, neighbour(FLAT, MIDDLE, 0)].map((hex) => centreOf(FLAT, hex));
    for (const feature of FEATURES) {
      const edit = setSide(
        homeOfFeature(feature) === 'base' ? BASE : VARIANT,
        sideOf(FLAT, MIDDLE, 0),
        feature,
        true,
      );
      // The side is level.
      const inked = changes(bare, drawn(style, [edit]), at(a.x, (a.y + b.y) / 2));
      const [along, across] = ['x', 'y'].map((axis) =>
        Math.max(...inked.map((point) => Math.abs(point[axis]))),
      );
      expect([feature, along > across, Math.max(along, across) > 0.25]).toEqual([
        feature,
        runsAlong(feature),
        true,
      ]);
    }
  });
});

test('a realm tints its hexes towards its colour, more at its edge, and no others', () => {
  const west = [...hexesIn({ left: 0, top: 0, right: 3, bottom: 6 })];
  const variant = {
    name: 'A',
    realms: [{ name: 'Blue', colour: '#0000ff' }],
    hexes: west.map((hex) => [hex, { realm: 'Blue' }]),
  };
  const pixels = picture(packedSheetOf(plain(FLAT, { variants: [variant] })), 0, 0, 448, { scale: 64 });
  const redAt = (x) => pixels(Math.round(64 * x), 224)[0];
  // Hex 3,3 ends at 3.18, and the next one in its row is centred on 4.33.
  const [within, edge, outside] = [0.87, 2.98, 4.33].map(redAt);
  expect(outside).toBe(channelsOf('#ece5c3')[0]);
  expect([within < outside - 15, edge < within - 30]).toEqual([true, true]);
});

test('a sheet that is given smaller bounds is drawn as the map is when cropped to them', () => {
  const map = kingdoms(20, 40, 'ink');
  const bounds = { left: 6, top: 2, right: 11, bottom: 7 };
  const piece = writeSvg({ ...map.sheet(VARIANT), bounds });
  map.apply(setBounds(bounds));
  expect(piece).toBe(writeSvg(map.sheet(VARIANT)));
});

describe('black ink', () => {
  test('has only black and white, and nothing translucent', () => {
    const map = withSecrets(kingdoms(20, 40, 'ink'));
    for (const each of [map, playersMap(map)]) {
      const svg = writeSvg(each.sheet(VARIANT));
      expect(new Set(svg.match(/(?<=(fill|stroke)=")#\w+|opacity/g))).toEqual(
        new Set(['#000000', '#ffffff']),
      );
    }
  });

  test('hatches no two neighbours alike', () => {
    const map = kingdoms(60, 0, 'ink');
    const packed = packedSheetOf(map);
    const hatchingOf = (hex) => packed.territories.hatchings.get(packed.realm[packed.cellOf(hex)]);
    const sides = realmOutlines(packed.sheet);
    expect(packed.territories.hatchings.size).toBeGreaterThan(HATCHINGS);
    expect(
      sides.filter((side) => hatchingOf(side) === hatchingOf(neighbour(FLAT, side, side.direction))),
    ).toEqual([]);
  });

  test('draws no two things in a legend alike, even when copied without grey', () => {
    const realm = { name: '', colour: '#ff0000' };
    const samples = [
      ...STANDARD_TERRAINS.map((terrain) => ({ terrain })),
      ...SYMBOLS.map((symbol) => ({ terrain: { ...STANDARD_TERRAINS[2], symbol }, twin: 1 })),
      ...[2, 3, 4, 5, 9].map((twin) => ({ terrain: STANDARD_TERRAINS[2], twin })),
      ...FEATURES.map((feature) => ({ feature })),
      ...SETTLEMENTS.map((settlement) => ({ settlement })),
      ...['note', 'unexplored', 'unrevealed', 'kept', 'party'].map((mark) => ({ mark })),
      ...Array.from({ length: HATCHINGS }, (_, hatching) => ({ realm, hatching })),
      ...SYMBOL_SET.map(({ id }) => ({ symbol: id })),
    ];
    const sprites = new Sprites(100, newSurface);
    const copies = samples.map((sample) => {
      const surface = newSurface(120, 120);
      drawSample(new CanvasPen(surface, sprites, 60, 60), sample, THEMES.ink, 'flat', 0, 0);
      const { data } = surface.getImageData(0, 0, 120, 120);
      return Uint8Array.from({ length: 120 * 120 }, (_, pixel) => Number(data[4 * pixel] < 128));
    });
    const isLike = (a, b) => {
      let count = 0;
      for (let pixel = 0; pixel < a.length && count < 20; pixel++) count += a[pixel] ^ b[pixel];
      return count < 20;
    };
    expect(SYMBOL_SET.length).toBeGreaterThanOrEqual(60);
    expect(
      samples.filter((_, index) => copies.slice(0, index).some((copy) => isLike(copy, copies[index]))),
    ).toEqual([]);
  });
});

test('the legend adds the symbols, marks and realms that its reader’s sheet has', () => {
  const map = plain(FLAT, { pictures: [OGRE] });
  map.apply([
    setField(VARIANT, at(1, 1), 'symbol', ['ruin', OGRE.id, 'unheard-of']),
    setField(VARIANT, at(1, 1), 'realm', 'Wessex'),
    setField(VARIANT, at(2, 2), 'note', 'Trolls'),
    setField(VARIANT, at(2, 2), flagOf('note'), true),
    setField(BASE, at(5, 5), HIDDEN, true),
    setField(VARIANT, at(5, 5), 'realm', 'Mercia'),
    setField(VARIANT, at(5, 5), 'symbol', 'dragon'),
    setSide(VARIANT, sideOf(FLAT, at(1, 1), 0), 'wall', true),
  ]);
  const names = (each) =>
    legendOf(packedSheetOf(each))
      .map(({ name }) => name)
      .join(', ');
  expect(names(map)).toBe(
    'Plain, Wall, Ruin, Dragon, Ogre, Has a note, Not yet revealed, Referee only, Mercia, Wessex',
  );
  expect(names(playersMap(map))).toBe('Plain, Wall, Ruin, Ogre, Unexplored, Wessex');
});

describe('names', () => {
  const open = (size, hexes, style) => {
    const bounds = boundsOfSize(size, size);
    const base = { hexes: [...hexesIn(bounds)].map((hex) => [hex, { terrain: 'plain' }]) };
    return packedSheetOf(plain(FLAT, { bounds, base, style, variants: [{ name: 'A', hexes }] }));
  };

  test.each(STYLES)(
    'do not touch in a picture with a town in one hex of ten, by the font’s own widths: %s',
    (style) => {
      const below = seededRandom(2);
      const towns = [
        'Liège',
        'Namur',
        'Charleville-Mézières',
        'Bastogne',
        'Marche-en-Famenne',
        'Esch-sur-Alzette',
        'Saint-Hubert',
        'Spa',
        'Malmedy',
      ];
      const hexes = [...hexesIn(boundsOfSize(40, 40))]
        .filter(() => below(10) === 0)
        .map((hex) => [
          hex,
          { settlement: SETTLEMENTS[Math.floor(below(10) / 3)], name: towns[below(towns.length)] },
        ]);
      const names = placeNames(open(40, hexes, style), 100, true);
      const ruler = Object.assign(newSurface(1, 1), { font: '100px "Map Upright"' });
      const boxes = names.map(({ text, x, box, lettering: { size, align } }) => {
        const width =
          (size / 100) * Math.max(...text.split('\n').map((line) => ruler.measureText(line).width));
        const left = x - width * { start: 0, middle: 0.5, end: 1 }[align];
        return { left, right: left + width, top: box.y, bottom: box.y + box.height };
      });
      const touch = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      expect(names).toHaveLength(hexes.length);
      expect(boxes.filter((box) => boxes.some((other) => touch(box, other)))).toEqual([]);
    },
  );

  test('a realm is named in its middle, or else at a label that repeats its name', () => {
    const realm = [...hexesIn({ left: 2, top: 2, right: 18, bottom: 18 })].map((hex) => [
      hex,
      { realm: 'Wessex' },
    ]);
    const placed = (hexes) =>
      placeNames(open(30, hexes), 100, true).map(({ text, box }) => [
        text,
        Math.round(box.x + box.width / 2),
        Math.round(box.y + box.height / 2),
      ]);
    expect(placed(realm)).toEqual([['WESSEX', 9, 10]]);
    expect(placed([...realm, [at(8, 4), { label: 'Wessex' }]])).toEqual([['WESSEX', 7, 4]]);
  });
});

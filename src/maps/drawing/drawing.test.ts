import { expect, test } from 'vitest';
import { landscape } from '../../../tests/drivers/landscape.ts';
import {
  colourAt,
  differing,
  LAYOUTS,
  newSurface,
  packedSheetOf,
  picture,
  plain,
  SCALE,
} from '../../../tests/support/drawn.ts';
import { at } from '../../../tests/support/maps.ts';
import { seededRandom } from '../../core/random.ts';
import {
  boundsOfSize,
  centreOf,
  DIRECTIONS,
  hexesIn,
  neighbour,
  overlap,
  sideOf,
} from '../../kits/hex/index.ts';
import { BASE } from '../document/fields.ts';
import { setBounds } from '../document/meta.ts';
import { setField, setSide } from '../document/patch.ts';
import { createMap } from '../document/plan.ts';
import { SYMBOLS } from '../document/terrain.ts';
import { CanvasPen, Sprites } from './canvas-pen.ts';
import { changeReach } from './draw.ts';
import { legendOf } from './legend.ts';
import { placeNames } from './names/place.ts';
import { PenPath } from './pen.ts';

test.each(LAYOUTS)(
  'every hex shows its own terrain, and an empty one paper: $orientation, $parity',
  (layout) => {
    const colours = { plain: '#ece5c3', pink: '#eeaaaa', red: '#cc2200', none: '#faf4e4' };
    const below = seededRandom(3);
    const bounds = { left: -3, top: -2, right: 5, bottom: 6 };
    const hexes = [...hexesIn(bounds)].map((hex) => [hex, Object.keys(colours)[below(4)]]);
    const map = createMap({
      title: '',
      bounds,
      layout,
      terrains: ['red', 'pink'].map((id) => ({
        id,
        name: id,
        colour: colours[id],
        symbol: 'none',
        water: false,
      })),
      base: {
        hexes: hexes.filter(([, terrain]) => terrain !== 'none').map(([hex, terrain]) => [hex, { terrain }]),
      },
    });
    const pixels = picture(packedSheetOf(map), -130, -100, 340);
    expect(hexes.map(([hex]) => colourAt(pixels, centreOf(layout, hex)))).toEqual(
      hexes.map(([, terrain]) => colours[terrain]),
    );
  },
);

test('a coast with shallows is drawn wherever land meets water, and nowhere else', () => {
  const map = plain(LAYOUTS[0]);
  const sea = [...hexesIn({ left: 3, top: 0, right: 6, bottom: 6 })];
  map.apply(sea.map((hex) => setField(BASE, hex, 'terrain', 'sea')));
  const pixels = picture(packedSheetOf(map), 0, 0, 400, { scale: 64 });
  for (let y = 40; y < 360; y += 7) {
    const reds = Array.from({ length: 330 }, (_, x) => pixels(x, y)[0]);
    const coast = reds.findIndex((red) => red < 120);
    // Columns 2 and 3 meet between 2.02 and 2.31 hexes from the left.
    expect(coast / 64).toSatisfy((x) => x > 1.9 && x < 2.42);
    expect(Math.max(...reds.slice(coast + 4, coast + 24))).toBeGreaterThan(0xa9 + 15);
    expect(Math.max(...reds.slice(220))).toBe(0xa9);
    expect(Math.min(...reds.slice(coast + 24))).toBeGreaterThan(120);
  }
});

test.each(LAYOUTS)('a river runs along its hexside and a road across it: $orientation, $parity', (layout) => {
  const bare = picture(packedSheetOf(plain(layout)), 40, 40, 128);
  for (const direction of DIRECTIONS) {
    const [a, b] = [at(3, 3), neighbour(layout, at(3, 3), direction)].map((hex) => centreOf(layout, hex));
    const spread = (feature, layer) => {
      const map = plain(layout);
      map.apply([setSide(layer, sideOf(layout, at(3, 3), direction), feature, true)]);
      const inked = differing(bare, picture(packedSheetOf(map), 40, 40, 128), 40, 40, 128).map(({ x, y }) =>
        at((x + 0.5) / SCALE - (a.x + b.x) / 2, (y + 0.5) / SCALE - (a.y + b.y) / 2),
      );
      const reach = (dx, dy) => Math.max(...inked.map(({ x, y }) => Math.abs(x * dx + y * dy)));
      return { across: reach(b.x - a.x, b.y - a.y), along: reach(b.y - a.y, a.x - b.x) };
    };
    expect(spread('river', BASE)).toSatisfy(
      ({ along, across }) => along > 0.2 && along < 0.4 && across < 0.13,
    );
    expect(spread('road', 'variant-1')).toSatisfy(
      ({ along, across }) => across > 0.35 && across < 0.75 && along < 0.22,
    );
  }
});

test.each([
  [LAYOUTS[0], 32],
  [LAYOUTS[3], 24],
  [LAYOUTS[1], 9],
])('parts that are drawn apart fit together: %o at %i pixels', (layout, scale) => {
  const packed = packedSheetOf(createMap(landscape(30, 30, layout)));
  // A canvas smooths a curve a little differently where its edge cuts the curve.
  const look = { scale, names: placeNames(packed, scale, false), fine: 4 };
  const first = 7 * scale;
  const whole = picture(packed, first, 0, 240, look);
  for (let top = 0; top < 240; top += 60) {
    for (let left = first; left < first + 240; left += 60)
      expect(differing(whole, picture(packed, left, top, 60, look), left, top, 60)).toEqual([]);
  }
});

test('an edit alters the drawing only nearby, and cropping moves nothing', () => {
  const map = createMap(landscape(20));
  const packed = packedSheetOf(map);
  const below = seededRandom(5);
  for (let edit = 0; edit < 12; edit++) {
    const hex = at(8 + below(3), 3 + below(3));
    const before = picture(packed, 160, 32, 200);
    map.apply([setField(BASE, hex, 'terrain', map.sheet().hex(hex).terrain === 'sea' ? 'mountain' : 'sea')]);
    packed.update(hex);
    const centre = centreOf(map.meta.layout, hex);
    const away = differing(before, picture(packed, 160, 32, 200), 160, 32, 200).map(({ x, y }) =>
      Math.hypot(x / SCALE - centre.x, y / SCALE - centre.y),
    );
    expect(Math.max(...away)).toSatisfy((far) => far > 0.4 && far < changeReach(packed.theme));
  }
  map.apply(setBounds({ left: 3, top: -1, right: 19, bottom: 15 }));
  expect(
    differing(picture(packed, 160, 32, 200), picture(packedSheetOf(map), 160, 32, 200), 160, 32, 200),
  ).toEqual([]);
});

test('no two terrain symbols look alike, so colour never stands alone', () => {
  const looks = SYMBOLS.map((symbol) => {
    const map = plain(LAYOUTS[0], {
      terrains: [{ id: 'plain', name: '', colour: '#dddddd', symbol, water: false }],
    });
    return picture(packedSheetOf(map), 64, 64, 64);
  });
  for (const [index, look] of looks.entries())
    for (const other of looks.slice(index + 1))
      expect(differing(look, other, 64, 64, 64).length).toBeGreaterThan(10);
});

test('names keep clear of one another on a screen, capitals first; a picture leaves none out', () => {
  const towns = [...hexesIn(boundsOfSize(7, 7))].filter(({ x, y }) => x % 2 === 1 && y % 2 === 1);
  const hexes = towns.map((hex, index) => [
    hex,
    { settlement: index === 8 ? 'capital' : 'town', name: `Borough ${index}` },
  ]);
  const packed = packedSheetOf(plain(LAYOUTS[0], { variants: [{ name: 'A', hexes }] }));
  const shown = placeNames(packed, 12, false);
  expect(shown[0].text).toBe('Borough 8');
  expect(shown.length).toSatisfy((count) => count > 1 && count < 9);
  for (const name of shown) expect(shown.filter(({ box }) => overlap(box, name.box))).toEqual([name]);
  expect(placeNames(packed, 100, true)).toHaveLength(9);
});

test('the legend lists what is on the sheet, and nothing else', () => {
  const map = plain(LAYOUTS[0], {
    variants: [{ name: 'A', hexes: [[at(1, 1), { cover: 'marsh', settlement: 'city' }]] }],
  });
  map.apply([
    setField(BASE, at(0, 0), 'terrain', 'lava'),
    setSide(BASE, { x: 2, y: 2, direction: 0 }, 'strait', true),
  ]);
  expect(legendOf(packedSheetOf(map)).map(({ name }) => name)).toEqual([
    'Plain',
    'lava',
    'Marsh',
    'Strait',
    'City',
  ]);
});

test('the canvas pen covers the areas that geometry gives', () => {
  // Areas are in hundredths of the plane's unit square, each of 64 pixels.
  const area = (draw) => {
    const surface = newSurface(512, 512);
    draw(new CanvasPen(surface, new Sprites(80, newSurface), 0, 0));
    return surface.getImageData(0, 0, 512, 512).data.reduce((sum, value) => sum + value) / 255 / 64;
  };
  const filled = (path) => area((pen) => pen.fill(path, '#000000'));
  const stroked = (points, width) =>
    area((pen) => pen.stroke(new PenPath().through(points), { colour: '#000000', width }));
  expect(filled(new PenPath().through([0.32, 0.41, 5.32, 0.41, 2, 4.41])) / 1000).toBeCloseTo(1, 2);
  // All but a 10 × 10 corner is outside.
  expect(filled(new PenPath().box(5.4, -0.9, 4.5, 1.9))).toBeCloseTo(100, 0);
  expect(stroked([1, 1, 4, 5], 0.8) / (50 * 8 + Math.PI * 16)).toBeCloseTo(1, 1.7);
  // Two arms at a right angle: they overlap by a square inside the bend, and a quarter circle fills its outside.
  expect(stroked([1, 1, 5, 1, 5, 5], 0.8) / (80 * 8 - 16 + 1.25 * Math.PI * 16)).toBeCloseTo(1, 1.7);
  expect(stroked([0.5, 2.03, 5.5, 2.03], 0.05) / 25).toBeCloseTo(1, 1);
});

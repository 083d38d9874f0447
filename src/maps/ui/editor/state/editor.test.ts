import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { editing, hex, LAYOUTS } from '../../../../../tests/support/map-editing.ts';
import { centreOf, cornerOf, cornerPoint } from '../../../../kits/hex/index.ts';
import { setGuide } from '../../../document/meta.ts';
import { setField } from '../../../document/patch.ts';
import { problems } from './problems.ts';
import { search } from './search.ts';
import { measureWords, parseValue } from './words.ts';

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

describe.each(LAYOUTS)('on $orientation hexes of $parity parity', (layout) => {
  const id = fc.tuple(fc.nat(7), fc.nat(7)).map(([x, y]) => `0${x + 2}0${y + 2}`);

  test('a fast stroke skips no hex, and is one undo step', () => {
    const { editor, use, where, point } = editing({ layout });
    editor.ink.value = { terrain: 'hills' };
    fc.assert(
      fc.property(id, id, id, (...stops) => {
        use('brush', ...stops);
        const painted = where('terrain', 'hills');
        const joined = [stops[0]];
        for (const each of joined)
          joined.push(
            ...painted.filter((other) => !joined.includes(other) && apart(point(each), point(other)) < 1.01),
          );
        expect(joined).toEqual(expect.arrayContaining([...stops, ...painted]));
        editor.history.undo();
        expect([where('terrain', 'hills'), editor.history.canUndo.value]).toEqual([[], false]);
      }),
      { numRuns: 15 },
    );
  });

  test.each(['odd', 'even'])(
    'a pasted shape is the same shape in any place, on a map of %s parity too',
    (parity) => {
      const source = editing({ layout });
      const marks = ['0202', '0302', '0303', '0404'];
      source.map.apply(marks.map((each, index) => setField('base', hex(each), 'mark', index)));
      source.use('select', '0202', '0404');
      source.editor.copy();
      const shapeIn = ({ where, point }) => {
        const points = marks.map((_, index) => point(where('mark', index)[0]));
        return points.map(({ x, y }) =>
          [x - points[0].x, y - points[0].y].map((length) => Math.round(length * 100) + 0),
        );
      };
      for (const at of ['0707', '0807', '0708']) {
        const target = editing({ layout: { ...layout, parity } });
        target.editor.beginPaste();
        target.use(undefined, at);
        expect(shapeIn(target)).toEqual(shapeIn(source));
      }
    },
  );
});

test('the brush is 1, 7, 19 or 61 hexes, stops at the edge, and a cancelled stroke leaves nothing', () => {
  const { editor, controller, use, where, point } = editing();
  editor.ink.value = { terrain: 'sea' };
  const counts = [0, 1, 2, 4].map((radius) => {
    editor.radius.value = radius;
    use('brush', '0606');
    return where('terrain', 'sea').length;
  });
  expect(counts).toEqual([1, 7, 19, 61]);
  controller.begin(point('0000'));
  controller.cancel();
  expect(where('terrain', 'sea')).toHaveLength(61);
  use('brush', '0000');
  expect(editor.map.layer('base').hexes()).toHaveLength(144);
});

test('a line shows only when it is let go, a fill stops at it, forest stays off water, and pick takes up the ink', () => {
  const { editor, controller, use, where, point } = editing();
  editor.ink.value = { terrain: 'lake' };
  editor.take('line');
  controller.begin(point('0300'));
  for (const at of ['0909', '0311']) controller.reach(point(at));
  expect(where('terrain', 'lake')).toEqual([]);
  controller.finish();
  editor.ink.value = { cover: 'forest' };
  use('fill', '0105');
  use('brush', '0305');
  expect([where('terrain', 'lake').length, where('cover', 'forest').length]).toEqual([12, 36]);
  use('pick', '0305');
  expect([editor.ink.value, editor.tool.value]).toEqual([{ terrain: 'lake' }, 'brush']);
  editor.flip(1);
  expect([where('terrain', 'lake').length, where('cover', 'forest').length]).toEqual([12, 0]);
});

test('roads cross hexsides and rivers follow them, a tap turns one side off, and the eraser takes only what it is set to', () => {
  const { editor, use, where } = editing();
  const sides = (feature) =>
    editor.sheet.value.sides(feature).map(({ x, y, direction }) => `${x},${y}@${direction}`);
  const corner = (direction) => cornerPoint(LAYOUTS[0], cornerOf(LAYOUTS[0], hex('0404'), direction));
  use('hexside', corner(0), corner(1), corner(3));
  expect(sides('river')).toEqual(['4,4@0', '4,4@1', '4,4@2']);
  editor.feature.value = 'road';
  use('hexside', '0402', '0405');
  expect(sides('road')).toEqual(['4,3@0', '4,4@0', '4,5@0']);
  use('hexside', { ...centreOf(LAYOUTS[0], hex('0403')), y: 2.6 });
  use('settlement', '0404');
  expect([sides('road'), editor.inspected.value]).toEqual([
    ['4,4@0', '4,5@0'],
    { hex: hex('0404'), typing: 'name' },
  ]);

  editor.erasing.value = 'ways';
  use('erase', '0404');
  expect([sides('road'), sides('river').length, where('settlement', 'town')]).toEqual([[], 3, ['0404']]);
  editor.erasing.value = 'all';
  use('erase', '0404');
  expect([sides('river'), where('settlement', 'town'), where('terrain', undefined)]).toEqual([
    [],
    [],
    ['0404'],
  ]);
});

test('a wavering hand leaves no stub and no kink, and a tap that slides still draws', () => {
  const { editor, use, point } = editing();
  const sides = (feature) =>
    editor.sheet.value.sides(feature).map(({ x, y, direction }) => `${x},${y}@${direction}`);
  const corner = (id, direction) => cornerPoint(LAYOUTS[0], cornerOf(LAYOUTS[0], hex(id), direction));
  use(
    'hexside',
    corner('0404', 0),
    corner('0404', 1),
    corner('0403', 2),
    corner('0404', 1),
    corner('0404', 2),
  );
  expect(sides('river')).toEqual(['4,4@0', '4,4@1']);
  use('hexside', corner('0101', 0), corner('0101', 2), corner('0101', 1));
  expect(sides('river')).toEqual(['1,1@0', '4,4@0', '4,4@1']);
  editor.feature.value = 'road';
  const clipping = { x: point('0503').x - 0.42, y: point('0503').y };
  use('hexside', '0403', clipping, '0404');
  expect(sides('road')).toEqual(['4,4@0']);
  editor.feature.value = 'railway';
  use('hexside', '0403', '0503', '0404');
  expect(sides('railway')).toHaveLength(2);
  editor.feature.value = 'strait';
  const { x, y } = point('0808');
  use('hexside', { x: x - 0.1, y: y - 0.5 }, { x: x - 0.05, y: y - 0.5 });
  expect(sides('strait')).toEqual(['8,8@0']);
});

test('water that is painted or pasted drowns the forest of every variant, and undo stays where it is', () => {
  const { editor, map, use } = editing();
  const covers = (id) => ['variant-1', 'variant-2'].map((variant) => map.sheet(variant).hex(hex(id)).cover);
  map.apply([
    ...['variant-1', 'variant-2'].map((id) => setField(id, hex('0303'), 'cover', 'forest')),
    setField('variant-2', hex('0505'), 'cover', 'marsh'),
  ]);
  editor.ink.value = { terrain: 'lake' };
  use('brush', '0303');
  editor.selection.value = [hex('0303')];
  editor.copy();
  editor.beginPaste();
  use(undefined, '0505');
  expect([...covers('0303'), ...covers('0505')]).toEqual(Array(4).fill(undefined));
  editor.history.undo();
  expect([covers('0505'), editor.sheet.value.variant]).toEqual([[undefined, 'marsh'], 'A']);
});

test('the Settlement tool only asks for the name of one that is there', () => {
  const { editor, map, use, where } = editing();
  map.apply([setField('variant-1', hex('0303'), 'settlement', 'capital')]);
  use('settlement', '0303');
  expect([where('settlement', 'capital'), editor.inspected.value.typing]).toEqual([['0303'], 'name']);
});

test('undo shows the variant that it changes, and stays put for the base', () => {
  const { editor, use } = editing();
  use('settlement', '0101');
  editor.ink.value = { terrain: 'sea' };
  use('brush', '0202');
  editor.flip(1);
  editor.history.undo();
  expect(editor.sheet.value.variant).toBe('B');
  editor.history.undo();
  expect(editor.sheet.value.variant).toBe('A');
});

test('a paste replaces what was there, and flat hexes do not go onto pointy ones', () => {
  const { editor, use, where } = editing();
  use('settlement', '0808');
  editor.feature.value = 'railway';
  use('hexside', '0202', '0203');
  use('select', '0202');
  editor.copy();
  editor.beginPaste();
  use(undefined, '0808');
  expect([where('settlement', 'town'), editor.sheet.value.sides('railway').at(-1)]).toEqual([
    [],
    { x: 8, y: 9, direction: 0 },
  ]);
  const pointy = editing({ layout: LAYOUTS[2] });
  pointy.editor.beginPaste();
  expect([pointy.editor.pasting.value, pointy.told]).toEqual([false, [expect.stringContaining('pointy')]]);
});

test('the ruler counts steps, with two points of one hex 0 apart, and gives the true distance', () => {
  const { editor, use, map } = editing({ geography: { centre: [0, 0], km: 10 } });
  const reading = () => measureWords(map.meta, ...editor.measure.value);
  use('ruler', { x: 0.1, y: 2.1 }, { x: -0.2, y: 1.8 });
  expect(reading()).toBe('0 hexes, 0 km as the crow flies');
  for (const at of ['0005', '1005']) use(undefined, at);
  expect(reading()).toBe('10 hexes, 86.6 km as the crow flies');
});

test('dragging the guide moves it, in one undo step', () => {
  const { editor, use, map } = editing();
  const place = { x: 1, y: 1, width: 5, degrees: 30 };
  map.apply(setGuide({ image: map.addImage(Uint8Array.of(1)), place }));
  use('guide', { x: 0, y: 0 }, { x: 9, y: 9 }, { x: 2, y: 3 });
  expect(map.meta.guide.place).toEqual({ ...place, x: 3, y: 4 });
  editor.history.undo();
  expect(editor.guide.value.place).toEqual(place);
});

test('search finds an id, and names in any variant whatever their accents; problems name their hexes', () => {
  const { map } = editing({
    base: { hexes: [[hex('0303'), { terrain: 'sea' }]] },
    variants: [
      {
        name: 'A',
        hexes: [
          [hex('0101'), { name: 'New Lodz' }],
          [hex('0303'), { settlement: 'town' }],
        ],
      },
      {
        name: 'B',
        hexes: [
          [hex('0202'), { name: 'Łódź' }],
          [hex('0404'), { name: 'Lodziny', settlement: 'capital' }],
        ],
      },
    ],
  });
  const found = (typed) =>
    search(map, 'variant-1', typed).map(({ hex: { x }, variant }) => `${x} ${variant}`);
  expect([found(' LODZ'), found('0911'), found('1213'), found('')]).toEqual([
    ['1 variant-1', '4 variant-2', '2 variant-2'],
    ['9 variant-1'],
    [],
    [],
  ]);
  expect(problems(map, 'variant-1').map(({ text }) => text)).toEqual([
    'Settlements in water: 0303.',
    'Settlements with no name: 0303.',
  ]);
  expect(problems(map, 'variant-2')).toEqual([]);
});

test('a typed field is one value or a list, and a number only if it reads back the same', () => {
  expect(['12', '007', 'true', ' salt \r\n\n3.5\n', ' '].map(parseValue)).toEqual([
    12,
    '007',
    true,
    ['salt', 3.5],
    null,
  ]);
});

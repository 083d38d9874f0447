// What the editor draws over the map: the tool's reach, the selection, the ruler and the differences.
import { computed, type ReadonlySignal } from '@preact/signals';
import {
  boxRound,
  centreOf,
  cornerPoint,
  disc,
  endsOf,
  type Hex,
  hexAt,
  hexesBeside,
  hexKey,
  hexOfKey,
  line,
  type Point,
} from '../../../../kits/hex/index.ts';
import { hexOfClash } from '../../../copies/clashes.ts';
import { BASE, runsAlong } from '../../../document/fields.ts';
import { near, type Painting } from '../../table/layer.ts';
import { regionOf } from '../../table/outlines.ts';
import { placesOf } from '../state/clip.ts';
import type { Editor } from '../state/editor.ts';

/** The width is in pixels. */
type Look = {
  readonly ink: string;
  readonly width: number;
  readonly wash?: string;
  readonly dashed?: boolean;
};
/** On the hexes' plane. The corners are those of a box that it lies about. */
type Mark = Look & { readonly path: Path2D; readonly corners: readonly Point[] };

const BLUE = '#1b5fc1';
const MAGENTA = '#c2187a';

/** Each kind is worked out again only when it changes, so the pointer can move over a large selection. */
export function overlayOf(editor: Editor): ReadonlySignal<Painting> {
  const { layout } = editor.map.meta;
  const area = (hexes: readonly Hex[], look: Look): Mark[] =>
    hexes.length > 0
      ? [{ path: regionOf(layout, hexes), corners: cornersRound(centres(hexes)), ...look }]
      : [];
  const centres = (hexes: readonly Hex[]): Point[] => hexes.map((hex) => centreOf(layout, hex));
  const pointedKey = computed(() => editor.pointer.value && hexKey(hexAt(layout, editor.pointer.value)));

  function differing(): Mark[] {
    const found = editor.differences.value;
    if (!found) return [];
    const only = (here: boolean, look: Look): Mark[] =>
      lines(
        found.sides
          .filter((way) => (way.only === editor.variant.value) === here)
          .map(({ side, feature }) =>
            runsAlong(feature)
              ? endsOf(layout, side).map((corner) => cornerPoint(layout, corner))
              : centres(hexesBeside(layout, side)),
          ),
        look,
      );
    const hexes = found.hexes.map(({ hex }) => hex);
    return [
      ...area(hexes, { ink: '#b86200', width: 1, wash: '#ffb30059' }),
      ...only(true, { ink: '#0a7d3c', width: 3 }),
      ...only(false, { ink: MAGENTA, width: 3, dashed: true }),
    ];
  }

  /** Those of the base, and of the variant that is shown. */
  const shows = (layer: string): boolean => layer === BASE || layer === editor.variant.value;

  function arrived(): Mark[] {
    const layers = [...(editor.news.value?.hexes ?? [])].filter(([layer]) => shows(layer));
    const hexes = layers.flatMap(([, each]) => each).filter((hex) => editor.has(hex));
    return area(hexes, { ink: '#00703c', width: 3, wash: '#ffffff4d' });
  }

  /** Each is struck through, so that colour does not stand alone. */
  function clashing(): Mark[] {
    const hexes = editor.clashes.value
      .flatMap((clash) => (clash.kind === 'record' && shows(clash.part) && hexOfClash(clash)) || [])
      .filter((hex) => editor.has(hex));
    const stripes = centres(hexes).map(({ x, y }) => [
      { x: x - 0.35, y: y + 0.35 },
      { x: x + 0.35, y: y - 0.35 },
    ]);
    return [
      ...area(hexes, { ink: MAGENTA, width: 3, wash: '#c2187a26' }),
      ...lines(stripes, { ink: MAGENTA, width: 1.5 }),
    ];
  }

  function measured(): Mark[] {
    const ends = editor.measure.value;
    if (!ends) return [];
    const steps = area(line(layout, ...ends), { ink: BLUE, width: 1, wash: '#1b5fc133' });
    return [...steps, ...lines([centres(ends)], { ink: BLUE, width: 2, dashed: true })];
  }

  function pointed(): Mark[] {
    if (pointedKey.value === undefined) return [];
    const hex = hexOfKey(pointedKey.value);
    const clip = editor.pasting.value && editor.clipboard.value;
    if (clip) return area(placesOf(clip, layout, hex), { ink: BLUE, width: 2, wash: '#ffffff66' });
    const isVeiling = editor.tool.value === 'secrets' && editor.secrets.veiling.value !== 'things';
    const isClaiming = editor.tool.value === 'realm' && !editor.fillingRealm.value;
    const radius =
      isVeiling || isClaiming || ['brush', 'line', 'erase'].includes(editor.tool.value)
        ? editor.radius.value
        : 0;
    return area(editor.has(hex) ? disc(layout, hex, radius) : [], { ink: '#35261b', width: 1.5 });
  }

  const kinds = [
    differing,
    arrived,
    clashing,
    () => area(editor.selection.value, { ink: BLUE, width: 2, wash: '#1b5fc126', dashed: true }),
    () => area(editor.outline.value, { ink: BLUE, width: 2, wash: '#ffffff66' }),
    measured,
    () => area(editor.inspected.value ? [editor.inspected.value.hex] : [], { ink: '#c4281b', width: 3 }),
    pointed,
  ].map((kind) => computed(kind));
  return computed(() => paintingOf(kinds.flatMap((kind) => kind.value)));
}

function paintingOf(marks: readonly Mark[]): Painting {
  return near(
    marks.flatMap(({ corners }) => corners),
    (pen, { scale }) => {
      // Far out, a line of full width would hide what it marks.
      const pixel = Math.min(1 / scale, 0.1);
      for (const { path, ink, width, wash, dashed } of marks) {
        Object.assign(pen, {
          fillStyle: wash,
          strokeStyle: ink,
          lineWidth: width * pixel,
          lineJoin: 'round',
        });
        if (wash) pen.fill(path);
        pen.setLineDash(dashed ? [6 * pixel, 4 * pixel] : []);
        pen.stroke(path);
      }
    },
  );
}

function lines(pairs: readonly (readonly Point[])[], look: Look): Mark[] {
  const path = new Path2D();
  for (const [from, to] of pairs) {
    path.moveTo(from!.x, from!.y);
    path.lineTo(to!.x, to!.y);
  }
  return pairs.length > 0 ? [{ path, corners: cornersRound(pairs.flat()), ...look }] : [];
}

function cornersRound(points: readonly Point[]): Point[] {
  const { x, y, width, height } = boxRound(points);
  return [
    { x, y },
    { x: x + width, y: y + height },
  ];
}

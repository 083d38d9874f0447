// What the editor draws over the map: the tool's reach, the selection, the ruler and the differences.
import { computed, type ReadonlySignal } from '@preact/signals';
import {
  centreOf,
  type Corner,
  cornerKey,
  cornerOf,
  cornerPoint,
  DIRECTIONS,
  disc,
  endsOf,
  type Hex,
  hexAt,
  hexesBeside,
  hexKey,
  hexOfKey,
  type Layout,
  line,
  neighbour,
  type Point,
  turn,
} from '../../../../kits/hex/index.ts';
import type { Pen } from '../../../../ui/canvas/pen.ts';
import { hexOfClash } from '../../../copies/clashes.ts';
import { BASE, runsAlong } from '../../../document/fields.ts';
import { KeyTable } from '../../../document/key-table.ts';
import { placesOf } from '../state/clip.ts';
import type { Editor } from '../state/editor.ts';

/** The path is on the hexes' plane, and the width in pixels. */
export type OverlayMark = { path: Path2D; ink: string; width: number; wash?: string; dashed?: boolean };

const BLUE = '#1b5fc1';
const MAGENTA = '#c2187a';

/** Each kind is worked out again only when it changes, so the pointer can move over a large selection. */
export function marksOf(editor: Editor): ReadonlySignal<readonly OverlayMark[]> {
  const { layout } = editor.map.meta;
  const area = (hexes: readonly Hex[], look: Omit<OverlayMark, 'path'>): OverlayMark[] =>
    hexes.length > 0 ? [{ path: borderOf(layout, hexes), ...look }] : [];
  const centres = (hexes: readonly Hex[]): Point[] => hexes.map((hex) => centreOf(layout, hex));
  const pointedKey = computed(() => editor.pointer.value && hexKey(hexAt(layout, editor.pointer.value)));

  function differing(): OverlayMark[] {
    const found = editor.differences.value;
    if (!found) return [];
    const only = (here: boolean): Path2D =>
      linesOf(
        found.sides
          .filter((way) => (way.only === editor.variant.value) === here)
          .map(({ side, feature }) =>
            runsAlong(feature)
              ? endsOf(layout, side).map((corner) => cornerPoint(layout, corner))
              : centres(hexesBeside(layout, side)),
          ),
      );
    const hexes = found.hexes.map(({ hex }) => hex);
    return [
      ...area(hexes, { ink: '#b86200', width: 1, wash: '#ffb30059' }),
      { path: only(true), ink: '#0a7d3c', width: 3 },
      { path: only(false), ink: MAGENTA, width: 3, dashed: true },
    ];
  }

  /** Those of the base, and of the variant that is shown. */
  const shows = (layer: string): boolean => layer === BASE || layer === editor.variant.value;

  function arrived(): OverlayMark[] {
    const layers = [...(editor.news.value?.hexes ?? [])].filter(([layer]) => shows(layer));
    const hexes = layers.flatMap(([, each]) => each).filter((hex) => editor.has(hex));
    return area(hexes, { ink: '#00703c', width: 3, wash: '#ffffff4d' });
  }

  /** Each is struck through, so that colour does not stand alone. */
  function clashing(): OverlayMark[] {
    const hexes = editor.clashes.value
      .flatMap((clash) => (clash.kind === 'record' && shows(clash.part) && hexOfClash(clash)) || [])
      .filter((hex) => editor.has(hex));
    if (hexes.length === 0) return [];
    const stripes = new Path2D();
    for (const { x, y } of hexes.map((hex) => centreOf(layout, hex))) {
      stripes.moveTo(x - 0.35, y + 0.35);
      stripes.lineTo(x + 0.35, y - 0.35);
    }
    return [
      ...area(hexes, { ink: MAGENTA, width: 3, wash: '#c2187a26' }),
      { path: stripes, ink: MAGENTA, width: 1.5 },
    ];
  }

  function measured(): OverlayMark[] {
    const ends = editor.measure.value;
    if (!ends) return [];
    const steps = area(line(layout, ...ends), { ink: BLUE, width: 1, wash: '#1b5fc133' });
    return [...steps, { path: linesOf([centres(ends)]), ink: BLUE, width: 2, dashed: true }];
  }

  function pointed(): OverlayMark[] {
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
  return computed(() => kinds.flatMap((kind) => kind.value));
}

/** `scale` is pixels to the hex. */
export function paintMarks(pen: Pen, marks: readonly OverlayMark[], scale: number): void {
  // Far out, a line of full width would hide what it marks.
  const pixel = Math.min(1 / scale, 0.1);
  for (const { path, ink, width, wash, dashed } of marks) {
    Object.assign(pen, { fillStyle: wash, strokeStyle: ink, lineWidth: width * pixel, lineJoin: 'round' });
    if (wash) pen.fill(path);
    pen.setLineDash(dashed ? [6 * pixel, 4 * pixel] : []);
    pen.stroke(path);
  }
}

function linesOf(pairs: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const [from, to] of pairs) {
    path.moveTo(from!.x, from!.y);
    path.lineTo(to!.x, to!.y);
  }
  return path;
}

/** Closed loops round the hexes. Only three hexes meet at a corner, so a border has one way on from each. */
function borderOf(layout: Layout, hexes: readonly Hex[]): Path2D {
  const inside = new KeyTable<true>();
  for (const hex of hexes) inside.set(hexKey(hex), true);
  const onwards = new Map<number, Corner>();
  for (const hex of hexes) {
    for (const direction of DIRECTIONS) {
      if (inside.get(hexKey(neighbour(layout, hex, direction)))) continue;
      onwards.set(cornerKey(cornerOf(layout, hex, direction)), cornerOf(layout, hex, turn(direction, 1)));
    }
  }
  const path = new Path2D();
  for (const start of onwards.keys()) {
    for (let key = start, corner; (corner = onwards.get(key)); key = cornerKey(corner)) {
      const { x, y } = cornerPoint(layout, corner);
      path[key === start ? 'moveTo' : 'lineTo'](x, y);
      onwards.delete(key);
    }
    path.closePath();
  }
  return path;
}

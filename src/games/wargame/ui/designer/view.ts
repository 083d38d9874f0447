import { computed } from '@preact/signals';
import { translated, t } from '../../../../core/language.ts';
import { centreOf, contains, type Hex, line, type Point } from '../../../../kits/hex/index.ts';
import { LIGHT } from '../../../../maps/counters/inks.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { type Press, watchEditing } from '../../../../ui/viewport/editing.ts';
import { unitFrom } from '../../rules/movement/arrivals.ts';
import { groundOf } from '../../rules/board/ground.ts';
import type { Placement, Scenario } from '../../rules/scenario.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import { Counters } from '../paint/counters.ts';
import { hexagon } from '../../../../maps/ui/table/outlines.ts';
import { ALONE, type Slot, slotsOf } from '../paint/stacks.ts';
import { ATTACK, GOLD } from '../paint/colours.ts';
import {
  type BoardPicture,
  outlined,
  paintArrows,
  paintPicture,
  paintTags,
  paintWash,
  regionOn,
  shifted,
} from '../paint/board-picture.ts';
import { TABLE_KEYS, watchKeys } from '../../../../maps/ui/table/keys.ts';
import type { Painting } from '../../../../maps/ui/table/layer.ts';
import { MapTable, watchPointer } from '../../../../maps/ui/table/map-table.ts';
import { painted } from './state/areas.ts';
import type { Editor, Tool } from './state/editor.ts';

export const KEYS = [
  ...TABLE_KEYS,
  [t('Enter or Space'), t('Use the tool')],
  [t('V or O or E or A'), t('Take Select, Objective, Erase or Area')],
  [t('1 to 9'), t('Take a kind of unit')],
  ['S', t('The next side')],
  ['M', t('Move what is selected to the cursor')],
  [t('Delete', undefined, 'the key'), t('Erase what is at the cursor')],
  [t('Escape'), t('Drop the selection')],
] as const;

const TINTS = ['#d9730d', '#1f7fc0', '#9446b0', '#1f9468', '#c93a5e', '#8f8410'];

const LABEL = t('Map. Arrow keys move the cursor, and Enter uses the tool');

/** The scenario on the screen, with its pointer and keys. It holds for one map: lay another when that changes. */
export function addDraftView(host: HTMLElement, editor: Editor, ended: AbortSignal): MapTable {
  const lookup = lookupOf(editor.map.peek());
  const table = new MapTable(host, lookup.sheet, LABEL, ended);
  const [sides, kinds] = [
    computed(() => editor.scenario.value.sides),
    computed(() => editor.scenario.value.rules.kinds),
  ];
  const counters = computed(() => new Counters({ sides: sides.value, rules: { kinds: kinds.value } }));
  table.addLayer(computed(() => areasOf(editor)));
  table.addLayer(
    computed((): Painting => {
      const [picture, props] = [
        pictureOf(editor.scenario.value),
        { lookup, sides: sides.value, counters: counters.value },
      ];
      return (pen, sight) => paintPicture(pen, sight, props, picture);
    }),
  );
  table.addLayer(computed(() => marksOf(editor)));
  watchPresses(table, editor, ended);
  watchTools(table, editor, ended);
  return table;
}

/** All are outlined. The one that is being painted stands out, with its name and the stroke so far. */
function areasOf(editor: Editor): Painting {
  const [lookup, { areas = [] }] = [lookupOf(editor.map.value), editor.scenario.value.rules];
  const [chosen, stroke] = [
    editor.tool.value === 'area' ? editor.area.value : undefined,
    editor.stroke.value,
  ];
  const shapes = (chosen && !areas.includes(chosen) ? [chosen] : areas).map((area, at) => {
    const { hexes } = area === chosen && stroke ? painted(area, stroke) : area;
    const region = regionOn(lookup, hexes);
    return { area, hexes, region, colour: TINTS[at % TINTS.length]! };
  });
  const tags = shapes.flatMap(({ area, hexes, colour }) =>
    area === chosen && hexes.length > 0
      ? [
          {
            text: translated(area.name),
            at: shifted(lookup.pointOf(hexes[hexes.length >> 1]!), 0, -0.45),
            colour,
            vital: true,
          },
        ]
      : [],
  );
  return (pen, sight) => {
    for (const { area, region, colour } of shapes)
      paintWash(pen, {
        region,
        fill: colour + (area === chosen ? '66' : '1a'),
        edge: colour,
        dashed: area !== chosen,
      });
    paintTags(pen, sight, tags);
  };
}

/** A stack is fanned out. Reinforcements are paler, and lie under whoever starts in their hex. */
function pictureOf(scenario: Scenario): BoardPicture {
  const [lookup, ground] = [lookupOf(scenario.map), groundOf(scenario)];
  const first = scenario.units.filter(({ turn = 1 }) => turn === 1);
  const [starts, slots] = [new Set(first.map(({ hex }) => hex)), slotsOf(first, scenario.rules.kinds)];
  const slotOf = ({ id, hex, turn = 1 }: Placement): Slot =>
    slots.get(id) ?? (turn > 1 && starts.has(hex) ? { ...ALONE, x: 0.1, y: 0.1 } : ALONE);
  const units = scenario.units.toSorted(
    (a, b) => (b.turn ?? 1) - (a.turn ?? 1) || slotOf(b).depth - slotOf(a).depth,
  );
  const arrivals = new Map<HexId, number[]>();
  for (const { hex, turn = 1 } of units)
    if (turn > 1) arrivals.set(hex, [turn, ...(arrivals.get(hex) ?? [])]);
  return {
    objectives: scenario.objectives,
    figures: units.map((unit) => {
      const [face, at, isLate] = [unitFrom(ground, unit), lookup.pointOf(unit.hex), (unit.turn ?? 1) > 1];
      const { x, y, size } = slotOf(unit);
      return { face, at: shifted(at, x, y), size, opacity: isLate ? 0.65 : 1 };
    }),
    tags: Array.from(arrivals, ([hex, turns]) => ({
      text: t('turn {turn}', { turn: turns[0] }) + (turns.length > 1 ? ` +${turns.length - 1}` : ''),
      at: shifted(lookup.pointOf(hex), 0, 0.46),
      colour: LIGHT,
      size: 0.17,
    })),
  };
}

function marksOf(editor: Editor): Painting {
  const lookup = lookupOf(editor.map.value);
  const [selected, lifted] = [editor.selected.value, editor.lifted.value];
  const pointer = editor.pointer.value && centreOf(lookup.layout, editor.pointer.value);
  const troubled = editor.findings.value.flatMap(({ keys = [] }) => keys);
  return (pen, sight) => {
    const ring = (at: Point, width: number, colour: string): void =>
      outlined(pen, hexagon(lookup.layout, at), width, colour);
    for (const hex of troubled) ring(lookup.pointOf(hex), 0.08, ATTACK);
    if (selected) ring(lookup.pointOf(selected), 0.08, GOLD);
    if (pointer) ring(pointer, 0.04, LIGHT);
    if (pointer && lifted && lifted !== lookup.idOf(editor.pointer.peek()!))
      paintArrows(pen, sight, [{ points: [lookup.pointOf(lifted), pointer], colour: GOLD, width: 0.13 }]);
  };
}

function watchPresses(table: MapTable, editor: Editor, ended: AbortSignal): void {
  const lookup = lookupOf(editor.map.peek());
  const idAt = ({ at }: Press): HexId | undefined => {
    const hex = table.hexAt(at);
    return hex && lookup.idOf(hex);
  };
  const thingAt = (press: Press): HexId | undefined => {
    const hex = idAt(press);
    return hex && !isPainting() && editor.holdsSomething(hex) ? hex : undefined;
  };
  const follow = watchPointer(table, editor.pointer, ended);
  const isPainting = (): boolean => editor.tool.peek() === 'area';
  function beginPainting(press: Press): boolean {
    const hex = idAt(press);
    if (hex) editor.stroke.value = { hexes: [hex], adds: !editor.area.peek().hexes.includes(hex) };
    return hex !== undefined;
  }
  /** A fast stroke skips no hex. */
  function reach(at: Point): void {
    follow(at);
    const [stroke, to] = [editor.stroke.peek(), editor.pointer.peek()];
    if (!stroke || !to || lookup.idOf(to) === stroke.hexes.at(-1)) return;
    const passed = line(lookup.layout, lookup.hexOf(stroke.hexes.at(-1)!), to)
      .filter((hex) => contains(lookup.sheet.bounds, hex))
      .map((hex) => lookup.idOf(hex));
    editor.stroke.value = { ...stroke, hexes: [...stroke.hexes, ...passed] };
  }
  watchEditing(
    table.viewport,
    {
      tap(press) {
        const hex = idAt(press);
        if (hex) editor.use(hex);
      },
      canErase: (press) => thingAt(press) !== undefined,
      erase(press) {
        const hex = thingAt(press);
        if (hex) editor.erase(hex);
      },
      beginStroke: (press) =>
        isPainting() ? beginPainting(press) : (editor.lifted.value = thingAt(press)) !== undefined,
      reach,
      finish() {
        const [from, to, stroke] = [editor.lifted.peek(), editor.pointer.peek(), editor.stroke.peek()];
        editor.lifted.value = editor.stroke.value = undefined;
        if (stroke) editor.paint(stroke);
        if (from && to) editor.move(from, lookup.idOf(to));
      },
      cancel: () => (editor.lifted.value = editor.stroke.value = undefined),
    },
    ended,
  );
}

function watchTools(table: MapTable, editor: Editor, ended: AbortSignal): void {
  const lookup = lookupOf(editor.map.peek());
  const { bench, selected } = editor;
  const take = (taken: Tool, name: string) => (): void => {
    editor.take(taken);
    bench.announce(name);
  };
  const takeKind = (index: number) => (): void => {
    const kind = editor.scenario.peek().rules.kinds[index];
    if (kind) take(`unit ${kind.id}`, translated(kind.name))();
  };
  const [use, erase] = [
    (hex: Hex) => editor.use(lookup.idOf(hex)),
    (hex: Hex) => editor.erase(lookup.idOf(hex)),
  ];
  watchKeys(
    table,
    {
      cursor: editor.pointer,
      moved: (hex) => bench.announce(editor.describe(lookup.idOf(hex))),
      actions: {
        ...Object.fromEntries(Array.from({ length: 9 }, (_, index) => [index + 1, takeKind(index)])),
        ' ': use,
        ENTER: use,
        V: take('select', t('Select')),
        O: take('objective', t('Objective')),
        E: take('erase', t('Erase')),
        A: take('area', t('Area')),
        S() {
          const { sides } = editor.scenario.peek();
          editor.side.value = (editor.chosen.side + 1) % sides.length;
          bench.announce(translated(sides[editor.side.peek()]!.name));
        },
        M: (hex) => selected.peek() && editor.move(selected.peek()!, lookup.idOf(hex)),
        DELETE: erase,
        BACKSPACE: erase,
        ESCAPE: () => (selected.value = editor.carried.value = undefined),
      },
    },
    ended,
  );
}

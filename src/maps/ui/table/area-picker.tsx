// Marks out an area on a whole map.
import { computed, type Signal, signal, useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/clamp.ts';
import { type Bounds, boxOf, centreOf, type Hex, sizeOf } from '../../../kits/hex/index.ts';
import type { Sheet } from '../../document/sheet.ts';
import { disc } from '../../../ui/canvas/pen.ts';
import { watchEditing } from '../../../ui/viewport/editing.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { TextField } from '../../../ui/widgets/fields.tsx';
import { LIMITS, type Scenario } from '../../../games/wargame/rules/scenario.ts';
import { lookupOf } from '../../frozen/lookup.ts';
import { GOLD, LIGHT } from '../../../games/wargame/ui/paint/symbols.ts';
import { outlined } from '../../../games/wargame/ui/paint/board-picture.ts';
import { watchKeys } from './keys.ts';
import type { Painting } from './layer.ts';
import { MapTable } from './map-table.ts';
import { ZoomButtons } from './zoom-buttons.tsx';

const LABEL = 'The whole map. Arrow keys move the area';
/** A map up to this size is offered whole. */
const USUAL = { columns: 40, rows: 32 };
/** Hexes that are shown round the area at first. */
const MARGIN = 8;

type Props = {
  readonly sheet: Sheet;
  readonly scenario: Scenario;
  /** Where the scenario's top left hex lies on the sheet, if it does. */
  readonly corner: Hex | undefined;
  readonly note: string;
  readonly onUse: (area: Bounds) => void;
};

export function Area({ sheet, scenario, corner, note, onUse }: Props): VNode {
  const [host, table] = [useRef<HTMLDivElement>(null), useRef<MapTable>(null)];
  const area = useSignal(corner ? fitted(sheet.bounds, corner, scenario.map) : middleOf(sheet.bounds));
  useLayoutEffect(() => {
    const ended = new AbortController();
    table.current = addChooser(host.current!, sheet, area, ended.signal);
    if (corner) table.current.addLayer(signal(dots(sheet, scenario, corner)));
    return () => ended.abort();
  }, [sheet]);
  const size = sizeOf(area.value);
  const resize = (change: Partial<typeof size>): void =>
    void (area.value = fitted(
      sheet.bounds,
      { x: area.peek().left, y: area.peek().top },
      { ...size, ...change },
    ));
  return (
    <>
      <div class="war-map war-area">
        <div ref={host} />
        <ZoomButtons zoom={(factor) => table.current?.zoom(factor)} />
      </div>
      <small>{note}</small>
      <div class="war-row">
        <TextField
          label="Columns"
          type="number"
          value={String(size.columns)}
          onChange={(text) => resize({ columns: Number(text) })}
        />
        <TextField
          label="Rows"
          type="number"
          value={String(size.rows)}
          onChange={(text) => resize({ rows: Number(text) })}
        />
        <Button icon={Check} look="primary" onClick={() => onUse(area.peek())}>
          Use this area
        </Button>
      </div>
    </>
  );
}

function addChooser(host: HTMLElement, sheet: Sheet, area: Signal<Bounds>, ended: AbortSignal): MapTable {
  const table = new MapTable(host, sheet, LABEL, ended);
  table.addLayer(computed(() => framing(sheet, area.value)));
  const { left, top, right, bottom } = area.peek();
  table.frame(
    [
      { x: left - MARGIN, y: top - MARGIN },
      { x: right + MARGIN, y: bottom + MARGIN },
    ],
    [],
  );
  const middle = signal<Hex | undefined>({
    x: Math.round((left + right) / 2),
    y: Math.round((top + bottom) / 2),
  });
  function centre(hex: Hex): void {
    const size = sizeOf(area.peek());
    middle.value = hex;
    area.value = fitted(
      sheet.bounds,
      { x: hex.x - Math.floor(size.columns / 2), y: hex.y - Math.floor(size.rows / 2) },
      size,
    );
  }
  let corner: Hex | undefined;
  watchKeys(table, { cursor: middle, moved: centre, actions: {} }, ended);
  watchEditing(
    table.viewport,
    {
      tap: ({ at }) => table.hexAt(at) && centre(table.hexAt(at)!),
      canErase: () => false,
      erase() {},
      beginStroke: ({ at }) => (corner = table.hexAt(at)) !== undefined,
      reach(at) {
        const hex = table.hexAt(at);
        if (!corner || !hex) return;
        const size = { columns: Math.abs(hex.x - corner.x) + 1, rows: Math.abs(hex.y - corner.y) + 1 };
        area.value = fitted(
          sheet.bounds,
          { x: Math.min(hex.x, corner.x), y: Math.min(hex.y, corner.y) },
          size,
        );
      },
      finish: () => (corner = undefined),
      cancel: () => (corner = undefined),
    },
    ended,
  );
  return table;
}

/** The counters and objectives, so that the maker sees what an area would leave out. */
function dots({ layout }: Sheet, { map, units, objectives, sides }: Scenario, corner: Hex): Painting {
  const things = [
    ...objectives.map(({ hex }) => ({ hex, radius: 0.42, colour: GOLD })),
    ...units.map(({ hex, side }) => ({ hex, radius: 0.26, colour: sides[side]!.colour })),
  ];
  return (pen) => {
    for (const { hex, radius, colour } of things) {
      const own = lookupOf(map).hexOf(hex);
      const { x, y } = centreOf(layout, { x: corner.x + own.x, y: corner.y + own.y });
      disc(pen, x, y, radius + 0.07, LIGHT);
      disc(pen, x, y, radius, colour);
    }
  };
}

function framing({ layout }: Sheet, area: Bounds): Painting {
  const { x, y, width, height } = boxOf(layout, area);
  return (pen, { box, scale }) => {
    const edge = new Path2D();
    edge.rect(x, y, width, height);
    const beyond = new Path2D(edge);
    beyond.rect(box.x, box.y, box.width, box.height);
    pen.fillStyle = '#1c141044';
    pen.fill(beyond, 'evenodd');
    outlined(pen, edge, 3 / scale, GOLD);
  };
}

/** As near to that corner and size as the map and the limit allow. */
function fitted(bounds: Bounds, corner: Hex, size: { columns: number; rows: number }): Bounds {
  const whole = sizeOf(bounds);
  const columns = clamp(Math.round(size.columns) || 1, 1, Math.min(whole.columns, LIMITS.mapSide));
  const rows = clamp(Math.round(size.rows) || 1, 1, Math.min(whole.rows, LIMITS.mapSide));
  const left = clamp(corner.x, bounds.left, bounds.right - columns + 1);
  const top = clamp(corner.y, bounds.top, bounds.bottom - rows + 1);
  return { left, top, right: left + columns - 1, bottom: top + rows - 1 };
}

function middleOf(bounds: Bounds): Bounds {
  const middle = {
    x: Math.ceil((bounds.left + bounds.right - USUAL.columns) / 2),
    y: Math.ceil((bounds.top + bounds.bottom - USUAL.rows) / 2),
  };
  return fitted(bounds, middle, USUAL);
}

// Marks out an area on a whole map.
import { computed, type Signal, signal, useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../../core/language.ts';
import { clamp } from '../../../core/maths.ts';
import { type Bounds, boxOf, centreOf, type Hex, sizeOf } from '../../../kits/hex/index.ts';
import type { Sheet } from '../../document/sheet.ts';
import { disc } from '../../../ui/canvas/pen.ts';
import { watchEditing } from '../../../ui/viewport/editing.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { TextField } from '../../../ui/widgets/fields.tsx';
import { lookupOf } from '../../frozen/lookup.ts';
import { type FrozenMap, type HexId, MAP_LIMITS } from '../../frozen/portable/frozen-map.ts';
import { watchKeys } from './keys.ts';
import type { Painting } from './layer.ts';
import { MapTable } from './map-table.ts';
import { ZoomButtons } from './zoom-buttons.tsx';

const LABEL = t('The whole map. Arrow keys move the area');
/** A map up to this size is offered whole. */
const USUAL = { columns: 40, rows: 32 };
/** Hexes that are shown round the area at first. */
const MARGIN = 8;
const COLOURS = { beyond: '#1c141044', frame: '#ffcf3f', frameEdge: '#241a12', dotEdge: '#fffaf0' };

/** Something that stands on the frozen map, so that the maker sees what an area would leave out. `radius` is in hexes. */
export type Dot = { readonly hex: HexId; readonly radius: number; readonly colour: string };

type Props = {
  readonly sheet: Sheet;
  readonly current: FrozenMap | undefined;
  /** Where the current map's top left hex lies on the sheet, if it does. */
  readonly corner: Hex | undefined;
  readonly dots: readonly Dot[];
  readonly note: string;
  readonly onUse: (area: Bounds) => void;
};

export function Area({ sheet, current, corner, dots, note, onUse }: Props): VNode {
  const [host, table] = [useRef<HTMLDivElement>(null), useRef<MapTable>(null)];
  const area = useSignal(corner && current ? fitted(sheet.bounds, corner, current) : middleOf(sheet.bounds));
  useLayoutEffect(() => {
    const ended = new AbortController();
    table.current = addChooser(host.current!, sheet, area, ended.signal);
    if (corner && current) table.current.addLayer(signal(dotted(sheet, current, corner, dots)));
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
      <div class="map-table area-map">
        <div ref={host} />
        <ZoomButtons zoom={(factor) => table.current?.zoom(factor)} />
      </div>
      <small>{note}</small>
      <div class="area-size">
        <TextField
          label={t('Columns')}
          type="number"
          value={String(size.columns)}
          onChange={(text) => resize({ columns: Number(text) })}
        />
        <TextField
          label={t('Rows')}
          type="number"
          value={String(size.rows)}
          onChange={(text) => resize({ rows: Number(text) })}
        />
        <Button icon={Check} look="primary" onClick={() => onUse(area.peek())}>
          {t('Use this area')}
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

function dotted({ layout }: Sheet, map: FrozenMap, corner: Hex, dots: readonly Dot[]): Painting {
  return (pen) => {
    for (const { hex, radius, colour } of dots) {
      const own = lookupOf(map).hexOf(hex);
      const { x, y } = centreOf(layout, { x: corner.x + own.x, y: corner.y + own.y });
      disc(pen, x, y, radius + 0.07, COLOURS.dotEdge);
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
    pen.fillStyle = COLOURS.beyond;
    pen.fill(beyond, 'evenodd');
    Object.assign(pen, { strokeStyle: COLOURS.frameEdge, lineWidth: 3 / scale + 0.04 }).stroke(edge);
    Object.assign(pen, { strokeStyle: COLOURS.frame, lineWidth: 3 / scale }).stroke(edge);
  };
}

/** As near to that corner and size as the map and the limit allow. */
function fitted(bounds: Bounds, corner: Hex, size: { columns: number; rows: number }): Bounds {
  const whole = sizeOf(bounds);
  const columns = clamp(Math.round(size.columns) || 1, 1, Math.min(whole.columns, MAP_LIMITS.side));
  const rows = clamp(Math.round(size.rows) || 1, 1, Math.min(whole.rows, MAP_LIMITS.side));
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

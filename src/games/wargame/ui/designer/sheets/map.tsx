// Picks a map, a variant and an area of it.
import { computed, type Signal, signal, useSignal } from '@preact/signals';
import { Check } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../../core/bad-input.ts';
import { clamp } from '../../../../../core/clamp.ts';
import { type Bounds, boxOf, type Hex, hexesIn, sizeOf } from '../../../../../kits/hex/index.ts';
import type { HexMap } from '../../../../../maps/document/hex-map.ts';
import type { Sheet } from '../../../../../maps/document/sheet.ts';
import type { LentMap } from '../../../../../ui/designer.ts';
import { watchEditing } from '../../../../../ui/viewport/editing.ts';
import { Button } from '../../../../../ui/widgets/button.tsx';
import { Select, TextField } from '../../../../../ui/widgets/fields.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { freezeMap } from '../../../frozen-map.ts';
import { type FrozenMap, LIMITS } from '../../../rules/scenario.ts';
import { chartOf } from '../../chart.ts';
import { GOLD } from '../../paint/symbols.ts';
import { outlined } from '../../paint/tableau.ts';
import { watchKeys } from '../../table/keys.ts';
import type { Painting } from '../../table/layer.ts';
import { MapTable } from '../../table/map-table.ts';
import { ZoomButtons } from '../../table/zoom-buttons.tsx';
import type { Editor } from '../editor.ts';
import { onMap } from '../edits.ts';

const LABEL = 'The whole map. Arrow keys move the area';
/** A map up to this size is offered whole. */
const USUAL = { columns: 40, rows: 32 };
/** Hexes that are shown round the area at first. */
const MARGIN = 8;

export function MapSheet({ editor }: { editor: Editor }): VNode {
  const [lent, setLent] = useState<readonly LentMap[]>([]);
  const [chosen, setChosen] = useState(0);
  const [map, setMap] = useState<HexMap>();
  const [variant, setVariant] = useState<string>();
  const fail = (error: unknown): void =>
    void (editor.fault.value = sentence(`That map could not be used: ${messageOf(error)}`));
  useEffect(() => void editor.bench.maps().then(setLent, fail), []);
  useEffect(() => {
    let isWanted = true;
    setMap(undefined);
    editor.fault.value = undefined;
    if (lent[chosen]) read(lent[chosen]).then((opened) => isWanted && setMap(opened), fail);
    return () => void (isWanted = false);
  }, [lent, chosen]);

  const variants = map?.variants ?? [];
  const present = editor.map.peek();
  const shown =
    variants.find(({ id }) => id === variant) ??
    variants.find(({ name }) => present.title.endsWith(`, ${name}`)) ??
    variants[0];
  const sheet = useMemo(() => map?.sheet(shown?.id), [map, shown?.id]);

  function use(area: Bounds): void {
    try {
      if (editor.change(onMap(editor.scenario.peek(), freezeMap(sheet!, area))))
        editor.sheet.value = undefined;
    } catch (error) {
      fail(error);
    }
  }

  return (
    <>
      <div class="war-pairs">
        <Select
          label="Map"
          choices={lent.map(({ title }, index) => [String(index), title] as const)}
          value={String(chosen)}
          onChange={(index) => setChosen(Number(index))}
        />
        <Select
          label="Variant"
          choices={variants.map(({ id, name }) => [id, name] as const)}
          value={shown?.id ?? ''}
          onChange={setVariant}
        />
      </div>
      {sheet ? (
        <Area key={chosen} sheet={sheet} present={present} onUse={use} />
      ) : (
        <div class="war-map war-area" />
      )}
    </>
  );
}

async function read(lent: LentMap): Promise<HexMap> {
  const [{ readHexmap }, file] = await Promise.all([
    import('../../../../../maps/document/hexmap-file.ts'),
    lent.file(),
  ]);
  return readHexmap(file);
}

function Area({
  sheet,
  present,
  onUse,
}: {
  sheet: Sheet;
  present: FrozenMap;
  onUse: (area: Bounds) => void;
}): VNode {
  const [host, table] = [useRef<HTMLDivElement>(null), useRef<MapTable>(null)];
  const area = useSignal(useMemo(() => firstArea(sheet, present), []));
  useLayoutEffect(() => {
    const ended = new AbortController();
    table.current = addChooser(host.current!, sheet, area, ended.signal);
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
      <small>
        Drag to mark the area, or press to move it. The scenario keeps its own copy, whatever becomes of the
        map.
      </small>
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

/** The scenario's present area if a town shows where that is, and otherwise the middle. */
function firstArea(sheet: Sheet, present: FrozenMap): Bounds {
  const { bounds } = sheet;
  const towns = new Map(
    present.places.flatMap(({ name, hex }) => (name ? [[name, chartOf(present).hexOf(hex)] as const] : [])),
  );
  for (const hex of hexesIn(bounds)) {
    const there = towns.get(sheet.hex(hex).name ?? '');
    if (there) return fitted(bounds, { x: hex.x - there.x, y: hex.y - there.y }, present);
  }
  const middle = {
    x: Math.ceil((bounds.left + bounds.right - USUAL.columns) / 2),
    y: Math.ceil((bounds.top + bounds.bottom - USUAL.rows) / 2),
  };
  return fitted(bounds, middle, USUAL);
}

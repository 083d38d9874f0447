import {
  BookOpen,
  Eraser,
  Flag,
  type LucideIcon,
  MapIcon,
  MousePointer2,
  Table2,
  Users,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Select } from '../../../../ui/widgets/fields.tsx';
import { Badge } from '../../../../maps/ui/table/badge.tsx';
import { Counter } from '../pieces.tsx';
import type { MapTable } from '../../../../maps/ui/table/map-table.ts';
import { ZoomButtons } from '../../../../maps/ui/table/zoom-buttons.tsx';
import { addDraftView } from './view.ts';
import type { Editor, DialogName, Tool } from './state/editor.ts';
import { Inspector } from './dialogs/inspector.tsx';
import { MapDialog } from './dialogs/map.tsx';
import { SidesDialog, StoryDialog } from './dialogs/sides.tsx';
import { TablesDialog } from './dialogs/tables.tsx';

type Props = { readonly editor: Editor };

const DIALOGS: readonly (readonly [DialogName, string, LucideIcon, (props: Props) => VNode])[] = [
  ['map', 'Map', MapIcon, MapDialog],
  ['sides', 'Sides', Users, SidesDialog],
  ['story', 'Story', BookOpen, StoryDialog],
  ['tables', 'Tables', Table2, TablesDialog],
];

const TOOLS = [
  ['select', 'Select', MousePointer2],
  ['objective', 'Objective', Flag],
  ['erase', 'Erase', Eraser],
] as const;

export function Board({ editor }: Props): VNode {
  const [host, table] = [useRef<HTMLDivElement>(null), useRef<MapTable>(null)];
  const [map, selected] = [editor.map.value, editor.selected.value];
  useLayoutEffect(() => {
    const ended = new AbortController();
    table.current = addDraftView(host.current!, editor, ended.signal);
    return () => ended.abort();
  }, [editor, map]);
  const isInspecting = selected !== undefined && editor.holdsSomething(selected);
  return (
    <>
      <div class="map-table">
        <div ref={host} />
        <ZoomButtons zoom={(factor) => table.current?.zoom(factor)} />
      </div>
      <div class="war-side">
        <section class="war-panel" data-about={isInspecting ? 'hex' : 'kit'} aria-label="Kit">
          <Kit editor={editor} />
          {isInspecting && <Inspector editor={editor} hex={selected} />}
        </section>
      </div>
      <OpenDialog editor={editor} />
    </>
  );
}

function Kit({ editor }: Props): VNode {
  const scenario = editor.scenario.value;
  const { side, arrival } = editor.chosen;
  const tool = (name: Tool, label: string, picture: ComponentChildren): VNode => (
    <button
      key={name}
      type="button"
      class="button quiet"
      aria-pressed={editor.tool.value === name}
      onClick={() => (editor.tool.value = name)}
    >
      {picture}
      <span>{label}</span>
    </button>
  );
  return (
    <div class="war-kit">
      <div class="war-dialogs">
        {DIALOGS.map(([dialog, label, icon]) => (
          <Button key={dialog} icon={icon} onClick={() => (editor.dialog.value = dialog)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="war-tools" role="group" aria-label="Tools">
        {TOOLS.map(([name, label, Icon]) => tool(name, label, <Icon size={24} />))}
        {scenario.rules.kinds.map(({ id, name, steps }) =>
          tool(`unit ${id}`, name, <Counter armies={scenario} face={{ side, kind: id, steps }} size={40} />),
        )}
      </div>
      <div class="war-owners" role="group" aria-label="Whose, and when">
        {scenario.sides.map(({ name }, seat) => (
          <button
            key={seat}
            type="button"
            class="button quiet"
            aria-pressed={seat === side}
            onClick={() => (editor.side.value = seat)}
          >
            <Badge sides={scenario.sides} seat={seat} />
            <span>{name}</span>
          </button>
        ))}
        <Select
          label="Arrives"
          choices={Array.from(
            { length: scenario.turns },
            (_, turn) => [String(turn + 1), turn === 0 ? 'At the start' : `In turn ${turn + 1}`] as const,
          )}
          value={String(arrival)}
          onChange={(turn) => (editor.arrival.value = Number(turn))}
        />
      </div>
    </div>
  );
}

function OpenDialog({ editor }: Props): VNode | null {
  const open = DIALOGS.find(([dialog]) => dialog === editor.dialog.value);
  if (!open) return null;
  const [dialog, title, , Content] = open;
  return (
    <Dialog
      title={title}
      wide={dialog === 'map' || dialog === 'tables'}
      onClose={() => (editor.dialog.value = editor.fault.value = undefined)}
    >
      <Content editor={editor} />
      {editor.fault.value && (
        <p class="fault war-fault" role="alert">
          {editor.fault.value}
        </p>
      )}
    </Dialog>
  );
}

import {
  BookOpen,
  Eraser,
  ListOrdered,
  Paintbrush,
  ScrollText,
  X,
  Flag,
  type LucideIcon,
  MapIcon,
  MousePointer2,
  Table2,
  Users,
} from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { translated, t } from '../../../../core/language.ts';
import { Button, IconButton } from '../../../../ui/widgets/button.tsx';
import { Dialog } from '../../../../ui/widgets/dialog.tsx';
import { Select } from '../../../../ui/widgets/fields.tsx';
import { Badge } from '../../../../maps/ui/table/badge.tsx';
import { Counter } from '../counter.tsx';
import type { MapTable } from '../../../../maps/ui/table/map-table.ts';
import { ZoomButtons } from '../../../../maps/ui/table/zoom-buttons.tsx';
import { onEnd } from '../../../../ui/cleanup.ts';
import { keepFocus } from '../../../../ui/keep-focus.ts';
import { addDraftView } from './view.ts';
import { RuleBook } from '../rule-book.tsx';
import { unitName } from '../words.ts';
import type { Tool } from './state/editor.ts';
import type { DialogName } from './state/places.ts';
import { AreaPanel } from './dialogs/areas.tsx';
import { ClassicDialog } from './dialogs/classic.tsx';
import { type Props, useLead } from './dialogs/fields.tsx';
import { Inspector } from './dialogs/inspector.tsx';
import { MapDialog } from './dialogs/map.tsx';
import { SidesDialog, StoryDialog } from './dialogs/sides.tsx';
import { TablesDialog } from './dialogs/tables.tsx';

const DIALOGS: readonly (readonly [DialogName, string, LucideIcon, (props: Props) => VNode])[] = [
  ['map', t('Map'), MapIcon, MapDialog],
  ['sides', t('Sides'), Users, SidesDialog],
  ['story', t('Story'), BookOpen, StoryDialog],
  ['tables', t('Tables'), Table2, TablesDialog],
  ['classic', t('Classic'), ListOrdered, ClassicDialog],
  ['book', t('Rule book'), ScrollText, BookDialog],
];

const TOOLS = [
  ['select', t('Select'), MousePointer2],
  ['objective', t('Objective'), Flag],
  ['erase', t('Erase'), Eraser],
  ['area', t('Area'), Paintbrush],
] as const;

export function Board({ editor }: Props): VNode {
  const [host, table] = [useRef<HTMLDivElement>(null), useRef<MapTable>(null)];
  const side = useRef<HTMLDivElement>(null);
  const [map, selected] = [editor.map.value, editor.selected.value];
  useLayoutEffect(() => {
    const ended = new AbortController();
    table.current = addDraftView(host.current!, editor, ended.signal);
    onEnd(
      ended.signal,
      keepFocus(side.current!, () => table.current!.focus()),
    );
    return () => ended.abort();
  }, [editor, map]);
  const isInspecting = selected !== undefined && editor.holdsSomething(selected);
  const isPainting = editor.tool.value === 'area' && !isInspecting;
  useLead(editor);
  return (
    <>
      <div class="map-table">
        <div ref={host} />
        <div class="war-banners reads">
          <Carrying editor={editor} />
          {!editor.dialog.value && <Refusal editor={editor} />}
        </div>
        <ZoomButtons zoom={(factor) => table.current?.zoom(factor)} />
      </div>
      <div ref={side} class="war-side reads">
        <section
          class="war-panel"
          data-about={isInspecting ? 'hex' : isPainting ? 'area' : 'kit'}
          aria-label={t('Kit')}
        >
          <Kit editor={editor} />
          {isInspecting && <Inspector editor={editor} hex={selected} />}
          {isPainting && <AreaPanel editor={editor} />}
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
      onClick={() => editor.take(name)}
    >
      {picture}
      <span>{label}</span>
    </button>
  );
  return (
    <div class="war-kit">
      <div class="war-dialogs">
        {DIALOGS.map(([dialog, label, icon]) => (
          <Button key={dialog} icon={icon} onClick={() => editor.open(dialog)}>
            {label}
          </Button>
        ))}
      </div>
      <div class="war-tools" role="group" aria-label={t('Tools')}>
        {TOOLS.map(([name, label, Icon]) => tool(name, label, <Icon size={24} />))}
        {scenario.rules.kinds.map(({ id, name, steps }) =>
          tool(
            `unit ${id}`,
            translated(name),
            <Counter armies={scenario} face={{ side, kind: id, steps }} size={40} />,
          ),
        )}
      </div>
      <div class="war-owners" role="group" aria-label={t('Whose, and when')}>
        {scenario.sides.map(({ name }, seat) => (
          <button
            key={seat}
            type="button"
            class="button quiet"
            aria-pressed={seat === side}
            onClick={() => (editor.side.value = seat)}
          >
            <Badge sides={scenario.sides} seat={seat} />
            <span>{translated(name)}</span>
          </button>
        ))}
        <Select
          label={t('Arrives')}
          choices={Array.from(
            { length: scenario.turns },
            (_, turn) =>
              [
                String(turn + 1),
                turn === 0 ? t('At the start') : t('In turn {turn}', { turn: turn + 1 }),
              ] as const,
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
      key={dialog}
      title={title}
      wide={dialog !== 'sides' && dialog !== 'story'}
      onClose={() => editor.open(undefined)}
    >
      <Content editor={editor} />
      <Refusal editor={editor} />
      {editor.remark.value && (
        <p class="war-fault war-remark user-text" role="status">
          {editor.remark.value}
        </p>
      )}
    </Dialog>
  );
}

function BookDialog({ editor }: Props): VNode {
  return (
    <>
      <small>
        {t(
          'This is written from the scenario. Players find it in the briefing, and it prints with the counters.',
        )}
      </small>
      <RuleBook terms={editor.scenario.value} side={editor.chosen.side} />
    </>
  );
}

function Refusal({ editor }: Props): VNode | null {
  if (!editor.fault.value) return null;
  const { text, lead } = editor.fault.value;
  return (
    <div class="war-fault">
      <p class="fault user-text" role="alert">
        {text}
      </p>
      {lead && (
        <Button onClick={() => editor.goTo(lead.path)}>{t('Go to {name}', { name: lead.name })}</Button>
      )}
      {!editor.dialog.value && <IconButton icon={X} label={t('Dismiss')} onClick={() => editor.hush()} />}
    </div>
  );
}

function Carrying({ editor }: Props): VNode | null {
  const scenario = editor.scenario.value;
  const unit = scenario.units.find(({ id }) => id === editor.carried.value);
  if (!unit) return null;
  return (
    <div class="war-fault war-remark">
      <p class="user-text" role="status">
        {t('Press the hex to move {unit} to.', { unit: unitName(scenario, unit) })}
      </p>
      <IconButton
        icon={X}
        label={t('Leave it where it is')}
        onClick={() => (editor.carried.value = undefined)}
      />
    </div>
  );
}

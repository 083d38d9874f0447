import {
  Dices,
  Footprints,
  type LucideIcon,
  Pointer,
  Ruler,
  ScanEye,
  SkipForward,
  SquareDashedMousePointer,
  Undo2,
  Wrench,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { turnName } from '../../words.ts';
import type { Tool } from '../controller.ts';
import type { Playing } from '../dragging.ts';
import { chooseTool } from '../keys.ts';
import './toolbar.css';

export const TOOLS: Readonly<
  Record<Exclude<Tool, 'move'>, readonly [name: string, icon: LucideIcon, hint: string]>
> = {
  select: [t('Select several'), SquareDashedMousePointer, t('Drag a box round pieces, or press each.')],
  ruler: [t('Ruler'), Ruler, t('Drag from one place to another.')],
  sight: [t('Line of sight'), ScanEye, t('Drag from one place to another.')],
  point: [t('Point'), Pointer, t('Everyone sees where you point.')],
};

/** The turn, which leads to all that concerns the game as a whole. */
export function Status({ controller }: Playing): VNode {
  const { table, seats, dialog } = controller;
  const { turn } = controller.scene.value;
  const name = t('{turn}. About this game', { turn: turnName(table, turn) });
  return (
    <button
      type="button"
      class="readout"
      aria-label={name}
      title={name}
      aria-disabled={seats.curtain.value !== undefined}
      onClick={() => seats.curtain.value === undefined && (dialog.value = 'game')}
    >
      <Badge sides={table.sides} seat={turn.side} />
      {turn.number}
    </button>
  );
}

export function Tools({ controller }: Playing): VNode | null {
  const { seats, table } = controller;
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    const ended = new AbortController();
    function close({ target }: Event): void {
      if (!(target instanceof Element && target.closest('.tt-tools'))) setOpen(false);
    }
    if (isOpen)
      for (const type of ['pointerdown', 'focusin']) addEventListener(type, close, { signal: ended.signal });
    return () => ended.abort();
  }, [isOpen]);
  if (seats.curtain.value !== undefined) return null;
  const [isSeated, canAct] = [seats.acting.value !== undefined, controller.canAct.value];
  const { turn, seat } = seats.scene.value;

  const tool = (name: keyof typeof TOOLS): VNode => {
    const [label, Icon] = TOOLS[name];
    return (
      <button
        type="button"
        class="button quiet icon"
        title={label}
        aria-pressed={controller.tool.value === name}
        onClick={() => chooseTool(controller, name)}
      >
        <Icon size={22} />
        <span>{label}</span>
      </button>
    );
  };
  return (
    <>
      {isSeated && (
        <IconButton
          icon={Undo2}
          label={t('Take back')}
          disabled={!canAct || seats.scene.value.moves === 0}
          onClick={() => void controller.takeBack()}
        />
      )}
      <span class="tt-tools" data-open={isOpen || undefined}>
        <button
          type="button"
          class="button quiet icon"
          aria-label={t('Tools')}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Wrench size={22} />
        </button>
        <span class="tt-tool-list" onClick={() => setOpen(false)}>
          {isSeated && tool('select')}
          {tool('ruler')}
          {tool('sight')}
          {isSeated && tool('point')}
          {isSeated && (
            <button
              type="button"
              class="button quiet icon"
              title={t('Clear trails')}
              onClick={() => void controller.send({ type: 'clear-trails' })}
            >
              <Footprints size={22} />
              <span>{t('Clear trails')}</span>
            </button>
          )}
        </span>
      </span>
      {isSeated && table.dice.length > 0 && (
        <Button icon={Dices} look="quiet" disabled={!canAct} onClick={() => controller.roll()}>
          <span class="spare-words">{t('Roll')}</span>
        </Button>
      )}
      {isSeated && (
        <span class="tt-proceed">
          <Button
            icon={SkipForward}
            look={turn.side === seat ? 'primary' : 'plain'}
            disabled={!canAct}
            onClick={() => void controller.endTurn()}
          >
            {t('End turn')}
          </Button>
        </span>
      )}
    </>
  );
}

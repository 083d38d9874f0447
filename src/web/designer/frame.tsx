import type { ReadonlySignal } from '@preact/signals';
import { ArrowLeft, Menu, Redo2, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../../core/language.ts';
import type { Pair } from '../../ui/contract.ts';
import { IconButton } from '../../ui/widgets/button.tsx';
import { leaveKeysWithBoard } from '../play/frame/table.tsx';
import { type Actions, useKeys } from './use-keys.ts';
import './frame.css';

export const FRAME_KEYS: readonly Pair[] = [
  [t('Ctrl+Z'), t('Undo')],
  [t('Ctrl+Y'), t('Redo')],
  [t('Ctrl+S'), t('Save')],
  ['?', t('List the keys')],
];

type Undoable = {
  readonly canUndo: ReadonlySignal<boolean>;
  readonly canRedo: ReadonlySignal<boolean>;
  undo(): void;
  redo(): void;
};

type Props = {
  readonly heading: string;
  readonly hidden?: boolean;
  readonly name: {
    label: string;
    hint: string;
    value: string;
    readOnly?: boolean;
    onInput: (text: string) => void;
  };
  /** Beside the menu. */
  readonly status?: VNode;
  readonly history: Undoable;
  /** Beyond undo, redo and the list of keys. */
  readonly keys: Actions;
  readonly onBack: () => void;
  readonly onMenu: () => void;
  readonly board: VNode;
  readonly problems: VNode;
  /** The buttons beside undo and redo, and those under the thumb. */
  readonly edits: VNode | undefined;
  readonly actions: VNode;
  /** Its dialogs. */
  readonly children: ComponentChildren;
};

/** What every designer has round its board, whether that is a level or a map. */
export function DesignerFrame(props: Props): VNode {
  const { heading, hidden = false, name, history, keys, onBack, onMenu } = props;
  useKeys(!hidden, { 'Ctrl+Z': () => history.undo(), 'Ctrl+Y': () => history.redo(), '?': onMenu, ...keys });
  return (
    <div class="table designing" hidden={hidden} onMouseDown={leaveKeysWithBoard}>
      <header class="toolbar top">
        <h1 class="unseen">{heading}</h1>
        <div class="corner">
          <IconButton icon={ArrowLeft} label={t('Back')} onClick={onBack} />
        </div>
        <label class="field">
          <input
            aria-label={name.label}
            placeholder={name.hint}
            autocomplete="off"
            value={name.value}
            readOnly={name.readOnly}
            onInput={({ currentTarget }) => name.onInput(currentTarget.value)}
          />
        </label>
        <div class="corner">
          {props.status}
          <IconButton icon={Menu} label={t('Menu')} onClick={onMenu} />
        </div>
      </header>
      <main class="felt">
        <div class="board-area">{props.board}</div>
        {props.problems}
      </main>
      <footer class="toolbar bottom">
        <div class="tools actions">
          <IconButton
            icon={Undo2}
            label={t('Undo')}
            disabled={!history.canUndo.value}
            onClick={() => history.undo()}
          />
          <IconButton
            icon={Redo2}
            label={t('Redo')}
            disabled={!history.canRedo.value}
            onClick={() => history.redo()}
          />
          {props.edits}
        </div>
        <div class="tools">{props.actions}</div>
      </footer>
      {props.children}
    </div>
  );
}

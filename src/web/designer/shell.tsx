import { computed } from '@preact/signals';
import { BrushCleaning, FolderOpen, House, Menu, Play, Redo2, Save, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import type { Workbench } from '../../ui/designer.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { HOME } from '../addresses.ts';
import { trueRandom } from '../chance.ts';
import { Shelf } from '../levels/shelf.tsx';
import { onChange } from '../player/room.ts';
import { keyName } from '../player/shortcuts.ts';
import { keepFocus } from '../player/table.tsx';
import { ChallengeDialog } from '../sharing/challenge-dialog.tsx';
import { shownTheme } from '../shell/appearance.ts';
import { announce, notify } from '../shell/notify.ts';
import type { Site } from '../site.ts';
import { Checks } from './checks.ts';
import type { Desk } from './desk.ts';
import { Confirm, DesignerMenu } from './dialogs.tsx';
import { ProblemList } from './problem-list.tsx';
import './shell.css';

type Props = {
  readonly site: Site;
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly desk: Desk;
  /** During a test play it is only hidden, so that coming back finds even the selection as it was. */
  readonly hidden: boolean;
  readonly onStart: () => void;
};

/** Everything round a game's own drawing tools. */
export function DesignerShell({ site, box, ui, desk, hidden, onStart }: Props): VNode {
  const { game, designer, workshop, history } = desk;
  const board = useRef<HTMLDivElement>(null);
  const nameField = useRef<HTMLInputElement>(null);
  const checks = useMemo(() => new Checks(desk, site.backstage), [desk, site]);
  const [dialog, setDialog] = useState<'menu' | 'load' | 'reset' | 'replace' | 'share'>();
  const [nameRefused, setNameRefused] = useState(false);
  const close = (): void => setDialog(undefined);
  const level = desk.level.value;

  useLayoutEffect(() => checks.follow(), [checks]);
  useLayoutEffect(() => designer.view(board.current!, benchFor(desk, checks)), [designer, desk, checks]);
  useLayoutEffect(() => {
    if (!hidden)
      board.current?.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
  }, [hidden]);

  function store(): void {
    if (desk.save()) notify(`Saved “${workshop.nameOf(desk.level.peek())}”.`);
  }

  function save(): void {
    const fault = desk.nameFault;
    setNameRefused(fault !== undefined);
    if (fault !== undefined) {
      notify(fault);
      nameField.current?.focus();
    } else if (desk.wouldReplace) setDialog('replace');
    else store();
  }

  useKeys(!hidden, {
    'Ctrl+Z': () => history.undo(),
    'Ctrl+Y': () => history.redo(),
    'Ctrl+S': save,
    '?': () => setDialog('menu'),
  });

  return (
    <div class="table designing" hidden={hidden} onMouseDown={keepFocus}>
      <header class="toolbar top">
        <h1 class="unseen">{box.title} designer</h1>
        <IconButton icon={House} label="Home" href={HOME} />
        <label class="field">
          <input
            ref={nameField}
            aria-label="Level name"
            aria-invalid={nameRefused && desk.nameFault !== undefined}
            placeholder="Name your level"
            autocomplete="off"
            value={desk.typedName.value}
            onInput={({ currentTarget }) => history.commit({ name: currentTarget.value }, 'name')}
          />
        </label>
        <IconButton icon={Menu} label="Menu" onClick={() => setDialog('menu')} />
      </header>
      <main class="felt">
        <div class="board-area">
          <div class="board" ref={board} />
        </div>
        <ProblemList checks={checks} />
      </main>
      <footer class="toolbar bottom">
        <div class="tools actions">
          <IconButton
            icon={Undo2}
            label="Undo"
            disabled={!history.canUndo.value}
            onClick={() => history.undo()}
          />
          <IconButton
            icon={Redo2}
            label="Redo"
            disabled={!history.canRedo.value}
            onClick={() => history.redo()}
          />
          <Button icon={BrushCleaning} look="quiet" onClick={() => setDialog('reset')}>
            <span class="spare-words">Reset</span>
          </Button>
        </div>
        <div class="tools">
          <Button icon={FolderOpen} look="quiet" onClick={() => setDialog('load')}>
            <span class="spare-words">Load</span>
          </Button>
          <Button icon={Save} look="quiet" onClick={save}>
            <span class="spare-words">Save</span>
          </Button>
          <Button icon={Play} look="primary" onClick={onStart}>
            Start
          </Button>
        </div>
      </footer>

      {dialog === 'menu' && (
        <DesignerMenu site={site} desk={desk} onShare={() => setDialog('share')} onClose={close} />
      )}
      {dialog === 'reset' && (
        <Confirm
          title="Empty the board?"
          text="Undo can bring it back, and Load keeps it as a draft."
          action="Empty it"
          onConfirm={() => desk.reset()}
          onClose={close}
        />
      )}
      {dialog === 'replace' && (
        <Confirm
          title="Replace your level?"
          text={`You already have a level called “${workshop.nameOf(level)}”.`}
          action="Replace it"
          onConfirm={store}
          onClose={close}
        />
      )}
      {dialog === 'share' && (
        <ChallengeDialog
          title="Share this level"
          challenge={{
            game: game.id,
            version: game.rules[0].version,
            setup: game.deal(level, trueRandom()),
            rival: null,
          }}
          toBeat={undefined}
          onClose={close}
        />
      )}
      {dialog === 'load' && (
        <Dialog title="Load a level" wide onClose={close}>
          <Shelf
            site={site}
            game={game}
            ui={ui}
            workshop={workshop}
            current={level}
            onDeleted={(deleted) => desk.forget(deleted)}
            designing
            onChoose={(chosen, { kind, id }) => {
              desk.load(chosen, kind === 'draft' ? id : undefined);
              close();
            }}
          />
        </Dialog>
      )}
    </div>
  );
}

function benchFor({ history, clearings }: Desk, checks: Checks): Workbench {
  const shown = computed(() => [history.draft.value, checks.findings.value] as const);
  return {
    watch: (listener) => shown.subscribe(([draft, findings]) => listener(draft, findings)),
    commit: (patch) => history.commit(patch),
    onClear: (listener) => onChange(clearings, listener),
    onTheme: (listener) => onChange(shownTheme, listener),
    announce,
    notify,
  };
}

function useKeys(active: boolean, actions: Readonly<Record<string, () => void>>): void {
  useLayoutEffect(() => {
    const keyDown = (event: KeyboardEvent): void => {
      const key = keyName(event);
      const isTyping = event.target instanceof HTMLInputElement && key.length === 1;
      if (
        !active ||
        isTyping ||
        event.altKey ||
        document.querySelector('dialog[open]') ||
        !Object.hasOwn(actions, key)
      )
        return;
      event.preventDefault();
      actions[key]!();
    };
    addEventListener('keydown', keyDown);
    return () => removeEventListener('keydown', keyDown);
  });
}

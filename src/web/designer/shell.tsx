import { computed } from '@preact/signals';
import {
  ArrowLeft,
  BrushCleaning,
  FilePlus,
  FolderOpen,
  Menu,
  Play,
  Redo2,
  Save,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import type { Workbench } from '../../ui/designer.ts';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { trueRandom } from '../chance.ts';
import { Shelf } from '../levels/shelf.tsx';
import { onChange } from '../player/room.ts';
import { keyName } from '../player/shortcuts.ts';
import { keepFocus } from '../player/table.tsx';
import { ChallengeDialog } from '../sharing/challenge-dialog.tsx';
import { shownTheme } from '../shell/appearance.ts';
import { announce, notify } from '../shell/notify.ts';
import { goBack } from '../shell/router.ts';
import type { Site } from '../site.ts';
import { Checks } from './checks.ts';
import type { Desk } from './desk.ts';
import { DesignerMenu } from './dialogs.tsx';
import { ProblemList } from './problem-list.tsx';
import { BlankDialog, NameDialog } from './questions.tsx';
import './shell.css';

type Props = {
  readonly site: Site;
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly desk: Desk;
  /** During a test play it is only hidden, so that coming back finds even the selection as it was. */
  readonly hidden: boolean;
  /** Whether the maker came here to create a level, rather than to go on with one. */
  readonly creating: boolean;
  readonly onStart: () => void;
};
type DialogName = 'first' | 'new' | 'menu' | 'load' | 'reset' | 'name' | 'replace' | 'share' | 'leave';

/** Everything round a game's own drawing tools. */
export function DesignerShell({ site, box, ui, desk, hidden, creating, onStart }: Props): VNode {
  const { game, designer, workshop, history } = desk;
  const board = useRef<HTMLDivElement>(null);
  const checks = useMemo(() => new Checks(desk, site.backstage), [desk, site]);
  const hasKinds = designer.blanks.length > 1;
  const [dialog, setDialog] = useState<DialogName | undefined>(hasKinds && creating ? 'first' : undefined);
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

  function unlessBlocked(act: () => void): void {
    const { obstacle } = desk;
    close();
    if (obstacle === undefined) act();
    else notify(obstacle);
  }

  function save(): void {
    unlessBlocked(() => {
      if (!desk.isName(desk.typedName.peek())) setDialog('name');
      else if (desk.wouldReplace) setDialog('replace');
      else store();
    });
  }

  function startAfresh(): void {
    if (!hasKinds) desk.load(designer.blanks[0].level);
    setDialog(hasKinds ? 'new' : undefined);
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
        <IconButton
          icon={ArrowLeft}
          label="Back"
          onClick={() => (desk.unsaved ? setDialog('leave') : goBack())}
        />
        <label class="field">
          <input
            aria-label="Level name"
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
          <Button icon={Play} look="primary" onClick={() => unlessBlocked(onStart)}>
            Start
          </Button>
        </div>
      </footer>

      {dialog === 'menu' && (
        <DesignerMenu
          site={site}
          desk={desk}
          onShare={() => unlessBlocked(() => setDialog('share'))}
          onNew={startAfresh}
          onShelved={() => setDialog('load')}
          onClose={close}
        />
      )}
      {(dialog === 'first' || dialog === 'new') && (
        <BlankDialog desk={desk} onDone={close} onCancel={dialog === 'first' ? goBack : close} />
      )}
      {dialog === 'name' && <NameDialog desk={desk} onNamed={save} onClose={close} />}
      {dialog === 'leave' && (
        <Confirm
          title="Leave without saving?"
          text="It will not be among the levels to play. The designer keeps it as a draft."
          action="Leave"
          onConfirm={goBack}
          onClose={close}
        />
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
          <Button icon={FilePlus} onClick={startAfresh}>
            Create level
          </Button>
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

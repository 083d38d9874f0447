import { computed } from '@preact/signals';
import { BrushCleaning, FilePlus, FolderOpen, Play, Save } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import type { Workbench } from '../../ui/designer.ts';
import { Button } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { trueRandom } from '../base/random.ts';
import { Shelf } from './level-list.tsx';
import { PublishDialog } from '../library/publish-dialog.tsx';
import type { FromMap } from '../maps/lending.ts';
import { onChange } from '../play/room.ts';
import { ChallengeDialog } from '../play/challenges/challenge-dialog.tsx';
import { shownTheme } from '../base/page/appearance.ts';
import { announce, notify } from '../base/page/notify.ts';
import { goBack } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { Checks } from './checks.ts';
import type { Desk } from './edited-level.ts';
import { DesignerMenu } from './dialogs.tsx';
import { DesignerFrame } from './frame.tsx';
import { ProblemList } from './problem-list.tsx';
import { BlankDialog, NameDialog } from './questions.tsx';

type Props = {
  readonly site: Site;
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly desk: Desk;
  /** During a test play it is only hidden, so that coming back finds even the selection as it was. */
  readonly hidden: boolean;
  /** Whether the maker came here to create a level, rather than to go on with one. */
  readonly creating: boolean;
  readonly fromMap: FromMap | undefined;
  readonly onStart: () => void;
};
type DialogName =
  | 'first'
  | 'new'
  | 'menu'
  | 'load'
  | 'reset'
  | 'name'
  | 'replace'
  | 'share'
  | 'leave'
  | 'name-to-publish'
  | 'publish';

/** Everything round a game's own drawing tools. */
export function DesignerShell({ site, box, ui, desk, hidden, creating, fromMap, onStart }: Props): VNode {
  const { game, designer, workshop, history } = desk;
  const board = useRef<HTMLDivElement>(null);
  const checks = useMemo(() => new Checks(desk, site.backstage), [desk, site]);
  const hasKinds = designer.blanks.length > 1;
  const [dialog, setDialog] = useState<DialogName | undefined>(hasKinds && creating ? 'first' : undefined);
  const close = (): void => setDialog(undefined);
  const level = desk.level.value;

  // Whoever asks for a new level gets one, unless there is work to go on with.
  useLayoutEffect(() => {
    if (creating && !hasKinds && !desk.untouched && !desk.unsaved) startAfresh();
  }, []);
  useLayoutEffect(() => checks.follow(), [checks]);
  useLayoutEffect(
    () => designer.view(board.current!, benchFor(desk, checks, fromMap)),
    [designer, desk, checks],
  );
  useLayoutEffect(() => {
    if (!hidden)
      board.current?.querySelector<HTMLElement>('[role="application"]')?.focus({ preventScroll: true });
  }, [hidden]);

  function store(): void {
    const name = workshop.nameOf(desk.level.peek());
    void desk.save().then((isSaved) => isSaved && notify(`Saved “${name}”.`));
  }

  function unlessBlocked(act: () => void, aim: 'start' | 'keep' = 'keep'): void {
    const obstacle = desk.obstacleTo(aim);
    close();
    if (obstacle === undefined) act();
    else notify(obstacle);
  }

  function start(): void {
    unlessBlocked(onStart, 'start');
  }

  function save(): void {
    unlessBlocked(() => {
      if (!desk.isName(desk.typedName.peek())) setDialog('name');
      else if (desk.wouldReplace) setDialog('replace');
      else store();
    });
  }

  function publish(): void {
    unlessBlocked(() => setDialog(desk.isName(desk.typedName.peek()) ? 'publish' : 'name-to-publish'));
  }

  function startAfresh(): void {
    if (!hasKinds) desk.load(designer.blanks[0].level);
    setDialog(hasKinds ? 'new' : undefined);
  }

  return (
    <DesignerFrame
      heading={`${box.title} designer`}
      hidden={hidden}
      name={{
        label: 'Level name',
        hint: 'Name your level',
        value: desk.typedName.value,
        onInput: (name) => history.commit({ name }, 'name'),
      }}
      history={history}
      keys={{ 'Ctrl+S': save }}
      onBack={() => (desk.unsaved ? setDialog('leave') : goBack())}
      onMenu={() => setDialog('menu')}
      board={<div class="board" ref={board} />}
      problems={
        <ProblemList
          findings={checks.findings.value}
          onStop={checks.testing.value ? () => checks.cancel() : undefined}
        />
      }
      edits={
        <Button icon={BrushCleaning} look="quiet" onClick={() => setDialog('reset')}>
          <span class="spare-words">Reset</span>
        </Button>
      }
      actions={
        <>
          <Button icon={FolderOpen} look="quiet" onClick={() => setDialog('load')}>
            <span class="spare-words">Load</span>
          </Button>
          <Button icon={Save} look="quiet" onClick={save}>
            <span class="spare-words">Save</span>
          </Button>
          <Button icon={Play} look="primary" onClick={start}>
            Start
          </Button>
        </>
      }
    >
      {dialog === 'menu' && (
        <DesignerMenu
          site={site}
          desk={desk}
          onShare={() => unlessBlocked(() => setDialog('share'))}
          onPublish={publish}
          onNew={startAfresh}
          onShelved={() => setDialog('load')}
          onClose={close}
        />
      )}
      {(dialog === 'first' || dialog === 'new') && (
        <BlankDialog desk={desk} onDone={close} onCancel={dialog === 'first' ? goBack : close} />
      )}
      {dialog === 'name' && <NameDialog desk={desk} onNamed={save} onClose={close} />}
      {dialog === 'name-to-publish' && (
        <NameDialog desk={desk} action="Continue" onNamed={publish} onClose={close} />
      )}
      {dialog === 'publish' && (
        <PublishDialog
          site={site}
          game={game}
          workshop={workshop}
          level={level}
          remixOf={desk.remixOf}
          onPlay={start}
          onPublished={() => desk.unsaved && !desk.wouldReplace && void desk.save()}
          onClose={close}
        />
      )}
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
          <Shelf
            site={site}
            game={game}
            ui={ui}
            workshop={workshop}
            current={level}
            create={
              <Button icon={FilePlus} onClick={startAfresh}>
                Create level
              </Button>
            }
            onDeleted={(deleted) => desk.forget(deleted)}
            designing
            onChoose={(chosen, { kind, id }) => {
              desk.load(chosen, kind === 'draft' ? id : undefined, site.levels.get(id)?.remixOf);
              close();
            }}
          />
        </Dialog>
      )}
    </DesignerFrame>
  );
}

function benchFor({ history, clearings }: Desk, checks: Checks, fromMap: FromMap | undefined): Workbench {
  const shown = computed(() => [history.draft.value, checks.findings.value] as const);
  return {
    watch: (listener) => shown.subscribe(([draft, findings]) => listener(draft, findings)),
    commit: (patch) => history.commit(patch),
    onClear: (listener) => onChange(clearings, listener),
    onTheme: (listener) => onChange(shownTheme, listener),
    announce,
    notify,
    maps: async () => (await import('../maps/lending.ts')).lendMaps(fromMap),
    cameFromMap: fromMap !== undefined,
  };
}

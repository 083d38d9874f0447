import { BrushCleaning, FilePlus, FolderOpen, PackageOpen, Play, Save } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/bad-input.ts';
import type { Json } from '../../core/json.ts';
import { t, translated } from '../../core/language.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { nounOf } from '../../ui/designed/words.ts';
import type { OpenedModule } from '../../ui/designer.ts';
import { Button, FileButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { Dialog } from '../../ui/widgets/dialog.tsx';
import { sentence } from '../../ui/words.ts';
import { LevelList } from './level-list.tsx';
import { PublishDialog } from '../library/publish-dialog.tsx';
import { ChallengeDialog } from '../play/challenges/challenge-dialog.tsx';
import { deal } from '../play/live/opening.ts';
import { isCancellation, notify, notifyFault } from '../base/page/notify.ts';
import { goBack } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { benchFor, type MapLending } from './bench.ts';
import { Checks } from './checks.ts';
import type { EditedLevel } from './edited-level.ts';
import { DesignerMenu } from './dialogs.tsx';
import { DesignerFrame } from './frame.tsx';
import { ModuleReport } from './module.tsx';
import { openInDesigner } from './opening.ts';
import { ProblemList } from './problem-list.tsx';
import { BlankDialog, LeaveQuestion, NameDialog, ReplaceQuestion } from './questions.tsx';

type Props = {
  readonly site: Site;
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly edited: EditedLevel;
  /** During a test play it is only hidden, so that coming back finds even the selection as it was. */
  readonly hidden: boolean;
  /** Whether the maker came here to create a level, rather than to go on with one. */
  readonly creating: boolean;
  readonly lending: MapLending;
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
  | 'leave'
  | 'name-to-publish'
  | 'publish';

/** Everything round a game's own drawing tools. */
export function LevelDesigner({ site, box, ui, edited, hidden, creating, lending, onStart }: Props): VNode {
  const { game, designer, workshop, history } = edited;
  const board = useRef<HTMLDivElement>(null);
  const checks = useMemo(() => new Checks(edited, site.workers), [edited, site]);
  const hasKinds = designer.blanks.length > 1;
  const [dialog, setDialog] = useState<DialogName | undefined>(hasKinds && creating ? 'first' : undefined);
  const close = (): void => setDialog(undefined);
  const [shared, setShared] = useState<Json>();
  const [opened, setOpened] = useState<OpenedModule>();
  /** A built-in name is kept in English, and shown translated until the maker types another. */
  const [typed, setTyped] = useState<string>();
  const level = edited.level.value;
  const noun = nounOf(workshop);

  // Whoever asks for a new level gets one, unless there is work to go on with.
  useLayoutEffect(() => {
    if (creating && !hasKinds && !edited.untouched && !edited.unsaved) startAfresh();
  }, []);
  useLayoutEffect(() => checks.follow(), [checks]);
  useLayoutEffect(
    () => designer.view(board.current!, benchFor(site, edited, checks, lending)),
    [designer, edited, checks],
  );
  useLayoutEffect(() => {
    const canvas = board.current?.querySelector<HTMLElement>('[role="application"]');
    if (!hidden) (canvas ?? board.current)?.focus({ preventScroll: true });
  }, [hidden, dialog === 'first']);

  useLayoutEffect(() => {
    if (!hidden) document.addEventListener('drop', dropped);
    return () => document.removeEventListener('drop', dropped);
  });

  function store(): void {
    const name = translated(workshop.nameOf(edited.level.peek()));
    void edited.save().then((isSaved) => isSaved && notify(t('Saved “{name}”.', { name })));
  }

  function unlessBlocked(act: () => void, aim: 'start' | 'keep' = 'keep'): void {
    const obstacle = edited.obstacleTo(aim);
    close();
    if (obstacle === undefined) act();
    else notify(obstacle);
  }

  function start(): void {
    unlessBlocked(onStart, 'start');
  }

  function save(): void {
    unlessBlocked(() => {
      if (!edited.isName(edited.typedName.peek())) setDialog('name');
      else if (edited.wouldReplace) setDialog('replace');
      else store();
    });
  }

  function publish(): void {
    unlessBlocked(() => setDialog(edited.isName(edited.typedName.peek()) ? 'publish' : 'name-to-publish'));
  }

  function share(): void {
    unlessBlocked(
      () =>
        void deal(site, game, level).then(setShared, (error: unknown) =>
          notifyFault(t('The deal failed'), error),
        ),
    );
  }

  /** Resolves to why it could not be opened, if so. */
  async function openFile(file: File): Promise<string | undefined> {
    try {
      const result = await openInDesigner(site, edited, file);
      setDialog(result === 'listed' ? 'load' : undefined);
      if (typeof result === 'object') setOpened(result);
      return undefined;
    } catch (error) {
      if (isCancellation(error)) return undefined;
      return `${sentence(t('Could not open {name}: {error}', { name: file.name, error: messageOf(error) }))} ${t('Nothing of yours was changed.')}`;
    }
  }

  /** It may take long, and a dialog would cover the word of progress and its Cancel button. */
  function openAndTell(file: File): void {
    close();
    void openFile(file).then((fault) => fault && notify(fault, { kind: 'fault' }));
  }

  /** Any other file may belong on another page, so the site asks about it. */
  function dropped(event: DragEvent): void {
    const file = event.dataTransfer?.files[0];
    if (!file || !game.modules?.names.test(file.name)) return;
    event.preventDefault();
    openAndTell(file);
  }

  function startAfresh(): void {
    if (!hasKinds) edited.load(designer.blanks[0].level);
    setDialog(hasKinds ? 'new' : undefined);
  }

  return (
    <DesignerFrame
      heading={t('{game} designer', { game: box.title })}
      hidden={hidden}
      name={{
        label: t('{noun, select, game {Game name} table {Table name} other {Level name}}', { noun }),
        hint: t('{noun, select, game {Name your game} table {Name your table} other {Name your level}}', {
          noun,
        }),
        value: edited.typedName.value === typed ? typed : translated(edited.typedName.value),
        onInput: (name) => (setTyped(name), history.commit({ name }, 'name')),
      }}
      history={history}
      keys={{ 'Ctrl+S': save }}
      onBack={() => (edited.unsaved ? setDialog('leave') : goBack())}
      onMenu={() => setDialog('menu')}
      board={<div class="board" ref={board} tabIndex={-1} />}
      problems={
        <ProblemList
          findings={checks.findings.value}
          onStop={checks.testing.value ? () => checks.cancel() : undefined}
        />
      }
      edits={
        designer.reset && (
          <Button icon={BrushCleaning} look="quiet" onClick={() => setDialog('reset')}>
            <span class="spare-words">{t('Reset')}</span>
          </Button>
        )
      }
      actions={
        <>
          <Button icon={FolderOpen} look="quiet" onClick={() => setDialog('load')}>
            <span class="spare-words">{t('Load')}</span>
          </Button>
          <Button icon={Save} look="quiet" onClick={save}>
            <span class="spare-words">{t('Save')}</span>
          </Button>
          <Button icon={Play} look="primary" onClick={start}>
            {t('Start')}
          </Button>
        </>
      }
    >
      {dialog === 'menu' && (
        <DesignerMenu
          site={site}
          edited={edited}
          onShare={share}
          onPublish={publish}
          onNew={startAfresh}
          onFile={openFile}
          onModule={openAndTell}
          onClose={close}
        />
      )}
      {(dialog === 'first' || dialog === 'new') && (
        <BlankDialog edited={edited} onDone={close} onCancel={dialog === 'first' ? goBack : close} />
      )}
      {dialog === 'name' && <NameDialog edited={edited} onNamed={save} onClose={close} />}
      {dialog === 'name-to-publish' && (
        <NameDialog edited={edited} action={t('Continue')} onNamed={publish} onClose={close} />
      )}
      {dialog === 'publish' && (
        <PublishDialog
          site={site}
          game={game}
          workshop={workshop}
          level={level}
          remixOf={edited.remixOf}
          onPlay={start}
          onPublished={() => edited.unsaved && !edited.wouldReplace && void edited.save()}
          onClose={close}
        />
      )}
      {dialog === 'leave' && <LeaveQuestion edited={edited} onConfirm={goBack} onClose={close} />}
      {dialog === 'reset' && (
        <Confirm
          title={t('Empty the board?')}
          text={t('Undo can bring it back, and Load keeps it as a draft.')}
          action={t('Empty it')}
          onConfirm={() => edited.reset()}
          onClose={close}
        />
      )}
      {dialog === 'replace' && <ReplaceQuestion edited={edited} onConfirm={store} onClose={close} />}
      {opened && (
        <ModuleReport workshop={workshop} opened={opened} onClose={() => setOpened(undefined)}>
          <Button look="primary" onClick={() => setOpened(undefined)}>
            {t('Continue')}
          </Button>
        </ModuleReport>
      )}
      {shared !== undefined && (
        <ChallengeDialog
          title={t(
            '{noun, select, game {Share this game} table {Share this table} other {Share this level}}',
            { noun },
          )}
          challenge={{
            game: game.id,
            version: game.rules[0].version,
            setup: shared,
            rival: null,
          }}
          toBeat={undefined}
          onClose={() => setShared(undefined)}
        />
      )}
      {dialog === 'load' && (
        <Dialog
          title={t('{noun, select, game {Load a game} table {Load a table} other {Load a level}}', { noun })}
          wide
          onClose={close}
        >
          <LevelList
            site={site}
            game={game}
            ui={ui}
            workshop={workshop}
            current={level}
            create={
              <>
                <Button icon={FilePlus} onClick={startAfresh}>
                  {t('{noun, select, game {Create game} table {Create table} other {Create level}}', {
                    noun,
                  })}
                </Button>
                {game.modules && (
                  <FileButton icon={PackageOpen} onFile={openAndTell}>
                    {t('Open {module}', { module: game.modules.called })}
                  </FileButton>
                )}
              </>
            }
            onDeleted={(deleted) => edited.forget(deleted)}
            designing
            onChoose={(chosen, { kind, id }) => {
              edited.load(chosen, kind === 'draft' ? id : undefined, site.levels.get(id)?.remixOf);
              close();
            }}
          />
        </Dialog>
      )}
    </DesignerFrame>
  );
}

import { ChevronDown, House, Menu, PencilRuler, Plus, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Json } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { resultOf } from '../../core/result.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { rich } from '../../ui/rich.tsx';
import { Button, IconButton } from '../../ui/widgets/button.tsx';
import { Confirm } from '../../ui/widgets/confirm.tsx';
import { HOME } from '../base/addresses.ts';
import { dayInWords, today } from '../base/days.ts';
import { remix } from './live/remix.ts';
import { announce, notify } from '../base/page/notify.ts';
import { DropTarget } from '../base/page/open-file-button.tsx';
import { Confetti } from './ending/celebration.tsx';
import { Clock } from './frame/clock.tsx';
import { Cover } from './frame/cover.tsx';
import { KeysDialog, LevelDialog, MenuDialog } from './dialogs.tsx';
import { EndTab } from './ending/end-frame.tsx';
import { EndScreen } from './ending/end-screen.tsx';
import type { Journey } from './live/journey.ts';
import type { KeptPlay } from './live/kept-play.ts';
import type { LocalPlay } from './live/local-play.ts';
import { useShortcuts } from './frame/shortcuts.ts';
import type { Session } from './live/session.ts';
import { focusBoard, Table } from './frame/table.tsx';
import { useEnding } from './ending/use-ending.ts';
import { type Files, useDropAndPaste, withFiles } from './files/use-files.ts';
import { useReview } from './frame/use-review.ts';
import { useTicks } from './live/use-ticks.ts';

type Props = {
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly session: Session;
  readonly journey?: Journey | undefined;
  /** Set for a designer's test play. */
  readonly backToDesigner?: () => void;
  /** Whether it opens with the list of levels. */
  readonly choosing?: boolean;
};
type DialogName = 'level' | 'menu' | 'keys' | 'restart' | 'newGame' | 'openFile' | 'export';

/** Everything round the board of a live play. */
export function Player({ box, ui, session, journey, backToDesigner, choosing }: Props): VNode {
  const kept = session.current.value;
  const { local } = kept;
  const covered = local.paused.value || kept.overtaken.value;
  const [ending, setEndScreen] = useEnding(local.over, {
    lastMoveMs: () => ui.lastMoveMs?.(local.play.scene(0)) ?? 0,
    won() {
      const result = resultOf(local.play);
      return ui.ending(local.play.scene(0), result, local.notes).verdict?.triumph ?? result.won;
    },
  });
  const [dialog, setDialog] = useState<{ name: DialogName; resumes: boolean } | undefined>(
    choosing ? { name: 'level', resumes: false } : undefined,
  );
  const table = useMemo(() => session.game.table(local.play.setup), [session, local]);
  const level = useMemo(() => ui.describe(table, local.play.setup), [ui, table, local]);
  const stage = useMemo(() => journey?.stageAt(table), [journey, table]);
  const limitMs = useMemo(() => ui.timeLimitMs?.(local.play.scene(null)), [ui, local]);
  const review = useReview();
  const [files, setFiles] = useState<Files>();
  useDropAndPaste(session.game, (file) => {
    close();
    withFiles(({ openDropped }) => openDropped(session, session.game.files!, file));
  });
  useTicks(local);
  // A dialog that opened with the page has no place to give the focus back to.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focusBoard();
  }, [dialog]);
  const toBeat = kept.challenge?.rival ? ui.brief(kept.challenge.rival, table) : undefined;
  useChallengeNotice(kept, toBeat);

  /** A dialog stops the clock for as long as it is open. */
  function open(name: DialogName): void {
    setDialog({ name, resumes: dialog?.resumes ?? !covered });
    local.pause();
  }

  function close(): void {
    setDialog(undefined);
    if (dialog?.resumes && !kept.overtaken.peek()) local.resume();
  }

  function openWithFiles(name: 'openFile' | 'export'): void {
    withFiles((loaded) => {
      setFiles(loaded);
      open(name);
    });
  }

  function startOver(how: 'restart' | 'newGame'): void {
    if (ui.asksToRestart && kept.begun && !local.over.peek()) return open(how);
    close();
    void session[how]();
  }

  /** The card of the level in progress leads back to it. Asking for another deal of it is a new game. */
  function choose(chosen: Json): void {
    const isInProgress = kept.begun && !local.over.peek() && session.isPlaying(chosen);
    if (isInProgress && !ui.workshop?.nameOf(chosen)) return startOver('newGame');
    close();
    void (isInProgress ? session.resume() : session.newGame(chosen));
  }

  function togglePause(): void {
    if (covered) void session.resume();
    else void kept.putDown(false);
  }

  function putAside(): void {
    setEndScreen('aside');
    focusBoard();
  }

  useShortcuts({
    newGame: () => startOver('newGame'),
    restart: () => startOver('restart'),
    pause: togglePause,
    undo() {
      undo(local);
      if (ending.screen === 'shown' && !local.over.peek()) focusBoard();
    },
    redo: () => local.redo(),
    keys: () => open('keys'),
  });

  return (
    <>
      {dialog?.name === 'keys' && <KeysDialog ui={ui} canUndo={local.play.hasUndo} onClose={close} />}
      {(dialog?.name === 'restart' || dialog?.name === 'newGame') && (
        <Confirm
          title={t('Start again?')}
          text={t('The board, the clock and the score go back to the beginning.')}
          action={t('Restart')}
          onConfirm={() => void session[dialog.name === 'restart' ? 'restart' : 'newGame']()}
          onClose={close}
        />
      )}
      {dialog?.name === 'level' && (
        <LevelDialog
          ui={ui}
          session={session}
          map={journey?.map(table, choose)}
          omit={journey?.levels}
          begin={choose}
          onOpenFile={() => openWithFiles('openFile')}
          onClose={close}
        />
      )}
      {dialog?.name === 'menu' && (
        <MenuDialog
          box={box}
          ui={ui}
          level={session.level}
          canRestart={kept.begun}
          onRemix={ui.workshop && !backToDesigner ? () => remix(session, ui) : undefined}
          onRestart={() => startOver('restart')}
          onKeys={() => open('keys')}
          onOpenFile={session.game.files && (() => openWithFiles('openFile'))}
          onExport={local.dealt && !kept.overtaken.value ? () => openWithFiles('export') : undefined}
          onClose={close}
        />
      )}
      {dialog?.name === 'openFile' && files && (
        <files.OpenDialog session={session} words={session.game.files!} onClose={close} />
      )}
      {dialog?.name === 'export' && files && (
        <files.ExportPlay session={session} words={session.game.files!} onClose={close} />
      )}
      <Table
        box={box}
        ui={ui}
        port={local.port}
        earlier={() => session.earlier()}
        offerReview={review.offer}
        start={
          backToDesigner ? (
            <Button icon={PencilRuler} onClick={backToDesigner}>
              <span>
                {rich('<unseen>Back to the </unseen>Designer', { unseen: <span class="unseen" /> })}
              </span>
            </Button>
          ) : (
            <>
              <IconButton icon={House} label={t('Home')} href={HOME} />
              <Button look="quiet" onClick={() => open('level')}>
                <span class="unseen">{t('Level:')} </span>
                <span class="level-name">{kept.daily ? t('Daily') : level.name}</span>
                <ChevronDown size={16} />
              </Button>
              <span class="wide-only">
                <small>{level.detail}</small>
              </span>
            </>
          )
        }
        end={
          <>
            <Clock local={local} limitMs={limitMs} onPress={togglePause} />
            <IconButton icon={Menu} label={t('Menu')} onClick={() => open('menu')} />
          </>
        }
        actions={
          <>
            <Button icon={Plus} look="quiet" onClick={() => startOver('newGame')}>
              <span class="spare-words">{t('New game')}</span>
            </Button>
            {local.play.hasUndo && <UndoButtons local={local} />}
          </>
        }
        banner={bannerOf(kept, toBeat) || stage?.lesson(kept)}
        cover={covered && <Cover overtaken={kept.overtaken.value} onResume={togglePause} />}
        panel={
          <>
            {ending.celebrating && <Confetti />}
            {session.game.files && <DropTarget />}
            {ending.screen === 'shown' && !review.showing && (
              <EndScreen
                ui={ui}
                session={session}
                kept={kept}
                backToDesigner={backToDesigner}
                stageEnd={
                  stage &&
                  ((parts) =>
                    stage.ending({
                      ...parts,
                      isFresh: ending.celebrating,
                      onPlay: choose,
                      onMap: () => open('level'),
                    }))
                }
                onReview={review.begin}
                onPutAside={putAside}
              />
            )}
            {ending.screen === 'aside' && !review.showing && <EndTab onClick={() => setEndScreen('shown')} />}
          </>
        }
      />
    </>
  );
}

let undoExplained = false;

/** The first undo that costs a game its record says so. */
function undo(local: LocalPlay): void {
  const wasUnassisted = !local.play.recording().assisted;
  local.undo();
  const costs = !undoExplained && wasUnassisted && local.play.recording().assisted;
  if (costs) notify(t('A game with an undo sets no record.'));
  undoExplained ||= costs;
}

function UndoButtons({ local }: { local: LocalPlay }): VNode {
  return (
    <>
      <IconButton
        icon={Undo2}
        label={t('Undo')}
        disabled={!local.canUndo.value}
        onClick={() => undo(local)}
      />
      <IconButton
        icon={Redo2}
        label={t('Redo')}
        disabled={!local.canRedo.value}
        onClick={() => local.redo()}
      />
    </>
  );
}

function useChallengeNotice(kept: KeptPlay, toBeat: string | undefined): void {
  useLayoutEffect(() => {
    if (toBeat) return announce(t('Can you beat {toBeat}?', { toBeat }));
    if (!kept.challenge || kept.begun) return undefined;
    const dismiss = notify(t('A challenge! Can you win this one?'));
    const unwatch = kept.local.port.watch(null, () => kept.local.play.moves > 0 && dismiss());
    return () => {
      unwatch();
      dismiss();
    };
  }, [kept]);
}

/** What stays in sight over the board: the result to beat, and the date of a daily challenge that is not today's. */
function bannerOf({ daily }: KeptPlay, toBeat: string | undefined): string {
  const date = daily && daily.day !== today() && dayInWords(daily.day, { dateStyle: 'medium' });
  return [date && t('Daily of {date}', { date }), toBeat && t('Can you beat {toBeat}?', { toBeat })]
    .filter(Boolean)
    .join(' · ');
}

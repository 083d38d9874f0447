// All that stands beside the board, or under it.
import {
  ChevronDown,
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  Ellipsis,
  Pause,
  Play,
  X,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../../../../../core/language.ts';
import { Badge } from '../../../../../maps/ui/table/badge.tsx';
import { rich } from '../../../../../ui/rich.tsx';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { kindOf } from '../../../rules/scene.ts';
import { COVERS } from '../../../rules/table.ts';
import { groundWords, pieceCountWords, pieceWords, seatsOf, turnName, whereWords } from '../../words.ts';
import { type Action, actionsOf } from '../actions.ts';
import type { Held } from '../controller.ts';
import { dropOn, type Playing } from '../dragging.ts';
import { Rolled } from './dice.tsx';
import { Log } from './log.tsx';
import { type Shelf, shelvesOf } from './shelves.tsx';
import './chips.css';
import './dock.css';

/** Where there is room for one shelf at a time. dock.css has the same. */
const COMPACT = '(orientation: portrait), (height < 34rem)';
/** With more shelves than this, the rest begin folded. */
const MOST_OPEN = 8;
const LAYINGS = { up: t('Face up'), masked: t('Masked'), hidden: t('Hidden'), down: t('Face down') };

function useCompact(): boolean {
  const [isCompact, setCompact] = useState(() => matchMedia(COMPACT).matches);
  useLayoutEffect(() => {
    const ended = new AbortController();
    matchMedia(COMPACT).addEventListener('change', ({ matches }) => setCompact(matches), {
      signal: ended.signal,
    });
    return () => ended.abort();
  }, []);
  return isCompact;
}

export function Dock(playing: Playing): VNode {
  const { controller } = playing;
  const [isCompact, shelves] = [useCompact(), shelvesOf(playing)];
  const held = controller.lifted.value ? undefined : controller.held.value;
  const bar = controller.past.moment.value ? (
    <Steps {...playing} />
  ) : (
    held && <Holding {...playing} held={held} />
  );
  if (isCompact) return <OneShelf {...playing} shelves={shelves} bar={bar} />;
  return (
    <>
      <div class="tt-bar">{bar ?? <Situation {...playing} />}</div>
      {shelves.length > 0 && (
        <div class="tt-shelves">
          {shelves.map((shelf, at) => (
            <Folding key={shelf.id} shelf={shelf} initially={at < MOST_OPEN} />
          ))}
        </div>
      )}
      <Log {...playing} />
    </>
  );
}

function Name({ shelf: { name, count } }: { shelf: Shelf }): VNode {
  return (
    <>
      <span>{name}</span> {count !== undefined && <span class="tt-count">{count}</span>}
    </>
  );
}

function Folding({ shelf, initially }: { shelf: Shelf; initially: boolean }): VNode {
  const [isOpen, setOpen] = useState(initially);
  return (
    <div
      class={shelf.id === 'hand' ? 'tt-shelf tt-hand' : 'tt-shelf'}
      role="group"
      aria-label={shelf.name}
      {...(shelf.target && dropOn(shelf.target, shelf.name))}
    >
      <button type="button" class="tt-heading" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Name shelf={shelf} />
        <ChevronDown size={16} />
      </button>
      {isOpen && shelf.content}
    </div>
  );
}

/** A press on the open shelf's name shuts it, and leaves the board all the room. */
function OneShelf({
  shelves,
  bar,
  ...playing
}: Playing & { shelves: readonly Shelf[]; bar: VNode | undefined }): VNode {
  const [open, setOpen] = useState<string | undefined>(() => {
    const wanted = shelves.find(
      ({ id, count }) =>
        (id === 'hand' && count) || (id === 'supply' && playing.controller.scene.peek().count === 0),
    );
    return wanted?.id ?? (matchMedia('(width >= 56rem), (height >= 55rem)').matches ? 'log' : undefined);
  });
  const all: Shelf[] = [{ id: 'log', name: t('Log'), content: <Log {...playing} /> }, ...shelves];
  const shelf = all.find(({ id }) => id === open);
  return (
    <>
      {bar && <div class="tt-bar">{bar}</div>}
      <div class="tt-chips" hidden={bar !== undefined}>
        {all.map((each) => (
          <button
            key={each.id}
            type="button"
            aria-expanded={each === shelf}
            onClick={() => setOpen(each === shelf ? undefined : each.id)}
            {...(each.target && dropOn(each.target, each.name))}
          >
            <Name shelf={each} />
          </button>
        ))}
      </div>
      {shelf && shelf.id !== 'log' ? (
        <div
          key={shelf.id}
          class="tt-shelf"
          role="group"
          aria-label={shelf.name}
          {...(shelf.target && dropOn(shelf.target, shelf.name))}
        >
          {shelf.content}
        </div>
      ) : (
        shelf?.content
      )}
    </>
  );
}

function Situation({ controller }: Playing): VNode {
  const { table, seats } = controller;
  const [{ turn, roll, seat, ending }, all] = [controller.scene.value, seatsOf(table)];
  const player = !ending && seats.port.playerAt?.(turn.side);
  return (
    <>
      <p class="tt-about">
        <strong>{ending ? t('The game has ended') : turnName(table, turn)}</strong>
        <small>
          {seat === null
            ? t('You are watching')
            : player && seat !== turn.side
              ? t('{player} is playing', { player })
              : t('You are {name}', { name: all[seat]!.name })}
        </small>
      </p>
      <div class="tt-verbs">
        {seats.isShared &&
          !ending &&
          all.map(({ name }, each) => (
            <button
              key={each}
              type="button"
              class="button quiet icon"
              aria-label={t('Play as {name}', { name })}
              title={t('Play as {name}', { name })}
              aria-pressed={each === seat}
              onClick={() => seats.passTo(each)}
            >
              <Badge sides={all} seat={each} size={26} />
            </button>
          ))}
        {roll && roll.rolled.length + (seats.isShared ? all.length : 0) <= 5 && (
          <Rolled table={table} roll={roll} />
        )}
      </div>
    </>
  );
}

/** A finger gets no tooltip, so the icon has a word under it. `spare` ones are left out where there is no room. */
function Verb({
  icon: Icon,
  label,
  short = label,
  possible,
  run,
  spare,
}: Action & { spare?: boolean }): VNode {
  return (
    <button
      type="button"
      class={`button quiet icon tt-verb ${spare ? 'tt-spare' : ''}`}
      aria-label={label}
      aria-disabled={!possible}
      onClick={run}
    >
      <Icon size={20} />
      {short}
    </button>
  );
}

function Holding({ held, ...playing }: Playing & { held: Held }): VNode {
  const { controller, boards } = playing;
  const scene = controller.scene.value;
  const selected = controller.selected.value;
  const actions = actionsOf(controller);
  const top = selected.at(-1);
  const isLaid = controller.canAct.value && selected.every(({ board }) => board === null);
  const name =
    'kind' in held
      ? kindOf(scene, held.kind).name
      : 'pile' in held
        ? controller.table.piles.find(({ id }) => id === held.pile)!.name
        : top && selected.length === 1
          ? pieceWords(scene, top)
          : pieceCountWords(selected.length);
  const ground = top?.board && groundWords(controller.boardOf(top.board), top);
  const quick =
    actions && !isLaid
      ? [
          actions.flip,
          actions.right,
          actions.reveal.possible ? actions.reveal : actions.mask,
          actions.label,
          actions.remove,
        ]
      : [];

  function putDown(): void {
    controller.hold(undefined);
    boards.view.peek().focus();
  }
  return (
    <>
      <p class="tt-about">
        <strong>{name}</strong>
        <small>
          {top && !isLaid
            ? [whereWords(scene, top), ground].filter(Boolean).join(' · ')
            : t('Press a place for it')}
        </small>
      </p>
      <div class="tt-verbs" role="group" aria-label={t('What is held')}>
        {controller.canAct.value && quick.map((action, at) => <Verb key={at} {...action} spare={at > 2} />)}
        {isLaid && (
          <label class="field">
            <select
              aria-label={t('Lay it')}
              value={controller.laying.value}
              onChange={({ currentTarget }) =>
                (controller.laying.value = COVERS[currentTarget.selectedIndex - 1] ?? 'up')
              }
            >
              {(['up', ...COVERS] as const).map((how) => (
                <option key={how} value={how}>
                  {LAYINGS[how]}
                </option>
              ))}
            </select>
          </label>
        )}
        {top && (
          <Verb icon={Ellipsis} label={t('More')} possible run={() => (controller.dialog.value = 'piece')} />
        )}
        <IconButton icon={X} label={t('Let go')} onClick={putDown} />
      </div>
    </>
  );
}

function Steps({ controller: { past, table }, boards }: Playing): VNode {
  const { moves, turn } = past.moment.value!.scene;
  function leave(): void {
    past.leave();
    boards.view.peek().focus();
  }
  return (
    <>
      <p class="tt-about tt-spare">
        <strong>{t('Looking back')}</strong>
        <small>{turnName(table, turn)}</small>
      </p>
      <div class="tt-verbs tt-steps" dir="ltr" role="group" aria-label={t('Looking back')}>
        <IconButton
          icon={ChevronFirst}
          label={t('The mark before')}
          disabled={moves === 0}
          onClick={() => past.leap(-1)}
        />
        <IconButton
          icon={ChevronLeft}
          label={t('The move before')}
          disabled={moves === 0}
          onClick={() => past.step(-1)}
        />
        <IconButton
          icon={past.playing.value ? Pause : Play}
          label={past.playing.value ? t('Pause here') : t('Play from here')}
          onClick={() => (past.playing.value ? past.pause() : past.play())}
        />
        <IconButton icon={ChevronRight} label={t('The next move')} onClick={() => past.step(1)} />
        <IconButton icon={ChevronLast} label={t('The next mark')} onClick={() => past.leap(1)} />
        <Button look="primary" onClick={leave}>
          {rich('<unseen>Back to </unseen>Now', { unseen: <span class="unseen" /> })}
        </Button>
      </div>
    </>
  );
}

import { effect, untracked } from '@preact/signals';
import { h } from 'preact';
import { catalogue, t } from '../../../../core/language.ts';
import { onEnd, renderUntil } from '../../../../ui/cleanup.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import { keepFocus } from '../../../../ui/keep-focus.ts';
import type { Input } from '../../rules/input.ts';
import type { Line, Scene } from '../../rules/scene.ts';
import { Counters } from '../board/counters.ts';
import { Images } from '../board/images.ts';
import { lineText } from '../shown.ts';
import { Boards } from './boards.ts';
import { Presence } from './presence.ts';
import { Controller } from './controller.ts';
import type { Playing } from './dragging.ts';
import { watchKeys } from './keys.ts';
import { Dialogs } from './parts/dialogs.tsx';
import { Dock } from './parts/dock.tsx';
import { BoardTabs, OverBoard } from './parts/over-board.tsx';
import { Status, Tools } from './parts/toolbar.tsx';
import { watchPointer } from './pointer.ts';
import { Seats } from './seats.ts';
import { soundsOf } from './sounds.ts';
import './play.css';

/** When more lines than this come at once, only the last is spoken. */
const MOST_SPOKEN = 3;

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  const ended = new AbortController();
  function begin(): void {
    if (ended.signal.aborted) return;
    let first!: Scene;
    // From here on `Seats` decides whose scene is shown.
    port.watch(port.seats.length === 1 ? port.seats[0]! : null, (scene) => (first = scene))();
    layTable(host, new Seats(port, room, first, ended.signal), room, ended.signal);
  }
  // A server names the log's messages by their English, so they must be at hand before the first line is worded.
  if (port.chat && catalogue) void catalogue.load('faults').then(begin, begin);
  else begin();
  return () => ended.abort();
}

function layTable(host: HTMLElement, seats: Seats, room: Room, ended: AbortSignal): void {
  const root = addElement(host, 'div', { class: 'tt' });
  const field = addElement(root, 'div', { class: 'tt-field' });
  const main = addElement(field, 'div', { class: 'tt-main' });
  const surface = addElement(main, 'div', { class: 'map-table tt-board' });
  const controller = new Controller(seats, room, new Counters(new Images(room.pictures)));
  const presence = new Presence(controller, ended);
  const boards: Boards = new Boards(
    addElement(surface, 'div', {}),
    controller,
    presence,
    (board, closed) => watchPointer(() => playing, board, closed),
    ended,
  );
  const playing: Playing = { controller, boards };

  watchKeys(playing, field, ended);
  // Windows asks for its menu as the button rises, by which time the piece's own dialog is under the pointer.
  root.addEventListener(
    'contextmenu',
    (event) => controller.dialog.peek() === 'piece' && event.preventDefault(),
  );
  // Chromium would take a quick drag from the dock for a fling, and swallow the next tap to stop it.
  root.addEventListener(
    'touchmove',
    (event) => controller.lifted.peek() && event.cancelable && event.preventDefault(),
    { passive: false },
  );

  room.offerReview(() => controller.past.review());
  onEnd(
    ended,
    followScenes(playing, presence),
    controller.past.moment.subscribe((moment) =>
      untracked(() => (moment ? recall(playing, moment.line) : controller.hold(undefined))),
    ),
    effect(() => void (field.inert = seats.curtain.value !== undefined)),
    effect(() => void (root.dataset.tool = controller.lifted.value ? 'drag' : controller.tool.value)),
    keepFocus(root, () => boards.view.peek().focus()),
    () => controller.past.leave(),
  );
  renderUntil(ended, h(BoardTabs, playing), addElement(main, 'div', { class: 'tt-tabs reads' }));
  renderUntil(
    ended,
    h(OverBoard, { ...playing, presence }),
    addElement(surface, 'div', { class: 'tt-over' }),
  );
  renderUntil(ended, h(Dock, playing), addElement(field, 'div', { class: 'tt-side reads' }));
  renderUntil(ended, h(Dialogs, playing), addElement(root, 'div', {}));
  renderUntil(ended, h(Status, playing), room.status);
  renderUntil(ended, h(Tools, playing), room.tools);
  onEnd(ended, () => root.remove());
}

/** Speaks and sounds each new line of the log. */
function followScenes(playing: Playing, presence: Presence): Cleanup {
  const { controller, boards } = playing;
  const { seats, past, room } = controller;
  let before = seats.scene.peek();

  function tell(lines: readonly Line[], last: Line): void {
    for (const line of lines) controller.keepHolding(line);
    boards.carried = lines.flatMap(({ seat }) => presence.moved(seat));
    room.announce(
      (lines.length > MOST_SPOKEN ? [last] : lines).map((line) => lineText(controller.table, line)).join(' '),
    );
    for (const sound of soundsOf(last.type)) room.sound(sound);
    const isIdle = !controller.held.peek() && !controller.lifted.peek() && !past.moment.peek();
    const follows = seats.port.seats.length === 0 || (last.seat !== before.seat && room.option('follow'));
    if (follows && isIdle) showPlaceOf(playing, last);
  }

  function follow(scene: Scene): void {
    const { moves } = before;
    const isAnother = scene.seat !== before.seat || scene.moves < before.moves;
    before = scene;
    if (isAnother) {
      past.reopen();
      controller.clearHands();
      return;
    }
    const lines = past.book.peek().follow(scene);
    if (lines.length === 0) return;
    // Moves are missed too while the tab is hidden, or the connection is down.
    const isMissed = seats.acting.peek() !== undefined && (document.hidden || lines.length > MOST_SPOKEN);
    if (lines.some(({ seat }) => seat === scene.seat)) seats.lastHere.value = undefined;
    else if (isMissed) seats.lastHere.value ??= moves;
    tell(lines, lines.at(-1)!);
  }

  return seats.onScene((scene) => untracked(() => follow(scene)));
}

function recall(playing: Playing, line: Line | undefined): void {
  const { room, past, table } = playing.controller;
  room.announce(line ? lineText(table, line) : t('The table as it was set up.'));
  if (line) showPlaceOf(playing, line);
  if (line && past.playing.peek()) for (const sound of soundsOf(line.type)) room.sound(sound);
}

/** Trays and tracks are in sight beside the board. */
function showPlaceOf({ controller, boards }: Playing, { place }: Line): void {
  const board = place && controller.boardOf(place.board);
  if (board && (board === controller.board.peek() || board.type === 'map' || board.type === 'plain'))
    boards.reveal(place);
}

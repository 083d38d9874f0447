// What the keys do on a board.
import { batch } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import type { Point } from '../../../../kits/hex/index.ts';
import { snap } from '../../rules/places.ts';
import type { Place } from '../../rules/table.ts';
import type { BoardView } from '../board/board-view.ts';
import { boardKeys, type KeyActions, pressKey } from '../board/keys.ts';
import { stepFrom } from '../board/landing.ts';
import { idsIn } from '../board/stacks.ts';
import { placeWords, rulerWords } from '../words.ts';
import { type Action, type Actions, actionsOf } from './actions.ts';
import type { Controller, Tool } from './controller.ts';
import type { Playing } from './dragging.ts';
import { measureTo, pointAt, pressAt } from './pointer.ts';

/** Choosing the tool in use puts it down. */
export function chooseTool(controller: Controller, tool: Tool): void {
  batch(() => {
    controller.tool.value = controller.tool.peek() === tool ? 'move' : tool;
    controller.ruler.value = controller.pointer.value = controller.fan.value = undefined;
  });
}

export function moveCursor({ controller, boards }: Playing, to: Place): void {
  boards.reveal(to);
  boards.view.peek().focus();
  controller.cursor.value = to;
  const { board, stacks } = boards.view.peek();
  const isMeasuring = controller.ruler.peek() !== undefined;
  if (isMeasuring) measureTo(controller, to);
  const pieces = controller.stackAt({ ...to, ...stacks.at(to) }).map(({ piece }) => piece);
  const measure = isMeasuring ? `${rulerWords(board, controller.ruler.peek()!, stacks)}. ` : '';
  controller.room.announce(measure + placeWords(controller.scene.peek(), board, to, pieces));
}

/** They work from the dock's buttons too, and when what had the focus has gone, as a piece that is played does. */
export function watchKeys(playing: Playing, field: HTMLElement, ended: AbortSignal): void {
  function down(event: KeyboardEvent): void {
    field.toggleAttribute('data-keyed', true);
    const [view, { target, key }] = [playing.boards.view.peek(), event];
    if (!(target instanceof Element) || target.matches('input, select, textarea') || field.closest('[inert]'))
      return;
    const isAdrift = target === document.body && playing.controller.seats.port.seats.length > 0;
    const isInDock = field.contains(target) && !/^(Enter| |Arrow.*|Page.*)$/.test(key);
    if (
      target !== view.viewport.element &&
      !isInDock &&
      (!isAdrift || document.querySelector('dialog[open]'))
    )
      return;
    pressKey(keysOf(playing, view), event);
    if (isAdrift && event.defaultPrevented) view.focus();
  }
  document.addEventListener('keydown', down, { signal: ended });
}

function keysOf(playing: Playing, view: BoardView): KeyActions {
  const { controller } = playing;
  const [{ board, stacks }, { past, room, dialog }] = [view, controller];
  const placeOf = ({ x, y }: Point): Place => ({ board: board.id, x, y });

  function here(): Place {
    const [cursor, selected] = [controller.cursor.peek(), controller.selected.peek().at(-1)];
    return placeOf([cursor, selected].find((place) => place?.board === board.id) ?? snap(board, view.middle));
  }

  function press({ shiftKey }: KeyboardEvent): void {
    const at = (controller.cursor.value = here());
    pressAt(controller, view, at, { adds: shiftKey, byKey: true });
  }

  /** Through the stacks in reading order. */
  function seek(by: 1 | -1): void {
    const order = (a: Point, b: Point): number => by * (a.y - b.y || a.x - b.x);
    const [sorted, cursor] = [stacks.all.toSorted(order), controller.cursor.peek()];
    const next =
      (cursor?.board === board.id && sorted.find((stack) => order(stack, cursor) > 0)) || sorted[0];
    if (next) moveCursor(playing, placeOf(next));
    else room.announce(t('Nothing is on this board.'));
  }

  /** Through the pieces of one stack, from the top. */
  function single(by: 1 | -1): void {
    const stack = stacks.at(here());
    if (!stack) return;
    const ids = idsIn(stack).toReversed();
    const [only, ...more] = controller.selectedIds.peek();
    const at = more.length === 0 ? ids.indexOf(only ?? -1) : -1;
    controller.hold({ pieces: [ids.at(at < 0 ? Math.min(by, 0) : (at + by) % ids.length)!] }, placeOf(stack));
    controller.announceHeld();
  }

  /** For the selection, or else the stack at the cursor. */
  const act = (choose: (actions: Actions) => Pick<Action, 'run'>) => (): void => {
    const stack = controller.cursor.peek() && stacks.at(here());
    if (stack && !controller.held.peek()) controller.hold({ pieces: idsIn(stack) });
    const actions = actionsOf(controller);
    if (actions) choose(actions).run();
    else controller.refuse('nothing-selected');
  };
  /** What cannot be taken back is done once however long its key is held, and not at all if single keys are off. */
  const final =
    (run: () => void) =>
    (event: KeyboardEvent): void =>
      event.repeat || !room.shortcuts() ? undefined : run();

  function measure(tool: Tool): void {
    chooseTool(controller, tool);
    const isOn = controller.tool.peek() === tool;
    if (isOn) measureTo(controller, (controller.cursor.value = here()), true);
    room.announce(isOn ? t('Measuring from here. Move the cursor.') : t('No longer measuring.'));
  }

  function escape(): void {
    if (controller.tool.peek() !== 'move') chooseTool(controller, 'move');
    else if (controller.held.peek()) controller.hold(undefined);
    else past.leave();
  }

  const remove = act(({ remove: action }) => action);
  const takeBack = (): void => void controller.takeBack();
  return {
    ...boardKeys(view, (by) => moveCursor(playing, placeOf(stepFrom(board, here(), by)))),
    ENTER: press,
    ' ': press,
    ']': () => seek(1),
    '[': () => seek(-1),
    '.': () => single(1),
    ',': () => single(-1),
    G: () => (dialog.value = 'find'),
    A: act(() => ({ run: () => (dialog.value = 'piece') })),
    F: act(({ flip }) => flip),
    Q: act(({ left }) => left),
    E: act(({ right }) => right),
    L: act(({ label }) => label),
    M: final(act(({ mask, reveal }) => (reveal.possible ? reveal : mask))),
    H: act(({ hide }) => hide),
    DELETE: remove,
    BACKSPACE: remove,
    D: final(() => controller.roll()),
    T: final(() => void controller.endTurn()),
    C: () => void controller.send({ type: 'clear-trails' }),
    B: () => (dialog.value = 'bookmark'),
    V: () => measure('ruler'),
    S: () => measure('sight'),
    X: () => pointAt(controller, here()),
    U: takeBack,
    'Ctrl+Z': takeBack,
    PAGEUP: ({ shiftKey }) => (shiftKey ? past.leap(-1) : past.step(-1)),
    PAGEDOWN: ({ shiftKey }) => (shiftKey ? past.leap(1) : past.step(1)),
    ESCAPE: escape,
  };
}

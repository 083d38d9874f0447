import { untracked } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { GameBox, GameUi, Port, Room } from '../../../ui/contract.ts';
import { playEffect, playNote, prepareSound } from '../../../ui/sound.ts';
import { onChange } from '../../base/on-change.ts';
import { shownTheme } from '../../base/page/appearance.ts';
import { announce } from '../../base/page/notify.ts';
import { pictures } from '../../base/pictures/lent.ts';
import { looks, optionOf, settings } from '../../base/storage/settings.ts';
import './table.css';

type Props = {
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly port: Port;
  readonly earlier?: Room['earlier'];
  readonly offerReview?: Room['offerReview'];
  /** The toolbar, in reading order. The game's figures go after `start`, and its tools after `actions`. */
  readonly start: ComponentChildren;
  readonly end: ComponentChildren;
  readonly actions: ComponentChildren;
  /** A line that stays over the board. */
  readonly banner?: ComponentChildren;
  /** Hides the board. */
  readonly cover?: ComponentChildren;
  /** Stands beside or under the board, which makes room. */
  readonly panel?: ComponentChildren;
};

const none: Room['earlier'] = () => Promise.resolve([]);
const unoffered: Room['offerReview'] = (review) => () => void review();

/** A game's view inside the one toolbar. Plays and replays both use it. */
export function Table(props: Props): VNode {
  const { box, ui, port, earlier = none, offerReview = unoffered, start, end, actions, cover, panel } = props;
  const board = useRef<HTMLDivElement>(null);
  const status = useRef<HTMLDivElement>(null);
  const tools = useRef<HTMLDivElement>(null);
  const covered = Boolean(cover);
  const watching = port.seats.length === 0;

  useLayoutEffect(() => {
    const room = roomFor(box.id, ui, {
      status: status.current!,
      tools: tools.current!,
      earlier,
      offerReview,
    });
    return ui.view(board.current!, port, room);
  }, [box, ui, port]);

  // The keys should work at once, on a new game and after a pause.
  useLayoutEffect(() => {
    if (!covered && !watching) focusBoard();
  }, [port, covered, watching]);

  return (
    <div class={watching ? 'table watching' : 'table'} onMouseDown={leaveKeysWithBoard}>
      <header class="toolbar top">
        <h1 class="unseen">{box.title}</h1>
        <div class="tools">{start}</div>
        <div class="tools" ref={status} />
        <div class="tools">{end}</div>
      </header>
      <main class="felt">
        <div class="board-area">
          {props.banner && <p class="banner">{props.banner}</p>}
          <div class="board" ref={board} inert={covered} />
          {cover}
        </div>
        {panel}
      </main>
      <footer class="toolbar bottom">
        <div class="tools actions">{actions}</div>
        <div class="tools" ref={tools} inert={covered} />
      </footer>
    </div>
  );
}

export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board [tabindex="0"]')?.focus({ preventScroll: true });
}

/** A click on a button leaves the keys with the board. Space would otherwise press that button again. */
export function leaveKeysWithBoard(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('.button:not(dialog *), button.readout'))
    event.preventDefault();
}

/** What the page lends to a game's view. */
function roomFor(
  gameId: string,
  ui: GameUi,
  own: Pick<Room, 'status' | 'tools' | 'earlier' | 'offerReview'>,
): Room {
  if (settings.peek().effects) prepareSound();
  return {
    ...own,
    option: (name) => untracked(() => optionOf(gameId, ui, name)),
    looks,
    pictures,
    shortcuts: () => settings.peek().shortcuts,
    onOptions: (listener) => onChange(settings, listener),
    onTheme: (listener) => onChange(shownTheme, listener),
    sound(effect) {
      if (settings.peek().effects) playEffect(effect);
    },
    music(note) {
      if (settings.peek().music) playNote(note);
    },
    announce,
  };
}

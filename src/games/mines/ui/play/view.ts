import { signal } from '@preact/signals';
import { h, render } from 'preact';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Effect } from '../../../../ui/sound.ts';
import { watchScenes } from '../../../../ui/watch-scenes.ts';
import type { Input } from '../../rules/input.ts';
import type { Scene } from '../../rules/scene.ts';
import { BoardView } from '../board/board-view.ts';
import { watchFingers } from '../controls/finger.ts';
import { Controller } from '../controls/controller.ts';
import { watchKeys } from '../controls/keys.ts';
import { watchMouse } from '../controls/mouse.ts';
import { addPrompt } from './prompt.ts';
import { coachLoader } from '../coach/load.ts';
import { loadWhenWanted } from '../ranked/load.ts';
import { Counter, Tools } from './toolbar.tsx';
import { moveReport } from '../words.ts';

const OPEN: Effect = { pitch: 520, length: 0.05, wave: 'triangle', volume: 0.8, slide: 4 };
const FLOOD: Effect = { pitch: 300, length: 0.28, slide: 3 };
const FLAG: Effect = { pitch: 700, length: 0.08, slide: 9 };
const UNFLAG: Effect = { pitch: 600, length: 0.08, slide: -7, volume: 0.7 };
const BLAST: Effect = { pitch: 70, length: 0.55, wave: 'noise', volume: 1.2, slide: -0.1 };

/** More than a chord can open by itself. */
const SMALLEST_FLOOD = 9;

function soundOf(before: Scene, after: Scene): Effect {
  if (after.status === 'lost') return BLAST;
  const opened = after.opened - before.opened;
  if (opened > 0) return opened >= SMALLEST_FLOOD ? FLOOD : OPEN;
  return after.flags > before.flags ? FLAG : UNFLAG;
}

import '../mines.css';

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  return watchScenes(port, (first, ended) => layTable(host, first, port, room, ended));
}

/** Builds the board, its controls and its part of the toolbar. Returns what shows each scene on them. */
function layTable(
  host: HTMLElement,
  first: Scene,
  port: Port<Input, Scene>,
  room: Room,
  ended: AbortSignal,
): (scene: Scene) => void {
  const watching = port.seats.length === 0;
  const table = addElement(host, 'div', { class: watching ? 'mines watching' : 'mines' });
  const board = new BoardView(table, first, watching, ended);
  const showPrompt = watching ? undefined : addPrompt(table, first);
  const { help } = port;
  const withCoach = help && coachLoader({ table, board, port, help, room, ended });

  const controller = new Controller(board, port, room);
  watchMouse(board, controller, room, ended);
  watchFingers(board, controller, ended);
  watchKeys(board, controller, room, watching ? undefined : withCoach, ended);
  loadWhenWanted({ table, board, controller, port, room, ended });

  const over = signal(false);
  const coaching = withCoach && {
    withCoach,
    over,
    review: room.offerReview(() => withCoach((coach) => coach.review())),
  };
  render(h(Counter, { left: board.minesLeft }), room.status);
  render(h(Tools, { board, controller: watching ? undefined : controller, coaching }), room.tools);

  const restyle = (): void => board.restyle();
  const stopRestyling = room.onTheme(restyle);
  document.fonts.addEventListener('loadingdone', restyle, { signal: ended });
  ended.addEventListener('abort', () => {
    stopRestyling();
    render(null, room.status);
    render(null, room.tools);
    table.remove();
  });

  return (scene) => {
    const before = board.scene;
    // Anything but the very next move is an undo or a jump in a replay, and is shown without ceremony.
    const moved = scene.last?.move === (before.last?.move ?? 0) + 1 ? scene.last.cell : undefined;
    board.show(scene, moved);
    over.value = board.over;
    showPrompt?.(scene);
    table.classList.toggle('blown', moved !== undefined && scene.status === 'lost');

    if (watching && scene.last) {
      board.grid.moveCursor(scene.last.cell, board.grid.focused);
      board.reveal(scene.last.cell);
    }
    if (moved === undefined) return;
    room.sound(soundOf(before, scene));
    if (!watching && !board.over) room.announce(moveReport(before, scene, moved));
  };
}

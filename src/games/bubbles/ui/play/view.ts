import { signal } from '@preact/signals';
import { h } from 'preact';
import { sameJson } from '../../../../core/json.ts';
import { clamp } from '../../../../core/maths.ts';
import { withCommas } from '../../../../core/words.ts';
import { addCannon } from '../../../../ui/canvas/controls.ts';
import { onEnd, renderUntil, watchSize } from '../../../../ui/cleanup.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import { playSong } from '../../../../ui/music.ts';
import { watchScenes } from '../../../../ui/watch-scenes.ts';
import { boardsOf, type Input, ownBoard, type PlayScene, WIDEST_AIM } from '../../rules/scene.ts';
import { aimWords, cannonName, howToBegin, report, secondsLeft, threats } from '../words.ts';
import { Controller } from './controls/controller.ts';
import { watchGamepads } from './controls/gamepads.ts';
import { watchKeys } from './controls/keys.ts';
import { Panels, standingOf } from './panels/panels.tsx';
import { Partner } from './controls/partner.ts';
import { watchPointers } from './controls/pointer.ts';
import { Rival } from './controls/rival.ts';
import { Screen } from './screen.ts';
import { SONGS } from './effects/songs.ts';
import { Remark, Score, Tools } from './panels/toolbar.tsx';
import './bubbles.css';

/** The music is at its most tense for so many last seconds. */
const LAST_SECONDS = 10;

/** A restart takes one view down and puts up the next, which lets the old board fall. */
let justLeft: PlayScene | undefined;

export function view(host: HTMLElement, port: Port<Input, PlayScene>, room: Room): Cleanup {
  return watchScenes(port, (first, ended) => layField(host, first, port, room, ended));
}

/** Builds the field and its part of the toolbar. Returns what shows each scene on them. */
function layField(
  host: HTMLElement,
  first: PlayScene,
  port: Port<Input, PlayScene>,
  room: Room,
  ended: AbortSignal,
): (scene: PlayScene) => void {
  const table = addElement(host, 'div', { class: 'bubbles fills-window' });
  const screen = new Screen(table, first, port, room, ended);
  table.dataset.scenery = screen.views[0]!.scenery;
  table.dataset.boards = String(screen.views.length);
  const showFigures = addFigures(table, screen, room, ended);
  const live = port.seats.length > 0 ? manCannons(table, screen, port, room, ended) : undefined;
  if (live && justLeft && ownBoard(first).ticks === 0) letFall(screen, justLeft);
  shareAims(screen, port, ended);

  function refit(): void {
    screen.refit();
    live?.refit();
    showFigures();
  }
  onEnd(ended, watchSize(table, refit), room.onTheme(refit), room.onOptions(screen.stage.redraw), () => {
    justLeft = screen.scene;
    setTimeout(() => (justLeft = undefined));
    table.remove();
  });
  return (scene) => {
    const before = boardsOf(screen.scene);
    const news = screen.show(scene);
    showFigures();
    screen.views.forEach(({ scene: board, seats }, side) => {
      if (board.status !== 'playing' || !seats.some((seat) => screen.own.includes(seat))) return;
      const bursts = news[side]!.filter(({ kind }) => kind !== 'opening' && kind !== 'arrived');
      const said = [...(bursts.length > 0 ? report(board, bursts) : []), ...threats(board, before[side]!)];
      if (said.length > 0) room.announce(withCommas(said));
    });
    live?.act();
  };
}

function letFall({ views }: Screen, old: PlayScene): void {
  boardsOf(old).forEach((board, side, { length }) => {
    if (length === views.length && board.ticks > 0 && board.status !== 'won')
      views[side]!.animator.replace(board);
  });
}

/** The score in the toolbar, and the panels. Returns what brings them up to date. */
function addFigures(table: HTMLElement, screen: Screen, room: Room, ended: AbortSignal): () => void {
  const { design, score: first } = ownBoard(screen.scene);
  const [score, record] = [signal(first), signal<number | undefined>(undefined)];
  renderUntil(ended, h(Score, { score, record }), room.status);
  if (design.mode !== 'duel') void recordOf(room).then((best) => (record.value = best));

  const standings = screen.views.map((board, side) => [side, signal(standingOf(board))] as const);
  const inOrder = screen.own[0] === 1 ? standings.toReversed() : standings;
  renderUntil(ended, h(Panels, { design, standings: inOrder, record }), addElement(table, 'div', {}));
  return () => {
    score.value = ownBoard(screen.scene).score;
    for (const [side, standing] of table.hasAttribute('data-panels') ? standings : []) {
      const latest = standingOf(screen.views[side]!);
      if (!sameJson(latest, standing.peek())) standing.value = latest;
    }
  };
}

/** Players on two devices see each other's cannons turn. */
function shareAims({ aims }: Screen, { gestures, seats }: Port<Input, PlayScene>, ended: AbortSignal): void {
  if (!gestures) return;
  for (const seat of seats)
    onEnd(
      ended,
      aims[seat]!.subscribe((aim) => gestures.make([aim])),
    );
  onEnd(
    ended,
    gestures.watch((seat, [aim = 0]) => (aims[seat]!.value = clamp(Math.round(aim), 0, WIDEST_AIM))),
  );
}

async function recordOf(room: Room): Promise<number | undefined> {
  const wins = (await room.earlier()).filter(({ here, won, assisted }) => here && won && !assisted);
  return wins.length > 0 ? Math.max(...wins.map(({ score }) => score)) : undefined;
}

/** Adds all that only a live play has. Returns what to do after each scene, and after each change of size. */
function manCannons(
  table: HTMLElement,
  screen: Screen,
  port: Port<Input, PlayScene>,
  room: Room,
  ended: AbortSignal,
): { act(): void; refit(): void } {
  const controller = new Controller(screen, port, room, ended);
  const strength = 'boards' in screen.scene ? screen.scene.computer : undefined;
  const computer =
    strength && port.help
      ? new Rival(screen, controller, strength, port.help, ended)
      : new Partner(screen, controller);
  const field = addElement(table, 'div', { class: 'bubbles-field' });
  const sliders = screen.own.map((seat) => {
    const label = cannonName(screen.aims.length, seat);
    const read = (aim: number): { value: number; text: string } => ({
      value: (WIDEST_AIM - aim) / 10,
      text: aimWords(aim),
    });
    return [
      seat,
      addCannon(field, screen.aims[seat]!, { label, least: 0, most: WIDEST_AIM / 10, read }, ended),
    ] as const;
  });
  watchPointers(field, screen, controller, ended);
  watchKeys(field, controller, room, ended);
  watchGamepads(field, controller, ended);
  playSong(SONGS[screen.views[0]!.scenery], table, room, () => moodOf(screen), ended);

  renderUntil(ended, h(Remark, { controller }), addElement(table, 'div', {}));
  const over = signal(false);
  if (controller.canAsk) renderUntil(ended, h(Tools, { controller, over }), room.tools);
  const { design, ticks } = ownBoard(screen.scene);
  if (ticks === 0 && !controller.partnered.peek()) {
    // In a race, which has neither, the clock starts for everyone at once.
    const waits = Boolean(port.help ?? port.gestures);
    const byTouch = matchMedia('(pointer: coarse)').matches;
    controller.remark.value = howToBegin(design, screen.own, { waits, byTouch, isOnline: !port.help });
  }

  return {
    act() {
      over.value = !screen.isOn;
      controller.act();
      computer.act();
    },
    refit() {
      for (const [seat, slider] of sliders) {
        const { x, y } = screen.cannonAt(seat);
        Object.assign(slider.style, { left: `${x}px`, top: `${y}px` });
      }
    },
  };
}

/** The music's tension. There is none before the first shot, or after the end. */
function moodOf({ views, own }: Screen): number | undefined {
  const { scene, tension } = views[own[0]!] ?? views[0]!;
  if (scene.status !== 'playing' || scene.ticks === 0) return undefined;
  return secondsLeft(scene) <= LAST_SECONDS ? 1 : tension;
}

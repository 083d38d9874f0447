import { signal } from '@preact/signals';
import { h, render } from 'preact';
import { clamp } from '../../../../core/maths.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import { watchScenes } from '../../../../ui/watch-scenes.ts';
import { type Input, type Scene, WIDEST_AIM } from '../../rules/scene.ts';
import { aimWords, cannonName, report } from '../words.ts';
import { watchGamepads } from './gamepads.ts';
import { watchKeys } from './keys.ts';
import { watchPointers } from './pointer.ts';
import { Controller } from './controller.ts';
import { Music, tensionOf } from './music.ts';
import { Partner } from './partner.ts';
import { Screen } from './screen.ts';
import { Remark, Score, Tools } from './toolbar.tsx';
import './bubbles.css';

/** A restart takes one view down and puts up the next, which lets the old board fall. */
let justLeft: Scene | undefined;

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  return watchScenes(port, (first, ended) => layField(host, first, port, room, ended));
}

/** Builds the field and its part of the toolbar. Returns what shows each scene on them. */
function layField(
  host: HTMLElement,
  first: Scene,
  port: Port<Input, Scene>,
  room: Room,
  ended: AbortSignal,
): (scene: Scene) => void {
  const table = addElement(host, 'div', { class: 'bubbles', 'data-grid': first.design.grid });
  const screen = new Screen(table, first, port.clock, room, ended);
  const playOn = port.seats.length > 0 ? manCannons(table, screen, port, room, ended) : undefined;
  if (playOn && first.ticks === 0 && justLeft && justLeft.ticks > 0 && justLeft.status !== 'won')
    screen.animator.replace(justLeft);

  shareAims(screen, port, ended);

  const [score, record] = [signal(first.score), signal<number | undefined>(undefined)];
  render(h(Score, { score, record }), room.status);
  void recordOf(room).then((best) => (record.value = best));

  const observer = new ResizeObserver(() => screen.refit());
  observer.observe(table);
  const stops = [room.onTheme(() => screen.refit()), room.onOptions(() => screen.redraw())];
  ended.addEventListener('abort', () => {
    justLeft = screen.scene;
    setTimeout(() => (justLeft = undefined));
    observer.disconnect();
    for (const stop of stops) stop();
    render(null, room.status);
    table.remove();
  });

  return (scene) => {
    const bursts = screen.show(scene).filter(({ kind }) => kind !== 'opening');
    score.value = scene.score;
    if (playOn && bursts.length > 0 && scene.status === 'playing') room.announce(report(scene, bursts));
    playOn?.();
  };
}

/** Partners on two devices see each other's cannons turn. */
function shareAims({ aims }: Screen, { gestures, seats }: Port<Input, Scene>, ended: AbortSignal): void {
  if (!gestures) return;
  const stops = seats.map((seat) => aims[seat]!.subscribe((aim) => gestures.make([aim])));
  stops.push(
    gestures.watch((seat, [aim = 0]) => (aims[seat]!.value = clamp(Math.round(aim), 0, WIDEST_AIM))),
  );
  ended.addEventListener('abort', () => stops.forEach((stop) => stop()));
}

async function recordOf(room: Room): Promise<number | undefined> {
  const wins = (await room.earlier()).filter(({ here, won, assisted }) => here && won && !assisted);
  return wins.length > 0 ? Math.max(...wins.map(({ score }) => score)) : undefined;
}

/** Adds all that only a live play has. Returns what to do after each scene. */
function manCannons(
  table: HTMLElement,
  screen: Screen,
  port: Port<Input, Scene>,
  room: Room,
  ended: AbortSignal,
): () => void {
  const controller = new Controller(screen, port, room, ended);
  const [partner, music] = [new Partner(screen, controller), new Music(room)];
  const field = addElement(table, 'div', { class: 'bubbles-field' });
  for (const seat of port.seats) ended.addEventListener('abort', addSlider(field, screen, seat));
  watchPointers(field, screen, controller, ended);
  watchKeys(field, controller, room, ended);
  watchGamepads(field, controller, ended);

  const remark = addElement(table, 'div', {});
  render(h(Remark, { controller }), remark);
  const over = signal(false);
  if (controller.canAsk) render(h(Tools, { controller, over }), room.tools);
  if (screen.scene.ticks === 0 && !controller.partnered.peek())
    controller.remark.value = whoseCannon(screen.scene, port.seats) + howToBegin(port);
  ended.addEventListener('abort', () => [remark, room.tools].forEach((root) => render(null, root)));

  return () => {
    const { scene, now } = screen;
    over.value = scene.status !== 'playing';
    if (scene.status === 'playing' && scene.ticks > 0) music.play(now, tensionOf(scene));
    partner.act();
  };
}

/** Online, the other cannon is someone else's. */
function whoseCannon({ design }: Scene, seats: readonly number[]): string {
  return design.cannons > seats.length ? `You have the ${seats[0] === 0 ? 'yellow' : 'red'} cannon. ` : '';
}

function howToBegin({ seats: { length: cannons }, help, gestures }: Port<Input, Scene>): string {
  // In a race, which has neither, the clock starts for everyone at once.
  const clock = help || gestures ? 'The clock starts with the first shot.' : '';
  if (matchMedia('(pointer: coarse)').matches)
    return `${cannons > 1 ? 'A half each: d' : 'D'}rag to aim, and let go to fire. ${clock}`;
  return `${cannons > 1 ? 'Yellow: A, D and W. Red: ←, → and ↑. Or click.' : 'Click to fire, or use the arrow keys.'} ${clock}`;
}

/** To a screen reader a cannon is a slider, from left to right. */
function addSlider(field: HTMLElement, screen: Screen, seat: number): Cleanup {
  const slider = addElement(field, 'div', {
    role: 'slider',
    tabindex: 0,
    'aria-label': cannonName(screen.scene.design, seat),
    'aria-valuemin': 0,
    'aria-valuemax': WIDEST_AIM / 10,
  });
  return screen.aims[seat]!.subscribe((aim) => {
    slider.setAttribute('aria-valuenow', String((WIDEST_AIM - aim) / 10));
    slider.setAttribute('aria-valuetext', aimWords(aim));
  });
}

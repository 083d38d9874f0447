import { signal } from '@preact/signals';
import { h, render } from 'preact';
import { sameJson } from '../../../../core/json.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import { watchScenes } from '../../../../ui/watch-scenes.ts';
import { type Input, type Scene, WIDEST_AIM } from '../../rules/scene.ts';
import { aimWords, shotReport } from '../words.ts';
import { Controller } from './controller.ts';
import { Screen } from './screen.ts';
import { canLaunch, Foot, NextPower, Tools } from './toolbar.tsx';
import './pegs.css';

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  return watchScenes(port, (first, ended) => layField(host, first, port, room, ended));
}

/** Builds the field, its controls and its part of the toolbar. Returns what shows each scene on them. */
function layField(
  host: HTMLElement,
  first: Scene,
  port: Port<Input, Scene>,
  room: Room,
  ended: AbortSignal,
): (scene: Scene) => void {
  const table = addElement(host, 'div', { class: 'pegs' });
  const screen = new Screen(table, first, port, room, ended);
  const controller = port.seats.length > 0 ? new Controller(screen, port, room) : undefined;
  const figures = signal(first);
  if (controller) addCannon(table, screen, controller, () => canLaunch(figures.peek()), ended);
  if (controller && first.shotsFired === 0)
    controller.remark.value = `${first.design.goal === 'score' ? 'Reach the target score' : 'Clear the orange pegs'}. Drag to aim, then launch.`;

  const foot = addElement(table, 'div', {});
  render(h(Foot, { scene: figures, controller }), foot);
  render(h(NextPower, { scene: figures }), room.status);
  if (controller) render(h(Tools, { scene: figures, controller }), room.tools);

  const refit = (): void => screen.refit(foot.querySelector<HTMLElement>('.pegs-foot')!.offsetHeight);
  const observer = new ResizeObserver(refit);
  observer.observe(table);
  const stops = [room.onTheme(refit), room.onOptions(() => screen.redraw())];
  ended.addEventListener('abort', () => {
    observer.disconnect();
    for (const stop of stops) stop();
    for (const root of [room.status, room.tools, foot]) render(null, root);
    table.remove();
  });

  return (scene) => {
    const before = figures.peek();
    screen.show(scene);
    // Scenes come sixty times a second, and the toolbar changes far less often.
    if (!sameJson(figuresOf(scene), figuresOf(before))) figures.value = scene;
    if (!controller) return;
    if (scene.shotsFired !== before.shotsFired) {
      controller.stopThinking();
      controller.remark.value = '';
    }
    if (scene.shotsFired === before.shotsFired && before.status === 'flying' && scene.status === 'aiming')
      room.announce(shotReport(scene));
  };
}

function figuresOf({ status, shotsLeft, shotsFired, progress, score, nextPower }: Scene): unknown {
  return [status, shotsLeft, shotsFired, progress, score, nextPower];
}

/** To a screen reader the whole field is one slider: the cannon's aim. */
function addCannon(
  table: HTMLElement,
  screen: Screen,
  controller: Controller,
  canHint: () => boolean,
  ended: AbortSignal,
): void {
  const cannon = addElement(table, 'div', {
    class: 'pegs-aim',
    role: 'slider',
    tabindex: 0,
    'aria-label': 'Cannon. Space launches',
    'aria-valuemin': -WIDEST_AIM / 10,
    'aria-valuemax': WIDEST_AIM / 10,
  });
  const stop = screen.aim.subscribe((aim) => {
    cannon.setAttribute('aria-valuenow', String(aim / 10));
    cannon.setAttribute('aria-valuetext', aimWords(aim));
  });
  ended.addEventListener('abort', stop);
  controller.watch(cannon, canHint, ended);
}

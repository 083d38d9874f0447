import { signal } from '@preact/signals';
import { h } from 'preact';
import { t } from '../../../../core/language.ts';
import { addCannon } from '../../../../ui/canvas/controls.ts';
import { onEnd, renderUntil, watchSize } from '../../../../ui/cleanup.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import { playSong } from '../../../../ui/music.ts';
import { watchScenes } from '../../../../ui/watch-scenes.ts';
import { type Input, isOver, type Scene, WIDEST_AIM } from '../../rules/scene.ts';
import { LOOKS } from '../paint/scenery/index.ts';
import { aimWords, shotReport } from '../words.ts';
import { Computer } from './controls/computer.ts';
import { Controller, withinReach } from './controls/controller.ts';
import { watchKeys } from './controls/keys.ts';
import { marksOf } from './panels/marks.ts';
import { Panels } from './panels/panels.tsx';
import { Players } from './players.ts';
import { watchPointer } from './controls/pointer.ts';
import { Screen } from './screen.ts';
import { SONGS } from './effects/songs.ts';
import { Tools } from './panels/toolbar.tsx';
import './pegs.css';

/** The whole field is its slider. */
const CANNON = {
  label: t('Cannon. Space launches'),
  least: -WIDEST_AIM / 10,
  most: WIDEST_AIM / 10,
  read: (aim: number) => ({ value: aim / 10, text: aimWords(aim) }),
};

/** All that the panels and the toolbar show but the score and what follows from it, which change with every peg. */
const PHASE = ['status', 'shotsLeft', 'shotsFired', 'nextPower', 'turn'] as const;

/** On a phone the words on how to begin cover the score, so they come only until the page's first shot. */
let hasLaunched = false;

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
  const { scenery = 'beach', power } = first.design;
  const [light, middling, shade] = LOOKS[scenery].stuff;
  const table = addElement(host, 'div', { class: 'pegs fills-window' });
  table.style.cssText = `--light: ${light}; --middling: ${middling}; --shade: ${shade}`;
  const players = new Players(port);
  const screen = new Screen(table, first, port.clock, players, room, ended);
  const computer = new Computer(screen, port, players, ended);
  const controller = port.seats.length > 0 ? new Controller(screen, port, players, room) : undefined;
  const [phase, figures] = [signal(first), signal(first)];
  if (controller) {
    const cannon = addCannon(table, screen.aim, CANNON, ended);
    cannon.className = 'pegs-aim';
    // The question of a rival goes away, and would take the focus with it.
    if (players.mustChoose)
      onEnd(
        ended,
        players.rival.subscribe((rival) => rival && cannon.focus()),
      );
    watchPointer(cannon, (event) => screen.stage.toField(event), screen.aim, controller, ended);
    watchKeys(cannon, controller, power === 'choice', room, ended);
    playSong(SONGS[scenery], table, room, () => tensionOf(screen.scene), ended);
    renderUntil(ended, h(Tools, { phase, controller, players }), room.tools);
    onEnd(ended, () => controller.stopThinking());
    if (first.shotsFired === 0 && !first.design.duel && !hasLaunched) controller.remark.value = howToBegin();
  }
  shareAims(screen, port, ended);

  const panels = h(Panels, { phase, figures, screen, players, controller, marks: marksOf(first.design) });
  renderUntil(ended, panels, addElement(table, 'div', {}));

  const refit = (): void =>
    screen.refit(power === 'choice' && controller !== undefined && !isOver(screen.scene));
  onEnd(ended, watchSize(table, refit), room.onTheme(refit), room.onOptions(screen.stage.redraw), () =>
    table.remove(),
  );
  return (scene) => {
    const before = screen.scene;
    screen.show(scene);
    // Scenes come sixty times a second, and the panels change far less often.
    if (PHASE.some((part) => scene[part] !== before[part])) phase.value = figures.value = scene;
    else if (scene.score !== before.score) figures.value = scene;
    if (!controller) return;
    hasLaunched ||= scene.shotsFired > 0;
    controller.follow(scene, before);
    if (scene.design.duel) void computer.act();
    if (scene.shotsFired === before.shotsFired && before.status === 'flying' && scene.status === 'aiming')
      room.announce(shotReport(scene, (seat) => players.nameOf(seat)));
  };
}

function howToBegin(): string {
  return matchMedia('(pointer: fine)').matches
    ? t('Point to aim, and click to launch.')
    : t('Drag to aim, then press Launch.');
}

/** The music gathers as the goal comes near, and gives way to the finale. */
function tensionOf(scene: Scene): number | undefined {
  const { progress, target } = scene;
  return isOver(scene) || progress >= target ? undefined : (progress / target) ** 2 * 0.7;
}

/** In a match, everyone sees the cannon turn as the player whose turn it is turns it. */
function shareAims(screen: Screen, { gestures, seats }: Port<Input, Scene>, ended: AbortSignal): void {
  if (!gestures) return;
  onEnd(
    ended,
    gestures.watch((seat, [aim = 0]) => {
      if (seat === screen.scene.turn && Number.isFinite(aim)) screen.othersAim.value = withinReach(aim);
    }),
    screen.aim.subscribe((aim) => seats[0] === screen.scene.turn && gestures.make([aim])),
  );
}

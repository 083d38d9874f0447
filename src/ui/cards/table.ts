import { computed, signal } from '@preact/signals';
import { h, render } from 'preact';
import { t } from '../../core/language.ts';
import { isDead } from '../../kits/cards/choices.ts';
import type { Input } from '../../kits/cards/moves.ts';
import type { Scene } from '../../kits/cards/patience.ts';
import { onEscape } from '../coach/jobs.ts';
import { Messages } from '../coach/messages.tsx';
import type { Cleanup, PastPlay, Port, Room } from '../contract.ts';
import { addElement } from '../element.ts';
import { watchScenes } from '../watch-scenes.ts';
import { CoachClient } from './coach/client.ts';
import { Coach } from './coach/coach.ts';
import { Controller } from './controls/controller.ts';
import { watchKeys } from './controls/keys.ts';
import { watchPointer } from './controls/pointer.ts';
import { appearanceOf } from './look/appearance.ts';
import type { TableDesign } from './look/design.ts';
import { Felt } from './look/felt.ts';
import { STUCK } from './words/refusals.ts';
import { type Cue, cuesOf, DEALING } from './look/sounds.ts';
import { Foot, Readouts, Tools } from './toolbar.tsx';
import { moveReport } from './words/names.ts';
import './look/appearance.css';
import './look/cards.css';
import './table.css';

/** The view of any patience game. */
export function cardTable(
  design: TableDesign,
  host: HTMLElement,
  port: Port<Input, Scene>,
  room: Room,
): Cleanup {
  return watchScenes(port, (first, ended) => layTable(design, host, first, port, room, ended));
}

/** Builds the felt, its controls and its part of the toolbar. Returns what shows each scene on them. */
function layTable(
  design: TableDesign,
  host: HTMLElement,
  first: Scene,
  port: Port<Input, Scene>,
  room: Room,
  ended: AbortSignal,
): (scene: Scene) => void {
  const table = addElement(host, 'div', { class: 'card-table' });
  const felt = new Felt(table, design.patience, first, appearanceOf(room.looks), ended);
  const foot = addElement(table, 'div', {});
  const messages = new Messages();
  const controller = new Controller(felt, port, room, messages, design.refusals ?? {});
  const watching = port.seats.length === 0;
  const coach =
    port.help && !watching ? new Coach(felt, port, room, messages, new CoachClient(port.help)) : undefined;
  // Before the controls hear it, so that the coach's next move cannot take a card out of the player's hand.
  for (const touch of ['pointerdown', 'keydown'])
    felt.element.addEventListener(touch, () => coach?.interrupt(), { signal: ended });
  // A remark's buttons go with it, and the keys must not.
  const stopRefocusing = messages.remark.subscribe(
    () => foot.contains(document.activeElement) && felt.pointAt(felt.cursor, true),
  );
  watchPointer(felt, controller, ended);
  // Once the game is over, Escape is the end screen's.
  onEscape(table, () => felt.scene.status === 'playing' && coach?.dismiss(), ended);
  watchKeys(felt, controller, () => room.shortcuts() && coach?.hint(), ended);

  const scene = signal(first);
  const earlier = signal<readonly PastPlay[]>([]);
  const score = computed(() => design.score?.(scene.value, earlier.value, (name) => room.option(name)));
  render(h(Readouts, { scene, score }), room.status);
  render(
    h(Foot, { scene, design, messages, finish: watching ? undefined : () => controller.finish() }),
    foot,
  );
  if (!watching) render(h(Tools, { scene, coach, design, looks: room.looks }), room.tools);

  function followOptions(): void {
    table.classList.toggle('four-colour', room.option('fourColour'));
    felt.dress(appearanceOf(room.looks));
    coach?.lookAhead();
    if (design.score) void room.earlier().then((plays) => (earlier.value = [...plays]));
  }
  const stopFollowing = room.onOptions(followOptions);
  followOptions();

  function sound(cues: readonly Cue[]): void {
    for (const [delay, effect] of cues) setTimeout(() => ended.aborted || room.sound(effect), delay);
  }
  if (first.inputs === 0) sound(DEALING);

  /** A race has no coach, but a racer too is told of a dead end. */
  function notice(shown: Scene): void {
    if (coach) coach.notice(shown);
    else if (!watching && isDead(design.patience, shown)) messages.say({ text: STUCK });
    else messages.hush();
  }
  notice(first);

  ended.addEventListener('abort', () => {
    stopFollowing();
    stopRefocusing();
    coach?.leave();
    for (const root of [room.status, room.tools, foot]) render(null, root);
    table.remove();
  });

  let streak = 0;
  return (next) => {
    const { inputs, score: points } = scene.peek();
    scene.value = next;
    // The clock of a timed game changes only the score.
    if (next.inputs === inputs) return;
    // Anything but the very next input is an undo or a jump in a replay.
    const moved = next.inputs === inputs + 1;
    felt.show(next, moved ? 'move' : 'jump');
    notice(next);
    const isOnePile = next.terms.ruleFile?.foundations.kind === 'one-pile';
    streak = moved && isOnePile && next.steps[0]?.kind === 'move' ? streak + 1 : 0;
    if (moved) sound(cuesOf(next.steps, streak));
    if (moved && next.score > points && score.peek() !== undefined) felt.showPoints(next.score - points);
    if (!watching)
      room.announce(moved ? moveReport(next) : t('back at move {number}', { number: next.moves }));
  };
}

import { computed, effect, untracked } from '@preact/signals';
import { type ComponentChild, h, render } from 'preact';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Input, Scene } from '../../rules/scene.ts';
import { Counters } from '../paint/counters.ts';
import { paintTableau } from '../paint/board-picture.ts';
import type { Painting } from '../../../../maps/ui/table/layer.ts';
import { MapTable } from '../../../../maps/ui/table/map-table.ts';
import { isTutorial } from '../words.ts';
import { Dialogs, Lessons, OverMap, Tools, TurnCount } from './chrome.tsx';
import { Command } from './turn/controller.ts';
import { watchControls } from './controls.ts';
import { sceneAfter } from './reports/playback.ts';
import { marksOf } from './marks.ts';
import { onOtherTab } from './turn/notes.ts';
import { Panel } from './panel/panel.tsx';
import { tableauOf } from './pictures.ts';
import { Seating } from './turn/local-seats.ts';
import { Staff } from './turn/turn-flow.ts';
import { stillsOf } from './playback-frames.ts';
import { Tutor } from './tutor.ts';
import './play.css';

const LABEL = 'Map. Arrow keys move the cursor, Enter picks a unit or a hex, and ] takes the next unit';

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  const ended = new AbortController();
  let isLaid = false;
  // This watch only waits for a first scene. From then on the seating decides whose is shown.
  const unwatch = port.watch(port.seats.length === 1 ? port.seats[0]! : null, (first) => {
    if (isLaid) return;
    isLaid = true;
    layTable(host, new Seating(port, first, ended.signal), room, ended.signal);
  });
  return () => {
    unwatch();
    ended.abort();
  };
}

function layTable(host: HTMLElement, seating: Seating, room: Room, ended: AbortSignal): void {
  const root = addElement(host, 'div', { class: 'wargame' });
  const field = addElement(root, 'div', { class: 'war-field' });
  const map = addElement(field, 'div', { class: 'war-map' });
  const command = new Command(seating, room);
  const table = new MapTable(map, command.chart.sheet, LABEL, ended);
  const staff = new Staff(seating, command, table, room);
  const tutor = new Tutor(staff);
  addLayers(staff, tutor);
  watchControls(staff, ended);

  function readOptions(): void {
    table.showNumbers(room.option('numbers'));
    tutor.on.value = room.option('lessons') && isTutorial(seating.scene.peek());
  }
  readOptions();
  const stops = [
    room.onOptions(readOptions),
    seating.scene.subscribe((scene) => untracked(() => staff.follow(scene))),
    staff.projector.beat.subscribe((beat) => beat && untracked(() => staff.accompany(beat))),
    effect(() => void (field.inert = seating.curtain.value !== undefined || seating.undecided.value)),
  ];
  onOtherTab(seating.scene.peek().game, () => command.dispatches.catchUp(), ended);

  const parts: [ComponentChild, HTMLElement][] = [
    [h(OverMap, { staff }), addElement(map, 'div', {})],
    [[h(Lessons, { tutor }), h(Panel, { staff })], addElement(field, 'div', { class: 'war-side' })],
    [h(Dialogs, { staff }), addElement(root, 'div', {})],
    [h(TurnCount, { staff }), room.status],
    [h(Tools, { staff }), room.tools],
  ];
  for (const [part, place] of parts) render(part, place);
  ended.addEventListener('abort', () => {
    for (const stop of stops) stop();
    staff.reading.close();
    for (const [, place] of parts) render(null, place);
    root.remove();
  });
}

function addLayers({ command, table, projector, reading }: Staff, tutor: Tutor): void {
  const { chart, scene: first } = command;
  const props = { chart, sides: first.sides, counters: new Counters(first) };
  const standing = computed((): Painting => {
    const [orders, reports] = [command.dispatches.orders.value, reading.reports.value];
    const tableau = tableauOf(sceneAfter(command.scene, reports.at(-1)), orders, reports);
    return (pen, sight) => paintTableau(pen, sight, props, tableau);
  });
  const stills = computed(() => projector.beat.value && stillsOf(props, command.scene, projector.beat.value));
  const marks = marksOf(
    command,
    computed(() => tutor.lesson.value?.hex),
  );
  table.addLayer(marks.under);
  table.addLayer(computed(() => stills.value?.(projector.share.value) ?? standing.value));
  table.addLayer(computed(() => (projector.beat.value ? undefined : marks.over.value)));
}

import { computed, effect, untracked } from '@preact/signals';
import { h } from 'preact';
import { t } from '../../../../core/language.ts';
import { onEnd, renderUntil } from '../../../../ui/cleanup.ts';
import { keepFocus } from '../../../../ui/keep-focus.ts';
import type { Cleanup, Port, Room } from '../../../../ui/contract.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Input, Scene } from '../../rules/scene.ts';
import { Counters } from '../paint/counters.ts';
import { paintPicture } from '../paint/board-picture.ts';
import type { Painting } from '../../../../maps/ui/table/layer.ts';
import { MapTable } from '../../../../maps/ui/table/map-table.ts';
import { isTutorial } from '../words.ts';
import { Dialogs } from './dialogs.tsx';
import { Lessons, OverMap, Tools, TurnCount } from './chrome.tsx';
import { Controller } from './turn/controller.ts';
import { watchControls } from './controls.ts';
import { sceneAfter } from './reports/playback.ts';
import { marksOf, rehearseReach } from './marks.ts';
import { onOtherTab } from './turn/notes.ts';
import { Panel } from './panel/panel.tsx';
import { pictureOf } from './pictures.ts';
import { LocalSeats } from './turn/local-seats.ts';
import { TurnFlow } from './turn/turn-flow.ts';
import { framesOf } from './playback-frames.ts';
import { actorsMarked, choiceMarked, exitsOf, overlayOf } from './washes.ts';
import { Tutor } from './tutor.ts';
import '../wargame.css';
import './play.css';
import './chrome.css';
import './panel/panel.css';
import './panel/cards.css';
import './panel/odds.css';
import './panel/report.css';

const LABEL = t('Map. Arrow keys move the cursor, Enter picks a unit or a hex, and ] takes the next unit');

/** After a phase or its playback, by when the camera has come to rest. */
const LULL_MS = 500;

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  const ended = new AbortController();
  let isLaid = false;
  // This watch only waits for a first scene. From then on `LocalSeats` decides whose is shown.
  const unwatch = port.watch(port.seats.length === 1 ? port.seats[0]! : null, (first) => {
    if (isLaid) return;
    isLaid = true;
    layTable(host, new LocalSeats(port, first, ended.signal), room, ended.signal);
  });
  return () => {
    unwatch();
    ended.abort();
  };
}

function layTable(host: HTMLElement, localSeats: LocalSeats, room: Room, ended: AbortSignal): void {
  const root = addElement(host, 'div', { class: 'wargame' });
  const field = addElement(root, 'div', { class: 'war-field' });
  const map = addElement(field, 'div', { class: 'map-table' });
  const controller = new Controller(localSeats, room);
  const table = new MapTable(map, controller.lookup.sheet, LABEL, ended);
  const flow = new TurnFlow(localSeats, controller, table, room);
  const tutor = new Tutor(flow);
  addLayers(flow, tutor);
  watchControls(flow, ended);

  function readOptions(): void {
    table.showNumbers(room.option('numbers'));
    tutor.on.value = room.option('lessons') && isTutorial(localSeats.scene.peek());
  }
  readOptions();
  onEnd(
    ended,
    room.onOptions(readOptions),
    localSeats.scene.subscribe((scene) => untracked(() => flow.follow(scene))),
    flow.playback.beat.subscribe((beat) => beat && untracked(() => flow.accompany(beat))),
    effect(() => {
      if (flow.playback.beat.value || !controller.draft.open.value) return undefined;
      const timer = setTimeout(() => rehearseReach(controller, table.viewport.camera.scale), LULL_MS);
      return () => clearTimeout(timer);
    }),
    effect(() => void (field.inert = localSeats.curtain.value !== undefined || localSeats.undecided.value)),
    () => flow.openReports.close(),
  );
  for (const part of [root, room.tools])
    onEnd(
      ended,
      keepFocus(part, () => table.focus()),
    );
  onOtherTab(localSeats.scene.peek().game, () => controller.draft.catchUp(), ended);
  renderUntil(ended, h(OverMap, { flow }), addElement(map, 'div', {}));
  renderUntil(
    ended,
    [h(Lessons, { tutor }), h(Panel, { flow })],
    addElement(field, 'div', { class: 'war-side reads' }),
  );
  renderUntil(ended, h(Dialogs, { flow }), addElement(root, 'div', {}));
  renderUntil(ended, h(TurnCount, { flow }), room.status);
  renderUntil(ended, h(Tools, { flow }), room.tools);
  onEnd(ended, () => root.remove());
}

function addLayers({ controller, table, playback, openReports }: TurnFlow, tutor: Tutor): void {
  const { lookup, scene: first } = controller;
  const props = { lookup, sides: first.sides, counters: new Counters(first) };
  const exits = exitsOf(first);
  const overlay = computed(() => overlayOf(controller.scene, controller.overlay.value));
  const standing = computed((): Painting => {
    const [orders, reports] = [controller.draft.orders.value, openReports.reports.value];
    const board = controller.board.value;
    // The marks of earlier phases would crowd a choice.
    const traced = board.choice ? reports.slice(-1) : reports;
    const pieces = pictureOf(sceneAfter(board, reports.at(-1)), orders, traced);
    const marked = [
      ...overlay.value,
      ...exits,
      ...(controller.draft.open.value ? [actorsMarked(board)] : []),
      choiceMarked(controller.scene, controller.choosing.options.value),
    ];
    const picture = {
      ...pieces,
      washes: marked.flatMap(({ washes }) => washes),
      tags: [...(pieces.tags ?? []), ...marked.flatMap(({ tags }) => tags)],
    };
    return (pen, sight) => paintPicture(pen, sight, props, picture);
  });
  const frames = computed(
    () => playback.beat.value && framesOf(props, controller.scene, playback.beat.value),
  );
  const marks = marksOf(
    controller,
    computed(() => tutor.lesson.value?.hex),
  );
  table.addLayer(marks.under);
  table.addLayer(computed(() => frames.value?.(playback.share.value) ?? standing.value));
  table.addLayer(computed(() => (playback.beat.value ? undefined : marks.over.value)));
}

import { t } from '../../../../core/language.ts';
import type { Hex, Point } from '../../../../kits/hex/index.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { watchEditing } from '../../../../ui/viewport/editing.ts';
import type { Unit } from '../../rules/scene.ts';
import { watchKeys } from '../../../../maps/ui/table/keys.ts';
import { watchPointer } from '../../../../maps/ui/table/map-table.ts';
import { latestReports } from './reports/phase-reports.ts';
import type { TurnFlow } from './turn/turn-flow.ts';

export function watchControls(flow: TurnFlow, ended: AbortSignal): void {
  watchTools(flow, ended);
  watchCommandKeys(flow, ended);
}

/** A press during a playback only skips it. */
function press({ controller, playback }: TurnFlow, hex: HexId | undefined, adds: boolean): void {
  if (hex && controller.choosing.isStray(hex)) return;
  if (playback.beat.peek()) playback.stop();
  else if (hex) controller.pick(hex, adds);
  else controller.drop();
}

function watchTools(flow: TurnFlow, ended: AbortSignal): void {
  const { controller, table, playback } = flow;
  const { element } = table.viewport;
  const idAt = (at: Point): HexId | undefined => {
    const hex = table.hexAt(at);
    return hex && controller.lookup.idOf(hex);
  };
  const unitsAt = (at: Point): Unit[] => {
    const hex = idAt(at);
    return hex && !playback.beat.peek() ? controller.commandedAt(hex) : [];
  };
  let byFinger = false;
  element.addEventListener('pointerdown', ({ pointerType }) => (byFinger = pointerType === 'touch'), {
    signal: ended,
  });
  const point = watchPointer(table, controller.pointer, ended);

  watchEditing(
    table.viewport,
    {
      tap: ({ at, adds }) => press(flow, idAt(at), adds),
      canErase: ({ at }) =>
        unitsAt(at).some(({ id }) => controller.draft.orders.peek().some(({ unit }) => unit === id)),
      erase({ at }) {
        const units = unitsAt(at);
        if (units.length > 0) controller.hold(units);
        else controller.drop();
      },
      // A finger that pans a crowded map often starts on a counter, so it draws only from the selected one.
      beginStroke({ at }) {
        if (!unitsAt(at).some(({ id }) => !byFinger || controller.selected.peek().includes(id))) return false;
        controller.beginDrawing(idAt(at)!);
        return true;
      },
      reach(at) {
        const hex = idAt(at);
        if (point(at) && hex) controller.drawTo(hex);
      },
      finish: () => controller.finishDrawing(),
      cancel: () => (controller.drawn.value = undefined),
    },
    ended,
  );
}

function watchCommandKeys(flow: TurnFlow, ended: AbortSignal): void {
  const { controller, table, playback, room } = flow;
  const { lookup } = controller;
  const pick = (hex: Hex, adds: boolean): void => press(flow, lookup.idOf(hex), adds);
  const hold = (hex: Hex): void => {
    const plan = controller.plan.peek();
    const units = plan
      ? [plan, ...plan.party].map(({ unit }) => unit)
      : controller.commandedAt(lookup.idOf(hex));
    if (units.length > 0) controller.hold(units);
  };
  const attack = (hex: Hex): void =>
    controller.activity === 'fight' && !controller.plan.peek()
      ? controller.attackWithAll(lookup.idOf(hex))
      : controller.aimAt('attack', lookup.idOf(hex));
  const choose = (key: string): void => {
    const { choosing } = controller;
    const option = choosing.choice.peek()?.options[Number(key) - 1];
    if (choosing.isStray(key) || !option) return;
    if (playback.beat.peek()) playback.stop();
    else void choosing.answer(option);
  };
  const undo = (): void => {
    room.announce(
      controller.draft.canUndo.peek() ? t('Order taken back.') : t('There is no order to take back.'),
    );
    controller.draft.undo();
  };
  let sought = -1;
  const seek = (): void => {
    const { units, objectives, seat } = controller.scene;
    const places = [...units.filter(({ side }) => side !== seat), ...objectives];
    const place = places[(sought = (sought + 1) % (places.length || 1))];
    if (!place) return;
    flow.goTo(place.hex);
    room.announce(controller.describe(place.hex));
  };
  watchKeys(
    table,
    {
      cursor: controller.pointer,
      moved: (hex) => room.announce(controller.describe(lookup.idOf(hex))),
      actions: {
        ' ': pick,
        ENTER: pick,
        ']': () => flow.takeUp(controller.neighbour(1)),
        '[': () => flow.takeUp(controller.neighbour(-1)),
        E: seek,
        M: (hex) => controller.aimAt('march', lookup.idOf(hex)),
        A: attack,
        X: () => controller.leaveMap(),
        S: () => controller.toggleOverlay('supply'),
        C: () => controller.toggleOverlay('command'),
        ...Object.fromEntries('123456789'.split('').map((key) => [key, () => choose(key)])),
        DELETE: hold,
        BACKSPACE: hold,
        U: undo,
        'Ctrl+Z': undo,
        H: () => void flow.suggest(),
        W: () => void flow.openReports.watch(latestReports(controller.scene)),
        'Ctrl+ENTER': () => void flow.proceed(),
        ESCAPE: () => (playback.beat.peek() ? playback.stop() : controller.drop()),
      },
    },
    ended,
  );
}

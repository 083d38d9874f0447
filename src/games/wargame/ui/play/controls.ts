import type { Hex, Point } from '../../../../kits/hex/index.ts';
import { watchEditing } from '../../../../ui/viewport/editing.ts';
import type { HexId } from '../../rules/scenario.ts';
import type { Unit } from '../../rules/scene.ts';
import { watchKeys } from '../../../../maps/ui/table/keys.ts';
import { watchPointer } from '../../../../maps/ui/table/map-table.ts';
import { latestReports } from './reports/playback.ts';
import type { Staff } from './turn/turn-flow.ts';

export function watchControls(staff: Staff, ended: AbortSignal): void {
  watchHand(staff, ended);
  watchCommandKeys(staff, ended);
}

function watchHand({ command, table, projector }: Staff, ended: AbortSignal): void {
  const { element } = table.viewport;
  const idAt = (at: Point): HexId | undefined => {
    const hex = table.hexAt(at);
    return hex && command.chart.idOf(hex);
  };
  const unitAt = (at: Point): Unit | undefined => {
    const hex = idAt(at);
    return hex && !projector.beat.peek() ? command.commandedAt(hex) : undefined;
  };
  let byFinger = false;
  element.addEventListener('pointerdown', ({ pointerType }) => (byFinger = pointerType === 'touch'), {
    signal: ended,
  });
  const point = watchPointer(table, command.pointer, ended);

  watchEditing(
    table.viewport,
    {
      tap({ at, adds }) {
        const hex = idAt(at);
        if (projector.beat.peek()) projector.stop();
        else if (hex) command.pick(hex, adds);
        else command.drop();
      },
      canErase: ({ at }) => command.dispatches.orders.peek().some(({ unit }) => unit === unitAt(at)?.id),
      erase({ at }) {
        const unit = unitAt(at);
        if (unit) command.hold(unit);
        else command.drop();
      },
      // A finger that pans a crowded map often starts on a counter, so it draws only from the selected one.
      beginStroke({ at }) {
        const unit = unitAt(at);
        if (!unit || (byFinger && unit.id !== command.selected.peek())) return false;
        command.beginDrawing(unit, idAt(at)!);
        return true;
      },
      reach(at) {
        const hex = idAt(at);
        if (point(at) && hex) command.drawTo(hex);
      },
      finish: () => command.finishDrawing(),
      cancel: () => (command.drawn.value = undefined),
    },
    ended,
  );
}

function watchCommandKeys(staff: Staff, ended: AbortSignal): void {
  const { command, table, projector, room } = staff;
  const { chart } = command;
  const pick = (hex: Hex, adds: boolean): void =>
    projector.beat.peek() ? projector.stop() : command.pick(chart.idOf(hex), adds);
  const hold = (hex: Hex): void => {
    const unit = command.plan.peek()?.unit ?? command.commandedAt(chart.idOf(hex));
    if (unit) command.hold(unit);
  };
  const undo = (): void => {
    room.announce(
      command.dispatches.canUndo.peek() ? 'Order taken back.' : 'There is no order to take back.',
    );
    command.dispatches.undo();
  };
  let sought = -1;
  const seek = (): void => {
    const { units, objectives, seat } = command.scene;
    const places = [...units.filter(({ side }) => side !== seat), ...objectives];
    const place = places[(sought = (sought + 1) % (places.length || 1))];
    if (!place) return;
    staff.goTo(place.hex);
    room.announce(command.describe(place.hex));
  };
  watchKeys(
    table,
    {
      cursor: command.pointer,
      moved: (hex) => room.announce(command.describe(chart.idOf(hex))),
      actions: {
        ' ': pick,
        ENTER: pick,
        ']': () => staff.takeUp(command.neighbour(1)),
        '[': () => staff.takeUp(command.neighbour(-1)),
        E: seek,
        M: (hex) => command.aimAt('march', chart.idOf(hex)),
        A: (hex) => command.aimAt('attack', chart.idOf(hex)),
        DELETE: hold,
        BACKSPACE: hold,
        U: undo,
        'Ctrl+Z': undo,
        H: () => void staff.suggest(),
        W: () => void staff.reading.watch(latestReports(command.scene)),
        'Ctrl+ENTER': () => void staff.proceed(),
        ESCAPE: () => (projector.beat.peek() ? projector.stop() : command.drop()),
      },
    },
    ended,
  );
}

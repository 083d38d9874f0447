import { computed, effect, signal } from '@preact/signals';
import type { Seat } from '../../../../core/contract.ts';
import type { Json } from '../../../../core/json.ts';
import type { Signal } from '../../rules/input.ts';
import { parseSignal } from '../../rules/parse/index.ts';
import type { Controller } from './controller.ts';
import { POINTED } from './sounds.ts';

/** A hand that stays still says so again this often, and one that has said nothing for longer has gone. */
const [REPEAT_MS, LAPSE_MS] = [2000, 5000];

/** What each seat's hand is doing: this player's, which the others are told, and theirs. */
export class Presence {
  readonly others = signal<ReadonlyMap<Seat, Signal>>(new Map());
  readonly own;
  readonly #lapses = new Map<Seat, ReturnType<typeof setTimeout>>();

  constructor(controller: Controller, ended: AbortSignal) {
    this.own = computed((): Signal => {
      const pointer = controller.pointer.value;
      const ruler = controller.ruler.value;
      const drag = controller.drag.value;
      return { ...(pointer && { pointer }), ...(ruler && { ruler }), ...(drag && { drag }) };
    });
    const { signals, seats } = controller.seats.port;
    if (!signals) return;

    const unwatch = signals.watch((seat, raw) => {
      const heard = parseSignal(raw);
      if (heard.pointer && !this.others.peek().get(seat)?.pointer) controller.room.sound(POINTED);
      this.#hear(seat, heard);
    });
    let wasBusy = false;
    const stop = effect(() => {
      const said: Json = this.own.value;
      const isBusy = Object.keys(said).length > 0 && seats.length > 0;
      if (isBusy || wasBusy) signals.send(said);
      wasBusy = isBusy;
      const repeating = isBusy ? setInterval(() => signals.send(said), REPEAT_MS) : undefined;
      return () => clearInterval(repeating);
    });
    ended.addEventListener('abort', () => {
      unwatch();
      stop();
      for (const lapse of this.#lapses.values()) clearTimeout(lapse);
    });
  }

  /** A seat's move has ended its drag, though its word of that may still be on the way. Returns what it was dragging. */
  moved(seat: Seat): readonly number[] {
    const { drag, ...rest } = this.others.peek().get(seat) ?? {};
    if (drag) this.#hear(seat, rest);
    return drag?.pieces ?? [];
  }

  #hear(seat: Seat, heard: Signal): void {
    const others = new Map(this.others.peek());
    clearTimeout(this.#lapses.get(seat));
    if (Object.keys(heard).length === 0) others.delete(seat);
    else {
      others.set(seat, heard);
      this.#lapses.set(
        seat,
        setTimeout(() => this.#hear(seat, {}), LAPSE_MS),
      );
    }
    this.others.value = others;
  }
}

import { computed, signal } from '@preact/signals';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { unitOf } from '../../../planning/places.ts';
import type { Option } from '../../../rules/scene.ts';
import type { LocalSeats } from './local-seats.ts';

/** As for the page's buttons. */
const SECOND_PRESS_MS = 500;

/** A person's answers to the choices that a battle waits for. */
export class Choosing {
  /** The choice that is due from the side on the screen. */
  readonly choice = computed(() => {
    const { choice, seat } = this.#localSeats.scene.value;
    return choice?.side === seat && this.#localSeats.inCommand.value ? choice : undefined;
  });
  /** The options that are left after a press on a hex that several share. */
  readonly options = computed((): readonly Option[] => {
    const [narrowed, all] = [this.#narrowed.value, this.choice.value?.options ?? []];
    return narrowed?.phase === this.#localSeats.scene.value.phase ? narrowed.options : all;
  });
  readonly #narrowed = signal<{ phase: number; options: readonly Option[] } | undefined>(undefined);
  readonly #localSeats: LocalSeats;
  readonly #refused: (code: string) => void;
  /** The choice whose answer is on its way. */
  #answered: number | undefined;
  #last: { readonly what: string; readonly at: number; readonly answers: boolean } | undefined;

  constructor(localSeats: LocalSeats, refused: (code: string) => void) {
    this.#localSeats = localSeats;
    this.#refused = refused;
  }

  /**
   * Is told of each press of a hex or a key. The second half of a double press must not answer a choice that the first
   * has brought up, nor pick a unit after the first has answered the last.
   */
  isStray(what: string): boolean {
    const [last, at] = [this.#last, performance.now()];
    const isSecond = last?.what === what && at - last.at < SECOND_PRESS_MS;
    const answers = this.choice.peek() !== undefined || (isSecond && last.answers);
    this.#last = { what, at, answers };
    return isSecond && answers;
  }

  /** Answers, if only one option has the hex or its unit. Returns how many have. */
  pick(hex: HexId): number {
    const scene = this.#localSeats.scene.peek();
    const isThere = (option: Option): boolean =>
      option.hex === hex || (option.unit !== undefined && unitOf(scene, option.unit)?.hex === hex);
    const left = this.options.peek().filter(isThere);
    const options = left.length > 0 ? left : this.choice.peek()!.options.filter(isThere);
    // A press on a unit that must retreat says nothing of where to.
    const isNews = this.choice.peek()!.about !== 'retreat' || options.some((option) => option.hex === hex);
    if (options.length === 1 && isNews) void this.answer(options[0]!);
    else this.#narrowed.value = options.length > 0 ? { phase: scene.phase, options } : undefined;
    return options.length;
  }

  widen(): void {
    this.#narrowed.value = undefined;
  }

  async answer(option: Option): Promise<void> {
    const { port, scene } = this.#localSeats;
    const { game, phase, seat } = scene.peek();
    if (!this.choice.peek() || this.#answered === phase) return;
    this.#answered = phase;
    const refusal = await port.send(seat!, { type: 'answer', game, phase, ...option });
    if (refusal === undefined) return this.#localSeats.rouse();
    this.#answered = undefined;
    this.#refused(refusal);
  }
}

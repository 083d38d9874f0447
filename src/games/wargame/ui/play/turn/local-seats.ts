import { batch, computed, signal } from '@preact/signals';
import { messageOf } from '../../../../../core/bad-input.ts';
import type { Seat } from '../../../../../core/contract.ts';
import type { Cleanup, Port } from '../../../../../ui/contract.ts';
import { submission } from '../../../planning/index.ts';
import type { Input, Scene } from '../../../rules/scene.ts';
import { type NoteStore, noteStoreOf } from './notes.ts';

/** Who plays which of this device's sides, and whose scene is on the screen. */
export class LocalSeats {
  readonly port: Port<Input, Scene>;
  readonly scene;
  readonly noteStore: NoteStore;
  readonly computer = signal<readonly Seat[]>([]);
  /** The saved play does not say who plays. Until someone does, nothing moves and the scene is a spectator's. */
  readonly undecided = signal(false);
  /** The person to whom the device is being passed. Meanwhile the scene is a spectator's. */
  readonly curtain = signal<Seat | undefined>(undefined);
  readonly trouble = signal<string | undefined>(undefined);
  readonly people = computed(() => this.port.seats.filter((seat) => !this.computer.value.includes(seat)));
  /** Someone else at this device whose orders are due, once those of the side on the screen are not. */
  readonly next = computed(() => {
    const { seat, standings } = this.scene.value;
    const isDue = (each: Seat | null): boolean => each !== null && standings[each]!.awaited;
    return isDue(seat) ? undefined : this.people.value.find(isDue);
  });
  /** Whether this device plays the side on the screen. Whoever gives up a match still sees theirs. */
  readonly inCommand = computed(() => this.port.seats.includes(this.scene.value.seat ?? -1));
  readonly ended: AbortSignal;
  #unwatch: Cleanup | undefined;
  #thinking = false;
  /** The computer lets a person move first if one can, so that a game that was only looked at is not saved. */
  #roused: boolean;

  constructor(port: Port<Input, Scene>, first: Scene, ended: AbortSignal) {
    this.port = port;
    this.ended = ended;
    this.scene = signal(first);
    this.#roused = first.phase > 1 || first.standings.some(({ ready }) => ready);
    this.noteStore = noteStoreOf(port, first);
    if (port.notes) {
      const { computer } = this.noteStore.read();
      this.computer.value = computer ?? [];
      this.undecided.value = !computer && !first.ending;
    }
    this.#seatSomeone();
    ended.addEventListener('abort', () => this.#unwatch?.());
  }

  async setComputer(computer: readonly Seat[]): Promise<void> {
    const relieved = this.computer.peek().filter((seat) => !computer.includes(seat));
    this.noteStore.write({ computer });
    // Whoever takes over from the computer gives this turn's orders afresh. Until then it must not finish the turn.
    this.computer.value = [];
    for (const seat of relieved) {
      let input: Input | undefined;
      this.port.watch(
        seat,
        (scene) => (input = scene.standings[seat]!.ready ? submission(scene, [], false) : undefined),
      )();
      if (input) await this.port.send(seat, input);
    }
    batch(() => {
      this.computer.value = computer;
      this.undecided.value = false;
      this.#seatSomeone();
    });
  }

  passTo(seat: Seat): void {
    batch(() => {
      this.curtain.value = seat;
      this.#watch(null);
    });
  }

  openCurtain(): void {
    batch(() => {
      this.#watch(this.curtain.peek() ?? null);
      this.curtain.value = undefined;
    });
  }

  rouse(): void {
    this.#roused = true;
    // A new play's sides are noted with its first move.
    if (this.port.notes) this.noteStore.write({});
    void this.#think();
  }

  #seatSomeone(): void {
    if (this.undecided.peek()) return this.#watch(null);
    const [people, { standings, ending }] = [this.people.peek(), this.scene.peek()];
    const seat = people.find((each) => standings[each]!.awaited) ?? people[0] ?? null;
    if (seat !== null && people.length > 1 && !ending) return this.passTo(seat);
    this.curtain.value = undefined;
    this.#watch(seat);
  }

  #watch(seat: Seat | null): void {
    this.#unwatch?.();
    this.#unwatch = this.port.watch(seat, (scene) => {
      // These never change, but each scene from a server may bring new copies, and much is worked out once for each.
      const { map, rules, sides } = this.scene.peek();
      this.scene.value = { ...scene, map, rules, sides };
      queueMicrotask(() => void this.#think());
    });
  }

  #dueComputer(): Seat | undefined {
    const { standings } = this.scene.peek();
    return this.computer.peek().find((seat) => standings[seat]?.awaited);
  }

  async #think(): Promise<void> {
    const { standings } = this.scene.peek();
    if (this.#thinking || (!this.#roused && this.people.peek().some((seat) => standings[seat]!.awaited)))
      return;
    if (this.#dueComputer() === undefined) return;
    this.noteStore.write({});
    this.#thinking = true;
    this.trouble.value = undefined;
    try {
      for (let seat = this.#dueComputer(); seat !== undefined; seat = this.#dueComputer()) {
        const input = await this.port.help!.choose(seat, this.ended);
        this.ended.throwIfAborted();
        if (this.#dueComputer() !== seat) continue;
        const refusal = await this.port.send(seat, input ?? { type: 'timeout' });
        // Asking again waits for the pause to end.
        if (refusal !== undefined && refusal !== 'paused') throw new Error(refusal);
      }
    } catch (error) {
      if (!this.ended.aborted)
        this.trouble.value = `The computer could not give its orders: ${messageOf(error)}`;
    }
    this.#thinking = false;
  }
}

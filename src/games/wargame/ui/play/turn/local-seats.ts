import { batch, computed, signal } from '@preact/signals';
import { messageOf } from '../../../../../core/bad-input.ts';
import type { Seat } from '../../../../../core/contract.ts';
import { t } from '../../../../../core/language.ts';
import type { Cleanup, Port } from '../../../../../ui/contract.ts';
import { submission } from '../../../planning/index.ts';
import { isIdle } from '../../../rules/referee/idleness.ts';
import { hasChoices, phaseOf } from '../../../rules/phases.ts';
import type { Input, Scene, StandingOrders } from '../../../rules/scene.ts';
import { isPhased } from '../phase-words.ts';
import { type NoteStore, noteStoreOf, type Strengths } from './notes.ts';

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
  /** The computer lets a person move first if one can, so that a game that was only looked at is not saved. */
  readonly roused = signal(false);
  /** A scenario's first phase is the computer's. It waits, or nobody could choose to play that side. */
  readonly unbegun = computed(() => {
    const { rules, standings, ending } = this.scene.value;
    const isDue = (seat: Seat): boolean => standings[seat]!.awaited;
    const isWaiting = !this.roused.value && !ending && rules.phases !== undefined;
    return isWaiting && this.computer.value.some(isDue) && !this.people.value.some(isDue);
  });
  readonly ended: AbortSignal;
  #unwatch: Cleanup | undefined;
  #thinking = false;
  /** By seat, the phase that has been passed for it. */
  readonly #passed = new Map<Seat, number>();

  constructor(port: Port<Input, Scene>, first: Scene, ended: AbortSignal) {
    this.port = port;
    this.ended = ended;
    this.scene = signal(first);
    this.roused.value = first.phase > 1 || first.standings.some(({ ready }) => ready);
    this.noteStore = noteStoreOf(port, first);
    if (port.notes) {
      const { computer } = this.noteStore.read();
      this.computer.value = computer ?? [];
      this.undecided.value = !computer && !first.ending;
    }
    this.#seatSomeone();
    ended.addEventListener('abort', () => this.#unwatch?.());
  }

  async setComputer(computer: readonly Seat[], strengths: Strengths = {}): Promise<void> {
    const relieved = this.computer.peek().filter((seat) => !computer.includes(seat));
    const { briefed, strengths: before } = this.noteStore.read();
    this.noteStore.write({
      computer,
      ...((before ?? Object.keys(strengths).length > 0) && { strengths }),
      ...(briefed && { briefed: briefed.filter((seat) => !computer.includes(seat)) }),
    });
    // Whoever takes over from the computer gives this turn's orders afresh. Until then it must not finish the turn.
    this.computer.value = [];
    for (const seat of relieved) {
      const scene = this.#sceneOf(seat);
      if (scene.standings[seat]!.ready && !scene.choice)
        await this.port.send(seat, submission(scene, [], false));
    }
    batch(() => {
      this.computer.value = computer;
      this.undecided.value = false;
      this.#seatSomeone();
    });
    if (this.unbegun.peek()) this.rouse();
    else if (this.roused.peek()) this.askPeople();
  }

  /** Resolves to the reason if they are refused. */
  async setStanding(seat: Seat, standing: StandingOrders): Promise<string | undefined> {
    const note = (seats: readonly Seat[]): void => {
      const others = (this.noteStore.read().briefed ?? []).filter((each) => each !== seat);
      if (this.port.notes) this.noteStore.write({ briefed: [...others, ...seats] });
    };
    const wasBriefed = this.noteStore.read().briefed?.includes(seat);
    note([seat]);
    const refusal = await this.port.send(seat, { type: 'standing', ...standing });
    if (refusal !== undefined && !wasBriefed) note([]);
    return refusal;
  }

  /** At one device nobody is kept waiting, so people make their own choices in battle until they say otherwise. */
  askPeople(): void {
    const { rules, ending, standings } = this.scene.peek();
    if (!this.port.notes || !hasChoices(rules) || ending || this.undecided.peek()) return;
    for (const seat of this.people.peek()) {
      if (standings[seat]!.out || this.noteStore.read().briefed?.includes(seat)) continue;
      void this.setStanding(seat, { ...this.#sceneOf(seat).standing!, ask: true });
    }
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
    this.roused.value = true;
    // A new play's sides are noted with its first move.
    if (this.port.notes) this.noteStore.write({});
    this.askPeople();
    this.#goOn();
  }

  #seatSomeone(): void {
    if (this.undecided.peek()) return this.#watch(null);
    const [people, { standings, ending }] = [this.people.peek(), this.scene.peek()];
    const seat = people.find((each) => standings[each]!.awaited) ?? people[0] ?? null;
    if (seat !== null && people.length > 1 && !ending && hasSecrets(this.scene.peek()))
      return this.passTo(seat);
    this.curtain.value = undefined;
    this.#watch(seat);
  }

  #watch(seat: Seat | null): void {
    this.#unwatch?.();
    this.#unwatch = this.port.watch(seat, (scene) => {
      // These never change, but each scene from a server may bring new copies, and much is worked out once for each.
      const { map, rules, sides } = this.scene.peek();
      this.scene.value = { ...scene, map, rules, sides };
      queueMicrotask(() => this.#goOn());
    });
  }

  /** Only the sides of a play on this device can be looked at in turn. */
  #sceneOf(seat: Seat): Scene {
    let scene = this.scene.peek();
    if (scene.seat !== seat) this.port.watch(seat, (own) => (scene = own))();
    return scene;
  }

  /** Does whatever needs nobody's say. */
  #goOn(): void {
    if (this.ended.aborted || this.undecided.peek()) return;
    this.#passIdle();
    const next = this.next.peek();
    if (next !== undefined && this.curtain.peek() === undefined && !hasSecrets(this.scene.peek()))
      this.#watch(next);
    void this.#think();
  }

  /** In fog the referee cannot skip a phase in which a side has nothing to do, since that would tell the others. */
  #passIdle(): void {
    const { rules, standings, choice, phase } = this.scene.peek();
    if (!rules.phases || choice || (this.port.notes && !this.roused.peek())) return;
    for (const seat of this.people.peek()) {
      if (!standings[seat]!.awaited || this.#passed.get(seat) === phase) continue;
      const scene = this.#sceneOf(seat);
      if (scene.phase !== phase || !isIdle(scene, seat, phaseOf(scene))) continue;
      this.#passed.set(seat, phase);
      const sent = this.port.send(seat, submission(scene, []));
      // If that is refused, the next scene tries again.
      void sent.then((refusal) => refusal !== undefined && this.#passed.delete(seat));
    }
  }

  #dueComputer(): Seat | undefined {
    const { standings } = this.scene.peek();
    return this.computer.peek().find((seat) => standings[seat]?.awaited);
  }

  async #think(): Promise<void> {
    const { standings } = this.scene.peek();
    const isPersonFirst = !this.roused.peek() && this.people.peek().some((seat) => standings[seat]!.awaited);
    if (this.#thinking || isPersonFirst || this.unbegun.peek()) return;
    if (this.#dueComputer() === undefined) return;
    this.noteStore.write({});
    this.#thinking = true;
    this.trouble.value = undefined;
    try {
      for (let seat = this.#dueComputer(); seat !== undefined; seat = this.#dueComputer()) {
        const { phase } = this.scene.peek();
        const input = await this.port.help!.choose(seat, this.ended, this.noteStore.read().strengths?.[seat]);
        this.ended.throwIfAborted();
        if (this.#dueComputer() !== seat || this.scene.peek().phase !== phase) continue;
        const refusal = await this.port.send(seat, input ?? { type: 'timeout' });
        // Asking again waits for the pause to end.
        if (refusal !== undefined && refusal !== 'paused') throw new Error(refusal);
      }
    } catch (error) {
      if (!this.ended.aborted)
        this.trouble.value = t('The computer could not give its orders: {error}', {
          error: messageOf(error),
        });
    }
    this.#thinking = false;
  }
}

/** Whether the people at one device must be kept from each other's scenes just now. */
export function hasSecrets({ rules, step = 0, choice }: Scene): boolean {
  if (rules.fog || !isPhased(rules)) return true;
  return !choice && (rules.phases ? rules.phases[step]!.side === null : rules.order === 'simultaneous');
}

import { computed, signal } from '@preact/signals';
import { sameJson } from '../../../../../core/json.ts';
import { submission } from '../../../planning/index.ts';
import { plainOrder } from '../../../rules/reading/parse.ts';
import { faultsOf } from '../../../rules/referee/refuse.ts';
import type { Order, Scene, Submission } from '../../../rules/scene.ts';
import { forget } from './notes.ts';
import type { LocalSeats } from './local-seats.ts';

/** The wait between two drafts. Each stays in the recording, so a large army's go less often. */
const REST_MS = { least: 1000, anOrder: 100 };

/** The orders of the side on the screen, from the first arrow until they have been sent. Each change is kept at once. */
export class DraftOrders {
  readonly orders = signal<readonly Order[]>([]);
  readonly sending = signal(false);
  /** Storage is full or blocked. */
  readonly unkept = signal(false);
  readonly #earlier = signal<readonly (readonly Order[])[]>([]);
  readonly canUndo = computed(() => this.open.value && this.#earlier.value.length > 0);
  /** Orders that have been sent can still be changed, until the turn is played. */
  readonly open = computed(() => {
    const { seat, standings, ending, choice } = this.#localSeats.scene.value;
    return (
      this.#localSeats.inCommand.value &&
      !ending &&
      !choice &&
      (standings[seat!]!.awaited || standings[seat!]!.ready)
    );
  });
  /** Whether the referee lacks something that is here. */
  readonly due = computed(() => {
    const { seat, standings, sent } = this.#localSeats.scene.value;
    return this.open.value && (standings[seat!]!.awaited || !sameJson(this.orders.value, sent.orders));
  });
  /** Called when the player changes the orders. */
  onChange: (() => void) | undefined;
  readonly #localSeats: LocalSeats;
  #shown: Scene | undefined;
  /** The highest revision that has left this device in this phase, and has not been refused. */
  #revision = 0;
  #autosend: 'free' | 'resting' | 'wanted' = 'free';

  constructor(localSeats: LocalSeats) {
    this.#localSeats = localSeats;
  }

  /** Takes up the draft that belongs to a scene. */
  follow(scene: Scene): void {
    const { port, noteStore, inCommand } = this.#localSeats;
    const { game, seat, phase, sent } = scene;
    if (seat !== this.#shown?.seat || phase !== this.#shown.phase) {
      this.#earlier.value = [];
      this.#revision = 0;
    }
    this.#shown = scene;
    const isOver = scene.ending !== null || !inCommand.peek();
    if (isOver && seat !== null && !port.notes) forget(game, seat);
    const draft = isOver ? undefined : noteStore.read().drafts[seat!];
    // Orders sent from another device since it was made take a draft's place.
    const isCurrent = draft?.phase === phase && draft.revision >= sent.revision;
    const orders = isCurrent ? draft.orders : sent.orders;
    const faulty = new Set(faultsOf(scene, orders).map(({ unit }) => unit));
    const sound = orders.filter(({ unit }) => !faulty.has(unit));
    if (!sameJson(sound, this.orders.peek())) this.orders.value = sound;
    // This notes that the last report has been seen. A game that was only looked at is not saved.
    if (!isCurrent && !isOver && (draft || phase > 1)) this.#keep(sent.revision);
    this.#sendDraft();
  }

  /** Another tab has changed the notes. If it is at another turn, they are none of this one's business. */
  catchUp(): void {
    const scene = this.#localSeats.scene.peek();
    const draft = scene.seat === null ? undefined : this.#localSeats.noteStore.read().drafts[scene.seat];
    if (draft?.phase === scene.phase && draft.revision >= scene.sent.revision) this.follow(scene);
  }

  /** An order with nothing in it makes its unit hold. */
  replace(orders: readonly Order[]): void {
    const before = this.orders.peek();
    // Written as the referee writes them, so that those it has can be told from those it lacks.
    const after = orders
      .map(plainOrder)
      .filter((order) => Object.keys(order).length > 1)
      .toSorted((a, b) => a.unit - b.unit);
    if (sameJson(before, after)) return;
    this.#earlier.value = [...this.#earlier.peek(), before];
    this.orders.value = after;
    this.onChange?.();
    this.#keep();
    this.#sendDraft();
    this.#localSeats.rouse();
  }

  undo(): void {
    if (!this.canUndo.peek()) return;
    this.orders.value = this.#earlier.peek().at(-1)!;
    this.#earlier.value = this.#earlier.peek().slice(0, -1);
    this.#keep();
    this.#sendDraft();
  }

  /** Resolves to the reason if they are refused. They stay as a draft either way. */
  async send(): Promise<string | undefined> {
    this.sending.value = true;
    this.#localSeats.askPeople();
    const refusal = await this.#post(true);
    this.sending.value = false;
    this.#localSeats.rouse();
    return refusal;
  }

  /** A referee is given the draft as it grows, so that it is played if a deadline passes. The turn stays open. */
  #sendDraft(): void {
    const { port, scene, ended } = this.#localSeats;
    const [{ seat, standings, sent }, orders] = [scene.peek(), this.orders.peek()];
    if (port.help || ended.aborted || !port.seats.includes(seat ?? -1) || !standings[seat!]!.awaited) return;
    // Whatever is on its way brings a scene, and this is asked again. A draft must not overtake orders that were sent.
    if (this.#revision > sent.revision || sameJson(orders, sent.orders)) return;
    if (this.#autosend !== 'free') return void (this.#autosend = 'wanted');
    this.#autosend = 'resting';
    void this.#post(false);
    setTimeout(
      () => {
        const isWanted = this.#autosend === 'wanted';
        this.#autosend = 'free';
        if (isWanted) this.#sendDraft();
      },
      REST_MS.least + REST_MS.anOrder * orders.length,
    );
  }

  async #post(ready: boolean): Promise<string | undefined> {
    const { port, scene } = this.#localSeats;
    const { phase, sent } = scene.peek();
    const before = Math.max(this.#revision, sent.revision);
    const revision = (this.#revision = before + 1);
    const input: Submission = { ...submission(scene.peek(), this.orders.peek(), ready), revision };
    // Changes made while these are on their way must outlast their arrival.
    this.#keep(revision);
    const refusal = await port.send(input.side, input);
    if (refusal !== undefined && this.#revision === revision && scene.peek().phase === phase) {
      this.#revision = before;
      this.#keep(before);
    }
    return refusal;
  }

  #keep(revision?: number): void {
    const { noteStore, scene } = this.#localSeats;
    const { seat, phase, sent } = scene.peek();
    if (seat === null) return;
    const draft = { phase, revision: revision ?? noteStore.read().drafts[seat]?.revision ?? sent.revision };
    this.unkept.value = !noteStore.write({ drafts: { [seat]: { ...draft, orders: this.orders.peek() } } });
  }
}

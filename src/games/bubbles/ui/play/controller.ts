import { signal } from '@preact/signals';
import type { Seat } from '../../../../core/contract.ts';
import { clamp } from '../../../../core/maths.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import { NOW_ASSISTED } from '../../../../ui/words.ts';
import { type Input, type Scene, WIDEST_AIM } from '../../rules/scene.ts';
import type { Hint } from '../../solver/report.ts';
import { aimWords } from '../words.ts';
import type { Screen } from './screen.ts';
import { SOUNDS } from './sounds.ts';

export type CannonSide = 'left' | 'right';

/** In tenths of a degree: how near a hint a pointer must come to take it. */
const HINT_PULL = 40;

/** Someone who plays alone need not call the computer again for each game. */
let partnerWanted = false;

/** Who works which cannon. Fingers, keys, gamepads and the computer partner all aim and fire through here. */
export class Controller {
  /** Whether the computer has the red cannon. */
  readonly partnered = signal(false);
  /** A line beside the field, until the next shot. */
  readonly remark = signal('');
  readonly #screen: Screen;
  readonly #port: Port<Input, Scene>;
  readonly #room: Room;
  readonly #ended: AbortSignal;

  constructor(screen: Screen, port: Port<Input, Scene>, room: Room, ended: AbortSignal) {
    this.#screen = screen;
    this.#port = port;
    this.#room = room;
    this.#ended = ended;
    ended.addEventListener(
      'abort',
      this.partnered.subscribe(() => (screen.guided.value = this.people)),
    );
    if (this.canPartner) this.setPartnered(partnerWanted);
  }

  /** The seats that people on this device have. */
  get people(): readonly Seat[] {
    return this.partnered.peek() ? this.#port.seats.slice(0, 1) : this.#port.seats;
  }

  get canAsk(): boolean {
    return this.#port.help !== undefined;
  }

  get canPartner(): boolean {
    return this.canAsk && this.#port.seats.length > 1;
  }

  setPartnered(on: boolean): void {
    this.partnered.value = partnerWanted = on;
    const isOn = on && this.#screen.scene.status === 'playing';
    this.remark.value = isOn
      ? 'The computer has the red cannon, and follows your first shot. The game sets no record.'
      : '';
  }

  /** Someone with the only cannon has both sides. */
  seatOn(side: CannonSide): Seat {
    return this.people.at(side === 'left' ? 0 : -1)!;
  }

  aim(seat: Seat, aim: number): void {
    if (this.#screen.scene.status === 'playing')
      this.#screen.aims[seat]!.value = clamp(Math.round(aim), 0, WIDEST_AIM);
  }

  /** A pointer aims afresh whenever it moves, and could never find a hint to the tenth of a degree. */
  aimRoughly(seat: Seat, aim: number): void {
    const hint = this.#screen.hints[seat]!.peek();
    this.aim(seat, hint !== undefined && Math.abs(aim - hint) <= HINT_PULL ? hint : aim);
  }

  /** In tenths of a degree, to the right. */
  turn(seat: Seat, by: number): void {
    this.aim(seat, this.#screen.aims[seat]!.peek() - by);
  }

  /** A refused shot is not kept for later, when the chainsaw would have moved. */
  async fire(seat: Seat): Promise<void> {
    const refusal = await this.#port.send(seat, { aim: this.#screen.aims[seat]!.peek() });
    if (refusal === undefined) this.remark.value = '';
    if (refusal === 'reloading' || refusal === 'blocked') this.#room.sound(SOUNDS.notReady);
  }

  /** Undefined if the coach could not be reached, which the player is told. */
  async advice(seat: Seat): Promise<number | undefined> {
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the answer comes from this game's own coach.
      return ((await this.#port.help?.ask({ ask: 'aim', seat }, this.#ended)) as Hint | undefined)?.aim;
    } catch {
      this.remark.value = 'The coach could not be reached.';
      return undefined;
    }
  }

  async hint(): Promise<void> {
    for (const seat of this.#screen.scene.status === 'playing' ? this.people : []) {
      const { fired } = this.#screen.scene.cannons[seat]!;
      const aim = await this.advice(seat);
      const { status, cannons } = this.#screen.scene;
      if (aim === undefined || status !== 'playing') return;
      // The bubble that it was meant for may have gone meanwhile.
      if (cannons[seat]!.fired !== fired) continue;
      this.aim(seat, aim);
      this.#screen.hints[seat]!.value = aim;
      this.remark.value = `Fire along the rings when the chainsaw is clear. ${NOW_ASSISTED}`;
      this.#room.announce(`aimed ${aimWords(aim)}`);
    }
  }
}

import { signal } from '@preact/signals';
import type { Seat } from '../../../../../core/contract.ts';
import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { sentences } from '../../../../../core/words.ts';
import { onEnd } from '../../../../../ui/cleanup.ts';
import type { Port, Room } from '../../../../../ui/contract.ts';
import { NOW_ASSISTED } from '../../../../../ui/words.ts';
import { TICKS_PER_SECOND } from '../../../rules/flight.ts';
import { refuseFiring, ticksUntilHurried } from '../../../rules/refuse.ts';
import { type Input, type PlayScene, WIDEST_AIM } from '../../../rules/scene.ts';
import type { Hint } from '../../../solver/report.ts';
import { clearsChainsaw } from '../../../solver/timing.ts';
import { aimWords } from '../../words.ts';
import type { Screen } from '../screen.ts';
import { SOUNDS } from '../effects/sounds.ts';

export type CannonSide = 'left' | 'right';

/** In tenths of a degree: how near a hint a pointer must come to take it. */
const HINT_PULL = 40;
/** Among the player's looks: set once a shot of theirs has been held back from the chainsaw. */
const WARNED = 'bubbles-chainsaw';
/** For so long after that, a second press is held back too. */
const GRACE_TICKS = 2 * TICKS_PER_SECOND;
/** A cannon that is about to fire by itself is fired this many ticks sooner, along the aim that is shown. */
const FORESTALL_TICKS = 12;

/** Someone who plays alone need not call the computer again for each game. */
let partnerWanted = false;

/** Who works which cannon. Fingers, keys, gamepads and the computer partner all aim and fire through here. */
export class Controller {
  /** Whether the computer has the red cannon. */
  readonly partnered = signal(false);
  /** A line beside the field, until the next shot. */
  readonly remark = signal('');
  /** The same, about the chainsaw. */
  readonly caution = signal('');
  readonly #screen: Screen;
  readonly #port: Port<Input, PlayScene>;
  readonly #room: Room;
  readonly #ended: AbortSignal;
  #gracedUntil = -1;

  constructor(screen: Screen, port: Port<Input, PlayScene>, room: Room, ended: AbortSignal) {
    this.#screen = screen;
    this.#port = port;
    this.#room = room;
    this.#ended = ended;
    onEnd(
      ended,
      this.partnered.subscribe(() => (screen.guided.value = this.people)),
    );
    if (this.canPartner) this.setPartnered(partnerWanted);
    const { design, cannons } = screen.views[0]!.scene;
    if (
      design.chainsaw === undefined &&
      screen.isOn &&
      this.people.every((seat) => cannons[seat]!.fired === 0)
    )
      this.caution.value = t('Mind the chainsaw! A shot that touches it ends the game.');
  }

  /** The seats that people on this device have. */
  get people(): readonly Seat[] {
    return this.partnered.peek() ? this.#screen.own.slice(0, 1) : this.#screen.own;
  }

  get canAsk(): boolean {
    return this.#port.help !== undefined;
  }

  get canPartner(): boolean {
    return this.canAsk && this.#screen.views[0]!.seats.length > 1;
  }

  setPartnered(on: boolean): void {
    this.partnered.value = partnerWanted = on;
    const isOn = on && this.#screen.isOn;
    this.remark.value = isOn
      ? t('The computer has the red cannon, and follows your first shot. The game sets no record.')
      : '';
  }

  /** Someone with the only cannon has both sides. */
  seatOn(side: CannonSide): Seat {
    return this.people.at(side === 'left' ? 0 : -1)!;
  }

  aim(seat: Seat, aim: number): void {
    if (this.#screen.isOn) this.#screen.aims[seat]!.value = clamp(Math.round(aim), 0, WIDEST_AIM);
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

  /** For a person. Their first shot ever that would meet the chainsaw is held back, and they are told why. */
  async fire(seat: Seat): Promise<void> {
    if (this.#holdsBack(seat)) {
      this.caution.value = t(
        'That shot was held back: the chainsaw would have ended the game. Next time, wait or aim elsewhere.',
      );
      return this.#room.sound(SOUNDS.warning);
    }
    const refusal = await this.launch(seat);
    if (refusal === undefined) this.remark.value = this.caution.value = '';
    if (refusal === 'reloading' || refusal === 'blocked') this.#room.sound(SOUNDS.notReady);
  }

  /** A refused shot is not kept for later, when the chainsaw would have moved. */
  launch(seat: Seat): Promise<string | undefined> {
    return this.#port.send(seat, { aim: this.#screen.aims[seat]!.peek() });
  }

  /** Call it for each scene. */
  act(): void {
    if (!this.#screen.isOn) return void (this.remark.value = this.caution.value = '');
    for (const seat of this.people) {
      const { view, cannon } = this.#screen.postOf(seat);
      // Not from inside the showing of a scene.
      if (ticksUntilHurried(view.scene, cannon) <= FORESTALL_TICKS && !refuseFiring(view.scene, cannon))
        queueMicrotask(() => void this.launch(seat));
    }
  }

  #holdsBack(seat: Seat): boolean {
    const { view, cannon } = this.#screen.postOf(seat);
    const { design, ticks, status } = view.scene;
    const isFirst = this.#room.looks.read(WARNED) === undefined;
    if (design.chainsaw !== undefined || status !== 'playing' || refuseFiring(view.scene, cannon))
      return false;
    // The shot may leave a tick later than the scene that is shown.
    const aim = this.#screen.aims[seat]!.peek();
    if (
      !(isFirst || ticks < this.#gracedUntil) ||
      [0, 1].every((wait) => clearsChainsaw(view.board, cannon, aim, wait))
    )
      return false;
    if (isFirst) {
      this.#room.looks.write(WARNED, 'warned');
      this.#gracedUntil = ticks + GRACE_TICKS;
    }
    return true;
  }

  /** Undefined if the coach could not be reached, which the player is told. */
  async advice(seat: Seat): Promise<number | undefined> {
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the answer comes from this game's own coach.
      return ((await this.#port.help?.ask({ ask: 'aim', seat }, this.#ended)) as Hint | undefined)?.aim;
    } catch {
      this.remark.value = t('The coach could not be reached.');
      return undefined;
    }
  }

  async hint(): Promise<void> {
    for (const seat of this.#screen.isOn ? this.people : []) {
      const { view, cannon } = this.#screen.postOf(seat);
      const { fired } = view.scene.cannons[cannon]!;
      const aim = await this.advice(seat);
      const { status, cannons } = view.scene;
      if (aim === undefined || status !== 'playing') return;
      // The bubble that it was meant for may have gone meanwhile.
      if (cannons[cannon]!.fired !== fired) continue;
      this.aim(seat, aim);
      this.#screen.hints[seat]!.value = aim;
      this.remark.value = sentences(
        view.board.grid.hasSaw
          ? t('Fire along the rings when the chainsaw is clear.')
          : t('Fire along the rings.'),
        view.scene.design.mode !== 'duel' && NOW_ASSISTED,
      );
      this.#room.announce(t('aimed {direction}', { direction: aimWords(aim) }));
    }
  }
}

import type { Difficulty } from '../../../../../core/difficulty.ts';
import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import type { Port } from '../../../../../ui/contract.ts';
import { TICKS_PER_SECOND } from '../../../rules/flight.ts';
import { type Input, WIDEST_AIM } from '../../../rules/scene.ts';
import { isThinking, TURN_RATE } from '../../../solver/rival.ts';
import type { Controller } from './controller.ts';
import type { Screen } from '../screen.ts';

const SEAT = 1;
const RETRY_TICKS = 2 * TICKS_PER_SECOND;

/** The computer in a duel. The worker picks its aim; here it turns, and fires. */
export class Rival {
  readonly #screen: Screen;
  readonly #controller: Controller;
  readonly #strength: Difficulty;
  readonly #choose: () => Promise<Input | undefined>;
  #aim: number | undefined;
  /** It does not ask before this tick. */
  #asksAt = 0;
  #actedAt = 0;

  constructor(
    screen: Screen,
    controller: Controller,
    strength: Difficulty,
    help: NonNullable<Port<Input, unknown>['help']>,
    ended: AbortSignal,
  ) {
    [this.#screen, this.#controller, this.#strength] = [screen, controller, strength];
    this.#choose = () => help.choose(SEAT, ended);
  }

  /** Call it for each scene. */
  act(): void {
    const { scene } = this.#screen.views[SEAT]!;
    // By the ticks that have passed, so that it is as strong on a slow device.
    const reach = TURN_RATE * (scene.ticks - this.#actedAt);
    this.#actedAt = scene.ticks;
    if (scene.status !== 'playing') return;
    if (this.#aim === undefined) {
      if (scene.ticks >= this.#asksAt && !isThinking(scene, this.#strength)) void this.#think();
      return;
    }
    const toGo = this.#screen.aims[SEAT]!.peek() - this.#aim;
    if (toGo !== 0) return this.#controller.turn(SEAT, clamp(toGo, -reach, reach));
    this.#aim = undefined;
    // Not from inside the showing of a scene.
    queueMicrotask(() => void this.#controller.launch(SEAT));
  }

  async #think(): Promise<void> {
    this.#asksAt = Infinity;
    try {
      const shot = await this.#choose();
      this.#aim = shot && clamp(Math.round(shot.aim), 0, WIDEST_AIM);
      this.#asksAt = 0;
    } catch {
      this.#controller.remark.value = t('The computer could not be reached. It will try again.');
      this.#asksAt = this.#actedAt + RETRY_TICKS;
    }
  }
}

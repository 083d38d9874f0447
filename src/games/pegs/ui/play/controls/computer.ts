import { easeOut } from '../../../../../ui/canvas/easing.ts';
import type { Port } from '../../../../../ui/contract.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import type { Input, Scene } from '../../../rules/scene.ts';
import { poppingMs } from '../effects/popping.ts';
import type { Players } from '../players.ts';
import type { Screen } from '../screen.ts';

const SEAT = 1;
/** Its choice allows for about so long between the question and the launch. */
const SWIVEL_MS = 420;
const BREATH_MS = 450;

/** The computer's side of a duel on this device. Its shot is chosen in the worker; here it turns the cannon, and fires. */
export class Computer {
  readonly #screen: Screen;
  readonly #port: Port<Input, Scene>;
  readonly #players: Players;
  readonly #ended: AbortSignal;
  #isBusy = false;

  constructor(screen: Screen, port: Port<Input, Scene>, players: Players, ended: AbortSignal) {
    [this.#screen, this.#port, this.#players, this.#ended] = [screen, port, players, ended];
  }

  /** Call it for each scene. */
  async act(): Promise<void> {
    if (this.#isBusy) return;
    this.#isBusy = true;
    // A pause refuses its shot, and a worker may fail. Either way it thinks afresh.
    while (this.#isDue) await this.#shoot().catch(() => wait(2000));
    this.#isBusy = false;
  }

  get #isDue(): boolean {
    const { status, turn = 0 } = this.#screen.scene;
    return status === 'aiming' && this.#players.isComputer(turn) && !this.#ended.aborted;
  }

  async #shoot(): Promise<void> {
    await wait(BREATH_MS + poppingMs(this.#screen.scene));
    const input = await this.#port.help?.choose(SEAT, this.#ended, this.#players.rival.peek());
    if (!input) return;
    const { othersAim } = this.#screen;
    const [from, began] = [othersAim.peek(), performance.now()];
    for (let share = 0; share < 1; share = (performance.now() - began) / SWIVEL_MS) {
      othersAim.value = motionWanted() ? from + (input.aim - from) * easeOut(share) : input.aim;
      await new Promise(requestAnimationFrame);
    }
    if (this.#isDue) await this.#port.send(SEAT, input);
  }
}

function wait(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

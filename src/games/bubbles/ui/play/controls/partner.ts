import { clamp } from '../../../../../core/maths.ts';
import type { Board } from '../../../rules/board.ts';
import { refuseFiring } from '../../../rules/refuse.ts';
import { TURN_RATE } from '../../../solver/rival.ts';
import { clearsChainsaw, isPausing, settle } from '../../../solver/timing.ts';
import type { Controller } from './controller.ts';
import type { Screen } from '../screen.ts';

const SEAT = 1;

/** The computer at the red cannon. The coach picks its aim in the worker; here it turns, and picks its moment. */
export class Partner {
  readonly #screen: Screen;
  readonly #controller: Controller;
  /** An aim holds for the board that it was worked out on. */
  #plan: { readonly cells: string; aim?: number } | undefined;
  #thinking = false;

  constructor(screen: Screen, controller: Controller) {
    this.#screen = screen;
    this.#controller = controller;
  }

  /** Call it for each scene. */
  act(): void {
    const [{ scene, board }, { aims }] = [this.#screen.views[0]!, this.#screen];
    if (!this.#controller.partnered.peek() || scene.status !== 'playing' || scene.ticks === 0) return;
    if (this.#thinking || scene.shots.some(({ seat }) => seat === SEAT)) return;
    const aim = this.#plan?.cells === scene.cells ? this.#plan.aim : undefined;
    if (aim === undefined) return void this.#think(scene.cells);

    const toGo = aims[SEAT]!.peek() - aim;
    if (toGo !== 0) return this.#controller.turn(SEAT, clamp(toGo, -TURN_RATE, TURN_RATE));
    if (isPausing(scene, SEAT) || !isSafe(board, aim)) return;
    this.#plan = undefined;
    // Not from inside the showing of a scene.
    queueMicrotask(() => void this.#controller.launch(SEAT));
  }

  async #think(cells: string): Promise<void> {
    this.#thinking = true;
    const aim = await this.#controller.advice(SEAT);
    this.#thinking = false;
    if (aim === undefined) this.#controller.partnered.value = false;
    else this.#plan = { cells, aim };
  }
}

/** The shot may leave a few ticks later than this scene, and must not knock the person's into the chainsaw. */
function isSafe(board: Board, aim: number): boolean {
  if (refuseFiring(board, SEAT) || ![0, 3, 6].every((wait) => clearsChainsaw(board, SEAT, aim, wait)))
    return false;
  const trial = board.copy();
  trial.fire(SEAT, aim);
  return settle(trial).status !== 'sawn';
}

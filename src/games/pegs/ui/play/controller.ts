import { signal } from '@preact/signals';
import { clamp } from '../../../../core/maths.ts';
import { counted } from '../../../../core/words.ts';
import { isForField } from '../../../../ui/canvas/keys.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import { claimDrags } from '../../../../ui/element.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { NOW_ASSISTED } from '../../../../ui/words.ts';
import { CANNON } from '../../rules/field.ts';
import { type Input, type Scene, WIDEST_AIM } from '../../rules/scene.ts';
import type { Hint } from '../../solver/report.ts';
import { aimWords } from '../words.ts';
import type { Screen } from './screen.ts';

const COARSE_STEP = 50;

/** Aims, launches and asks for hints. The pointer, the keys and the buttons all end here. */
export class Controller {
  readonly thinking = signal<AbortController | undefined>(undefined);
  /** A line over the field, until the player next aims or launches. */
  readonly remark = signal('');
  readonly #screen: Screen;
  readonly #port: Port<Input, Scene>;
  readonly #room: Room;

  constructor(screen: Screen, port: Port<Input, Scene>, room: Room) {
    this.#screen = screen;
    this.#port = port;
    this.#room = room;
  }

  get canAsk(): boolean {
    return this.#port.help !== undefined;
  }

  get canHurry(): boolean {
    return this.#port.clock?.pace !== undefined;
  }

  turn(by: number): void {
    this.#aim(withinReach(this.#screen.aim.peek() + by));
  }

  #aim(aim: number): void {
    this.#screen.aim.value = aim;
    this.remark.value = '';
  }

  launch(): void {
    void this.#port.send(this.#port.seats[0]!, { aim: this.#screen.aim.peek() });
  }

  hurry(on: boolean): void {
    this.#screen.hurrying.value = on;
  }

  /** Asking again while the coach is thinking cancels it. */
  hint(): void {
    if (!this.canAsk || this.thinking.peek()) return this.stopThinking();
    const job = (this.thinking.value = new AbortController());
    const take = ({ aim, pegs }: Hint): void => {
      this.#screen.aim.value = aim;
      this.remark.value = `This shot lights ${counted(pegs, 'peg')}. ${NOW_ASSISTED}`;
      this.#room.announce(`aimed ${aimWords(aim)}`);
    };
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the answer comes from this game's own coach.
    const answer = this.#port.help?.ask({ ask: 'hint' }, job.signal) as Promise<Hint> | undefined;
    void answer
      ?.then(take, () => job.signal.aborted || (this.remark.value = 'The hint could not be worked out.'))
      .finally(() => this.thinking.peek() === job && this.stopThinking());
  }

  stopThinking(): void {
    this.thinking.peek()?.abort();
    this.thinking.value = undefined;
  }

  /** `field` takes the pointer and has the focus. The keys also work from the toolbar's buttons. */
  watch(field: HTMLElement, canHint: () => boolean, ended: AbortSignal): void {
    const options = { signal: ended };
    const point = (event: PointerEvent): void => {
      if (field.hasPointerCapture(event.pointerId))
        this.#aim(aimAt(this.#screen.fieldView.layers.toField(event)));
    };
    const grab = (event: PointerEvent): void => {
      if (event.button === 0) field.setPointerCapture(event.pointerId);
      point(event);
    };
    const roll = (event: WheelEvent): void => {
      if (event.ctrlKey) return;
      event.preventDefault();
      this.turn(Math.sign(event.deltaY || event.deltaX));
    };
    claimDrags(field, ended);
    field.addEventListener('pointerdown', grab, options);
    field.addEventListener('pointermove', point, options);
    field.addEventListener('wheel', roll, { ...options, passive: false });

    let repeats = 0;
    const press = (event: KeyboardEvent): void => {
      if (!isForField(event, field)) return;
      const way = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }[event.key];
      repeats = event.repeat ? repeats + 1 : 0;
      if (way) this.turn(way * (event.shiftKey ? COARSE_STEP : sweep(repeats)));
      const launches = event.key === ' ' || event.key === 'Enter';
      if (way || launches) event.preventDefault();
      if (event.repeat) return;
      if (launches) this.launch();
      if (event.key.toUpperCase() === 'F') this.hurry(true);
      if (event.key.toUpperCase() === 'H' && this.#room.shortcuts() && canHint()) this.hint();
    };
    addEventListener('keydown', press, options);
    addEventListener('keyup', ({ key }) => key.toUpperCase() === 'F' && this.hurry(false), options);
    addEventListener('blur', () => this.hurry(false), options);
    ended.addEventListener('abort', () => this.stopThinking());
  }
}

function withinReach(aim: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return clamp(Math.round(aim), -WIDEST_AIM, WIDEST_AIM) + 0;
}

/** Straight at a point, with no allowance for gravity. A point above the cannon gives the nearer limit. */
export function aimAt({ x, y }: Point): number {
  return withinReach((Math.atan2(x - CANNON.x, y - CANNON.y) * 1800) / Math.PI);
}

/** A key or button moves the aim by one step at first, and by more the longer it is held. */
export function sweep(repeats: number): number {
  return Math.min(20, 1 + Math.floor(repeats / 2));
}

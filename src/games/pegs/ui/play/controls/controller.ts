import { signal } from '@preact/signals';
import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { sentences } from '../../../../../core/words.ts';
import type { Port, Room } from '../../../../../ui/contract.ts';
import { NOW_ASSISTED } from '../../../../../ui/words.ts';
import { type Input, type Scene, WIDEST_AIM } from '../../../rules/scene.ts';
import type { Power } from '../../../rules/setup.ts';
import type { Hint } from '../../../solver/report.ts';
import { aimWords } from '../../words.ts';
import type { Players } from '../players.ts';
import type { Screen } from '../screen.ts';

/** While the coach thinks, pegs move on for so many ticks at most, which is less than the notice that it gives. */
const THINKING_TICKS = 120;

/** Aims, launches and asks for hints. The pointer, the keys and the buttons all end here. */
export class Controller {
  readonly thinking = signal<AbortController | undefined>(undefined);
  /** A line beside the field, until the player next aims or launches. */
  readonly remark = signal('');
  readonly #screen: Screen;
  readonly #port: Port<Input, Scene>;
  readonly #players: Players;
  readonly #room: Room;
  /** The last aim that was meant. A mouse that only passes over the field leaves it alone. */
  #settled: number;
  /** The hint that is being followed, if it is for one tick, and whether Launch has been pressed ahead of that. */
  #timed: { readonly tick: number; isArmed: boolean } | undefined;

  constructor(screen: Screen, port: Port<Input, Scene>, players: Players, room: Room) {
    [this.#screen, this.#port, this.#players, this.#room] = [screen, port, players, room];
    this.#settled = screen.aim.peek();
  }

  get canAsk(): boolean {
    return this.#port.help !== undefined;
  }

  get canHurry(): boolean {
    return this.#port.clock?.pace !== undefined;
  }

  turn(by: number): void {
    this.aim(withinReach(this.#screen.aim.peek() + by));
  }

  aim(aim: number): void {
    this.#screen.aim.value = this.#settled = aim;
    this.#dropHint();
  }

  /** Turns the cannon for as long as a mouse points that way. Without an aim, it goes back. */
  glance(aim = this.#settled): void {
    this.#screen.aim.value = aim;
  }

  pick(power: Power): void {
    this.#screen.power.value = power;
    this.#dropHint();
  }

  launch(): void {
    const { scene, aim, power } = this.#screen;
    if (!this.#players.canLaunch(scene)) return;
    if (aim.peek() !== this.#settled) this.aim(aim.peek());
    if (this.#timed && scene.ticks < this.#timed.tick) return void (this.#timed.isArmed = true);
    if (this.#players.mustChoose) this.#players.choose('friend');
    const picked = power.peek();
    void this.#port.send(scene.turn ?? 0, { aim: aim.peek(), ...(picked && { power: picked }) });
  }

  hurry(on: boolean): void {
    this.#screen.hurrying.value = on;
  }

  /** Call it for each scene. */
  follow(scene: Scene, before: Scene): void {
    if (scene.shotsFired !== before.shotsFired) {
      this.stopThinking();
      this.#dropHint();
    }
    // Two who share the device each keep their own choice.
    if (
      scene.design.power === 'choice' &&
      scene.turn !== before.turn &&
      this.#players.rival.peek() === 'friend'
    )
      this.#screen.power.value = scene.nextPower;
    if (!this.#timed || scene.ticks < this.#timed.tick) return;
    if (this.#timed.isArmed) {
      this.#timed = undefined;
      // Not from inside the showing of a scene.
      queueMicrotask(() => this.launch());
    } else if (scene.ticks > this.#timed.tick) {
      this.#dropHint();
      this.remark.value = t('The moment has passed. Ask for another hint.');
    }
  }

  /** Asking again while the coach is thinking cancels it. */
  hint(): void {
    if (this.thinking.peek()) return this.stopThinking();
    const { scene, stop } = this.#screen;
    if (!this.canAsk || !this.#players.canLaunch(scene)) return;
    const job = (this.thinking.value = new AbortController());
    this.#dropHint();
    if (scene.design.groups) stop.value = scene.ticks + THINKING_TICKS;
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the answer comes from this game's own coach.
    const answer = this.#port.help?.ask({ ask: 'hint' }, job.signal) as Promise<Hint> | undefined;
    void answer
      ?.then(
        (hint) => this.#take(hint),
        () => job.signal.aborted || (this.remark.value = t('The hint could not be worked out.')),
      )
      .finally(() => this.thinking.peek() === job && this.stopThinking());
  }

  stopThinking(): void {
    this.thinking.peek()?.abort();
    this.thinking.value = undefined;
    this.#screen.stop.value = this.#timed?.tick;
  }

  #take({ aim, pegs, power, tick }: Hint): void {
    this.aim(aim);
    if (power) this.pick(power);
    this.#timed = tick === undefined ? undefined : { tick, isArmed: false };
    this.remark.value = sentences(
      t('This shot lights {pegs, plural, one {# peg} other {# pegs}}.', { pegs }),
      this.#timed && t('The field will stop at the right moment, and wait for you to launch.'),
      !this.#screen.scene.design.duel && NOW_ASSISTED,
    );
    this.#room.announce(t('aimed {way}', { way: aimWords(aim) }));
  }

  #dropHint(): void {
    this.remark.value = '';
    this.#timed = undefined;
    if (!this.thinking.peek()) this.#screen.stop.value = undefined;
  }
}

export function withinReach(aim: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return clamp(Math.round(aim), -WIDEST_AIM, WIDEST_AIM) + 0;
}

/** A key or button moves the aim by one step at first, and by more the longer it is held. */
export function sweep(repeats: number): number {
  return Math.min(20, 1 + Math.floor(repeats / 2));
}

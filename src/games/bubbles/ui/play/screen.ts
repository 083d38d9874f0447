import { type Signal, signal } from '@preact/signals';
import type { Seat } from '../../../../core/contract.ts';
import { Frames } from '../../../../ui/canvas/frames.ts';
import { Layers } from '../../../../ui/canvas/layers.ts';
import { disc, type Pen, ring, wipe } from '../../../../ui/canvas/pen.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import { Board } from '../../rules/board.ts';
import { EMPTY, ROCKET } from '../../rules/bubbles.ts';
import { cannonX, fly, sawX, RELOAD_TICKS } from '../../rules/flight.ts';
import { FIELD, RADIUS, SAFE_ROWS } from '../../rules/grid.ts';
import type { Burst, Scene } from '../../rules/scene.ts';
import { LOOKS } from '../paint/bubbles.ts';
import { paintCannon, paintChainsaw, paintLoad } from '../paint/machines.ts';
import { paintCourt, paintLine, paintSky, SEAT_COLOURS } from '../paint/sky.ts';
import { Stamps } from '../paint/stamps.ts';
import { DANGER, paintGuide, paintHint } from './aim-guide.ts';
import { Animator } from './animator.ts';
import { tensionOf } from './music.ts';

/** In field units: room for the walls and the ceiling. */
const MARGIN = { side: 8, head: 8, foot: 0 };

/** Draws the play. */
export class Screen {
  readonly layers: Layers;
  readonly animator: Animator;
  /** Where each cannon points. Aiming stays in the view: only a shot is an input. */
  readonly aims: readonly Signal<number>[];
  /** The aim that the coach advised for each cannon, until it fires. */
  readonly hints: readonly Signal<number | undefined>[];
  /** The cannons that show an aim guide. */
  readonly guided = signal<readonly Seat[]>([]);
  scene: Scene;
  /** The scene again, in a form that shots can be tried on. */
  board: Board;
  readonly #pen: Pen;
  readonly #frames: Frames;
  readonly #clock: Port['clock'];
  readonly #room: Room;
  #stamps: Stamps;

  constructor(host: HTMLElement, scene: Scene, clock: Port['clock'], room: Room, ended: AbortSignal) {
    this.layers = new Layers(host);
    this.animator = new Animator(scene, room);
    this.aims = scene.cannons.map(({ aim }) => signal(aim));
    this.hints = scene.cannons.map(() => signal(undefined));
    this.scene = scene;
    this.board = Board.imagined(scene);
    this.#pen = this.layers.add();
    this.#stamps = new Stamps(this.#pen);
    this.#clock = clock;
    this.#room = room;
    this.#frames = new Frames(
      { moment: (now) => this.#moment(now), paint: (now) => this.#paint(now) },
      ended,
    );
    const stops = [...this.aims, ...this.hints, this.guided].map((source) =>
      source.subscribe(() => this.redraw()),
    );
    ended.addEventListener('abort', () => stops.forEach((stop) => stop()));
  }

  /** The play's time in ticks, with the share of a tick that has passed since the scene. */
  get now(): number {
    const { status, ticks } = this.scene;
    return ticks + (status === 'playing' ? Math.min(1, this.#clock?.between() ?? 0) : 0);
  }

  /** Returns the bursts that are new. */
  show(scene: Scene): Burst[] {
    scene.cannons.forEach(({ fired, aim }, seat) => {
      if (fired === this.scene.cannons[seat]!.fired) return;
      this.aims[seat]!.value = aim;
      this.hints[seat]!.value = undefined;
    });
    this.scene = scene;
    this.board = Board.imagined(scene);
    this.redraw();
    return this.animator.show(scene);
  }

  /** After a change of size or theme. */
  refit(): void {
    this.layers.fit(FIELD, MARGIN);
    this.#stamps = new Stamps(this.#pen);
    paintSky(this.layers.backdrop);
    paintCourt(this.layers.backdrop, this.board.grid, this.scene.design.cannons);
    this.#paint(performance.now());
  }

  redraw(): void {
    this.#frames.redraw();
  }

  #moment(now: number): string | undefined {
    if (this.animator.busy(now)) return `at ${now}`;
    return this.scene.status === 'playing' ? `tick ${this.now}` : undefined;
  }

  #paint(now: number): void {
    const [pen, stamps, ticks] = [this.#pen, this.#stamps, this.now];
    const { animator, scene } = this;
    const { grid } = this.board;
    const isOn = scene.status === 'playing';
    wipe(pen);
    pen.save();
    pen.translate(0, animator.shake(now));
    paintLine(stamps, grid, tensionOf(scene));
    this.#paintBoard(now);
    for (const seat of isOn ? this.guided.peek() : []) {
      const hint = this.hints[seat]!.peek();
      if (hint !== undefined) paintHint(pen, this.board, seat, hint);
      if (this.#room.option('aimGuide')) paintGuide(pen, this.board, seat, this.aims[seat]!.peek());
    }
    // What has left the game must hide nothing that is still in it.
    animator.removedBubbles.paint(stamps, now);
    // A winning rocket would otherwise hang in the clear sky for ever.
    if (scene.status !== 'won') this.#paintShots(ticks - scene.ticks);
    paintChainsaw(pen, sawX(grid, ticks), motionWanted() ? ticks / 6 : 0);
    scene.cannons.forEach((cannon, seat) => {
      const reloaded = isOn && motionWanted() ? Math.min(1, 1 - (cannon.readyAt - ticks) / RELOAD_TICKS) : 1;
      paintCannon(pen, stamps, cannon, {
        x: cannonX(scene.cannons.length, seat),
        aim: this.aims[seat]!.peek(),
        colour: SEAT_COLOURS[seat]!,
        recoil: (1 - reloaded) ** 2,
        reloaded,
      });
    });
    animator.effects.paint(pen, now);
    pen.restore();
  }

  #paintBoard(now: number): void {
    const { grid, contents, status } = this.board;
    const size = this.animator.bubbleSize(now);
    for (const cell of size > 0 ? grid.cells : []) {
      const content = contents[cell]!;
      if (content === EMPTY) continue;
      const { x, y } = this.animator.placeOf(cell, now);
      this.#stamps.put(content, x, y, size);
      if (status === 'over-the-line' && grid.rowOf(cell) >= SAFE_ROWS)
        ring(this.#pen, x, y, size * (RADIUS + 9), 8, DANGER);
    }
  }

  /** Part of the way to where the real flight code has them a tick later. */
  #paintShots(share: number): void {
    const { shots, grid, contents, ticks } = this.board;
    const ahead = shots.map((shot) => Object.assign({}, shot));
    fly(grid, contents, ahead, ticks);
    shots.forEach(({ x, y, vx, vy, load }, index) => {
      const to = ahead[index]!;
      const at = { x: x + (to.x - x) * share, y: y + (to.y - y) * share, heading: Math.atan2(-vy, vx) };
      for (let behind = 1; behind <= 3 && motionWanted() && this.scene.status === 'playing'; behind++) {
        const [tone, back] = [load === ROCKET ? '#ffb347' : LOOKS[load].light, behind / 70];
        disc(this.#pen, at.x - vx * back, at.y - vy * back, RADIUS - 7 * behind, `${tone}55`);
      }
      paintLoad(this.#pen, this.#stamps, load, at);
    });
  }
}

import { Effects } from '../../../../ui/canvas/effects.ts';
import type { Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Effect } from '../../../../ui/sound.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { EMPTY, ROCKET, Special } from '../../rules/bubbles.ts';
import { SAW, sawX, TICKS_PER_SECOND } from '../../rules/flight.ts';
import { type Cell, FIELD, type Grid, gridOf } from '../../rules/grid.ts';
import type { Burst, Firing, Scene } from '../../rules/scene.ts';
import { FALL_MS, Leavers, POP_MS } from './leavers.ts';
import { pop, SOUNDS } from './sounds.ts';

const WAVE_MS = 65;
/** A very long chain is hurried, since the players are firing meanwhile. */
const LONGEST_CHAIN_MS = 1500;
/** From this many bubbles a fall shakes the field. */
const BIG_DROP = 8;
const SHAKE_MS = 380;
const WOBBLE = { ms: 420, reach: 170, depth: 9 };
/** The bubble that crossed the line is shown for this long before all fall. */
const GASP_MS = 450;
const LAST_SECONDS = 5;

function waveMs({ removals }: Burst): number {
  return Math.min(WAVE_MS, LONGEST_CHAIN_MS / Math.max(1, ...removals.map(({ wave }) => wave)));
}

/** How long the move that ended the game takes to play out. */
export function finaleMs({ status, bursts }: Scene): number {
  const last = bursts.at(-1);
  if (!motionWanted()) return 0;
  if (status === 'over-the-line') return GASP_MS + FALL_MS;
  return status === 'won' && last ? POP_MS + waveMs(last) * (last.removals.at(-1)?.wave ?? 0) : 0;
}

/** Turns what happens in a play into motion and sound. */
export class Director {
  readonly effects = new Effects(FIELD);
  readonly leavers = new Leavers();
  readonly #grid: Grid;
  readonly #room: Room;
  #scene: Scene;
  #lastBurst: number;
  #shake = { from: -Infinity, strength: 0 };
  #wobble = { from: -Infinity, x: 0, y: 0 };
  #boardReturnsAt = 0;

  constructor(scene: Scene, room: Room) {
    this.#grid = gridOf(scene.design);
    this.#room = room;
    this.#scene = scene;
    // Only a play that is just beginning shows what fell at the start.
    this.#lastBurst = scene.ticks === 0 ? 0 : (scene.bursts.at(-1)?.number ?? 0);
  }

  busy(now: number): boolean {
    const settlesAt = Math.max(
      this.#shake.from + SHAKE_MS,
      this.#wobble.from + WOBBLE.ms,
      this.#boardReturnsAt,
    );
    return this.effects.busy || this.leavers.busy || now < settlesAt;
  }

  /** Returns the bursts that are new. A jump in a replay is shown without ceremony. */
  show(scene: Scene): Burst[] {
    const before = this.#scene;
    const jumped = scene.ticks < before.ticks || scene.ticks > before.ticks + TICKS_PER_SECOND;
    const bursts = jumped ? [] : scene.bursts.filter(({ number }) => number > this.#lastBurst);
    this.#scene = scene;
    this.#lastBurst = scene.bursts.at(-1)?.number ?? (jumped ? 0 : this.#lastBurst);
    if (jumped) {
      this.effects.clear();
      this.leavers.clear();
      this.#boardReturnsAt = 0;
      return [];
    }
    scene.cannons.forEach(({ fired }, seat) => {
      const was = before.cannons[seat]!;
      if (fired > was.fired) this.#room.sound(was.loaded === ROCKET ? SOUNDS.rocket : SOUNDS.fire);
    });
    for (const burst of bursts) this.#stage(burst);
    if (scene.status !== before.status) this.#finish(scene);
    else if (secondsLeft(scene) < Math.min(secondsLeft(before), LAST_SECONDS + 1))
      this.#room.sound(SOUNDS.tick);
    return bursts;
  }

  /** Lets a whole board fall, of this play or of the one before. */
  dropAll({ design, cells }: Scene, delay: number): void {
    const grid = gridOf(design);
    grid.read([cells]).forEach((content, cell) => {
      if (content !== EMPTY && motionWanted())
        this.leavers.add(content, grid.x(cell), grid.y(cell), 'fall', delay);
    });
    this.#sound(SOUNDS.avalanche, delay);
  }

  /** False while a copy of the board is falling. */
  showsBoard(now: number): boolean {
    return now >= this.#boardReturnsAt;
  }

  /** How far the whole field is shaken up or down. */
  shake(now: number): number {
    const share = (now - this.#shake.from) / SHAKE_MS;
    return share >= 0 && share < 1 ? this.#shake.strength * (1 - share) * Math.sin(share * 22) : 0;
  }

  /** Where a settled bubble is drawn. Those round a landing give way, and spring back. */
  placeOf(cell: Cell, now: number): Point {
    const { x, y } = this.#at(cell);
    const share = (now - this.#wobble.from) / WOBBLE.ms;
    const [across, down] = [x - this.#wobble.x, y - this.#wobble.y];
    const far = share < 1 ? Math.hypot(across, down) : Infinity;
    if (far >= WOBBLE.reach) return { x, y };
    const push = (WOBBLE.depth * (1 - far / WOBBLE.reach) * (1 - share) * Math.sin(share * 10)) / far;
    return { x: x + across * push, y: y + down * push };
  }

  #stage(burst: Burst): void {
    const { kind, cell, removals, firings, points } = burst;
    const [at, ms] = [this.#at(cell), waveMs(burst)];
    const fallen = removals.filter(({ how }) => how === 'dropped');
    const fallsAt = kind === 'opening' ? GASP_MS : ms * (fallen[0]?.wave ?? 0);
    if (kind === 'appeared') this.#room.sound(SOUNDS.appear);
    if (kind === 'landed') this.#room.sound(removals[0]?.how === 'binned' ? SOUNDS.bin : SOUNDS.land);
    for (const wave of new Set(removals.flatMap(({ how, wave: nth }) => (how === 'popped' ? nth : []))))
      this.#sound(pop(wave), wave * ms);
    for (const wave of new Set(firings.map((firing) => firing.wave)))
      this.#sound(SOUNDS[firings.find((firing) => firing.wave === wave)!.power], wave * ms);
    if (fallen.length > 0) this.#sound(fallen.length >= BIG_DROP ? SOUNDS.avalanche : SOUNDS.fall, fallsAt);
    if (!motionWanted()) return;

    if (kind === 'appeared') this.effects.ripple(at, 90, 30, '#fff', 700);
    if (kind === 'landed') this.#wobble = { from: performance.now(), x: at.x, y: at.y + 20 };
    for (const { cell: from, bubble, how, wave } of removals) {
      const { x, y } = this.#at(from);
      this.leavers.add(
        bubble,
        x,
        y,
        how === 'dropped' ? 'fall' : 'pop',
        how === 'dropped' ? fallsAt : wave * ms,
      );
    }
    for (const firing of firings) this.#flash(firing, burst, firing.wave * ms);
    if (points > 0)
      this.effects.words(
        { x: at.x, y: at.y + 50 },
        `+${points}`,
        '#6a2a9c',
        Math.min(64, 32 + points / 250),
        1000,
      );
    if (fallen.length < BIG_DROP || kind === 'opening') return;
    this.#shake = { from: performance.now() + fallsAt, strength: Math.min(16, fallen.length) };
    const cheer = fallen.length >= 2 * BIG_DROP ? 'Avalanche!' : 'Big drop!';
    this.effects.words({ x: FIELD.width / 2, y: 780 }, cheer, '#c2341b', 76, 1400);
  }

  /** Each power shows what it reaches, so that a chain can be followed. */
  #flash({ cell, power, wave }: Firing, { removals }: Burst, delay: number): void {
    const { x, y } = this.#at(cell);
    const { left, right } = this.#grid;
    if (power === Special.bomb) return this.effects.ripple({ x, y }, 25, 105, '#ffb347', 380, delay);
    const reached = removals.filter((removal) => removal.how === 'blasted' && removal.wave === wave + 1);
    const path = new Path2D();
    if (power === Special.star) {
      for (const { x: toX, y: toY } of reached.map((removal) => this.#at(removal.cell))) {
        path.moveTo(x, y);
        path.lineTo(toX, toY);
      }
    } else {
      for (let along = left; along <= right; along += 30) path.lineTo(along, y + (Math.random() - 0.5) * 40);
    }
    const [strokeStyle, width] = power === Special.star ? ['#ffe27a', 5] : ['#b9f8ff', 14];
    this.effects.add(delay, 340, (pen, share) => {
      Object.assign(pen, { globalAlpha: 1, strokeStyle, lineWidth: width * (1 - share) });
      pen.stroke(path);
    });
  }

  #finish(scene: Scene): void {
    if (scene.status === 'sawn') this.#room.sound(SOUNDS.saw);
    if (scene.status === 'over-the-line') this.dropAll(scene, GASP_MS);
    if (!motionWanted()) return;
    if (scene.status === 'over-the-line') this.#boardReturnsAt = performance.now() + finaleMs(scene);
    if (scene.status === 'won') this.effects.fireworks(7);
    if (scene.status !== 'sawn') return;
    this.#shake = { from: performance.now(), strength: 12 };
    this.effects.burst({ x: sawX(this.#grid, scene.ticks), y: SAW.y }, '#ffd54a', 22, 150, 700);
  }

  #sound(effect: Effect, delayMs: number): void {
    this.#room.sound({ ...effect, delay: delayMs / 1000 });
  }

  #at(cell: Cell): Point {
    return { x: this.#grid.x(cell), y: this.#grid.y(cell) };
  }
}

function secondsLeft({ design, ticks }: Scene): number {
  return Math.ceil(design.seconds - ticks / TICKS_PER_SECOND);
}

import { clamp } from '../../../../core/maths.ts';
import { easeOut, Effects } from '../../../../ui/canvas/effects.ts';
import type { Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Effect } from '../../../../ui/sound.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { EMPTY, ROCKET } from '../../rules/bubbles.ts';
import { SAW, sawX, TICKS_PER_SECOND } from '../../rules/flight.ts';
import { type Cell, FIELD, type Grid, gridOf } from '../../rules/grid.ts';
import type { Burst, Scene } from '../../rules/scene.ts';
import { secondsLeft } from '../words.ts';
import { flashChain } from './chain.ts';
import { FALL_MS, RemovedBubbles, POP_MS } from './removed-bubbles.ts';
import { pop, SOUNDS } from './sounds.ts';

/** A match ripples quickly. A chain has more to tell. */
const WAVE_MS = { match: 65, chain: 105 };
/** A very long chain is hurried, since the players are firing meanwhile. */
const LONGEST_CHAIN_MS = 1500;
/** From this many bubbles a fall shakes the field. */
const BIG_DROP = 8;
const SHAKE_MS = 380;
const WOBBLE = { ms: 420, reach: 170, depth: 9 };
/** The bubble that crossed the line is shown for this long before all fall. */
const GASP_MS = 450;
/** After a fall of the whole board, bubbles swell into their places. */
const SWELL_MS = 220;
/** By then the old board of a restart has cleared the top rows. */
const MAKE_WAY_MS = 420;
const LAST_SECONDS = 5;

function waveMs({ removals, firings }: Burst): number {
  const usual = firings.length > 0 ? WAVE_MS.chain : WAVE_MS.match;
  return Math.min(usual, LONGEST_CHAIN_MS / Math.max(1, ...removals.map(({ wave }) => wave)));
}

/** A guess may be out by a tick or two. */
function isSame(a: Burst, b: Burst): boolean {
  return a.kind === b.kind && a.cell === b.cell && Math.abs(a.tick - b.tick) <= 2;
}

/** When its last wave comes. */
function lengthMs(burst: Burst): number {
  return waveMs(burst) * Math.max(0, ...burst.removals.map(({ wave }) => wave));
}

/** How long the move that ended the game takes to play out. */
export function finaleMs({ status, bursts }: Scene): number {
  const last = bursts.at(-1);
  if (!motionWanted()) return 0;
  if (status === 'over-the-line') return GASP_MS + FALL_MS;
  return status === 'won' && last ? POP_MS + lengthMs(last) : 0;
}

/** Turns what happens in a play into motion and sound. */
export class Animator {
  readonly effects = new Effects(FIELD);
  readonly removedBubbles = new RemovedBubbles();
  readonly #grid: Grid;
  readonly #room: Room;
  #scene: Scene;
  /** Those of the last second. Online, a burst is first foreseen and later confirmed, and is shown only once. */
  #staged: readonly Burst[];
  #shake = { from: -Infinity, strength: 0 };
  #wobble = { from: -Infinity, x: 0, y: 0 };
  #boardReturnsAt = -Infinity;
  /** A rocket hits bubble after bubble, and is paid once, when it has gone. */
  #rocketHits: Burst[] = [];

  constructor(scene: Scene, room: Room) {
    this.#grid = gridOf(scene.design);
    this.#room = room;
    this.#scene = scene;
    // Only a play that is just beginning shows what fell at the start.
    this.#staged = scene.ticks === 0 ? [] : scene.bursts;
  }

  busy(now: number): boolean {
    const settlesAt = Math.max(
      this.#shake.from + SHAKE_MS,
      this.#wobble.from + WOBBLE.ms,
      this.#boardReturnsAt + SWELL_MS,
    );
    return this.effects.busy || this.removedBubbles.busy || now < settlesAt;
  }

  /** Returns the bursts that are new. A jump in a replay is shown without ceremony. */
  show(scene: Scene): Burst[] {
    const before = this.#scene;
    const jumped = scene.ticks < before.ticks || scene.ticks > before.ticks + TICKS_PER_SECOND;
    const bursts = jumped
      ? []
      : scene.bursts.filter((burst) => !this.#staged.some((old) => isSame(old, burst)));
    this.#scene = scene;
    const recent = this.#staged.filter(({ tick }) => tick > scene.ticks - TICKS_PER_SECOND);
    this.#staged = jumped ? scene.bursts : [...recent, ...bursts];
    if (jumped) {
      this.effects.clear();
      this.removedBubbles.clear();
      this.#boardReturnsAt = -Infinity;
      this.#rocketHits = [];
      return [];
    }
    scene.cannons.forEach(({ fired }, seat) => {
      const was = before.cannons[seat]!;
      if (fired > was.fired) this.#room.sound(was.loaded === ROCKET ? SOUNDS.rocket : SOUNDS.fire);
    });
    for (const burst of bursts) this.#stage(burst);
    if (scene.status !== 'playing' || scene.shots.every(({ load }) => load !== ROCKET))
      this.#reward(this.#rocketHits.splice(0), 0);
    if (scene.status !== before.status) this.#finish(scene);
    else if (secondsLeft(scene) < Math.min(secondsLeft(before), LAST_SECONDS + 1))
      this.#room.sound(SOUNDS.tick);
    return bursts;
  }

  /** Lets the board of the play before fall, and brings this one in after it. */
  replace(old: Scene): void {
    this.#dropAll(old, 0, MAKE_WAY_MS);
  }

  /** Of the settled bubbles: usually 1, and 0 while a copy of a board is falling. */
  bubbleSize(now: number): number {
    return easeOut(clamp((now - this.#boardReturnsAt) / SWELL_MS, 0, 1));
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
    const { kind, cell, removals, firings } = burst;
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
      // A mystery is seen as what it has turned out to be.
      this.removedBubbles.add(
        firings.find((firing) => firing.cell === from)?.power ?? bubble,
        x,
        y,
        how === 'dropped' ? 'fall' : 'pop',
        how === 'dropped' ? fallsAt : wave * ms,
      );
    }
    flashChain(this.effects, this.#grid, burst, ms);
    if (kind === 'rocket') this.#rocketHits.push(burst);
    if (kind === 'landed') this.#reward([burst], lengthMs(burst));
  }

  /** The points, and a cheer for a big drop. They wait, so as not to hide what earned them. */
  #reward(bursts: readonly Burst[], delay: number): void {
    const points = bursts.reduce((sum, burst) => sum + burst.points, 0);
    if (points === 0) return;
    const { x, y } = this.#at(bursts[0]!.cell);
    this.effects.words(
      { x, y: y + 50 },
      `+${points}`,
      '#6a2a9c',
      Math.min(64, 32 + points / 250),
      1000,
      delay,
    );
    const fallen = bursts.flatMap(({ removals }) => removals).filter(({ how }) => how === 'dropped').length;
    if (fallen < BIG_DROP) return;
    this.#shake = { from: performance.now() + delay, strength: Math.min(16, fallen) };
    const cheer = fallen >= 2 * BIG_DROP ? 'Avalanche!' : 'Big drop!';
    this.effects.words({ x: FIELD.width / 2, y: 780 }, cheer, '#c2341b', 76, 1400, delay);
  }

  #dropAll({ design, cells }: Scene, delay: number, returnsAfter: number): void {
    this.#sound(SOUNDS.avalanche, delay);
    if (!motionWanted()) return;
    const grid = gridOf(design);
    grid.read([cells]).forEach((content, cell) => {
      if (content !== EMPTY) this.removedBubbles.add(content, grid.x(cell), grid.y(cell), 'fall', delay);
    });
    this.#boardReturnsAt = performance.now() + returnsAfter;
  }

  #finish(scene: Scene): void {
    if (scene.status === 'sawn') this.#room.sound(SOUNDS.saw);
    if (scene.status === 'over-the-line') this.#dropAll(scene, GASP_MS, finaleMs(scene));
    if (!motionWanted()) return;
    if (scene.status === 'won') this.effects.fireworks(7, finaleMs(scene));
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

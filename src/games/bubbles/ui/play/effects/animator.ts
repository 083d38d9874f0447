import { t } from '../../../../../core/language.ts';
import { clamp } from '../../../../../core/maths.ts';
import { decimal } from '../../../../../core/words.ts';
import { easeOut, overshoot } from '../../../../../ui/canvas/easing.ts';
import { Particles } from '../../../../../ui/canvas/particles.ts';
import { motionWanted } from '../../../../../ui/motion.ts';
import type { Song } from '../../../../../ui/music.ts';
import type { Effect } from '../../../../../ui/sound.ts';
import type { Point } from '../../../../../ui/viewport/camera.ts';
import { EMPTY, ROCKET } from '../../../rules/bubbles.ts';
import { CANNON_Y, cannonX, SAW, sawX, TICKS_PER_SECOND } from '../../../rules/flight.ts';
import { type Cell, FIELD, type Grid, gridOf } from '../../../rules/grid.ts';
import type { Burst, Scene } from '../../../rules/scene.ts';
import { BARREL } from '../../paint/cannon.ts';
import { secondsLeft } from '../../words.ts';
import { flashChain } from './chain.ts';
import { PARCELS_Y } from '../parcels.ts';
import { RemovedBubbles } from './removed-bubbles.ts';
import { plink, pop, SOUNDS } from './sounds.ts';
import { GASP_MS, lastBurstMs, lengthMs, waveMs } from './waves.ts';

/** From this many bubbles a fall shakes the field. */
const BIG_DROP = 8;
const MOST_PLINKS = 7;
/** From this many shots in a row that all remove something, they are counted aloud. */
const STREAK = 3;
const SHAKE_MS = 380;
const WOBBLE = { ms: 420, reach: 170, depth: 9 };
/** After a fall of the whole board, bubbles swell into their places. */
const SWELL_MS = 220;
/** By then the old board of a restart has cleared the top rows. */
const MAKE_WAY_MS = 420;
const DESCENT_MS = 320;
const ARRIVAL_MS = 220;
const GLAD_MS = 800;
const LAST_SECONDS = 5;
const MIDDLE = FIELD.width / 2;

/** A guess may be out by a tick or two. Online, a new row may also wait for a rival's shot that was not foreseen. */
function isSame(a: Burst, b: Burst): boolean {
  if (a.kind === 'descended' && b.kind === 'descended') return a.descents === b.descents;
  return a.kind === b.kind && a.cell === b.cell && Math.abs(a.tick - b.tick) <= 2;
}

function shareOf(now: number, from: number, ms: number): number {
  return clamp((now - from) / ms, 0, 1);
}

/** Turns what happens on one board into motion and sound. */
export class Animator {
  readonly particles = new Particles(FIELD);
  readonly removedBubbles: RemovedBubbles;
  /** How many shots in a row have removed something. It earns nothing. */
  streak = 0;
  readonly #song: Song;
  readonly #play: (effect: Effect) => void;
  #scene: Scene;
  /** Those of the last second. Online, a burst is first foreseen and later confirmed, and is shown only once. */
  #staged: readonly Burst[];
  #shake = { from: -Infinity, strength: 0 };
  #wobble = { from: -Infinity, x: 0, y: 0 };
  #boardReturnsAt = -Infinity;
  #descendedAt = -Infinity;
  #gladUntil = -Infinity;
  /** When each of the rival's bubbles set off for its cell. */
  readonly #arrivals = new Map<Cell, number>();
  /** A rocket hits bubble after bubble, and is paid once, when it has gone. */
  #rocketHits: Burst[] = [];

  constructor(scene: Scene, song: Song, play: (effect: Effect) => void) {
    this.removedBubbles = new RemovedBubbles(gridOf(scene.design));
    this.#song = song;
    this.#play = play;
    this.#scene = scene;
    // Only a play that is just beginning shows what fell at the start.
    this.#staged = scene.ticks === 0 ? [] : scene.bursts;
  }

  busy(now: number): boolean {
    const settlesAt = Math.max(
      this.#shake.from + SHAKE_MS,
      this.#wobble.from + WOBBLE.ms,
      this.#boardReturnsAt + SWELL_MS,
      this.#descendedAt + DESCENT_MS,
      this.#gladUntil,
    );
    return this.particles.busy || this.removedBubbles.busy || now < settlesAt;
  }

  /** Returns the bursts that are new. A jump in a replay is shown without ceremony, and gives undefined. */
  show(scene: Scene): Burst[] | undefined {
    const before = this.#scene;
    // Online, the referee may end a game a little before what was foreseen.
    const slack = scene.status === before.status ? 0 : TICKS_PER_SECOND / 2;
    const jumped = scene.ticks < before.ticks - slack || scene.ticks > before.ticks + TICKS_PER_SECOND;
    this.#scene = scene;
    if (jumped || (scene.status === 'playing' && before.status !== 'playing')) {
      this.#reset();
      return undefined;
    }
    const bursts = scene.bursts.filter((burst) => !this.#staged.some((old) => isSame(old, burst)));
    this.#staged = [
      ...this.#staged.filter(({ tick }) => tick > scene.ticks - 2 * TICKS_PER_SECOND),
      ...bursts,
    ];

    scene.cannons.forEach(({ fired, aim }, cannon) => {
      const was = before.cannons[cannon]!;
      if (fired > was.fired) this.#fire(cannon, aim, was.loaded === ROCKET);
    });
    for (const burst of bursts) this.#stage(burst);
    if (scene.status !== 'playing' || scene.shots.every(({ load }) => load !== ROCKET))
      this.#reward(this.#rocketHits.splice(0), 0);
    if (scene.status !== before.status) this.#finish(scene);
    else if (secondsLeft(scene) < Math.min(secondsLeft(before), LAST_SECONDS + 1)) this.#play(SOUNDS.tick);
    else if (isThreatened(scene) && !isThreatened(before)) this.#play(SOUNDS.warning);
    return bursts;
  }

  /** Lets the board of the play before fall, and brings this one in after it. */
  replace(old: Scene): void {
    this.#dropAll(old, 0, MAKE_WAY_MS);
  }

  isGlad(now: number): boolean {
    return now < this.#gladUntil;
  }

  /** Of the settled bubbles: usually 1, and 0 while a copy of a board is falling. */
  bubbleSize(now: number): number {
    return easeOut(shareOf(now, this.#boardReturnsAt, SWELL_MS));
  }

  /** How far the whole board is shaken up or down. */
  shake(now: number): number {
    const share = (now - this.#shake.from) / SHAKE_MS;
    return share >= 0 && share < 1 ? this.#shake.strength * (1 - share) * Math.sin(share * 22) : 0;
  }

  /** How many rows the bubbles still have to come down by. */
  descent(now: number): number {
    const share = shareOf(now, this.#descendedAt, DESCENT_MS);
    return share < 1 ? 1 - overshoot(share) : 0;
  }

  /** Where a settled bubble is drawn. Those round a landing give way, and spring back. */
  placeOf(grid: Grid, cell: Cell, now: number): Point {
    const [x, y] = [grid.x(cell), grid.y(cell)];
    const arrived = shareOf(now, this.#arrivals.get(cell) ?? -Infinity, ARRIVAL_MS);
    if (arrived < 1) return { x, y: PARCELS_Y + (y - PARCELS_Y) * easeOut(arrived) };
    const share = (now - this.#wobble.from) / WOBBLE.ms;
    const [across, down] = [x - this.#wobble.x, y - this.#wobble.y];
    const far = share < 1 ? Math.hypot(across, down) : Infinity;
    if (far >= WOBBLE.reach) return { x, y };
    const push = (WOBBLE.depth * (1 - far / WOBBLE.reach) * (1 - share) * Math.sin(share * 10)) / far;
    return { x: x + across * push, y: y + down * push };
  }

  #reset(): void {
    this.#staged = this.#scene.bursts;
    this.particles.clear();
    this.removedBubbles.clear();
    this.#boardReturnsAt = -Infinity;
    this.#rocketHits = [];
    this.streak = 0;
  }

  #fire(cannon: number, aim: number, isRocket: boolean): void {
    this.#play(isRocket ? SOUNDS.rocket : SOUNDS.fire);
    if (!motionWanted()) return;
    const heading = (aim * Math.PI) / 1800;
    const x = cannonX(this.#scene.cannons.length, cannon) + BARREL * Math.cos(heading);
    const lips = { x, y: CANNON_Y - BARREL * Math.sin(heading) };
    this.particles.flash(lips, 70, '#fff3b8', 200);
    this.particles.burst(lips, '#bfe6ff', 6, 55, 320);
  }

  #stage(burst: Burst): void {
    const { kind, cell, removals } = burst;
    const now = performance.now();
    if (kind === 'landed' || kind === 'cut')
      this.streak = removals.some(({ how }) => how !== 'binned') ? this.streak + 1 : 0;
    this.#soundOf(burst);
    if (!motionWanted()) return;

    const [grid, ms] = [this.#gridOf(burst), waveMs(burst)];
    const at = { x: grid.x(cell), y: grid.y(cell) };
    if (kind === 'appeared') this.particles.ripple(at, 90, 30, '#ffffff', 700);
    if (kind === 'arrived') this.#arrivals.set(cell, now);
    if (kind === 'landed' || kind === 'arrived') this.#wobble = { from: now, x: at.x, y: at.y + 20 };
    if (kind === 'cut')
      this.particles.burst({ x: sawX(grid, burst.tick), y: SAW.y }, '#f7d59a', 14, 110, 500);
    if (kind === 'descended')
      [this.#descendedAt, this.#shake] = [now, { from: now + DESCENT_MS / 2, strength: 5 }];
    if (kind === 'swept') this.#cheer(t('Clean sweep!'), 0);
    this.#remove(burst, grid);
    flashChain(this.particles, grid, burst, ms);
    if (kind === 'rocket') this.#rocketHits.push(burst);
    if (kind === 'landed' || kind === 'swept') this.#reward([burst], lengthMs(burst));
  }

  #soundOf(burst: Burst): void {
    const { kind, removals, firings } = burst;
    const ms = waveMs(burst);
    const landing = removals[0]?.how === 'binned' ? SOUNDS.bin : SOUNDS.land;
    const sounds: Partial<Record<Burst['kind'], Effect>> = {
      landed: landing,
      appeared: SOUNDS.appear,
      arrived: SOUNDS.arrive,
      cut: SOUNDS.cut,
      descended: SOUNDS.descend,
      swept: SOUNDS.S,
    };
    if (sounds[kind]) this.#play(sounds[kind]);
    for (const wave of new Set(removals.flatMap(({ how, wave: nth }) => (how === 'popped' ? nth : []))))
      for (const effect of pop(this.#song, wave + Math.min(4, this.streak))) this.#sound(effect, wave * ms);
    for (const wave of new Set(firings.map((firing) => firing.wave)))
      this.#sound(SOUNDS[firings.find((firing) => firing.wave === wave)!.power], wave * ms);
    const fallen = removals.filter(({ how }) => how === 'dropped');
    if (fallen[0])
      this.#sound(fallen.length >= BIG_DROP ? SOUNDS.avalanche : SOUNDS.fall, ms * fallen[0].wave);
  }

  #remove(burst: Burst, grid: Grid): void {
    const landings: number[] = [];
    for (const { cell, bubble, how, wave } of burst.removals) {
      const [at, delay] = [{ x: grid.x(cell), y: grid.y(cell) }, wave * waveMs(burst)];
      if (how === 'dropped')
        landings.push(this.removedBubbles.drop(bubble, at, burst.kind === 'opening' ? GASP_MS : delay));
      // A mystery is seen as what it has turned out to be.
      else
        this.removedBubbles.pop(
          burst.firings.find((firing) => firing.cell === cell)?.power ?? bubble,
          at,
          delay,
        );
    }
    landings
      .slice(0, MOST_PLINKS)
      .toSorted((a, b) => a - b)
      .forEach((delay, nth) => this.#sound(plink(this.#song, nth), delay + 25 * nth));
  }

  /** The points, and a cheer. They wait, so as not to hide what earned them. */
  #reward(bursts: readonly Burst[], delay: number): void {
    const points = bursts.reduce((sum, burst) => sum + burst.points, 0);
    if (points === 0) return;
    const [grid, { kind, cell }] = [this.#gridOf(bursts[0]!), bursts[0]!];
    const at = kind === 'swept' ? { x: MIDDLE, y: 400 } : { x: grid.x(cell), y: grid.y(cell) + 50 };
    this.particles.words(at, `+${decimal(points)}`, '#ffd54a', Math.min(68, 38 + points / 250), 1000, delay);
    this.#gladUntil = performance.now() + delay + GLAD_MS;
    const fallen = bursts.flatMap(({ removals }) => removals).filter(({ how }) => how === 'dropped').length;
    if (fallen >= BIG_DROP) this.#shake = { from: performance.now() + delay, strength: Math.min(16, fallen) };
    // The finale has its own words.
    if (this.#scene.status !== 'playing') return;
    if (fallen >= BIG_DROP) this.#cheer(fallen >= 2 * BIG_DROP ? t('Avalanche!') : t('Big drop!'), delay);
    if (kind === 'landed' && this.streak >= STREAK)
      this.particles.words(
        { x: MIDDLE, y: 790 },
        t('{count} in a row!', { count: this.streak }),
        '#7df3ff',
        50,
        1000,
        delay,
      );
  }

  #cheer(text: string, delay: number): void {
    const at = { x: MIDDLE, y: 690 };
    this.particles.burst(at, '#ffc53d', 20, 260, 800, delay);
    this.particles.words(at, text, '#ff9a3c', 76, 1400, delay);
  }

  #dropAll({ design, cells, descents }: Scene, delay: number, returnsAfter: number): void {
    this.#sound(SOUNDS.avalanche, delay);
    if (!motionWanted()) return;
    const grid = gridOf(design, descents);
    grid.read([cells]).forEach((content, cell) => {
      if (content !== EMPTY) this.removedBubbles.drop(content, { x: grid.x(cell), y: grid.y(cell) }, delay);
    });
    this.#boardReturnsAt = performance.now() + returnsAfter;
  }

  #finish(scene: Scene): void {
    if (scene.status === 'over-the-line') this.#dropAll(scene, GASP_MS, lastBurstMs(scene));
    if (scene.status !== 'sawn') return;
    this.#play(SOUNDS.saw);
    if (!motionWanted()) return;
    const at = { x: sawX(gridOf(scene.design), scene.ticks), y: SAW.y };
    this.#shake = { from: performance.now(), strength: 12 };
    this.particles.flash(at, 160, '#ff8a2b', 400);
    this.particles.burst(at, '#ffd54a', 22, 170, 700);
  }

  #sound(effect: Effect, delayMs: number): void {
    this.#play({ ...effect, delay: delayMs / 1000 });
  }

  #gridOf({ descents }: Burst): Grid {
    return gridOf(this.#scene.design, descents);
  }
}

function isThreatened({ ceilingIn, incoming }: Scene): boolean {
  return ceilingIn === 1 || Boolean(incoming?.length);
}

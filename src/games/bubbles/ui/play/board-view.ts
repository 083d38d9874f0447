import type { Signal } from '@preact/signals';
import type { Seat } from '../../../../core/contract.ts';
import { t } from '../../../../core/language.ts';
import { clamp } from '../../../../core/maths.ts';
import { placed } from '../../../../ui/canvas/brush.ts';
import { lettering } from '../../../../ui/canvas/lettering.ts';
import { GLOW, TWINKLE } from '../../../../ui/canvas/particles.ts';
import type { Surface } from '../../../../ui/canvas/picture.ts';
import type { Stage } from '../../../../ui/canvas/stage.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Effect } from '../../../../ui/sound.ts';
import type { Framing, Point } from '../../../../ui/viewport/camera.ts';
import { Board } from '../../rules/board.ts';
import { EMPTY, isContent, ROCKET } from '../../rules/bubbles.ts';
import { type Scenery, USUAL_SCENERY } from '../../rules/design.ts';
import { cannonX, fly, RELOAD_TICKS, SAW, sawX } from '../../rules/flight.ts';
import { FIELD } from '../../rules/grid.ts';
import { ticksUntilHurried } from '../../rules/refuse.ts';
import { type Burst, copyShot, type Scene } from '../../rules/scene.ts';
import { BUBBLE, DROPLET, LOOKS, SKIN } from '../paint/bubbles.ts';
import { EYES, type Mood, MOODS, rabbit } from '../paint/cannon.ts';
import { BLADE, DANGER, HUB, limitLine, paintCourt } from '../paint/court.ts';
import { type Forecast, forecast, paintGuide, paintHint, RING } from './aim-guide.ts';
import { Animator } from './effects/animator.ts';
import { paintCeiling, paintNextRow, WARNING_TICKS } from './ceiling.ts';
import { paintGunner, paintLoad } from './gunner.ts';
import { paintParcels } from './parcels.ts';
import { SONGS } from './effects/songs.ts';
import { tensionOf } from './tension.ts';

const MIDDLE = FIELD.width / 2;
const BLINK = { every: 230, ticks: 8 };
const GLINT = { every: 100, ticks: 26 };

/** What is known of each seat's cannon beyond the scene. `guided` are those that show their aim. */
export type Sights = {
  readonly aims: readonly Signal<number>[];
  readonly hints: readonly Signal<number | undefined>[];
  readonly guided: Signal<readonly Seat[]>;
};

/** A frame's time by the page's clock, and the share of a tick that has passed since the scene. */
type Moment = { readonly now: number; readonly share: number };

/** Draws one board. A duel has two. */
export class BoardView {
  readonly animator: Animator;
  readonly scenery: Scenery;
  /** By cannon. */
  readonly seats: readonly Seat[];
  scene: Scene;
  /** The scene again, in a form that shots can be tried on. */
  board: Board;
  /** On the stage. */
  place: Framing = { x: 0, y: 0, scale: 1 };
  /** In a duel: its player's name, and where the rival's bubbles come from. */
  duellist: { name: string; rival: Point } | undefined;
  readonly #stage: Stage;
  readonly #sights: Sights;
  readonly #forecasts: ({ readonly key: string; readonly forecast: Forecast } | undefined)[] = [];
  #tension: number;

  constructor(
    stage: Stage,
    scene: Scene,
    seats: readonly Seat[],
    sights: Sights,
    play: (effect: Effect) => void,
  ) {
    this.scenery = scene.design.scenery ?? USUAL_SCENERY;
    this.animator = new Animator(scene, SONGS[this.scenery], play);
    this.seats = seats;
    this.scene = scene;
    this.board = Board.imagined(scene);
    this.#stage = stage;
    this.#sights = sights;
    this.#tension = tensionOf(scene);
  }

  get tension(): number {
    return this.#tension;
  }

  /** Returns the bursts that are new, or undefined after a jump. */
  show(scene: Scene): Burst[] | undefined {
    scene.cannons.forEach(({ fired, aim }, cannon) => {
      if (fired === this.scene.cannons[cannon]!.fired) return;
      this.#sights.aims[this.seats[cannon]!]!.value = aim;
      this.#sights.hints[this.seats[cannon]!]!.value = undefined;
    });
    this.scene = scene;
    this.board = Board.imagined(scene);
    this.#tension = tensionOf(scene);
    return this.animator.show(scene);
  }

  /** After the stage has been fitted, and its scenery painted. */
  standAt(place: Framing): void {
    const [{ design, cells }, pen] = [this.scene, this.#stage.backdrop];
    this.place = place;
    placed(pen, place.x, place.y, place.scale, 0, () =>
      paintCourt(pen, design, this.scenery, this.board.grid, this.seats),
    );
    if (this.scene.status !== 'playing') return;
    const kinds = [...new Set(cells)].filter(isContent).filter((kind) => kind !== EMPTY);
    const pops = kinds.flatMap((kind) => [SKIN(kind), DROPLET(kind), GLOW(LOOKS[kind].light)]);
    const faces = MOODS.flatMap((mood) => [
      EYES(mood),
      ...this.seats.map((seat) => rabbit(this.scenery, seat, mood)),
    ]);
    this.#stage.prepare([...pops, ...faces], place.scale);
  }

  /** From the stage's units to the board's. */
  toBoard({ x, y }: Point): Point {
    return { x: (x - this.place.x) / this.place.scale, y: (y - this.place.y) / this.place.scale };
  }

  /** Where a cannon's shot would go. Without a chainsaw that seldom changes. */
  forecast(cannon: number): Forecast {
    const { cells, descents, cannons, ticks } = this.scene;
    const aim = this.#sights.aims[this.seats[cannon]!]!.peek();
    const key = `${aim} ${cannons[cannon]!.loaded} ${descents} ${this.board.grid.hasSaw && ticks} ${cells}`;
    if (this.#forecasts[cannon]?.key !== key)
      this.#forecasts[cannon] = { key, forecast: forecast(this.board, cannon, aim) };
    return this.#forecasts[cannon].forecast;
  }

  paint(moment: Moment, withGuide: boolean): void {
    const { animator, scene, place } = this;
    const { grid } = this.board;
    const [isOn, ticks] = [scene.status === 'playing', scene.ticks + moment.share];
    const on = this.#stage.inset({ ...place, y: place.y + place.scale * animator.shake(moment.now) });
    on.put(limitLine(grid.right - grid.left, Math.round(3 * this.#tension)), MIDDLE, grid.line + 4);
    if (this.duellist)
      this.#write(on, this.duellist.name, '#ffffff', place.scale < 0.6 ? 64 : 38, grid.line + 88, 0.85);
    this.#paintBubbles(on, moment.now, ticks);
    if (grid.hasSaw) this.#paintChainsaw(on, ticks);

    const guided = isOn ? this.#sights.guided.peek() : [];
    const forecasts = this.seats.map((seat, cannon) =>
      withGuide && guided.includes(seat) ? this.forecast(cannon) : undefined,
    );
    this.seats.forEach((seat, cannon) => {
      const hint = this.#sights.hints[seat]!.peek();
      if (hint !== undefined && isOn) paintHint(on, this.board, cannon, hint);
      if (forecasts[cannon]) paintGuide(on, this.board, cannon, forecasts[cannon]);
    });
    // What has left the game must hide nothing that is still in it.
    animator.removedBubbles.paint(on, moment.now);
    // A winning rocket would otherwise hang in the clear sky for ever.
    if (scene.status !== 'won') this.#paintShots(on, moment.share);
    scene.cannons.forEach((cannon, nth) => {
      const mood = this.#mood(moment.now, forecasts[nth]?.meets?.now ?? false);
      paintGunner(on, cannon, {
        x: cannonX(scene.cannons.length, nth),
        seat: this.seats[nth]!,
        scenery: this.scenery,
        aim: this.#sights.aims[this.seats[nth]!]!.peek(),
        mood,
        reloaded: isOn && motionWanted() ? clamp(1 - (cannon.readyAt - ticks) / RELOAD_TICKS, 0, 1) : 1,
        hop: mood === 'glad' && animator.busy(moment.now) ? 22 * Math.abs(Math.sin(moment.now / 110)) : 0,
      });
    });
    const warning = isOn ? this.#warning() : undefined;
    if (warning) this.#write(on, warning, '#ff8f8f', 40, grid.line + 52);
  }

  /** All that may reach over another board. */
  paintAbove({ now, share }: Moment): void {
    const [on, { status, incoming = [], ticks }] = [this.#stage.inset(this.place), this.scene];
    if (this.duellist && status === 'playing')
      paintParcels(on, this.board.grid, incoming, ticks + share, this.duellist.rival);
    this.animator.particles.paint(on, now);
  }

  #mood(now: number, isInPeril: boolean): Mood {
    const { status, ticks, ceilingIn, incoming } = this.scene;
    if (status !== 'playing') return status === 'won' || status === 'drawn' ? 'glad' : 'sad';
    if (isInPeril) return 'worried';
    if (this.animator.isGlad(now)) return 'glad';
    if (this.#tension > 0.5 || ceilingIn === 1 || incoming?.length) return 'worried';
    return motionWanted() && ticks % BLINK.every >= BLINK.every - BLINK.ticks ? 'blinking' : 'calm';
  }

  #warning(): string | undefined {
    const { scene } = this;
    if (scene.cannons.some((_, cannon) => ticksUntilHurried(scene, cannon) < WARNING_TICKS))
      return t('Hurry!');
    return scene.ceilingIn === 1 ? t('The ceiling is about to drop!') : undefined;
  }

  #write(on: Surface, text: string, colour: string, size: number, y: number, alpha = 1): void {
    const [{ left, right }, words] = [this.board.grid, lettering(text, colour, size)];
    on.put(words, MIDDLE, y, { size: Math.min(1, (1.1 * (right - left)) / words.width), alpha });
  }

  #paintBubbles(on: Surface, now: number, ticks: number): void {
    const { animator, scene } = this;
    const { grid, contents, status } = this.board;
    const isDue = scene.ceilingIn === 1 || (scene.nextRow?.at ?? Infinity) - ticks < WARNING_TICKS / 2;
    const tremble = isDue && status === 'playing' && motionWanted() ? 1.6 * Math.sin(1.3 * ticks) : 0;
    const [size, lift] = [animator.bubbleSize(now), grid.pitch * animator.descent(now)];
    const pose = { size };
    for (const cell of grid.cells) {
      const content = contents[cell]!;
      if (content === EMPTY) continue;
      const { x, y } = animator.placeOf(grid, cell, now);
      on.put(BUBBLE(content), x + tremble, y - lift, pose);
      if (status === 'over-the-line' && grid.rowOf(cell) >= grid.safeRows)
        on.put(RING(DANGER), x, y - lift, pose);
    }
    this.#paintGlint(on, ticks);
    paintCeiling(on, this, grid.top > 0 ? grid.top - lift : 0, tremble);
    if (scene.nextRow) paintNextRow(on, this, ticks);
  }

  /** Now and then a bubble catches the light. */
  #paintGlint(on: Surface, ticks: number): void {
    const { grid, contents, status } = this.board;
    const [cell, share] = [
      (37 * Math.floor(ticks / GLINT.every)) % (7 * grid.columns),
      (ticks % GLINT.every) / GLINT.ticks,
    ];
    if (share < 1 && status === 'playing' && contents[cell] !== EMPTY && motionWanted())
      on.put(TWINKLE('#ffffff'), grid.x(cell) - 14, grid.y(cell) - 17, {
        size: Math.sin(Math.PI * share),
        turn: share,
      });
  }

  #paintChainsaw(on: Surface, ticks: number): void {
    const [x, kind] = [
      sawX(this.board.grid, ticks),
      this.scene.design.chainsaw === 'blunt' ? 'blunt' : 'sharp',
    ] as const;
    if (kind === 'sharp') on.put(GLOW(DANGER), x, SAW.y, { size: 1.6, alpha: 0.8 });
    on.put(BLADE(kind), x, SAW.y, { turn: motionWanted() ? ticks / (kind === 'sharp' ? 6 : 20) : 0 });
    on.put(HUB(kind), x, SAW.y);
  }

  /** Part of the way to where the real flight code has them a tick later. */
  #paintShots(on: Surface, share: number): void {
    const { shots, grid, contents, ticks, status } = this.board;
    const ahead = shots.map(copyShot);
    fly(grid, contents, ahead, ticks);
    shots.forEach(({ x: fromX, y: fromY, vx, vy, load }, index) => {
      const [x, y] = [fromX + (ahead[index]!.x - fromX) * share, fromY + (ahead[index]!.y - fromY) * share];
      const trail = GLOW(load === ROCKET ? '#ff9a3c' : LOOKS[load].light);
      for (let behind = motionWanted() && status === 'playing' ? 5 : 0; behind > 0; behind--) {
        const back = x - (vx * behind) / 70;
        if (back > grid.left && back < grid.right)
          on.put(trail, back, y - (vy * behind) / 70, {
            size: 1.05 - 0.14 * behind,
            alpha: 0.75 - 0.11 * behind,
          });
      }
      paintLoad(on, load, x, y, Math.atan2(vx, -vy));
    });
  }
}

import { signal } from '@preact/signals';
import { decimal } from '../../../../core/words.ts';
import { easeOut } from '../../../../ui/canvas/easing.ts';
import { lettering } from '../../../../ui/canvas/lettering.ts';
import { SPARK } from '../../../../ui/canvas/particles.ts';
import { isDark } from '../../../../ui/canvas/pen.ts';
import { Stage } from '../../../../ui/canvas/stage.ts';
import { onEnd } from '../../../../ui/cleanup.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { BOWLS } from '../../rules/arcade.ts';
import { BALL, BUCKET, bucketAt, CANNON, Field } from '../../rules/field.ts';
import { isRestless } from '../../rules/index.ts';
import { FIELD } from '../../rules/objects.ts';
import { type Flight, type Scene, sideInPlay, sidesOf } from '../../rules/scene.ts';
import type { Power, Scenery } from '../../rules/setup.ts';
import { BALL_COLOURS, BALL_PICTURE, type BallLook, BARREL, putCannon } from '../paint/cannon.ts';
import { BOWL, BOWL_WIDTH, BUCKET_PICTURE, GUIDE_DOT, GUIDE_RING } from '../paint/fittings.ts';
import type { Mood } from '../paint/gunners.ts';
import { paintBackdrop } from '../paint/scenery/index.ts';
import { Animator } from './effects/animator.ts';
import {
  type BallPath,
  ballsBetween,
  type Climax,
  climaxOf,
  guidePath,
  TICKS_PAST_BOUNCE,
} from './foresight.ts';
import { ballOf, paintTubes, putGauges } from './gauges.ts';
import { fittingOf, type Layout } from './layout.ts';
import { isInSuspense, paceOf } from './pace.ts';
import { Pieces } from './pieces.ts';
import type { Players } from './players.ts';
import { SOUNDS } from './effects/sounds.ts';

const RECOIL_MS = 260;
const TRAIL_MS = 170;
const BOWLS_RISE_MS = 600;

/** Draws the play, once a frame for as long as anything moves, and sets the pace of its time. */
export class Screen {
  readonly stage: Stage;
  readonly layout = signal<Layout>('beside');
  /** The aim of whoever plays here, and that of anyone else. The cannon shows the one whose turn it is. */
  readonly aim = signal(0);
  readonly othersAim = signal(0);
  /** Where the level leaves the choice. */
  readonly power = signal<Power | undefined>(undefined);
  readonly hurrying = signal(false);
  /** A tick at which time is to stand still. */
  readonly stop = signal<number | undefined>(undefined);
  readonly #host: HTMLElement;
  readonly #field: Field;
  readonly #scenery: Scenery;
  readonly #pieces: Pieces;
  readonly #animator: Animator;
  readonly #clock: Port['clock'];
  readonly #players: Players;
  readonly #room: Room;

  #scene: Scene;
  #balls: ((share: number) => Point)[] = [];
  #climax: Climax | undefined;
  #guide: { readonly key: string; readonly path: BallPath } | undefined;
  #trail: (Point & { at: number; look: BallLook })[] = [];
  #inSuspense = false;

  constructor(
    host: HTMLElement,
    scene: Scene,
    clock: Port['clock'],
    players: Players,
    room: Room,
    ended: AbortSignal,
  ) {
    [this.#host, this.#scene, this.#clock, this.#players, this.#room] = [host, scene, clock, players, room];
    this.#scenery = scene.design.scenery ?? 'beach';
    this.#field = new Field(scene.design);
    this.#pieces = new Pieces(scene.design);
    this.stage = new Stage(
      host,
      { moment: (now) => this.#moment(now), paint: (now) => this.#paint(now) },
      ended,
    );
    this.#animator = new Animator(scene, room, {
      pieces: this.#pieces,
      sky: () => this.stage.seen,
      verdict: (last) => players.verdict(last),
    });
    this.aim.value = this.othersAim.value = scene.aim;
    if (scene.design.power === 'choice')
      this.power.value =
        sidesOf(scene)[players.hasTurn(scene) ? (scene.turn ?? 0) : (scene.seat ?? 0)]!.power;
    this.#lookAhead(true);

    for (const source of [this.aim, this.othersAim, this.power, players.rival])
      onEnd(ended, source.subscribe(this.stage.redraw));
    for (const source of [this.hurrying, this.stop])
      onEnd(
        ended,
        source.subscribe(() => this.#setPace()),
      );
    onEnd(ended, () => clock?.pace?.(1));
  }

  get scene(): Scene {
    return this.#scene;
  }

  show(scene: Scene): void {
    const isNewShot = scene.shotsFired !== this.#scene.shotsFired;
    this.#scene = scene;
    const goesOn = this.#animator.show(scene);
    if (isNewShot && scene.flight) this.#cannonAim.value = scene.aim;
    this.#lookAhead(isNewShot || !goesOn);
    this.#setPace();
    this.stage.redraw();
  }

  /** After a change of size or theme. */
  refit(hasPicker: boolean): void {
    const host = this.#host;
    const { layout, margin, strip } = fittingOf(
      { width: host.clientWidth, height: host.clientHeight },
      hasPicker,
    );
    this.stage.fit(FIELD, margin, strip);
    host.dataset.layout = this.layout.value = layout;
    paintBackdrop(this.stage.backdrop, this.#scenery, isDark(host));
    if (layout === 'beside') paintTubes(this.stage.backdrop, this.#scenery);
    this.#zoom();
    this.#paint(performance.now());
  }

  get #cannonAim(): Screen['aim'] {
    return this.#players.hasTurn(this.#scene) ? this.aim : this.othersAim;
  }

  #lookAhead(afresh: boolean): void {
    this.#balls = ballsBetween(this.#field, this.#scene);
    if (afresh) this.#climax = climaxOf(this.#field, this.#scene);
  }

  #setPace(): void {
    if (!this.#clock?.pace) return;
    const climax = motionWanted() ? this.#climax?.tick : undefined;
    const tempo = { climax, stop: this.stop.peek(), hurrying: this.hurrying.peek() };
    this.#clock.pace(paceOf(this.#scene, tempo));
    if (isInSuspense(this.#scene, tempo) === this.#inSuspense) return;
    this.#inSuspense = !this.#inSuspense;
    this.#zoom();
    if (this.#inSuspense) for (const beat of SOUNDS.suspense) this.#room.sound(beat);
  }

  /** Closes in on the winning peg, or stands back. The style sheet eases it. */
  #zoom(): void {
    const { element, framing } = this.stage;
    const on = this.#inSuspense ? this.#climax : undefined;
    if (on)
      element.style.transformOrigin = `${framing.x + on.x * framing.scale}px ${framing.y + on.y * framing.scale}px`;
    element.classList.toggle('close', on !== undefined);
  }

  #moment(now: number): string | undefined {
    const { flight, design } = this.#scene;
    if (this.#animator.busy || (!flight && this.#trail.length > 0)) return `at ${now}`;
    return flight || isRestless(design) ? `between ${this.#clock?.between()}` : undefined;
  }

  #paint(now: number): void {
    const [scene, on] = [this.#scene, this.stage];
    const share = this.#clock?.between() ?? 0;
    const ready = scene.status === 'aiming' && scene.target > 0;
    const side = sideInPlay(scene);
    this.#animator.advance(now);
    if (this.layout.peek() === 'beside') putGauges(on, scene);
    this.#pieces.put(on, scene, scene.ticks + share, now);
    if (ready && this.#players.hasTurn(scene) && (side.guide > 0 || this.#room.option('aimGuide')))
      this.#putGuide(side.guide > 0 ? '#b8ff80' : '#ffffff');
    const [ball] = this.#putBalls(share, now);
    this.#putFoot(share, now);
    const aim = this.#cannonAim.peek();
    putCannon(on, this.#scenery, {
      aim,
      mood: this.#mood(),
      ball: ready && side.fire > 0 ? 'fire' : ballOf(scene, scene.turn ?? 0),
      loaded: ready,
      recoil: Math.max(0, 1 - (now - this.#animator.launchedAt) / RECOIL_MS),
      gaze: ball ? Math.atan2(ball.x - CANNON.x, ball.y - CANNON.y) : (aim * Math.PI) / 1800,
    });
    this.#animator.particles.paint(on, now);
    on.show();
  }

  #mood(): Mood {
    const { status, progress, target, shotsLeft } = this.#scene;
    if (target > 0 && progress >= target) return 'glad';
    if (status === 'lost') return 'sad';
    return this.#animator.mood ?? (this.#inSuspense || shotsLeft === 0 ? 'tense' : 'keen');
  }

  /** Returns where they are. */
  #putBalls(share: number, now: number): Point[] {
    const scene = this.#scene;
    const lookOf = ({ fire, ghost }: Flight): BallLook =>
      fire ? 'fire' : ghost ? 'ghost' : ballOf(scene, scene.turn ?? 0);
    const balls = (scene.flight ? [scene.flight, ...(scene.twins ?? [])] : []).map((flight, ball) => ({
      ...this.#balls[ball]!(share),
      look: lookOf(flight),
      at: now,
    }));
    this.#trail = motionWanted() ? this.#trail.filter(({ at }) => now - at < TRAIL_MS).concat(balls) : [];
    for (const { x, y, at, look } of this.#trail) {
      const left = 1 - (now - at) / TRAIL_MS;
      const colour = look === 'plain' ? '#90c8ff' : BALL_COLOURS[look][look === 'fire' ? 2 : 1];
      this.stage.put(SPARK(colour), x, y, { size: (look === 'fire' ? 2 : 1.15) * left, alpha: 0.75 * left });
    }
    for (const { x, y, look } of balls) this.stage.put(BALL_PICTURE(look), x, y);
    return balls;
  }

  /** The bucket, or the bowls that take its place. */
  #putFoot(share: number, now: number): void {
    const { design, ticks, progress, target } = this.#scene;
    if (design.scoring !== 'arcade' || design.duel || progress < target || target === 0) {
      if (design.goal === 'orange')
        this.stage.put(BUCKET_PICTURE(this.#scenery), bucketAt(ticks + share), BUCKET.top);
      return;
    }
    const alpha = easeOut(Math.min(1, (now - this.#animator.reachedAt) / BOWLS_RISE_MS));
    BOWLS.forEach((points, bowl) => {
      const [x, y] = [(bowl + 0.5) * BOWL_WIDTH, BUCKET.top + 50 * (1 - alpha)];
      this.stage.put(BOWL(bowl), x, y, { alpha });
      this.stage.put(lettering(decimal(points), '#ffe27a', 32), x, y - 36, { alpha });
    });
  }

  #putGuide(colour: string): void {
    const [scene, aim, power] = [this.#scene, this.aim.peek(), this.power.peek()];
    // Where pegs move, the path is that of a ball launched at this very tick.
    const key = `${aim} ${power} ${scene.shotsFired} ${scene.design.groups ? scene.ticks : 0}`;
    if (this.#guide?.key !== key) this.#guide = { key, path: guidePath(this.#field, scene, aim, power) };
    const { points, bounces } = this.#guide.path;
    const fadesFrom = bounces.length > 0 ? points.length - TICKS_PAST_BOUNCE : Infinity;
    points.forEach(({ x, y }, tick) => {
      if (y > FIELD.height || Math.hypot(x - CANNON.x, y - CANNON.y) < BARREL + 2 * BALL.radius) return;
      if (bounces.includes(tick)) this.stage.put(GUIDE_RING(colour), x, y);
      else if (tick % 2 === 0)
        this.stage.put(GUIDE_DOT(colour), x, y, { alpha: 1 - (tick - fadesFrom) / 14 });
    });
  }
}

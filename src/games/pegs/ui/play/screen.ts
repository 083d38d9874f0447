import { signal } from '@preact/signals';
import { Frames } from '../../../../ui/canvas/frames.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { BALL, bucketAt, CANNON, Field } from '../../rules/field.ts';
import type { Scene } from '../../rules/scene.ts';
import { BALL_PICTURE, BARREL, paintCannon } from '../paint/cannon.ts';
import { BUCKET_PICTURE } from '../paint/fittings.ts';
import { surfaceOf } from '../../../../ui/canvas/picture.ts';
import { disc, type Pen } from '../../../../ui/canvas/pen.ts';
import { Animator } from './animator.ts';
import { ballBetween, type Climax, climaxOf, guidePath, type BallPath } from './foresight.ts';
import { SOUNDS } from './sounds.ts';
import { FieldView } from './field-view.ts';

const PACE = { slow: 0.16, fast: 4, stuck: 8 };
/** Slow motion runs from this many ticks before the winning peg, to this many after. */
const SUSPENSE = { before: 15, after: 3 };
/** A ball that has lingered for this many ticks is hurried. */
const DULL_TICKS = 100;
const RECOIL_MS = 260;
const TRAIL_MS = 130;

/** Draws the play, once a frame for as long as anything moves, and sets the pace of its time. */
export class Screen {
  readonly fieldView: FieldView;
  readonly aim = signal(0);
  readonly hurrying = signal(false);
  readonly #field: Field;
  readonly #animator: Animator;
  readonly #port: Pick<Port, 'seats' | 'clock'>;
  readonly #room: Room;
  readonly #frames: Frames;
  #scene: Scene;
  #ball: ((share: number) => Point) | undefined;
  #climax: Climax | undefined;
  #guide: { readonly key: string; readonly path: BallPath } | undefined;
  #trail: (Point & { at: number })[] = [];
  #inSuspense = false;

  constructor(
    host: HTMLElement,
    scene: Scene,
    port: Pick<Port, 'seats' | 'clock'>,
    room: Room,
    ended: AbortSignal,
  ) {
    this.fieldView = new FieldView(host, scene.design.objects);
    this.#field = new Field(scene.design);
    this.#animator = new Animator(scene, room);
    this.#port = port;
    this.#room = room;
    this.#scene = scene;
    this.#frames = new Frames(
      { moment: (now) => this.#moment(now), paint: (now) => this.#paint(now) },
      ended,
    );
    this.aim.value = scene.aim;
    this.#lookAhead(true);
    const stops = [this.aim.subscribe(() => this.redraw()), this.hurrying.subscribe(() => this.#setPace())];
    ended.addEventListener('abort', () => {
      for (const stop of stops) stop();
      port.clock?.pace?.(1);
    });
  }

  show(scene: Scene): void {
    const isNewShot = scene.shotsFired !== this.#scene.shotsFired;
    this.#scene = scene;
    const goesOn = this.#animator.show(scene);
    if (isNewShot && scene.flight) this.aim.value = scene.aim;
    this.#lookAhead(isNewShot || !goesOn);
    this.#setPace();
    this.redraw();
  }

  /** After a change of size or theme. */
  refit(strip: number): void {
    this.fieldView.fit(strip);
    this.#paint(performance.now());
  }

  redraw(): void {
    this.#frames.redraw();
  }

  #lookAhead(afresh: boolean): void {
    this.#ball = ballBetween(this.#field, this.#scene);
    if (afresh) this.#climax = climaxOf(this.#field, this.#scene);
  }

  #setPace(): void {
    if (!this.#port.clock?.pace) return;
    const { flight } = this.#scene;
    const ticksToGo = flight && this.#climax ? this.#climax.age - flight.age : Infinity;
    const inSuspense =
      motionWanted() && !this.hurrying.peek() && ticksToGo <= SUSPENSE.before && ticksToGo > -SUSPENSE.after;
    if (inSuspense !== this.#inSuspense) this.fieldView.zoom(inSuspense ? this.#climax : undefined);
    if (inSuspense && !this.#inSuspense) this.#room.sound(SOUNDS.suspense);
    this.#inSuspense = inSuspense;
    const usual = !flight
      ? 1
      : flight.lingered > DULL_TICKS
        ? PACE.stuck
        : this.hurrying.peek()
          ? PACE.fast
          : 1;
    this.#port.clock.pace(inSuspense ? PACE.slow : usual);
  }

  #moment(now: number): string | undefined {
    if (this.#animator.busy || now - this.#animator.launchedAt < RECOIL_MS) return `at ${now}`;
    const isMoving = this.#scene.flight !== null || this.#scene.design.goal === 'orange';
    return isMoving ? `between ${this.#port.clock?.between()}` : undefined;
  }

  #paint(now: number): void {
    const scene = this.#scene;
    const share = this.#port.clock?.between() ?? 0;
    const pen = this.fieldView.paint(this.#animator.fates(now));
    const ready = scene.status === 'aiming' && scene.target > 0;
    if (ready && this.#port.seats.length > 0 && this.#room.option('aimGuide')) this.#paintGuide(pen);

    const ball = this.#ball?.(share);
    this.#trail =
      ball && motionWanted()
        ? [...this.#trail.filter(({ at }) => now - at < TRAIL_MS), { ...ball, at: now }]
        : [];
    for (const { x, y, at } of this.#trail)
      disc(pen, x, y, BALL.radius * 0.8 * (1 - (now - at) / TRAIL_MS), 'rgb(255 255 255 / 45%)');
    if (ball) surfaceOf(pen).put(BALL_PICTURE(scene.flight?.ghost ? 'ghost' : 'plain'), ball.x, ball.y);
    if (scene.design.goal === 'orange')
      surfaceOf(pen).put(BUCKET_PICTURE('beach'), bucketAt(scene.ticks + share), 975);
    paintCannon(pen, this.aim.peek(), ready);
    this.#animator.effects.paint(pen, now);
  }

  #paintGuide(pen: Pen): void {
    const aim = this.aim.peek();
    const key = `${aim} ${this.#scene.fates}`;
    if (this.#guide?.key !== key) this.#guide = { key, path: guidePath(this.#field, this.#scene, aim) };
    const { points, bounce = Infinity } = this.#guide.path;
    points.forEach(({ x, y }, tick) => {
      if (tick % 2 === 1 || Math.hypot(x - CANNON.x, y - CANNON.y) < BARREL + BALL.radius) return;
      pen.globalAlpha = tick > bounce ? Math.max(0.2, 1 - (tick - bounce) / 14) : 1;
      disc(pen, x, y, 5, 'rgb(43 37 48 / 70%)');
      disc(pen, x, y, 3.2, '#fff');
    });
    pen.globalAlpha = 1;
  }
}

import { signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { fitToCamera, isDark, type Pen, wipe } from '../../../../ui/canvas/pen.ts';
import { surfaceOf } from '../../../../ui/canvas/picture.ts';
import { onEnd } from '../../../../ui/cleanup.ts';
import { addElement } from '../../../../ui/element.ts';
import { motionWanted } from '../../../../ui/motion.ts';
import type { Framing, Point } from '../../../../ui/viewport/camera.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import { TICKS_PER_SECOND } from '../../rules/groups.ts';
import { FIELD, type FieldObject, SKY } from '../../rules/objects.ts';
import type { Scenery } from '../../rules/setup.ts';
import { putCannon } from '../paint/cannon.ts';
import { outline, paintObject } from '../paint/objects.ts';
import { paintBackdrop } from '../paint/scenery/index.ts';
import { objectsIn, type Plan } from './draft/draft.ts';
import type { Editor } from './editor.ts';
import { GRID } from './draft/edits.ts';
import {
  dashed,
  INKS,
  markHandle,
  markObjects,
  markPairs,
  markPath,
  markPoint,
  markTrack,
} from './outlines.ts';
import { posed } from './draft/motion.ts';

/** Field units to one of the camera's. */
export const UNIT = 10;

export function toField({ x, y }: Point): Point {
  return { x: x * UNIT, y: y * UNIT };
}

/** The draft on the screen, in a window that pans and zooms. */
export class DraftView {
  readonly viewport: Viewport;
  /** Where the keyboard points, while it is in use. */
  readonly cursor = signal<Point | undefined>(undefined);
  /** Whether groups move. Otherwise all is as it was drawn. */
  readonly playing = signal(motionWanted());
  readonly #editor: Editor;
  readonly #ground: Pen;
  readonly #resting: Pen;
  readonly #moving: Pen;
  #rested: { readonly plan: Plan; readonly but: string; readonly isPlaying: boolean } | undefined;
  #painted: { readonly framing: Framing; readonly scenery: Scenery } | undefined;
  #startedAt: number | undefined;

  constructor(host: HTMLElement, editor: Editor, ended: AbortSignal) {
    this.#editor = editor;
    const extent = { width: FIELD.width / UNIT, height: FIELD.height / UNIT };
    this.viewport = new Viewport(
      host,
      extent,
      { resized: () => (this.#painted = undefined), draw: (now) => this.#draw(now) },
      ended,
    );
    const { element } = this.viewport;
    const layer = (): Pen => addElement(element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
    [this.#ground, this.#resting, this.#moving] = [layer(), layer(), layer()];
    element.tabIndex = 0;
    element.role = 'application';
    element.ariaLabel = t('Field. Arrow keys move the cursor or the selection, and Enter uses the tool');

    const { shown, selection, findings, anchors, ghost, steered, snapping } = editor;
    for (const source of [shown, selection, findings, anchors, ghost, steered, this.cursor, this.playing])
      onEnd(
        ended,
        source.subscribe(() => this.viewport.redraw()),
      );
    const restyle = (): void => {
      this.#painted = undefined;
      this.viewport.redraw();
    };
    onEnd(ended, snapping.subscribe(restyle), editor.bench.onTheme(restyle));
  }

  /** Pixels to a field unit. */
  get scale(): number {
    return this.viewport.camera.scale / UNIT;
  }

  reveal({ x, y }: Point): void {
    this.viewport.glide((camera) => camera.reveal({ x: x / UNIT, y: y / UNIT }, 4));
  }

  #draw(now: number): boolean {
    const editor = this.#editor;
    // The designer is hidden during a test play.
    const isPlaying =
      this.playing.peek() &&
      editor.shown.peek().groups.size > 0 &&
      !this.viewport.element.closest('[hidden]');
    // While anything is being moved, erased or painted, all waits where it was drawn.
    const isHeld = Object.keys(editor.preview.peek().edit).some((key) => editor.plan.peek().objects.has(key));
    const moves = isPlaying && !isHeld && !editor.preview.peek().box;
    this.#startedAt = moves ? (this.#startedAt ?? now) : undefined;
    editor.ticks = (Math.max(0, now - (this.#startedAt ?? now)) * TICKS_PER_SECOND) / 1000;

    const scenery = editor.settings.peek().scenery ?? 'beach';
    this.#frameLayers(scenery);
    this.#paintResting(scenery, moves);
    this.#paintMoving(scenery);
    return moves;
  }

  #frameLayers(scenery: Scenery): void {
    const { camera } = this.viewport;
    const { framing } = camera;
    if (framing === this.#painted?.framing && scenery === this.#painted.scenery) return;
    for (const pen of [this.#ground, this.#resting, this.#moving]) fitToCamera(pen, camera, UNIT);
    this.#paintGround(this.#ground, scenery);
    this.#painted = { framing, scenery };
    this.#rested = undefined;
  }

  #paintGround(pen: Pen, scenery: Scenery): void {
    const hair = 1 / this.scale;
    paintBackdrop(pen, scenery, isDark(pen.canvas));
    pen.fillStyle = 'rgb(255 255 255 / 13%)';
    // Nothing may be put in the sky.
    pen.fillRect(0, 0, FIELD.width, SKY);
    pen.fillRect(FIELD.width / 2 - hair, SKY, 2 * hair, FIELD.height - SKY);
    pen.fillRect(0, FIELD.height, FIELD.width, 2 * hair);
    if (this.#editor.snapping.peek()) {
      for (let x = GRID; x < FIELD.width; x += GRID)
        pen.fillRect(x - hair / 2, SKY, hair, FIELD.height - SKY);
      for (let y = SKY; y < FIELD.height; y += GRID) pen.fillRect(0, y - hair / 2, FIELD.width, hair);
    }
    putCannon(surfaceOf(pen), scenery, {
      aim: 0,
      mood: 'keen',
      ball: 'plain',
      loaded: true,
      recoil: 0,
      gaze: 0,
    });
  }

  /** All that neither a group nor a drag carries, and a trace of each moving thing where it was drawn. */
  #paintResting(scenery: Scenery, isPlaying: boolean): void {
    const [pen, plan, shown] = [this.#resting, this.#editor.plan.peek(), this.#editor.shown.peek()];
    const kept = [...plan.objects].filter(([key, object]) => shown.objects.get(key) === object);
    const but = [...plan.objects.keys()]
      .filter((key) => shown.objects.get(key) !== plan.objects.get(key))
      .join();
    if (plan === this.#rested?.plan && but === this.#rested.but && isPlaying === this.#rested.isPlaying)
      return;
    wipe(pen);
    for (const [, object] of kept) {
      if (object.group === undefined) paintObject(pen, object, scenery);
      else if (isPlaying) outline(pen, object, 1 / this.scale, INKS.faint);
    }
    this.#rested = { plan, but, isPlaying };
  }

  #paintMoving(scenery: Scenery): void {
    const [pen, pixel, editor] = [this.#moving, 1 / this.scale, this.#editor];
    const [plan, { edit, path }, steered] = [
      editor.shown.peek(),
      editor.preview.peek(),
      editor.steered.peek(),
    ];
    wipe(pen);
    markPairs(pen, plan, pixel);
    for (const number of plan.groups.keys())
      markTrack(pen, plan, number, number === steered ? INKS.selected : INKS.faint, pixel);
    if (path) markPath(pen, path, pixel);
    for (const [key, object] of plan.objects) {
      if (key in edit || object.group !== undefined)
        paintObject(pen, posed(plan, object, editor.ticks), scenery);
    }
    // The first portal of a pair is not in the plan until it has a partner.
    const unplaced = objectsIn(edit).flatMap(([key, object]) => (plan.objects.has(key) ? [] : object));
    pen.globalAlpha = 0.55;
    for (const object of [...unplaced, editor.ghost.peek()]) if (object) paintObject(pen, object, scenery);
    pen.globalAlpha = 1;
    this.#paintMarks(pen, plan, pixel);
    if (steered !== undefined && plan.groups.has(steered)) markHandle(pen, plan, steered, pixel);
  }

  #paintMarks(pen: Pen, plan: Plan, pixel: number): void {
    const { findings, preview, selection, anchors, ticks } = this.#editor;
    const placed = (keys: readonly string[]): FieldObject[] =>
      keys.flatMap((key) => plan.objects.get(key) ?? []).map((object) => posed(plan, object, ticks));
    const { box, selection: boxed } = preview.peek();
    markObjects(pen, placed(boxed ?? selection.peek()), INKS.selected, pixel);
    pen.setLineDash([5 * pixel, 5 * pixel]);
    markObjects(pen, placed(findings.peek().flatMap(({ keys }) => keys ?? [])), INKS.faulty, pixel);
    pen.setLineDash([]);
    if (box) {
      const [a, b] = box;
      dashed(pen, [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }, a], INKS.selected, pixel);
    }
    for (const point of [...anchors.peek(), this.cursor.peek()]) if (point) markPoint(pen, point, pixel);
  }
}

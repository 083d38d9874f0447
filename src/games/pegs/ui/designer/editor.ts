import { batch, computed, signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import type { Draft, Finding, Workbench } from '../../../../ui/designer.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import type { Group } from '../../rules/groups.ts';
import { type Colour, type FieldObject, MOST_OBJECTS, MOST_PAIRS } from '../../rules/objects.ts';
import { after, type Edit, groupKey, objectsIn, planOf, settingsOf } from './draft/draft.ts';
import {
  adding,
  colouring,
  erasing,
  freePairs,
  GRID,
  keyNear,
  newObject,
  type Piece,
  settled,
} from './draft/edits.ts';
import { type Measure, reshaped } from './draft/measures.ts';
import { companyOf, groupOf, handleOf, objectsAt } from './draft/motion.ts';
import { closes, distance } from './draft/paths.ts';
import {
  boxing,
  dragging,
  drawing,
  plotted,
  type Preview,
  rubbing,
  steering,
  type Stroke,
} from './draft/strokes.ts';
import { isFigure, isStamp, pieceOf, type Tool } from './draft/tools.ts';
import { addedWords, objectName } from './words.ts';

/** In field units. */
export type Press = { readonly at: Point; readonly reach: number; readonly adds?: boolean };

const NO_PREVIEW: Preview = { edit: {} };
const CLOSE_REACH = 10;
const HANDLE_REACH = 16;

/** What each tool does. It knows nothing of the screen: the pointer and the keys both end here. */
export class Editor {
  readonly draft = signal<Draft>({});
  readonly findings = signal<readonly Finding[]>([]);
  readonly tool = signal<Tool>('blue');
  /** What figures are made of, and the colour of bricks and of the brush: whatever was last chosen. */
  readonly piece = signal<Piece>({ form: 'peg', colour: 'blue' });
  readonly snapping = signal(false);
  readonly selection = signal<readonly string[]>([]);
  /** The object whose panel is open. */
  readonly inspected = signal<string | undefined>(undefined);
  /** The points that have been tapped, of a figure that is not finished. */
  readonly anchors = signal<readonly Point[]>([]);
  readonly preview = signal(NO_PREVIEW);
  /** What a tap would add under the pointer. */
  readonly ghost = signal<FieldObject | undefined>(undefined);
  readonly plan = computed(() => planOf(this.draft.value));
  readonly settings = computed(() => settingsOf(this.draft.value));
  readonly shown = computed(() => after(this.plan.value, settled(this.plan.value, this.preview.value.edit)));
  /** The group that the motion tool has hold of. */
  readonly steered = computed(() =>
    this.tool.value === 'motion' ? groupOf(this.plan.value, this.selection.value) : undefined,
  );
  /** How far the motion on the screen has gone. */
  ticks = 0;
  readonly bench: Workbench;
  #stroke: Stroke | undefined;

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  /** An undo can take away what is selected, or what a stroke began from. */
  show(draft: Draft, findings: readonly Finding[]): void {
    this.findings.value = findings;
    if (draft === this.draft.peek()) return;
    batch(() => {
      this.cancel();
      this.draft.value = draft;
      this.selection.value = this.selection.peek().filter((key) => key in draft);
      if (!((this.inspected.peek() ?? '') in draft)) this.inspected.value = undefined;
    });
  }

  clear(): void {
    this.cancel();
    this.selection.value = [];
    this.inspected.value = undefined;
  }

  choose(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
    if (isStamp(tool)) this.piece.value = pieceOf(tool, this.piece.peek());
    // Its own panel takes that place.
    if (tool === 'motion') this.inspected.value = undefined;
  }

  /** A figure that has been begun goes on in the new stuff. */
  makeOf(change: Partial<Piece>): void {
    this.piece.value = { ...this.piece.peek(), ...change };
    this.#plot(this.anchors.peek());
  }

  readonly snap = ({ x, y }: Point): Point => {
    const step = this.snapping.peek() ? GRID : 1;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  };

  tap(press: Press): void {
    const [tool, key, plan] = [this.tool.peek(), this.keyAt(press), this.plan.peek()];
    const hit = key === undefined ? [] : [key];
    if (key !== undefined && tool === 'erase') this.erase(hit);
    else if (this.inspected.peek() !== undefined || tool === 'reshape') this.#inspect(key);
    else if (tool === 'select') this.#pick(hit, press.adds);
    else if (tool === 'paint') this.colour(hit, this.piece.peek().colour);
    else if (isStamp(tool)) this.add(this.#stamped(press.at));
    else if (isFigure(tool)) this.#tapFigure(press);
    else if (tool === 'motion' && !this.#isOnHandle(press))
      this.#pick(key === undefined ? [] : companyOf(plan, key), press.adds);
  }

  /** A long press or a right click, with any tool. */
  eraseAt({ at, reach }: Press): void {
    const key = this.#keyNear(at, reach);
    if (key !== undefined) this.erase([key]);
  }

  /** Returns false if this drag is no edit, and so may move the view. */
  beginStroke(press: Press): boolean {
    // A slip of the hand must not cost the points that have been tapped.
    if (this.anchors.peek().length > 1) return false;
    this.cancel();
    this.#stroke = this.#strokeFrom(press);
    return this.#stroke !== undefined;
  }

  /** The pointer has moved, pressed or not. */
  reach(to: Point): void {
    const anchors = this.anchors.peek();
    if (this.#stroke) this.preview.value = this.#stroke(to);
    else if (anchors.length > 0) this.#plot([...anchors, this.snap(to)]);
    else if (isStamp(this.tool.peek()) && this.inspected.peek() === undefined)
      this.ghost.value = objectsIn(this.#stamped(to))[0]?.[1];
  }

  /** Commits whatever is being previewed. */
  finish(): void {
    const { edit, selection, path } = this.preview.peek();
    this.cancel();
    if (selection) this.select(selection);
    else if (path) this.add(edit);
    else this.commit(edit);
  }

  /** Ends a curve at the last point that was tapped. */
  finishCurve(): void {
    this.#plot(this.anchors.peek());
    this.finish();
  }

  /** Takes back the last point of a figure. */
  dropAnchor(): void {
    const anchors = this.anchors.peek().slice(0, -1);
    this.cancel();
    this.anchors.value = anchors;
    this.#plot(anchors);
  }

  cancel(): void {
    this.#stroke = this.ghost.value = undefined;
    this.anchors.value = [];
    this.preview.value = NO_PREVIEW;
  }

  /** Previews a slider's value. `finish` commits it. */
  reshape(key: string, measure: Measure, value: number): void {
    const from = this.shown.peek().objects.get(key)!;
    this.preview.value = { edit: { [key]: reshaped(this.plan.peek().objects, key, from, measure, value) } };
  }

  /** Previews a change to a group. `finish` commits it. */
  steer(number: number, group: Group): void {
    this.preview.value = { edit: { [groupKey(number)]: group } };
  }

  select(keys: readonly string[]): void {
    this.selection.value = keys;
    if (this.inspected.peek() !== undefined) this.inspected.value = keys.length === 1 ? keys[0] : undefined;
    const only = keys.length === 1 ? this.plan.peek().objects.get(keys[0]!) : undefined;
    this.bench.announce(
      only
        ? objectName(only)
        : t('{count, plural, one {# object is selected.} other {# objects are selected.}}', {
            count: keys.length,
          }),
    );
  }

  erase(keys = this.selection.peek()): void {
    const before = this.plan.peek().objects.size;
    this.commit(erasing(keys));
    this.bench.announce(
      t('Erased {count, plural, one {# object} other {# objects}}.', {
        count: before - this.plan.peek().objects.size,
      }),
    );
  }

  colour(keys: readonly string[], colour: Colour): void {
    const edit = colouring(this.plan.peek().objects, keys, colour);
    this.commit(edit);
    const [only] = objectsIn(edit);
    if (only) this.bench.announce(objectName(only[1]));
  }

  /** A tool that adds objects must be able to put one close beside another. */
  keyAt({ at, reach }: Press): string | undefined {
    const isAdding = isStamp(this.tool.peek()) && this.inspected.peek() === undefined;
    return this.#keyNear(at, isAdding ? Math.min(reach, CLOSE_REACH) : reach);
  }

  /** What moves can be caught where it is, or where it was drawn. */
  #keyNear(at: Point, reach: number): string | undefined {
    const plan = this.plan.peek();
    return keyNear(objectsAt(plan, this.ticks), at, reach) ?? keyNear(plan.objects, at, reach);
  }

  #isOnHandle({ at, reach }: Press): boolean {
    const number = this.steered.peek();
    return number !== undefined && distance(at, handleOf(this.plan.peek(), number)) <= reach + HANDLE_REACH;
  }

  #strokeFrom(press: Press): Stroke | undefined {
    const [tool, plan, selection, piece] = [
      this.tool.peek(),
      this.plan.peek(),
      this.selection.peek(),
      this.piece.peek(),
    ];
    const { objects } = plan;
    if (tool === 'erase') return rubbing(objects, press.at, erasing);
    if (tool === 'paint') return rubbing(objects, press.at, (keys) => colouring(objects, keys, piece.colour));
    if (this.#isOnHandle(press)) return steering(plan, this.steered.peek()!, this.snap);
    const key = this.keyAt(press);
    if (isFigure(tool) && (tool !== 'portal' || key === undefined))
      return drawing(objects, tool, piece, press.at, this.snap);
    if (key !== undefined) {
      const keys = selection.includes(key) ? selection : tool === 'motion' ? companyOf(plan, key) : [key];
      return dragging(plan, keys, objects.get(key)!, press.at, this.snap);
    }
    return tool === 'select' || tool === 'motion'
      ? boxing(objects, press.adds ? selection : [], press.at)
      : undefined;
  }

  #stamped(at: Point): Edit {
    return adding(this.plan.peek().objects, [newObject(this.piece.peek(), this.snap(at))]);
  }

  #inspect(key: string | undefined): void {
    this.inspected.value = key;
    if (key === undefined) this.selection.value = [];
    else this.select([key]);
  }

  #pick(keys: readonly string[], adds = false): void {
    const kept = adds ? this.selection.peek() : [];
    const isThere = keys.every((key) => kept.includes(key));
    this.select(isThere ? kept.filter((key) => !keys.includes(key)) : [...new Set([...kept, ...keys])]);
  }

  #plot(points: readonly Point[]): void {
    const tool = this.tool.peek();
    if (isFigure(tool) && points.length > 0)
      this.preview.value = plotted(this.plan.peek().objects, tool, this.piece.peek(), points);
  }

  /** The pen goes on until its last point is tapped again, or its first. */
  #tapFigure({ at, reach }: Press): void {
    const [isPen, before] = [this.tool.peek() === 'pen', this.anchors.peek()];
    if (isPen && before.length > 0 && distance(before.at(-1)!, this.snap(at)) <= Math.max(reach, CLOSE_REACH))
      return this.finishCurve();
    const anchors = [...before, this.snap(at)];
    this.selection.value = [];
    this.anchors.value = anchors;
    this.#plot(anchors);
    if (isPen ? closes(anchors) : anchors.length === 2) return this.finish();
    this.bench.announce(
      isPen ? t('Choose the next point, or this one again to finish.') : t('Now choose where it ends.'),
    );
  }

  /** Says why objects could not be added. */
  refuse(count: number, otherwise?: string): void {
    const { objects } = this.plan.peek();
    const isPortal = this.tool.peek() === 'portal';
    if (objects.size + count > MOST_OBJECTS)
      this.bench.notify(t('A level holds at most {most} objects.', { most: MOST_OBJECTS }));
    else if (otherwise) this.bench.notify(otherwise);
    else if (isPortal && freePairs(objects).length === 0)
      this.bench.notify(t('A level holds at most {most} pairs of portals.', { most: MOST_PAIRS }));
    else if (isPortal) this.bench.notify(t('Both portals need room. Try two clear places.'));
    else this.bench.announce(t('There is no room there.'));
  }

  add(edit: Edit, otherwise?: string): void {
    const added = objectsIn(settled(this.plan.peek(), edit)).map(([, object]) => object);
    this.selection.value = [];
    if (added.length === 0) return this.refuse(1, otherwise);
    this.commit(edit);
    this.bench.announce(addedWords(added));
  }

  commit(edit: Edit): void {
    this.bench.commit(settled(this.plan.peek(), edit));
  }
}

import type { Colour } from '../../rules/objects.ts';
import { computed, signal } from '@preact/signals';
import { counted } from '../../../../core/words.ts';
import type { Draft, Finding, Workbench } from '../../../../ui/designer.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { type FieldObject, MOST_OBJECTS } from '../../rules/objects.ts';
import { objectName } from '../words.ts';
import type { Curve } from './curves.ts';
import { objectsOf } from './draft.ts';
import {
  adding,
  type Edit,
  erasing,
  GRID,
  type Measure,
  mirroring,
  moving,
  newObject,
  objectAt,
  pasting,
  reshaped,
} from './edits.ts';
import { boxing, dragging, drawing, type Preview, rubbing, type Stroke } from './strokes.ts';

export type Tool = Colour | 'block' | 'erase' | 'reshape' | 'select' | Curve;

/** In field units. */
export type Press = { readonly at: Point; readonly reach: number; readonly adds?: boolean };

const NO_PREVIEW: Preview = { edit: {} };
const CLOSE_REACH = 10;

/** It outlives a level, so that objects can be copied from one to another. */
let clipboard: readonly FieldObject[] = [];

/** What each tool does. It knows nothing of the screen: the pointer and the keys both end here. */
export class Editor {
  readonly draft = signal<Draft>({});
  readonly findings = signal<readonly Finding[]>([]);
  readonly tool = signal<Tool>('blue');
  /** What the line, arc and ring are made of: the kind last chosen. */
  readonly kind = signal<Colour | 'block'>('blue');
  readonly snapping = signal(false);
  readonly selection = signal<readonly string[]>([]);
  /** The object whose panel is open. */
  readonly inspected = signal<string | undefined>(undefined);
  /** Where a curve starts, between the two taps that draw it. */
  readonly anchor = signal<Point | undefined>(undefined);
  readonly preview = signal(NO_PREVIEW);
  readonly objects = computed(() => objectsOf(this.draft.value));
  readonly shown = computed(() => objectsOf({ ...this.draft.value, ...this.preview.value.edit }));
  readonly bench: Workbench;
  #stroke: Stroke | undefined;

  constructor(bench: Workbench) {
    this.bench = bench;
  }

  /** An undo can take away what is selected, or what a stroke began from. */
  show(draft: Draft, findings: readonly Finding[]): void {
    this.findings.value = findings;
    if (draft === this.draft.peek()) return;
    this.cancel();
    this.draft.value = draft;
    this.selection.value = this.selection.peek().filter((key) => key in draft);
    if (!((this.inspected.peek() ?? '') in draft)) this.inspected.value = undefined;
  }

  clear(): void {
    this.cancel();
    this.selection.value = [];
    this.inspected.value = undefined;
  }

  choose(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
    if (isKind(tool)) this.kind.value = tool;
  }

  readonly snap = ({ x, y }: Point): Point => {
    const step = this.snapping.peek() ? GRID : 1;
    return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
  };

  tap(press: Press): void {
    const [tool, key] = [this.tool.peek(), this.keyAt(press)];
    const isInspecting = this.inspected.peek() !== undefined;
    if (key !== undefined && tool === 'erase') this.erase([key]);
    else if (isInspecting || tool === 'reshape') this.#inspect(key);
    else if (tool === 'select') this.#pick(key, press.adds);
    else if (isKind(tool)) this.#add(adding(this.objects.peek(), [newObject(tool, this.snap(press.at))]));
    else if (tool !== 'erase') this.#tapCurve(press.at);
  }

  /** A long press or a right click, with any tool. */
  eraseAt({ at, reach }: Press): void {
    const key = objectAt(this.objects.peek(), at, reach);
    if (key !== undefined) this.erase([key]);
  }

  /** Returns false if this drag is no edit, and so may move the view. */
  beginStroke(press: Press): boolean {
    const [tool, objects, selection, key] = [
      this.tool.peek(),
      this.objects.peek(),
      this.selection.peek(),
      this.keyAt(press),
    ];
    this.cancel();
    if (tool === 'erase') {
      this.#stroke = rubbing(objects, press.at);
    } else if (isCurve(tool)) {
      this.#stroke = drawing(objects, tool, this.kind.peek(), press.at, this.snap);
    } else if (key !== undefined) {
      this.#stroke = dragging(
        objects,
        selection.includes(key) ? selection : [key],
        objects.get(key)!,
        press.at,
        this.snap,
      );
    } else if (tool === 'select') {
      this.#stroke = boxing(objects, press.adds ? selection : [], press.at);
    }
    return this.#stroke !== undefined;
  }

  /** The pointer has moved, pressed or not. */
  reach(to: Point): void {
    const [tool, anchor] = [this.tool.peek(), this.anchor.peek()];
    const stroke =
      anchor && isCurve(tool)
        ? drawing(this.objects.peek(), tool, this.kind.peek(), anchor, this.snap)
        : this.#stroke;
    if (stroke) this.preview.value = stroke(to);
  }

  /** Commits whatever is being previewed. */
  finish(): void {
    const { edit, selection } = this.preview.peek();
    const isDrawing = this.#stroke !== undefined || this.anchor.peek() !== undefined;
    this.cancel();
    if (selection) this.select(selection);
    else if (isDrawing && isCurve(this.tool.peek())) this.#add(edit);
    else this.bench.commit(edit);
  }

  cancel(): void {
    this.#stroke = this.anchor.value = undefined;
    this.preview.value = NO_PREVIEW;
  }

  /** Previews a slider's value. `finish` commits it. */
  reshape(key: string, measure: Measure, value: number): void {
    this.preview.value = {
      edit: { [key]: reshaped(this.objects.peek(), key, this.shown.peek().get(key)!, measure, value) },
    };
  }

  select(keys: readonly string[]): void {
    this.selection.value = keys;
    if (this.inspected.peek() !== undefined) this.inspected.value = keys.length === 1 ? keys[0] : undefined;
    const only = keys.length === 1 ? this.objects.peek().get(keys[0]!) : undefined;
    this.bench.announce(only ? objectName(only) : `${counted(keys.length, 'object')} selected`);
  }

  erase(keys = this.selection.peek()): void {
    this.bench.commit(erasing(keys));
    this.bench.announce(`erased ${counted(keys.length, 'object')}`);
  }

  nudge(by: Point): void {
    const edit = moving(this.objects.peek(), this.selection.peek(), by);
    if (edit) this.bench.commit(edit);
    else this.bench.announce('there is no room that way');
  }

  /** With nothing selected, the whole board. */
  mirror(): void {
    const [objects, selection] = [this.objects.peek(), this.selection.peek()];
    const edit = mirroring(objects, selection.length > 0 ? selection : [...objects.keys()]);
    if (Object.keys(edit).length === 0) this.#refuse(1, 'There is nothing that has room for a mirror image.');
    else this.#add(edit);
  }

  copy(): void {
    const selection = new Set(this.selection.peek());
    if (selection.size === 0) return;
    clipboard = [...this.objects.peek()].flatMap(([key, object]) => (selection.has(key) ? object : []));
    this.bench.notify(`Copied ${counted(clipboard.length, 'object')}.`);
  }

  paste(): void {
    const edit = clipboard.length > 0 ? pasting(this.objects.peek(), clipboard) : undefined;
    if (clipboard.length === 0) return this.bench.notify('Select something and copy it first.');
    if (!edit) return this.#refuse(clipboard.length, 'There is no room to paste that.');
    this.bench.commit(edit);
    this.choose('select');
    this.select(Object.keys(edit));
  }

  /** A tool that adds objects must be able to put one close beside another. */
  keyAt({ at, reach }: Press): string | undefined {
    const isAdding = isKind(this.tool.peek()) && this.inspected.peek() === undefined;
    return objectAt(this.objects.peek(), at, isAdding ? Math.min(reach, CLOSE_REACH) : reach);
  }

  #inspect(key: string | undefined): void {
    this.inspected.value = key;
    if (key === undefined) this.selection.value = [];
    else this.select([key]);
  }

  #pick(key: string | undefined, adds = false): void {
    const kept = adds ? this.selection.peek() : [];
    this.select(
      key === undefined ? kept : kept.includes(key) ? kept.filter((other) => other !== key) : [...kept, key],
    );
  }

  #tapCurve(at: Point): void {
    if (!this.anchor.peek()) {
      this.anchor.value = this.snap(at);
      return this.bench.announce('started; now choose where it ends');
    }
    this.reach(at);
    this.finish();
  }

  /** Says why objects could not be added. */
  #refuse(count: number, otherwise?: string): void {
    const text =
      this.objects.peek().size + count > MOST_OBJECTS
        ? `A level holds at most ${MOST_OBJECTS} objects.`
        : otherwise;
    if (text) this.bench.notify(text);
  }

  #add(edit: Edit): void {
    const added = Object.values(edit).filter((object) => object !== null);
    if (added.length === 0) this.#refuse(1);
    this.bench.commit(edit);
    this.selection.value = [];
    this.bench.announce(
      added.length === 1
        ? `added: ${objectName(added[0]!)}`
        : added.length === 0
          ? 'there is no room there'
          : `added ${added.length} objects`,
    );
  }
}

function isKind(tool: Tool): tool is Colour | 'block' {
  return tool === 'blue' || tool === 'orange' || tool === 'green' || tool === 'block';
}

function isCurve(tool: Tool): tool is Curve {
  return tool === 'line' || tool === 'arc' || tool === 'ring';
}

import { clamp } from '../../../../core/maths.ts';
import type { Pair } from '../../../../ui/contract.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { FIELD, SKY } from '../../rules/objects.ts';
import { objectName } from '../words.ts';
import type { DraftView } from './view.ts';
import { GRID, objectAt } from './edits.ts';
import type { Editor } from './editor.ts';
import { TOOLS } from './palette.tsx';

export const KEYS: readonly Pair[] = [
  ['1 or 2 or 3', 'Pick a tool, and so on to 0'],
  ['← or → or ↑ or ↓', 'Nudge the selection, or move the cursor'],
  ['Shift', 'Nudge by ten, move the cursor finely, or add to the selection'],
  ['Enter', 'Use the tool at the cursor'],
  ['[ or ]', 'Select the object before, or after'],
  ['Escape', 'Select nothing'],
  ['Delete', 'Erase the selection'],
  ['Ctrl+A', 'Select all'],
  ['Ctrl+C or Ctrl+X or Ctrl+V', 'Copy, cut, paste'],
  ['M', 'Add a mirror image'],
  ['G', 'Snap to the grid'],
  ['+ or -', 'Zoom'],
];

const WAYS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export function watchKeys(host: HTMLElement, view: DraftView, editor: Editor, signal: AbortSignal): void {
  const field = view.viewport.element;
  let cursor: Point = { x: FIELD.width / 2, y: FIELD.height / 2 };

  function point(at: Point): void {
    view.cursor.value = cursor = { x: clamp(at.x, 0, FIELD.width), y: clamp(at.y, SKY, FIELD.height) };
    view.reveal(cursor);
    editor.reach(cursor);
  }

  function go({ x, y }: Point, shifted: boolean): void {
    if (editor.selection.peek().length > 0) {
      const step = editor.snapping.peek() ? GRID : shifted ? 10 : 1;
      view.cursor.value = undefined;
      return editor.nudge({ x: x * step, y: y * step });
    }
    const step = shifted ? 1 : GRID;
    point({ x: cursor.x + x * step, y: cursor.y + y * step });
    const objects = editor.objects.peek();
    const under = objects.get(objectAt(objects, cursor, 0) ?? '');
    editor.bench.announce(under ? objectName(under) : `${cursor.x}, ${cursor.y}`);
  }

  function selectNext(way: 1 | -1, adds: boolean): void {
    const [objects, selection] = [editor.objects.peek(), editor.selection.peek()];
    const keys = [...objects.keys()];
    const key = keys.at((keys.indexOf(selection.at(-1) ?? '') + way) % keys.length);
    if (key === undefined) return;
    point(objects.get(key)!);
    editor.select(adds ? [...new Set([...selection, key])] : [key]);
  }

  function use(adds: boolean): void {
    point(editor.objects.peek().get(editor.selection.peek().at(-1) ?? '') ?? cursor);
    editor.tap({ at: cursor, reach: GRID / 2, adds });
  }

  const zoom = (factor: number) => (): void => view.viewport.glide((camera) => camera.zoomBy(factor));
  const actions: Readonly<Record<string, () => void>> = {
    ...Object.fromEntries(TOOLS.map(([tool], place) => [(place + 1) % 10, () => editor.choose(tool)])),
    '[': () => selectNext(-1, false),
    ']': () => selectNext(1, false),
    '{': () => selectNext(-1, true),
    '}': () => selectNext(1, true),
    ESCAPE() {
      editor.clear();
      field.focus();
    },
    DELETE: () => editor.erase(),
    BACKSPACE: () => editor.erase(),
    M: () => editor.mirror(),
    G: () => (editor.snapping.value = !editor.snapping.peek()),
    '+': zoom(1.4),
    '=': zoom(1.4),
    '-': zoom(1 / 1.4),
    'Ctrl+A': () => editor.select([...editor.objects.peek().keys()]),
    'Ctrl+C': () => editor.copy(),
    'Ctrl+V': () => editor.paste(),
    'Ctrl+X'() {
      editor.copy();
      editor.erase();
    },
  };

  function actionFor({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
    const way = WAYS[key];
    if (way && !(target instanceof HTMLInputElement)) return () => go(way, shiftKey);
    if ((key === 'Enter' || key === ' ') && target === field) return () => use(shiftKey);
    return actions[(ctrlKey || metaKey ? 'Ctrl+' : '') + key.toUpperCase()];
  }

  function keyDown(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLInputElement && event.target.type === 'text';
    const isOurs =
      !isTyping && !event.altKey && !host.closest('[hidden]') && !document.querySelector('dialog[open]');
    const action = isOurs ? actionFor(event) : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  }

  addEventListener('keydown', keyDown, { signal });
  // A tool that was clicked must not keep the arrow keys for itself.
  const giveBack = ({ target, detail }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && target.closest('.pegs-tool')) field.focus();
  };
  host.addEventListener('click', giveBack, { signal });
}

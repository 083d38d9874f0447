import { t } from '../../../../core/language.ts';
import { clamp } from '../../../../core/maths.ts';
import { ARROWS } from '../../../../ui/arrow-keys.ts';
import type { Pair } from '../../../../ui/contract.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { COLOURS, FIELD, SKY } from '../../rules/objects.ts';
import { copy, cut, mirror, nudge, paste, sprinkle, turn } from './actions.ts';
import type { DraftView } from './view.ts';
import { GRID, keyNear } from './draft/edits.ts';
import type { Editor } from './editor.ts';
import { isTool, TOOL_KEYS, TURN } from './draft/tools.ts';
import { colourName, objectName } from './words.ts';

export const KEYS: readonly Pair[] = [
  ['1 or 2 or 3 or 4', t('Blue peg, orange peg, green peg, block')],
  ['B or U or O', t('Brick, bumper, portals')],
  ['5 or 6 or 7', t('Erase, rotate/resize, select')],
  ['8 or 9 or 0 or P', t('Line, arc, ring, curve pen')],
  ['I or V', t('Paint, motion')],
  ['C', t('The next colour, for bricks, curves and paint')],
  ['← or → or ↑ or ↓', t('Nudge the selection, or move the cursor')],
  [t('Shift'), t('Nudge by ten, move the cursor finely, or add to the selection')],
  [t('Enter'), t('Use the tool at the cursor')],
  ['[ or ]', t('Select the object before, or after')],
  [t('Escape'), t('Select nothing')],
  [t('Delete'), t('Erase the selection, or the last point of a curve')],
  [t('Ctrl+A'), t('Select all')],
  [t('Ctrl+C or Ctrl+X or Ctrl+V'), t('Copy, cut, paste')],
  ['M', t('Add a mirror image')],
  ['R', t('Turn the selection, or with Shift turn it back')],
  ['S', t('Sprinkle orange and green')],
  ['K', t('Play or stop the motion')],
  ['G', t('Snap to the grid')],
  ['+ or -', t('Zoom')],
];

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
      return nudge(editor, { x: x * step, y: y * step });
    }
    const step = shifted ? 1 : GRID;
    point({ x: cursor.x + x * step, y: cursor.y + y * step });
    const { objects } = editor.plan.peek();
    const under = objects.get(keyNear(objects, cursor, 0) ?? '');
    editor.bench.announce(under ? objectName(under) : `${cursor.x}, ${cursor.y}`);
  }

  function selectNext(way: 1 | -1, adds: boolean): void {
    const [objects, selection] = [editor.plan.peek().objects, editor.selection.peek()];
    const keys = [...objects.keys()];
    const key = keys.at((keys.indexOf(selection.at(-1) ?? '') + way) % keys.length);
    if (key === undefined) return;
    point(objects.get(key)!);
    editor.select(adds ? [...new Set([...selection, key])] : [key]);
  }

  function use(adds: boolean): void {
    point(editor.plan.peek().objects.get(editor.selection.peek().at(-1) ?? '') ?? cursor);
    // The cursor knows where things were drawn, and cannot follow them as they move.
    editor.ticks = 0;
    editor.tap({ at: cursor, reach: GRID / 2, adds });
  }

  const erase = (): void => (editor.anchors.peek().length > 0 ? editor.dropAnchor() : editor.erase());
  const zoom = (factor: number) => (): void => view.viewport.glide((camera) => camera.zoomBy(factor));
  const actions: Readonly<Record<string, () => void>> = {
    ...Object.fromEntries(
      Object.keys(TOOL_KEYS)
        .filter(isTool)
        .map((tool) => [TOOL_KEYS[tool], () => editor.choose(tool)]),
    ),
    '[': () => selectNext(-1, false),
    ']': () => selectNext(1, false),
    '{': () => selectNext(-1, true),
    '}': () => selectNext(1, true),
    ESCAPE() {
      editor.clear();
      field.focus();
    },
    DELETE: erase,
    BACKSPACE: erase,
    C() {
      const colour = COLOURS[(COLOURS.indexOf(editor.piece.peek().colour) + 1) % COLOURS.length]!;
      if (COLOURS.some((one) => one === editor.tool.peek())) editor.choose(colour);
      else editor.makeOf({ colour });
      editor.bench.announce(colourName(colour));
    },
    S: () => sprinkle(editor),
    K: () => (view.playing.value = !view.playing.peek()),
    M: () => mirror(editor),
    G: () => (editor.snapping.value = !editor.snapping.peek()),
    '+': zoom(1.4),
    '=': zoom(1.4),
    '-': zoom(1 / 1.4),
    'Ctrl+A': () => editor.select([...editor.plan.peek().objects.keys()]),
    'Ctrl+C': () => copy(editor),
    'Ctrl+V': () => paste(editor),
    'Ctrl+X': () => cut(editor),
  };

  function actionFor({ key, ctrlKey, metaKey, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
    const way = ARROWS[key];
    if (way && !(target instanceof HTMLInputElement)) return () => go(way, shiftKey);
    if ((key === 'Enter' || key === ' ') && target === field) return () => use(shiftKey);
    if (key.toUpperCase() === 'R' && !ctrlKey && !metaKey) return () => turn(editor, shiftKey ? -TURN : TURN);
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
  // A tool that was clicked must not keep the arrow keys for itself, nor a button that goes away the focus.
  const giveBack = ({ target, detail }: MouseEvent): void => {
    if (!(target instanceof Element)) return;
    const goesAway = target.closest('.pegs-finish, .draft-panel > .button');
    if (goesAway || (detail > 0 && target.closest('.pegs-tool'))) field.focus();
  };
  host.addEventListener('click', giveBack, { signal });
}

import { t } from '../../../../core/language.ts';
import { clamp } from '../../../../core/maths.ts';
import { centreOf, type Hex, hexAt, hexesIn, OUTLINE, type Point } from '../../../../kits/hex/index.ts';
import { arrowOf, keyName } from '../../table/keys.ts';
import { BRUSH_RADII, type Editor } from '../state/editor.ts';
import { type ToolController, TOOLS } from '../tools/index.ts';
import { hexWords } from '../state/words.ts';

export const KEYS = [
  ...TOOLS.map(({ key, label }) => [key, label] as const),
  [t('← or → or ↑ or ↓'), t('Move the cursor; with Shift, drag the tool')],
  [t('Space or Enter'), t('Use the tool')],
  [t('1 or 2 or 3 or 4'), t('The size of the brush')],
  [t('[ or ]'), t('The variant before, or after')],
  [t('+ or - or 0'), t('Zoom in, out, or to the whole map')],
  [t('Ctrl+A'), t('Select all')],
  [t('Ctrl+C or Ctrl+X or Ctrl+V'), t('Copy, cut and paste')],
  [t('Delete', undefined, 'the key'), t('Erase the selection')],
  [t('Escape'), t('Drop the stroke, the selection or the inspector')],
] as const;

export interface MapView {
  /** The point of the hexes' plane that is in the middle of the window. */
  middle(): Point;
  /** Pixels to the hex, or 0 while the whole map is in sight. */
  scale(): number;
  reveal(point: Point): void;
  /** Where a point of the plane is on the page. */
  onPage(point: Point): Point;
  /** 0 shows the whole map. */
  zoom(factor: number): void;
}

/** For the map's own element, so that they never catch what is typed elsewhere. */
export function watchKeys(
  element: HTMLElement,
  editor: Editor,
  controller: ToolController,
  sight: MapView,
  ended: AbortSignal,
): void {
  const { layout, bounds } = editor.map.meta;
  const nearestOnMap = ({ x, y }: Hex): Hex => ({
    x: clamp(x, bounds.left, bounds.right),
    y: clamp(y, bounds.top, bounds.bottom),
  });
  const cursor = (): Hex => nearestOnMap(hexAt(layout, editor.pointer.peek() ?? sight.middle()));
  /** A little towards one corner, so that a river has a corner to follow. */
  function pointOf(hex: Hex): Point {
    const [{ x, y }, corner] = [centreOf(layout, hex), OUTLINE[layout.orientation][0]!];
    return { x: x + corner.x / 2, y: y + corner.y / 2 };
  }

  function step(by: Hex, drags: boolean): void {
    const from = cursor();
    const to = nearestOnMap({ x: from.x + by.x, y: from.y + by.y });
    if (drags && !controller.busy) controller.begin(pointOf(from));
    controller.reach(pointOf(to));
    sight.reveal(pointOf(to));
    editor.notifier.announce(hexWords(editor.sheet.peek(), to));
  }

  function cut(): void {
    editor.copy();
    editor.eraseSelection();
  }

  function selectAll(): void {
    editor.take('select');
    editor.selection.value = [...hexesIn(bounds)];
  }

  const use = (): void => controller.tap(pointOf(cursor()));
  const actions: Readonly<Record<string, () => void>> = {
    ...Object.fromEntries(TOOLS.map(({ key, name }) => [key, () => editor.take(name)])),
    ...Object.fromEntries(
      BRUSH_RADII.map((radius, index) => [index + 1, () => (editor.radius.value = radius)]),
    ),
    ' ': use,
    ENTER: use,
    '[': () => editor.flip(-1),
    ']': () => editor.flip(1),
    '+': () => sight.zoom(2),
    '=': () => sight.zoom(2),
    '-': () => sight.zoom(0.5),
    0: () => sight.zoom(0),
    'Ctrl+A': selectAll,
    'Ctrl+C': () => editor.copy(),
    'Ctrl+X': cut,
    'Ctrl+V': () => editor.beginPaste(),
    DELETE: () => editor.eraseSelection(),
    BACKSPACE: () => editor.eraseSelection(),
    ESCAPE: () => (controller.busy ? controller.cancel() : editor.clear()),
  };

  function down(event: KeyboardEvent): void {
    const [arrow, action] = [arrowOf(event), actions[keyName(event)]];
    if (arrow) step(arrow, event.shiftKey);
    else action?.();
    if (arrow ?? action) event.preventDefault();
    dragging ||= arrow !== undefined && controller.busy;
  }

  let dragging = false;
  function letGo(): void {
    if (dragging) controller.finish();
    dragging = false;
  }

  element.addEventListener('keydown', down, { signal: ended });
  element.addEventListener('keyup', ({ key }) => key === 'Shift' && letGo(), { signal: ended });
  element.addEventListener('blur', letGo, { signal: ended });
}

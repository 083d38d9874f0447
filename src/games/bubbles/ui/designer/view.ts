import { signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { clamp } from '../../../../core/maths.ts';
import { ARROWS } from '../../../../ui/arrow-keys.ts';
import { disc, fitToCamera, type Pen, ring } from '../../../../ui/canvas/pen.ts';
import { onEnd } from '../../../../ui/cleanup.ts';
import type { Workbench } from '../../../../ui/designer.ts';
import { addElement } from '../../../../ui/element.ts';
import type { Point } from '../../../../ui/viewport/camera.ts';
import { watchEditing } from '../../../../ui/viewport/editing.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import { EMPTY } from '../../rules/bubbles.ts';
import { USUAL_SCENERY } from '../../rules/design.ts';
import { type Cell, DIAMETER, FIELD, gridOf, RADIUS } from '../../rules/grid.ts';
import { paintDimScenery } from '../paint/scenery/index.ts';
import { Stamps } from '../paint/stamps.ts';
import { NAMES } from '../words.ts';
import { cellsOf } from './draft.ts';
import type { Editor } from './editor.ts';

/** The camera's unit is a cell. Nine rectangular rows are taller than ten staggered ones. */
const EXTENT = { width: FIELD.width / DIAMETER, height: 9 };

export const KEYS = [
  ['← or → or ↑ or ↓', t('Move the cursor; with Shift, paint on the way')],
  [t('Space or Enter'), t('Paint, or with nothing picked change the colour')],
  [t('Delete'), t('Empty the cell')],
] as const;

/** The grid on the screen, in a window that pans and zooms, with its pointer and keys. */
export function addDraftView(host: HTMLElement, editor: Editor, bench: Workbench, ended: AbortSignal): void {
  const cursor = signal<Cell | undefined>(undefined);
  /** The keys go on from the cell that was pressed last, although it shows no cursor. */
  let lastPressed: Cell | undefined;
  const viewport = new Viewport(host, EXTENT, { resized() {}, draw }, ended);
  const { element, camera } = viewport;
  const pen = addElement(element, 'canvas', { 'aria-hidden': 'true' }).getContext('2d')!;
  Object.assign(element, {
    tabIndex: 0,
    role: 'application',
    ariaLabel: t('Grid. Arrow keys move the cursor, and Enter paints'),
  });

  function draw(): false {
    fitToCamera(pen, camera, DIAMETER);
    paintDraft(pen, editor, cursor.peek());
    return false;
  }

  const toField = ({ x, y }: Point): Point => ({ x: x * DIAMETER, y: y * DIAMETER });
  const cellAt = (at: Point): Cell | undefined => editor.cellAt(toField(at));
  watchEditing(
    viewport,
    {
      pressed({ at }) {
        cursor.value = undefined;
        lastPressed = cellAt(at);
      },
      tap: ({ at }) => editor.tap(cellAt(at)),
      canErase: ({ at }) => editor.contentOf(cellAt(at)) !== EMPTY,
      erase: ({ at }) => editor.set(cellAt(at), EMPTY),
      beginStroke: ({ at }) => editor.beginStroke(toField(at)),
      reach: (at) => editor.reach(toField(at)),
      finish: () => editor.finish(),
      cancel: () => editor.cancel(),
    },
    ended,
  );

  function press(event: KeyboardEvent): void {
    const design = editor.design.peek();
    const grid = gridOf(design);
    const [arrow, was] = [ARROWS[event.key], cursor.peek() ?? lastPressed];
    let cell = cellsOf(design).find((other) => other === was) ?? 0;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow && was !== undefined) {
      const row = clamp(grid.rowOf(cell) + arrow.y, 0, design.rows.length - 1);
      cell = row * grid.columns + clamp((cell % grid.columns) + arrow.x, 0, grid.lengthOf(row) - 1);
    }
    if (event.key === ' ' || event.key === 'Enter' || (arrow && event.shiftKey && editor.brush.peek()))
      editor.tap(cell);
    else if (event.key === 'Delete' || event.key === 'Backspace') editor.set(cell, EMPTY);
    else if (!arrow) return;
    event.preventDefault();
    cursor.value = cell;
    viewport.glide(() => camera.reveal({ x: grid.x(cell) / DIAMETER, y: grid.y(cell) / DIAMETER }, 1));
    bench.announce(
      t('Row {row}, cell {cell}: {bubble}', {
        row: grid.rowOf(cell) + 1,
        cell: (cell % grid.columns) + 1,
        bubble: NAMES[editor.contentOf(cell)],
      }),
    );
  }
  element.addEventListener('keydown', press, { signal: ended });

  const redraw = (): void => viewport.redraw();
  onEnd(ended, bench.onTheme(redraw));
  for (const source of [editor.design, editor.findings, cursor]) onEnd(ended, source.subscribe(redraw));
}

function paintDraft(pen: Pen, editor: Editor, cursor: Cell | undefined): void {
  const design = editor.design.peek();
  const [grid, stamps] = [gridOf(design), new Stamps(pen)];
  const contents = grid.read(design.rows);
  const faulty = new Set(editor.findings.peek().flatMap(({ keys }) => keys ?? []));
  paintDimScenery(pen, design.scenery ?? USUAL_SCENERY);
  for (const cell of cellsOf(design)) {
    const [x, y, content] = [grid.x(cell), grid.y(cell), contents[cell]!];
    if (content === EMPTY) disc(pen, x, y, RADIUS - 3, 'rgb(150 153 165 / 62%)');
    else stamps.put(content, x, y);
    if (cell !== cursor && !faulty.has(String(cell))) continue;
    ring(pen, x, y, RADIUS - 2, 8, '#fff');
    pen.setLineDash(cell === cursor ? [] : [7, 9]);
    ring(pen, x, y, RADIUS - 2, 4, cell === cursor ? '#1b5fc1' : '#d4161c');
    pen.setLineDash([]);
  }
}

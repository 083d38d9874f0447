import { effect } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { centreOf, hexAt, type Point } from '../../../../kits/hex/index.ts';
import { onEnd } from '../../../../ui/cleanup.ts';
import { addElement } from '../../../../ui/element.ts';
import { watchEditing } from '../../../../ui/viewport/editing.ts';
import { Viewport } from '../../../../ui/viewport/viewport.ts';
import type { Sheet } from '../../../document/sheet.ts';
import { paperOf } from '../../../drawing/packed-sheet.ts';
import { MapPainter } from '../../painter.ts';
import { CanvasLayer } from '../../table/layer.ts';
import { addCursors } from './cursors.ts';
import type { Editor } from '../state/editor.ts';
import { addGuideLayer } from './guide-layer.ts';
import { type MapView, watchKeys } from './keys.ts';
import { addMinimap } from './minimap.ts';
import { overlayOf } from './overlay.ts';
import { ToolController } from '../tools/index.ts';
import './map-view.css';

/** Pixels to the hex at which names and numbers can be read. */
const READING_SCALE = 48;
const OPENING_SCALE = 16;
/** The most pixels that a side panel takes. */
const PANEL_WIDTH = 312;

/** The map on the screen, with its pointer and keys. It holds for one size of map: lay another after a resize. */
export function addMapView(
  host: HTMLElement,
  editor: Editor,
  ended: AbortSignal,
  earlier?: MapView,
): MapView {
  const { layout } = editor.map.meta;
  const paper = paperOf(editor.sheet.peek());
  const viewport = new Viewport(host, paper, { resized, draw }, ended);
  const { element, camera } = viewport;
  const redraw = (): void => viewport.redraw();
  const painter = new MapPainter(
    addElement(element, 'canvas', { 'aria-hidden': 'true' }),
    editor.sheet.peek(),
    redraw,
  );
  const placeGuide = addGuideLayer(element, editor, ended);
  const marks = overlayOf(editor);
  const overlay = new CanvasLayer(addElement(element, 'canvas', { 'aria-hidden': 'true' }), paper, marks);
  const placeCursors = addCursors(element, editor);
  const placeMinimap = addMinimap(host, editor, viewport, painter, ended);
  // Someone else's resize, or a look at an earlier version, must not move the view.
  const kept = earlier && { scale: earlier.scale(), middle: earlier.middle() };
  let drawn: { framing?: unknown; window?: unknown } = {};
  Object.assign(element, {
    tabIndex: 0,
    role: 'application',
    ariaLabel: t('Map. Arrow keys move the cursor, and Enter uses the tool'),
  });

  /** A map that would be tiny as a whole opens filling the window. */
  function resized(first: boolean): void {
    const { width, height } = camera.window;
    if (!first) return;
    const filling = Math.min(OPENING_SCALE, Math.max(width / paper.width, height / paper.height));
    camera.zoomTo(kept?.scale ?? filling);
    if (kept) camera.centreOn(toBoard(kept.middle));
  }

  function draw(_now: number, moving: boolean): boolean {
    const { framing, window } = camera;
    const moved = drawn.framing !== framing || drawn.window !== window;
    placeGuide(framing, paper);
    placeCursors(framing, paper);
    if (moved) placeMinimap();
    overlay.draw(camera, moving);
    drawn = { framing, window };
    return painter.draw(camera, moving);
  }

  const toPlane = ({ x, y }: Point): Point => ({ x: x + paper.x, y: y + paper.y });
  const toBoard = ({ x, y }: Point): Point => ({ x: x - paper.x, y: y - paper.y });
  const controller = new ToolController(editor);
  watchEditing(
    viewport,
    {
      pressed: () => (editor.pointer.value = undefined),
      tap: ({ at, adds }) => controller.tap(toPlane(at), adds),
      // A finger often rests before a stroke, so only the right button has a second use, which is to inspect.
      canErase: () => false,
      erase: ({ at }) => editor.inspect(hexAt(layout, toPlane(at))),
      beginStroke: ({ at, adds }) => controller.begin(toPlane(at), adds),
      reach: (at) => controller.reach(toPlane(at)),
      finish: () => controller.finish(),
      cancel: () => controller.cancel(),
    },
    ended,
  );
  element.addEventListener('pointerleave', () => (editor.pointer.value = undefined), { signal: ended });

  const sight: MapView = {
    middle: () => toPlane(camera.toBoard(camera.centre)),
    scale: () => (camera.zoomedIn ? camera.scale : 0),
    reveal: (point) => viewport.glide(() => camera.reveal(toBoard(point), 2)),
    onPage(point) {
      const [{ x, y }, { framing }, corner] = [toBoard(point), camera, element.getBoundingClientRect()];
      return { x: corner.x + framing.x + x * framing.scale, y: corner.y + framing.y + y * framing.scale };
    },
    zoom: (factor) => viewport.glide(() => camera.zoomBy(factor)),
  };
  watchKeys(element, editor, controller, sight, ended);

  editor.sought.value = undefined;
  let expecting: ReturnType<typeof setTimeout> | undefined;
  onEnd(
    ended,
    () => controller.finish(),
    () => clearTimeout(expecting),
    editor.map.observe(({ hexes }) => painter.invalidate([...hexes.values()].flat())),
    editor.sheet.subscribe((sheet) => {
      painter.setSheet(sheet);
      // Reading the other variants can wait until this one is on the screen.
      clearTimeout(expecting);
      expecting = setTimeout(() => painter.expect(nearestSheets(editor)), 100);
    }),
    effect(() =>
      painter.setOptions({ numbers: editor.numbers.value, seeThrough: editor.guide.value?.over === false }),
    ),
    editor.tool.subscribe((tool) => (element.dataset.tool = tool)),
    editor.sought.subscribe((sought) => {
      if (!sought) return;
      viewport.glide(() => {
        camera.zoomTo(Math.max(camera.scale, READING_SCALE));
        camera.centreOn(toBoard(centreOf(layout, sought.hex)));
        // Clear of a side panel, which is below on an upright screen, and otherwise at the end of a line.
        const { width, height } = camera.window;
        const aside = (host.matches(':dir(rtl)') ? 1 : -1) * Math.min(width / 4, PANEL_WIDTH / 2);
        if (height > width) camera.panBy({ x: 0, y: -height / 8 });
        else if (width < 2.5 * PANEL_WIDTH) camera.panBy({ x: aside, y: 0 });
      });
    }),
    marks.subscribe(redraw),
    editor.company.subscribe(redraw),
    editor.variant.subscribe(redraw),
    editor.guide.subscribe(redraw),
  );
  return sight;
}

/** The variants on either side of the one that is shown. */
function nearestSheets({ map, variant }: Editor): Sheet[] {
  const { variants } = map;
  const shown = variants.findIndex(({ id }) => id === variant.peek());
  const nearest = [1, -1, 2, -2].flatMap((step) => variants.at((shown + step) % variants.length) ?? []);
  return [...new Set(nearest)].map(({ id }) => map.sheet(id));
}

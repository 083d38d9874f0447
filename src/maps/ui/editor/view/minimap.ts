import { effect } from '@preact/signals';
import { addElement, claimDrags } from '../../../../ui/element.ts';
import type { Viewport } from '../../../../ui/viewport/viewport.ts';
import type { MapPainter } from '../../painter.ts';
import type { Editor } from '../state/editor.ts';

const LONGEST_SIDE = 160;

/** The whole map in a corner, while only part of it is in sight. Returns what moves its window for a frame. */
export function addMinimap(
  host: HTMLElement,
  editor: Editor,
  viewport: Viewport,
  painter: MapPainter,
  ended: AbortSignal,
): () => void {
  const element = addElement(host, 'div', { class: 'minimap', 'aria-hidden': 'true', hidden: '' });
  const canvas = addElement(element, 'canvas', {});
  const sight = addElement(element, 'div', {});
  const [{ camera }, { paper }] = [viewport, painter];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function repaint(): void {
    const scale = (LONGEST_SIDE * devicePixelRatio) / Math.max(paper.width, paper.height);
    const picture = painter.overview(scale);
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext('2d')!.drawImage(picture, 0, 0);
  }

  function follow(event: PointerEvent): void {
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
    if (!element.hasPointerCapture(event.pointerId)) return;
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const at = {
      x: ((event.clientX - x) / width) * paper.width,
      y: ((event.clientY - y) / height) * paper.height,
    };
    viewport.move(() => camera.centreOn(at));
  }
  for (const type of ['pointerdown', 'pointermove'] as const)
    element.addEventListener(type, follow, { signal: ended });

  claimDrags(element, ended);

  // The map itself is drawn first.
  const stop = effect(() => {
    if (editor.settled.value >= 0 && editor.variant.value) timer = setTimeout(repaint, 200);
    return () => clearTimeout(timer);
  });
  ended.addEventListener('abort', () => {
    stop();
    element.remove();
  });

  return () => {
    const { framing, window } = camera;
    const [width, height] = [paper.width * framing.scale, paper.height * framing.scale];
    element.hidden = !camera.zoomedIn;
    Object.assign(sight.style, {
      left: `${(-100 * framing.x) / width}%`,
      top: `${(-100 * framing.y) / height}%`,
      width: `${(100 * window.width) / width}%`,
      height: `${(100 * window.height) / height}%`,
    });
  };
}

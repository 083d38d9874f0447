import { frame, isDark, type Pen } from '../../../../../ui/canvas/pen.ts';
import { sprite } from '../../../../../ui/canvas/sprite.ts';
import type { Scenery } from '../../../rules/design.ts';
import { paintCavern } from './cavern.ts';
import type { Land } from './land.ts';
import { paintMeadow } from './meadow.ts';
import { paintReef } from './reef.ts';
import { paintSawmill } from './sawmill.ts';
import { paintStars } from './stars.ts';

const PAINTERS: Readonly<Record<Scenery, (land: Land) => void>> = {
  meadow: paintMeadow,
  reef: paintReef,
  sawmill: paintSawmill,
  cavern: paintCavern,
  stars: paintStars,
};
/** In field units: how much of a scenery a picture of it shows, and the middle of its chief landmark. */
const VIEW = { top: 20, height: 1100, landmark: -280 };
/** In pixels. */
const SWATCH = 480;

export function paintScenery(scenery: Scenery, land: Land): void {
  land.pen.save();
  PAINTERS[scenery](land);
  land.pen.restore();
}

/** Fills a canvas of any shape. A narrow one shows the landmark. */
export function paintSceneryOver(canvas: HTMLCanvasElement, scenery: Scenery): void {
  const [pen, scale] = [canvas.getContext('2d')!, canvas.height / VIEW.height];
  const width = canvas.width / scale;
  const x = Math.min(VIEW.landmark - Math.min(width / 2, 330), 360 - width / 2);
  frame(pen, { x: -x * scale, y: -VIEW.top * scale, scale });
  paintScenery(scenery, { pen, seen: { x, y: VIEW.top, width, height: VIEW.height }, night: isDark(canvas) });
}

const swatches = new Map<Scenery, ImageBitmap>();

/** Fills a pen's canvas with the scenery, dimmed so that bubbles stand out. It is quick enough for a list of levels. */
export function paintDimScenery(pen: Pen, scenery: Scenery): void {
  if (!swatches.has(scenery)) {
    const seen = { x: -620, y: VIEW.top, width: VIEW.height, height: VIEW.height };
    const swatch = sprite(seen.width, seen.height, SWATCH / seen.width, (small) => {
      small.translate(-seen.x - seen.width / 2, -seen.y - seen.height / 2);
      paintScenery(scenery, { pen: small, seen, night: false });
    });
    swatches.set(scenery, swatch);
  }
  const { width, height } = pen.canvas;
  const side = Math.max(width, height);
  pen.save();
  pen.resetTransform();
  pen.drawImage(swatches.get(scenery)!, (width - side) / 2, height - side, side, side);
  pen.fillStyle = 'rgb(16 14 56 / 42%)';
  pen.fillRect(0, 0, width, height);
  pen.restore();
}

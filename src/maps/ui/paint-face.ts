import { drawFace, edgeOf } from '../counters/draw-face.ts';
import type { CounterFace } from '../counters/portable/face.ts';
import { CanvasPen, Sprites } from '../drawing/canvas-pen.ts';
import { scratch } from './scratch.ts';

type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
/** Undefined while a picture has not come. */
export type ImageOf = (hash: string) => CanvasImageSource | undefined;

/** Letters are set badly at sizes near a pixel, so a face is drawn this wide, and scaled. */
const DRAWN = 400;
const sprites = new Sprites(1, scratch);

/** A pen that draws in the context's own units. */
export function penOn(context: Context): CanvasPen {
  return new CanvasPen(context, sprites, 0, 0);
}

/** About the origin, in the context's own units. Its letters need `loadFonts` to have ended. */
export function paintFace(
  context: Context,
  face: CounterFace,
  width: number,
  height: number,
  imageOf?: ImageOf,
): void {
  const tall = (DRAWN * height) / width;
  context.save();
  context.scale(width / DRAWN, width / DRAWN);
  context.imageSmoothingQuality = 'high';
  drawFace(
    penOn(context),
    face,
    { x: -DRAWN / 2, y: -tall / 2, width: DRAWN, height: tall },
    {
      picture(hash, box) {
        const image = imageOf?.(hash);
        if (!image) return false;
        context.save();
        // A square's picture may be a whole tile, or have an outline of its own.
        if (face.shape && face.shape !== 'square') {
          context.beginPath();
          edgeOf(face.shape, box).trace(context);
          context.clip();
        }
        context.drawImage(image, box.x, box.y, box.width, box.height);
        context.restore();
        return true;
      },
    },
  );
  context.restore();
}

import { type Order, Repainter } from './repaint.ts';

/** A stage sends its canvas, then an order for each frame, and at last neither. */
export type ToPainter = { readonly stage: number; readonly canvas?: OffscreenCanvas; readonly order?: Order };

const painters = new Map<number, Repainter>();

addEventListener('message', ({ data: { stage, canvas, order } }: MessageEvent<ToPainter>) => {
  if (canvas) return void painters.set(stage, new Repainter(canvas));
  if (!order) return void painters.delete(stage);
  painters.get(stage)?.paint(order);
  postMessage({ painted: stage });
});

export type Scratch = OffscreenCanvasRenderingContext2D;

/** A canvas in memory. It works in a worker too. */
export function scratch(width: number, height: number): Scratch {
  // Many small curves are drawn sooner by the processor than they are sent to a graphics card.
  return new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })!;
}

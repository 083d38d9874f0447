import type { Tracer } from './pen.ts';

/** What is used of a canvas's context, be it a browser's or the command's. */
export interface Surface extends Tracer {
  readonly canvas: object;
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  lineCap: string;
  lineJoin: string;
  font: string;
  textAlign: string;
  direction: string;
  globalCompositeOperation: string;
  imageSmoothingQuality: string;
  letterSpacing: string;
  setLineDash(lengths: number[]): void;
  save(): void;
  restore(): void;
  clip(): void;
  beginPath(): void;
  fill(): void;
  stroke(): void;
  fillText(text: string, x: number, y: number): void;
  strokeText(text: string, x: number, y: number): void;
  drawImage(canvas: object, x: number, y: number): void;
  drawImage(canvas: object, x: number, y: number, width: number, height: number): void;
  createImageData(width: number, height: number): { readonly data: Uint8ClampedArray };
  putImageData(pixels: object, x: number, y: number): void;
}

/** One that can also measure words, and give back its pixels. */
export interface TextSurface extends Surface {
  measureText(
    text: string,
  ): Readonly<Record<'width' | `actualBoundingBox${'Left' | 'Right' | 'Ascent' | 'Descent'}`, number>>;
  getImageData(x: number, y: number, width: number, height: number): { readonly data: Uint8ClampedArray };
}

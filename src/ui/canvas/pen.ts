import type { Camera, Framing } from '../viewport/camera.ts';

export type Pen = CanvasRenderingContext2D;
export type Ink = string | CanvasGradient;

export function isDark(element: Element): boolean {
  return getComputedStyle(element).colorScheme === 'dark';
}

/** Makes the pen draw in field units. The framing is in the canvas's own pixels. */
export function frame(pen: CanvasTransform & CanvasPathDrawingStyles, { x, y, scale }: Framing): void {
  pen.setTransform(scale, 0, 0, scale, x, y);
  pen.lineCap = pen.lineJoin = 'round';
}

/** Gives the canvas the size of the camera's window, which wipes it, and frames it with `units` to one of the camera's. */
export function fitToCamera(pen: Pen, { framing: { x, y, scale }, window }: Camera, units: number): void {
  const density = devicePixelRatio;
  pen.canvas.width = Math.round(window.width * density);
  pen.canvas.height = Math.round(window.height * density);
  frame(pen, { x: x * density, y: y * density, scale: (scale * density) / units });
}

export function wipe(pen: Pen): void {
  pen.save();
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.restore();
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: Ink): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function ring(pen: Pen, x: number, y: number, radius: number, width: number, colour: string): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.stroke();
}

export function slab(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  corner: number,
  colour: Ink,
): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, corner);
  pen.fill();
}

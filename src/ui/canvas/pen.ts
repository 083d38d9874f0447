import type { Framing } from '../viewport/camera.ts';

export type Pen = CanvasRenderingContext2D;
type Ink = string | CanvasGradient;

export function isDark(element: Element): boolean {
  return getComputedStyle(element).colorScheme === 'dark';
}

/** Makes the pen draw in field units. The framing is in the canvas's own pixels. */
export function frame(pen: CanvasTransform & CanvasPathDrawingStyles, { x, y, scale }: Framing): void {
  pen.setTransform(scale, 0, 0, scale, x, y);
  pen.lineCap = pen.lineJoin = 'round';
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

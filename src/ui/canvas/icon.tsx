import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { frame } from './pen.ts';
import type { Picture } from './picture.ts';

/** No style sheet shows one larger. */
const PIXELS = 48;

type Props = { readonly pictures: readonly Picture[]; readonly units: number; readonly class?: string };

/** Pictures, one over another, in a square that is so many of their units across. A style sheet gives it its size. */
export function PictureIcon({ pictures, units, ...style }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const side = Math.ceil(PIXELS * devicePixelRatio);
    const pen = Object.assign(canvas.current!, { width: side, height: side }).getContext('2d')!;
    frame(pen, { x: side / 2, y: side / 2, scale: side / units });
    for (const { paint } of pictures) paint(pen);
  }, [pictures.map(({ key }) => key).join()]);
  return <canvas ref={canvas} {...style} aria-hidden="true" />;
}

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Counters } from './counters.ts';
import { extentOf, type Look } from './looks.ts';

type Props = {
  readonly counters: Counters;
  readonly look: Look;
  /** Its longer side, in pixels. */ readonly size: number;
};

/** A piece in the page, beside words that say the same. Its shadow and its markers overhang the room that it takes. */
export function Counter({ counters, look, size }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = extentOf(look);
  const scale = size / Math.max(width, height);
  useLayoutEffect(() => {
    const image = counters.portrait(look, scale * devicePixelRatio);
    const element = Object.assign(canvas.current!, { width: image.width, height: image.height });
    element.getContext('2d')!.drawImage(image, 0, 0);
    const [across, down] = [image.width / devicePixelRatio, image.height / devicePixelRatio];
    element.style.cssText = `width: ${across}px; margin: ${Math.round(-down / 2)}px ${Math.round(-across / 2)}px`;
    image.close();
  }, [look.key, scale, counters.images.version.value]);
  return (
    <span class="tt-counter" style={{ width: `${width * scale}px`, height: `${height * scale}px` }}>
      <canvas ref={canvas} aria-hidden="true" />
    </span>
  );
}

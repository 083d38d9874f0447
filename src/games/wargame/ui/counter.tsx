// A counter in the page, beside words that say the same.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Armies, type Face, portraitOf } from './paint/counters.ts';

/** `size` is in pixels, with the room for its shadow. */
export function Counter({ armies, face, size }: { armies: Armies; face: Face; size: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = portraitOf(armies, face, size);
    Object.assign(canvas.current!, { width: image.width, height: image.height })
      .getContext('2d')!
      .drawImage(image, 0, 0);
  }, [armies.sides, armies.rules.kinds, face.side, face.kind, face.steps, face.own, size]);
  return (
    <canvas
      ref={canvas}
      class="war-counter"
      style={{ width: `${size}px`, height: `${size}px` }}
      aria-hidden="true"
    />
  );
}

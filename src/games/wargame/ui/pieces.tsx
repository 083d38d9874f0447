// Counters and sides' badges in the page, beside words that say the same.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../../core/contract.ts';
import { inkOn } from '../../../maps/counters/inks.ts';
import { type Armies, type Face, portraitOf } from './paint/counters.ts';
import { HERALDRY } from './paint/symbols.ts';

/** `size` is in pixels, with the room for its shadow. */
export function Counter({ armies, face, size }: { armies: Armies; face: Face; size: number }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const image = portraitOf(armies, face, size);
    Object.assign(canvas.current!, { width: image.width, height: image.height })
      .getContext('2d')!
      .drawImage(image, 0, 0);
  }, [armies.sides, armies.rules.kinds, face.side, face.kind, face.steps, size]);
  return (
    <canvas
      ref={canvas}
      class="war-counter"
      style={{ width: `${size}px`, height: `${size}px` }}
      aria-hidden="true"
    />
  );
}

export function Badge({
  sides,
  seat,
  size = 22,
}: Pick<Armies, 'sides'> & { seat: Seat; size?: number }): VNode {
  const [{ colour }, { badge, outline }] = [sides[seat]!, HERALDRY[seat]!];
  return (
    <svg width={size} height={size} viewBox="-62 -62 124 124" aria-hidden="true">
      <path d={outline} fill={colour} stroke="currentColor" stroke-opacity="0.5" stroke-width="5" />
      <path d={badge} fill={inkOn(colour)} transform="scale(3)" />
    </svg>
  );
}

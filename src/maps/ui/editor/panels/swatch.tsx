import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Sample } from '../../../drawing/samples.ts';
import { paintSwatch } from '../../previews.ts';
import type { Editor } from '../state/editor.ts';

const PIXELS = 96;

export function Swatch({ editor, sample }: { editor: Editor; sample: Sample }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const {
    layout: { orientation },
    style,
  } = editor.sheet.value;
  useLayoutEffect(
    () => paintSwatch(canvas.current!, sample, orientation, style),
    ['picture' in sample ? sample.picture.png : JSON.stringify(sample), orientation, style],
  );
  return <canvas class="map-swatch" ref={canvas} width={PIXELS} height={PIXELS} aria-hidden="true" />;
}

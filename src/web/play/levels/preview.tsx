import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Json } from '../../../core/json.ts';
import type { Workshop } from '../../../ui/designer.ts';
import { shownTheme } from '../../base/page/appearance.ts';

type Props = {
  readonly workshop: Workshop;
  readonly level: Json;
  /** In CSS pixels. */ readonly width: number;
};

/** Painted when it first comes into sight, so that a long list opens at once. */
export function Preview({ workshop, level, width }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    // The ref is emptied on removal, which the observer may outlive by a frame.
    const element = canvas.current;
    if (!element) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      workshop.preview(element, level, width * devicePixelRatio);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [workshop, level, width, shownTheme.value]);
  return <canvas ref={canvas} width={4} height={5} aria-hidden="true" />;
}

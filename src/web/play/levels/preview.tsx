import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Json } from '../../../core/json.ts';
import type { Workshop } from '../../../ui/designer.ts';
import { shownTheme } from '../../base/page/appearance.ts';
import { pictures } from '../../base/pictures/lent.ts';
import './preview.css';

type Props = {
  readonly workshop: Workshop;
  readonly level: Json;
  /** In CSS pixels. */ readonly width: number;
};

/** Drawn when it first comes into sight, so that a long list opens at once. */
export function Preview({ workshop, level, width }: Props): VNode {
  const [canvas, frame] = [useRef<HTMLCanvasElement>(null), useRef<HTMLDivElement>(null)];
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    // The ref is emptied on removal, which the observer may outlive by a frame.
    const element = canvas.current ?? frame.current;
    if (!element) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
      observer.disconnect();
      if (element instanceof HTMLCanvasElement)
        workshop.preview?.(element, level, width * devicePixelRatio, pictures);
      else setSeen(true);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [workshop, level, width, shownTheme.value]);
  return workshop.gallery ? (
    <div ref={frame} class="preview" aria-hidden="true">
      {isSeen && workshop.gallery.picture(level)}
    </div>
  ) : (
    <canvas ref={canvas} class="preview" width={4} height={5} aria-hidden="true" />
  );
}

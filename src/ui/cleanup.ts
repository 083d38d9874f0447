// For a view that is taken down when its `ended` signal is aborted.
import { type ComponentChild, render } from 'preact';
import type { Cleanup } from './contract.ts';

export function onEnd(ended: AbortSignal, ...cleanups: readonly Cleanup[]): void {
  for (const cleanup of cleanups) ended.addEventListener('abort', () => cleanup());
}

export function renderUntil(ended: AbortSignal, content: ComponentChild, root: Element): void {
  render(content, root);
  onEnd(ended, () => render(null, root));
}

/** Calls the listener once the element is laid out, and whenever its size changes. */
export function watchSize(element: Element, listener: () => void): Cleanup {
  const observer = new ResizeObserver(listener);
  observer.observe(element);
  return () => observer.disconnect();
}

/**
 * Call it for whatever is dragged on. In spite of `touch-action: none`, Chromium takes a quick drag for a fling, and
 * swallows the next tap anywhere on the page to stop it.
 */
export function claimDrags(element: HTMLElement, signal: AbortSignal): void {
  element.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
    passive: false,
    signal,
  });
}

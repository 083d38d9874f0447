// What every table does to hear fingers and keys.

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

/** False under a pause or a dialog. */
export function isAtTheTable(field: HTMLElement): boolean {
  return !field.closest('[inert]') && !document.querySelector('dialog[open]');
}

/** Whether a key that was heard anywhere on the page is the field's. Space and Enter belong to a control that has the focus. */
export function isForField(event: KeyboardEvent, field: HTMLElement): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || !isAtTheTable(field)) return false;
  const presses = event.key === ' ' || event.key === 'Enter';
  return !(presses && event.target instanceof Element && event.target.closest('button, a, [role="dialog"]'));
}

import type { Cleanup } from './contract.ts';

/**
 * When what has the focus is made inert or removed, as a row is by its own Delete, the browser gives it to nothing.
 * This gives it to the nearest part round it that has a tabindex of -1, or else calls `refocus`.
 */
export function keepFocus(root: HTMLElement, refocus: () => void): Cleanup {
  let [held, around]: (Element | null | undefined)[] = [];
  function note({ target }: FocusEvent): void {
    if (target instanceof Element)
      [held, around] = [target, target.parentElement?.closest('[tabindex="-1"]')];
  }
  const isUsable = (element: Element): boolean => root.contains(element) && !element.closest('[inert]');
  const observer = new MutationObserver(() => {
    if (!held || isUsable(held)) return;
    const isLost = document.activeElement === held || document.activeElement === document.body;
    held = undefined;
    if (!isLost) return;
    if (around instanceof HTMLElement && isUsable(around)) around.focus({ preventScroll: true });
    else refocus();
  });
  root.addEventListener('focusin', note);
  observer.observe(root, { childList: true, subtree: true, attributeFilter: ['inert'] });
  return () => {
    root.removeEventListener('focusin', note);
    observer.disconnect();
  };
}

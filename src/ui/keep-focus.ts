import type { Cleanup } from './contract.ts';

/**
 * When what has the focus is removed, as a row is by its own Delete, the browser gives it to nothing. This gives it to
 * the nearest part round it that can take it, or else calls `refocus`.
 */
export function keepFocus(root: HTMLElement, refocus: () => void): Cleanup {
  let [held, around]: (Element | null | undefined)[] = [];
  function note({ target }: FocusEvent): void {
    if (target instanceof Element) [held, around] = [target, target.parentElement?.closest('[tabindex]')];
  }
  const observer = new MutationObserver(() => {
    if (!held || held.isConnected) return;
    held = undefined;
    if (document.activeElement !== document.body) return;
    if (around instanceof HTMLElement && root.contains(around)) around.focus({ preventScroll: true });
    else refocus();
  });
  root.addEventListener('focusin', note);
  observer.observe(root, { childList: true, subtree: true });
  return () => {
    root.removeEventListener('focusin', note);
    observer.disconnect();
  };
}

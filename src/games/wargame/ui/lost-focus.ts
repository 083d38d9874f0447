/** A control that goes away would leave the keyboard nowhere. `refocus` gives it somewhere. */
export function catchLostFocus(root: HTMLElement, refocus: () => void, ended: AbortSignal): void {
  let last: Element | null = null;
  root.addEventListener('focusin', () => (last = document.activeElement), { signal: ended });
  const observer = new MutationObserver(() => {
    if (!last || (last.isConnected && !last.matches('[inert] *'))) return;
    const isLost = document.activeElement === last || document.activeElement === document.body;
    last = null;
    if (isLost) refocus();
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['inert'] });
  ended.addEventListener('abort', () => observer.disconnect());
}

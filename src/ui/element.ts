/** For the parts of a board that change too often, or are too many, to go through Preact. */
export function addElement<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element,
  tag: Tag,
  attributes: Readonly<Record<string, string | number>>,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  parent.append(element);
  return element;
}

/**
 * Call it for whatever is dragged on. In spite of `touch-action: none`, Chromium takes a quick drag for a fling, and
 * swallows the next tap anywhere on the page to stop it. `fingers` is the most that a drag of the element's own has.
 */
export function claimDrags(element: HTMLElement, signal: AbortSignal, fingers = Infinity): void {
  element.addEventListener(
    'touchmove',
    (event) => event.cancelable && event.touches.length <= fingers && event.preventDefault(),
    {
      passive: false,
      signal,
    },
  );
}

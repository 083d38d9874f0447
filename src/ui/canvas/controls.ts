// What the keyboard and a screen reader have of a field that is painted on a canvas.
import type { ReadonlySignal } from '@preact/signals';
import { onEnd } from '../cleanup.ts';
import { addElement } from '../element.ts';

/** False under a pause or a dialog. */
export function isAtTheTable(field: HTMLElement): boolean {
  return !field.closest('[inert]') && !document.querySelector('dialog[open]');
}

/**
 * A field hears its keys wherever the focus is, so that they still work after a press on the toolbar. Only Space and Enter
 * belong to a control that has the focus.
 */
export function isForField(event: KeyboardEvent, field: HTMLElement): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || !isAtTheTable(field)) return false;
  const presses = event.key === ' ' || event.key === 'Enter';
  return !(presses && event.target instanceof Element && event.target.closest('button, a, [role="dialog"]'));
}

type Slider = {
  readonly label: string;
  readonly least: number;
  readonly most: number;
  readonly read: (aim: number) => { readonly value: number; readonly text: string };
};

/** To a screen reader a cannon is a slider, from left to right. */
export function addCannon(
  field: HTMLElement,
  aim: ReadonlySignal<number>,
  { label, least, most, read }: Slider,
  ended: AbortSignal,
): HTMLElement {
  const slider = addElement(field, 'div', {
    role: 'slider',
    tabindex: 0,
    'aria-label': label,
    'aria-valuemin': least,
    'aria-valuemax': most,
  });
  const stop = aim.subscribe((now) => {
    const { value, text } = read(now);
    slider.setAttribute('aria-valuenow', String(value));
    slider.setAttribute('aria-valuetext', text);
  });
  onEnd(ended, stop);
  return slider;
}

import { addElement } from '../../../../ui/element.ts';

/** For a part that is fetched on demand. */
export function sayNotLoaded(table: HTMLElement, words: string): void {
  const fault = addElement(table, 'p', { class: 'mines-hint low', role: 'alert' });
  fault.textContent = words;
  setTimeout(() => fault.remove(), 5000);
}

import { addElement } from '../../../../ui/element.ts';

/** For a part that is fetched on demand. */
export function sayNotLoaded(table: HTMLElement, part: string): void {
  const fault = addElement(table, 'p', { class: 'mines-hint low', role: 'alert' });
  fault.textContent = `${part} did not load. Try reloading.`;
  setTimeout(() => fault.remove(), 5000);
}

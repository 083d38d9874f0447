import { t } from '../../../../core/language.ts';
import { addElement } from '../../../../ui/element.ts';
import { rowOf } from '../../rules/grid.ts';
import type { Scene } from '../../rules/scene.ts';

/** The controls are spelt out until the first cell is opened after the page has loaded. */
let hasPlayed = false;

/** A line over a covered board that says how to begin. Returns what keeps it up to date. */
export function addPrompt(table: HTMLElement, first: Scene): (scene: Scene) => void {
  const prompt = addElement(table, 'p', { class: 'mines-hint' });
  const controls = matchMedia('(pointer: coarse)').matches
    ? t('Tap to open. Long press to flag.')
    : t('Click to open. Right-click to flag.');
  const hasStar = first.first !== null;
  prompt.textContent = hasStar ? t('Start at the star') : controls;
  // It must not hide the star.
  prompt.classList.toggle('low', first.first !== null && rowOf(first, first.first) < first.height / 2);

  return (scene) => {
    hasPlayed ||= scene.status !== 'ready';
    prompt.hidden = hasStar ? scene.first === null : hasPlayed;
  };
}

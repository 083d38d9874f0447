import { isVisible } from '../../core/words.ts';
import type { Workshop } from '../designer.ts';
import { percent } from '../words.ts';

export const UNTITLED = 'Untitled';

/** A level file or a map may have a name that shows nothing. */
export function shownName(name: string): string {
  return isVisible(name) ? name : UNTITLED;
}

/** What a game's levels are called. */
export function nounOf(workshop: Pick<Workshop, 'gallery' | 'noun'> | undefined): string {
  return workshop?.noun ?? (workshop?.gallery ? 'game' : 'level');
}

/** Puts a table of `designTable`'s into words. */
export function describeDesign(table: string): { name: string; detail: string } {
  const space = table.indexOf(' ');
  const [key, name] = [table.slice(0, space), table.slice(space + 1)];
  return key === 'generated'
    ? { name: 'Random', detail: `a new ${name} level` }
    : { name: shownName(name), detail: '' };
}

export function gradeWords(difficulty: string | null, winRate: number): string {
  return `Difficulty: ${difficulty} (${percent(winRate, 1)} of casual games win).`;
}

import { builtIn, language, t, translated } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import type { Workshop } from '../designer.ts';
import { percent } from '../words.ts';

export const UNTITLED: string = builtIn('Untitled');

/** A built-in name is translated. A level file or a map may have one that shows nothing. */
export function shownName(name: string): string {
  return translated(isVisible(name) ? name : UNTITLED);
}

/** For a remix, the only place that shows a generated level's name. That is two English words, drawn by lot. */
export function readablyNamed<Setup extends object>(setup: Setup): Setup {
  const isGenerated = 'generated' in setup && setup.generated !== undefined;
  return isGenerated && language !== 'en' ? { ...setup, name: t('A random level') } : setup;
}

/** What a game's levels are called. */
export function nounOf(workshop: Pick<Workshop, 'gallery' | 'noun'> | undefined): 'level' | 'game' | 'table' {
  return workshop?.noun ?? (workshop?.gallery ? 'game' : 'level');
}

/** Puts a table of `designTable`'s into words. */
export function describeDesign(table: string): { name: string; detail: string } {
  const space = table.indexOf(' ');
  const [key, name] = [table.slice(0, space), table.slice(space + 1)];
  return key === 'generated'
    ? {
        name: t('Random'),
        detail: t(
          '{difficulty, select, easy {a new easy level} medium {a new medium level} other {a new hard level}}',
          { difficulty: name },
        ),
      }
    : { name: shownName(name), detail: '' };
}

export function gradeWords(difficulty: string | null, winRate: number): string {
  return t(
    'Difficulty: {difficulty, select, easy {easy} medium {medium} hard {hard} other {expert}} ({share} of casual games win).',
    { difficulty: difficulty ?? undefined, share: percent(winRate, 1) },
  );
}

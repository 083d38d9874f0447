import { type Day, difficultyOn } from '../../core/daily.ts';
import { t } from '../../core/language.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Standing } from './results.ts';

export function difficultyName(day: Day): string {
  return { easy: t('Easy'), medium: t('Medium'), hard: t('Hard') }[difficultyOn(day)];
}

export function streakWords(days: number): string {
  return t('{days, plural, one {#-day streak} other {#-day streak}}', { days });
}

/** Only the game can put a win into figures, and it may not have loaded yet. */
export function standingWords(
  { tries, win, unfinished }: Standing,
  ui: Pick<GameUi, 'brief'> | undefined,
): string {
  if (!win) return unfinished ? t('In progress') : tries.length > 0 ? t('Not won yet') : t('Not played');
  const number = tries.indexOf(win) + 1;
  const result = ui?.brief(win) ?? t('Won');
  if (number > 1) return t('{result} (try {number})', { result, number });
  return win.assisted ? t('{result} (with help)', { result }) : result;
}

export type SharedResult = {
  readonly title: string;
  readonly standing: Standing;
  readonly ui: Pick<GameUi, 'brief'> | undefined;
};

/** It tells how the games went, and nothing of what was dealt. */
export function sharedText(day: Day, lines: readonly SharedResult[], streak: number, link: string): string {
  return [
    t('Pastimery daily {day} · {difficulty}', { day, difficulty: difficultyName(day) }),
    ...lines.map(({ title, standing, ui }) =>
      standing.win
        ? `✅ ${title}: ${standingWords(standing, ui)}`
        : `${standing.tries.length > 0 && !standing.unfinished ? '❌' : '⬜'} ${title}`,
    ),
    ...(streak > 1 ? [`🔥 ${streakWords(streak)}`] : []),
    link,
  ].join('\n');
}

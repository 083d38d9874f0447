import { type Day, difficultyOn } from '../../core/daily.ts';
import type { GameUi } from '../../ui/contract.ts';
import type { Standing } from './results.ts';

export function difficultyName(day: Day): string {
  return { easy: 'Easy', medium: 'Medium', hard: 'Hard' }[difficultyOn(day)];
}

export function streakWords(days: number): string {
  return `${days}-day streak`;
}

/** Only the game can put a win into figures, and it may not have loaded yet. */
export function standingWords(
  { tries, win, unfinished }: Standing,
  ui: Pick<GameUi, 'brief'> | undefined,
): string {
  if (!win) return unfinished ? 'In progress' : tries.length > 0 ? 'Not won yet' : 'Not played';
  const number = tries.indexOf(win) + 1;
  const note = number > 1 ? ` (try ${number})` : win.assisted ? ' (with help)' : '';
  return (ui?.brief(win) ?? 'Won') + note;
}

export type SharedResult = {
  readonly title: string;
  readonly standing: Standing;
  readonly ui: Pick<GameUi, 'brief'> | undefined;
};

/** It tells how the games went, and nothing of what was dealt. */
export function sharedText(day: Day, lines: readonly SharedResult[], streak: number, link: string): string {
  return [
    `Pastimery daily ${day} · ${difficultyName(day)}`,
    ...lines.map(({ title, standing, ui }) =>
      standing.win
        ? `✅ ${title}: ${standingWords(standing, ui)}`
        : `${standing.tries.length > 0 && !standing.unfinished ? '❌' : '⬜'} ${title}`,
    ),
    ...(streak > 1 ? [`🔥 ${streakWords(streak)}`] : []),
    link,
  ].join('\n');
}

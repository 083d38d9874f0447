import { t, translated } from '../../core/language.ts';
import { type Attempt, type Mark, type Stars, starsOf } from '../../core/campaign.ts';
import type { Workshop } from '../../ui/designer.ts';
import type { Milestone, Route, Stop } from './route.ts';

type Names = { readonly route: Route; readonly workshop: Workshop };

export function chapterName(route: Route, chapter: number): string {
  return translated(route.chapters[chapter]!.name);
}

export function chapterTitle(route: Route, chapter: number): string {
  return t('Chapter {number}: {name}', { number: chapter + 1, name: chapterName(route, chapter) });
}

export function levelName({ route, workshop }: Names, stop: Stop): string {
  return translated(workshop.nameOf(route.levelOf(stop)));
}

export function levelTitle(names: Names, stop: Stop): string {
  return t('Level {number}: {name}', { number: stop.number, name: levelName(names, stop) });
}

export function teachingOf({ teaches }: Stop): string {
  return translated(teaches);
}

export function lessonWords(stop: Stop): string {
  return t('Level {number}. {lesson}', { number: stop.number, lesson: teachingOf(stop) });
}

export function starsWords(stars: number, most: number): string {
  return t('{stars} of {most, plural, one {# star} other {# stars}}', { stars, most });
}

export function markWords(mark: Mark): string {
  return 'score' in mark
    ? t('{score, plural, one {# point} other {# points}}', mark)
    : t('{moves, plural, one {# shot} other {# shots}}', mark);
}

export function milestoneWords(milestone: Milestone): string {
  if (milestone === 'chapter') return t('Chapter complete!');
  return milestone === 'campaign' ? t('Campaign complete!') : t('Every star is yours!');
}

/** What a win leaves to be earned. `had` is the best of the wins before it. */
export function nextStarWords(win: Attempt, stop: Stop, had: Stars): string {
  const stars = starsOf(win, stop);
  if (stars === 3) return t('All three stars!');
  if (had === 3) return t('You already have all three stars here.');
  if (win.assisted) return t('A win with help, such as a hint, earns one star. Win without help for more.');
  const hasTwo = stars === 2 || had === 2;
  const mark = stop.marks[hasTwo ? 1 : 0];
  if ('score' in mark) {
    const values = { score: mark.score, short: mark.score - win.score };
    return hasTwo
      ? t(
          'The third star takes {score, plural, one {# point} other {# points}}. You were {short, number} short.',
          values,
        )
      : t(
          'The second star takes {score, plural, one {# point} other {# points}}. You were {short, number} short.',
          values,
        );
  }
  return hasTwo
    ? t('Win within {moves, plural, one {# shot} other {# shots}} for the third star.', mark)
    : t('Win within {moves, plural, one {# shot} other {# shots}} for the second star.', mark);
}

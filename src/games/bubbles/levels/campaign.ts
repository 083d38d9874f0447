import type { Chapter } from '../../../core/campaign.ts';
import type { Scenery } from '../rules/design.ts';
import { COURSE, idOf } from './index.ts';
import { MARKS } from './marks.ts';

export const CHAPTERS: readonly Chapter<Scenery>[] = COURSE.map(({ name, scenery, lessons }) => ({
  name,
  scenery,
  stages: lessons.map(({ design, teaches }) => {
    const level = idOf(design);
    const [second, third] = MARKS[level]!;
    return { level, teaches, marks: [{ score: second }, { score: third }] };
  }),
}));

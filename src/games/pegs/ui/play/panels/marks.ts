import type { Mark } from '../../../../../core/campaign.ts';
import { tableOf } from '../../../level.ts';
import { CHAPTERS } from '../../../levels/campaign.ts';
import { LEVELS } from '../../../levels/index.ts';
import type { Design } from '../../../rules/setup.ts';

/** What earns the second and third stars, if the level is one of the campaign's. */
export function marksOf(design: Design): readonly Mark[] {
  const isIt = (level: Design): boolean => level.name === design.name && tableOf(level) === tableOf(design);
  return CHAPTERS.flatMap(({ stages }) => stages).find(({ level }) => isIt(LEVELS[level]!))?.marks ?? [];
}

import type { Json } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import { checked } from '../../../core/parser.ts';

const DEEPEST = 32;

/** For what no game's parser reads before it is stored. Very deep data could be neither stored nor exported. */
export const shallowJson = checked<Json>(
  (value) => isWithin(value, DEEPEST),
  t('at most {deepest} levels deep', { deepest: DEEPEST }),
);

function isWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((part) => isWithin(part, depth - 1));
}

import { builtIn } from '../../../core/language.ts';

/** What other programs, and the rankings, call the standard boards. */
export const LEVEL_NAMES: ReadonlyMap<string, string> = new Map([
  ['8x8/10', builtIn('Beginner')],
  ['9x9/10', builtIn('Beginner')],
  ['16x16/40', builtIn('Intermediate')],
  ['30x16/99', builtIn('Expert')],
]);

import type { Design } from '../rules/design.ts';
import { FIRST } from './first.ts';
import { LAST } from './last.ts';
import { MIDDLE } from './middle.ts';

/** In order of play. */
export const LEVELS: Readonly<Record<string, Design>> = Object.fromEntries(
  [...FIRST, ...MIDDLE, ...LAST].map((design) => [design.name.toLowerCase().replaceAll(' ', '-'), design]),
);

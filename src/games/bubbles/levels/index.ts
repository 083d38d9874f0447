import { builtIn } from '../../../core/language.ts';
import type { Design, Scenery } from '../rules/design.ts';
import { CAVERN } from './cavern.ts';
import type { Lesson } from './drawing.ts';
import { MEADOW } from './meadow.ts';
import { REEF } from './reef.ts';
import { SAWMILL } from './sawmill.ts';
import { STARS } from './stars.ts';

export const COURSE: readonly { name: string; scenery: Scenery; lessons: readonly Lesson[] }[] = [
  { name: builtIn('Windmill Meadow'), scenery: 'meadow', lessons: MEADOW },
  { name: builtIn('Coral Reef'), scenery: 'reef', lessons: REEF },
  { name: builtIn('The Old Sawmill'), scenery: 'sawmill', lessons: SAWMILL },
  { name: builtIn('Crystal Cavern'), scenery: 'cavern', lessons: CAVERN },
  { name: builtIn('Among the Stars'), scenery: 'stars', lessons: STARS },
];

export function idOf({ name }: Design): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

/** In order of play. */
export const LEVELS: Readonly<Record<string, Design>> = Object.fromEntries(
  COURSE.flatMap(({ scenery, lessons }) =>
    lessons.map(({ design }) => [idOf(design), { ...design, scenery }]),
  ),
);

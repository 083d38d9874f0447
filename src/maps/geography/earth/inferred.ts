import { INFERRED, type Part } from './parts.ts';
import type { Survey } from './survey.ts';

/** The inferred parts that a map really has, for its caption. */
export function inferredIn({ ground, covers, hasStreams }: Survey, hasRoads: boolean): Part[] {
  const present = new Set<unknown>([
    ...ground.terrain,
    ...covers.values(),
    hasRoads && 'roads',
    hasStreams && 'streams',
  ]);
  return INFERRED.filter((part) => present.has(part));
}

// A real map's caption says what is inferred, and gives the credit that GeoNames' licence asks for.
import { INFERRED, type Part } from './parts.ts';
import type { Survey } from './survey.ts';

const CREDIT = 'From Natural Earth, NASA and GeoNames (CC BY 4.0).';
const LIST = /Inferred, not surveyed: ([a-z, ]+)\. ?/;

export function inferredIn({ ground, covers, hasStreams }: Survey, hasRoads: boolean): Part[] {
  const present = new Set<unknown>([
    ...ground.terrain,
    ...covers.values(),
    hasRoads && 'roads',
    hasStreams && 'streams',
  ]);
  return INFERRED.filter((part) => present.has(part));
}

/** The maker's own words in an `earlier` caption stay. */
export function captionOf(inferred: readonly Part[], earlier = ''): string {
  const own = earlier.replace(LIST, '').replace(CREDIT, '').trim();
  const list = inferred.length > 0 ? `Inferred, not surveyed: ${inferred.join(', ')}.` : '';
  return [own, list, CREDIT].filter(Boolean).join(' ');
}

export function inferredInCaption(caption: string): string[] {
  return LIST.exec(caption)?.[1]!.split(', ') ?? [];
}

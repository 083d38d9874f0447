// A scenario's rules in whole sentences: only those that it uses, and enough to play it on paper.
import { fog, leaders, replacements, supply, units } from './armies.ts';
import type { Chapter, Terms } from './chapter.ts';
import { areas, arrivals, theTurn, weather, winning } from './course.ts';
import { aftermath, battles } from './fighting.ts';
import { moving, zones } from './moving.ts';

const CHAPTERS = [
  winning,
  theTurn,
  units,
  arrivals,
  moving,
  zones,
  battles,
  aftermath,
  leaders,
  supply,
  replacements,
  weather,
  fog,
  areas,
];

/** It takes a scenario or a scene. */
export function ruleBookOf(terms: Terms): Chapter[] {
  return CHAPTERS.map((write) => write(terms)).filter(({ text }) => text.length > 0);
}

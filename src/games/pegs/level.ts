import { designTable, parseRequestOr, type Request } from '../../core/design.ts';
import { type Design, parseDesign, type Setup } from './rules/setup.ts';

export type Level = Design | Request;

export function parseLevel(raw: unknown): Level {
  return parseRequestOr(parseDesign, raw);
}

export function designOf({ generated: _generated, ...design }: Setup): Design {
  return design;
}

export function levelOf(setup: Setup): Level {
  return setup.generated ? { generate: setup.generated } : designOf(setup);
}

/** Scenery changes no result, and a level that uses nothing new keeps the table that it always had. */
export function tableOf({
  name,
  shots,
  goal,
  objects,
  generated,
  groups,
  scoring,
  power,
  duel,
}: Setup): string {
  const newer = [groups, scoring, power, duel].map((field) => field ?? null);
  return designTable(name, [shots, goal, objects, ...(newer.some(Boolean) ? newer : [])], generated);
}

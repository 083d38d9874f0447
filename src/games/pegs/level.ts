import { designTable, parseRequestOr, type Request } from '../../core/design.ts';
import { isPeg } from './rules/objects.ts';
import { type Design, parseDesign, type Setup } from './rules/setup.ts';

export type Level = Design | Request;

/** A duel's table begins so, since it has the name of the level for one that it may have been made from. */
export const DUEL_TABLES = 'duel ';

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
export function tableOf(setup: Setup): string {
  const { name, shots, goal, objects, generated, groups, scoring, power, duel } = setup;
  const listed = objects.map((object) =>
    object.group === undefined && (isPeg(object) || object.kind === 'block') ? object : inOrder(object),
  );
  const newer = [groups?.map(inOrder), scoring, power, duel].map((field) => field ?? null);
  const table = designTable(name, [shots, goal, listed, ...(newer.some(Boolean) ? newer : [])], generated);
  return duel ? DUEL_TABLES + table : table;
}

/** A digest depends on the order of fields, which differs between a drawing and its parsed copy. */
function inOrder(fields: object): unknown {
  return Object.entries(fields).toSorted(([a], [b]) => (a < b ? -1 : 1));
}

// A draft has a record for each unit, one for each objective, and one for each other part of a scenario.
import { type Json, sameJson } from '../../../../../core/json.ts';
import type { Draft, DraftChange } from '../../../../../ui/designer.ts';
import type { Objective, Placement, Scenario } from '../../../rules/scenario.ts';

function unitKey({ id }: Pick<Placement, 'id'>): string {
  return `unit ${id}`;
}

function objectiveKey({ hex }: Pick<Objective, 'hex'>): string {
  return `objective ${hex}`;
}

export function draftOf(scenario: Scenario): Draft {
  const { briefing, turns, dates, sides, objectives, units, rules, map, source } = scenario;
  return {
    briefing,
    turns,
    dates,
    sides,
    rules,
    map,
    ...(source && { source }),
    ...Object.fromEntries(objectives.map((objective) => [objectiveKey(objective), objective])),
    ...Object.fromEntries(units.map((unit) => [unitKey(unit), unit])),
  };
}

/** Its parts are the draft's own, so whatever is worked out from them lasts until they change. */
export function scenarioOf(draft: Draft, name: string): Scenario {
  const all = (prefix: string): Json[] =>
    Object.keys(draft).flatMap((key) => (key.startsWith(prefix) ? [draft[key]!] : []));
  const { briefing, turns, dates, sides, rules, map, source } = draft;
  const scenario = {
    name,
    briefing,
    turns,
    dates,
    sides,
    objectives: all('objective '),
    units: all('unit '),
    rules,
    map,
    ...(source !== undefined && { source }),
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the editor commits only what has been parsed.
  return scenario as unknown as Scenario;
}

/** What turns one scenario's draft into another's. */
export function patchBetween(before: Scenario, after: Scenario): DraftChange {
  const [old, fresh] = [draftOf(before), draftOf(after)];
  return Object.fromEntries([
    ...Object.keys(old).flatMap((key) => (key in fresh ? [] : [[key, null] as const])),
    ...Object.entries(fresh).filter(([key, value]) => value !== old[key] && !sameJson(value, old[key])),
  ]);
}

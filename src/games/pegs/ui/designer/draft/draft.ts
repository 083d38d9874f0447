import { isRecord } from '../../../../../core/json.ts';
import type { Draft } from '../../../../../ui/designer.ts';
import type { Group } from '../../../rules/groups.ts';
import type { FieldObject } from '../../../rules/objects.ts';
import { type Design, parseGroup, parseObject, POWERS, SCENERIES, SHOTS } from '../../../rules/setup.ts';

/** By key, in level order. */
export type Objects = ReadonlyMap<string, FieldObject>;

/** A draft's records, read. An object's `group` is a number among `groups`, which may have gaps. */
export type Plan = { readonly objects: Objects; readonly groups: ReadonlyMap<number, Group> };

/** Changes to objects and groups, by their keys. null takes one away. */
export type Edit = Readonly<Record<string, FieldObject | Group | null>>;

export type Settings = Omit<Design, 'name' | 'objects' | 'groups'>;

const GROUP = 'group ';

export function groupKey(number: number): string {
  return GROUP + number;
}

/** An object's key is its number, so that undoing an erasure puts it back in its place in the order. */
export function draftOf({ name: _name, objects, groups = [], ...settings }: Design): Draft {
  return {
    ...settings,
    ...Object.fromEntries(objects.entries()),
    ...Object.fromEntries(groups.map((group, number) => [groupKey(number), group])),
  };
}

export function designOf(draft: Draft, name: string): Design {
  const plan = planOf(draft);
  const numbers = [...plan.groups.keys()].toSorted((a, b) => a - b);
  const objects = [...plan.objects.values()].map((object) =>
    object.group === undefined ? object : { ...object, group: numbers.indexOf(object.group) },
  );
  const groups = numbers.map((number) => plan.groups.get(number)!);
  return { name, ...settingsOf(draft), objects, ...(groups.length > 0 && { groups }) };
}

/** What is usual is left out, as it is in a level. */
export function settingsOf(draft: Draft): Settings {
  const power = [...POWERS, 'choice' as const].find((known) => known === draft.power);
  const scenery = SCENERIES.find((known) => known === draft.scenery);
  return {
    shots: typeof draft.shots === 'number' ? draft.shots : SHOTS.usual,
    goal: draft.goal === 'orange' ? 'orange' : 'score',
    ...(draft.scoring === 'arcade' && { scoring: 'arcade' }),
    ...(power && { power }),
    ...(draft.duel === true && { duel: true }),
    ...(scenery && { scenery }),
  };
}

/** JavaScript lists keys that are whole numbers in rising order. */
export function planOf(draft: Draft): Plan {
  const [objects, groups] = [new Map<string, FieldObject>(), new Map<number, Group>()];
  for (const [key, record] of Object.entries(draft)) {
    if (!isRecord(record)) continue;
    if (key.startsWith(GROUP)) groups.set(Number(key.slice(GROUP.length)), parseGroup(record));
    else objects.set(key, objectIn(record));
  }
  return { objects, groups };
}

/** Records never change, so each is read once. */
const read = new WeakMap<object, FieldObject>();

function objectIn(record: object): FieldObject {
  if (!read.has(record)) read.set(record, parseObject(record));
  return read.get(record)!;
}

/** The plan as an edit would leave it. */
export function after(plan: Plan, edit: Edit): Plan {
  const [objects, groups] = [new Map(plan.objects), new Map(plan.groups)];
  for (const [key, record] of Object.entries(edit)) {
    const number = Number(key.slice(GROUP.length));
    if (record && 'kind' in record) objects.set(key, record);
    else if (record) groups.set(number, record);
    else if (key.startsWith(GROUP)) groups.delete(number);
    else objects.delete(key);
  }
  return { objects, groups };
}

/** The objects that an edit adds or changes. */
export function objectsIn(edit: Edit): [string, FieldObject][] {
  return Object.entries(edit).flatMap(([key, record]): [string, FieldObject][] =>
    record && 'kind' in record ? [[key, record]] : [],
  );
}

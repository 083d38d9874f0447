import { isRecord } from '../../../../core/json.ts';
import type { Draft } from '../../../../ui/designer.ts';
import type { FieldObject } from '../../rules/objects.ts';
import { type Design, parseObject, SHOTS } from '../../rules/setup.ts';

/** By key, in level order. */
export type Objects = ReadonlyMap<string, FieldObject>;

/** An object's key is its number, so that undoing an erasure puts it back in its place in the order. */
export function draftOf({ shots, goal, objects }: Design): Draft {
  return { shots, goal, ...Object.fromEntries(objects.entries()) };
}

export function designOf(draft: Draft, name: string): Design {
  return {
    name,
    shots: typeof draft.shots === 'number' ? draft.shots : SHOTS.usual,
    goal: draft.goal === 'orange' ? 'orange' : 'score',
    objects: [...objectsOf(draft).values()],
  };
}

/** Records never change, so each is read once. */
const read = new WeakMap<object, FieldObject>();

/** JavaScript lists keys that are whole numbers in rising order. */
export function objectsOf(draft: Draft): Objects {
  return new Map(
    Object.entries(draft).flatMap(([key, record]) =>
      isRecord(record) ? [[key, objectIn(record)] as const] : [],
    ),
  );
}

function objectIn(record: object): FieldObject {
  if (!read.has(record)) read.set(record, parseObject(record));
  return read.get(record)!;
}

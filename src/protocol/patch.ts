// The difference between two JSON values. A patch is `[value]` to replace, `[]` to delete, or an object of patches
// to the fields or indexes that changed. An array that grew or shrank also has a patch to its `length`.
import type { Json } from '../core/json.ts';

export type JsonPatch = readonly [] | readonly [Json] | { readonly [key: string]: JsonPatch };
type Parts = { readonly [key: string]: Json | undefined };

/**
 * The patch as JSON, or undefined if they are equal. Parts that are the same object are not looked into.
 * Building it as objects first took a tenth of a busy server's time.
 */
export function diff(before: Json | undefined, after: Json | undefined): string | undefined {
  if (before === after) return undefined;
  if (after === undefined) return '[]';
  if (!hasParts(before) || !hasParts(after) || Array.isArray(before) !== Array.isArray(after))
    return `[${JSON.stringify(after)}]`;

  let changes = '';
  if (Array.isArray(before) && Array.isArray(after)) {
    if (before.length !== after.length) changes = `,"length":[${after.length}]`;
    for (let index = 0; index < after.length; index++) {
      const patch = diff(before[index], after[index]);
      if (patch) changes += `,"${index}":${patch}`;
    }
  } else {
    for (const key of Object.keys(after)) {
      const patch = diff(own(before, key), after[key]);
      if (patch) changes += `,${JSON.stringify(key)}:${patch}`;
    }
    for (const key of Object.keys(before))
      if (!Object.hasOwn(after, key)) changes += `,${JSON.stringify(key)}:[]`;
  }
  return changes ? `{${changes.slice(1)}}` : undefined;
}

/** Changes nothing in `before`, and shares with it every part that the patch leaves alone. */
export function applyPatch(before: Json | undefined, patch: JsonPatch): Json | undefined {
  if (isWhole(patch)) return patch[0];
  if (!hasParts(before)) throw new TypeError('The patch is to something else');
  const changes = Object.entries(patch).map(
    ([key, part]) => [key, applyPatch(own(before, key), part)] as const,
  );
  if (Array.isArray(before)) return Object.assign([...before], Object.fromEntries(changes));
  // Not by assignment, to which a key such as `__proto__` means something.
  const fields = new Map([...Object.entries(before), ...changes]);
  return Object.fromEntries([...fields].filter((field): field is [string, Json] => field[1] !== undefined));
}

export function isWhole(patch: JsonPatch): patch is readonly [] | readonly [Json] {
  return Array.isArray(patch);
}

function hasParts(value: unknown): value is Parts {
  return typeof value === 'object' && value !== null;
}

function own(parts: Parts, key: string): Json | undefined {
  return Object.hasOwn(parts, key) ? parts[key] : undefined;
}

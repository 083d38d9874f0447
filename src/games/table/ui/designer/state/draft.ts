// A draft has a record for each field of a table. Parts that an edit leaves alone stay the same objects.
import { isRecord } from '../../../../../core/json.ts';
import type { Draft, DraftChange } from '../../../../../ui/designer.ts';
import type { Table } from '../../../rules/table.ts';

export function draftOf({ name: _name, ...fields }: Table): Draft {
  return fields;
}

export function tableOf({ name: _name, ...fields }: Draft, name: string): Table {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the editor commits only what has been parsed.
  return { name, ...fields } as unknown as Table;
}

/** What turns one table's draft into another's. */
export function patchBetween(before: Table, after: Table): DraftChange {
  const [old, fresh] = [draftOf(before), sharing(draftOf(before), draftOf(after))];
  return Object.fromEntries([
    ...Object.keys(old).flatMap((key) => (key in fresh ? [] : [[key, null] as const])),
    ...Object.entries(fresh).filter(([key, value]) => value !== old[key]),
  ]);
}

/** The same as `fresh`, but made of the parts of `old` where they are alike. So undo stays small, and little is redrawn. */
function sharing<T>(old: unknown, fresh: T): T;
function sharing(old: unknown, fresh: unknown): unknown {
  if (old === fresh) return old;
  if (Array.isArray(old) && Array.isArray(fresh)) {
    const idOf = (item: unknown, index: number): unknown => (isRecord(item) ? item.id : undefined) ?? index;
    const known = new Map(old.map((item: unknown, index) => [idOf(item, index), item]));
    const items = fresh.map((item: unknown, index) => sharing(known.get(idOf(item, index)), item));
    return items.length === old.length && items.every((item, index) => item === old[index]) ? old : items;
  }
  if (!isRecord(old) || !isRecord(fresh)) return fresh;
  const fields = Object.entries(fresh).map(([key, value]) => [key, sharing(old[key], value)] as const);
  const isSame =
    fields.length === Object.keys(old).length && fields.every(([key, value]) => value === old[key]);
  return isSame ? old : Object.fromEntries(fields);
}

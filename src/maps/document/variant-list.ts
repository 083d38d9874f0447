// The `variants` records: `<id>:name`, `<id>:order`, `<id>:listed` and `<id>:secret`.
import type { Json } from '../../core/json.ts';
import { builtIn } from '../../core/language.ts';
import { isVisible } from '../../core/words.ts';
import type { Write } from './patch.ts';

export const VARIANTS = 'variants';

export const UNNAMED = builtIn('Unnamed');

export type Variant = {
  /** Names its layer, and never changes. */
  readonly id: string;
  readonly name: string;
  /** Lower comes first. */
  readonly order: number;
  /** It is the referee's alone. */
  readonly secret?: true;
};

export function variantRecord(id: string, field: 'name' | 'order' | 'listed' | 'secret', value: Json): Write {
  return { part: VARIANTS, key: `${id}:${field}`, value };
}

/** The listed variants, or else the deleted ones, in order. */
export function readVariants(records: ReadonlyMap<string, unknown>, listed: boolean): Variant[] {
  return [...records]
    .flatMap(([key, name]) => {
      const id = /^(variant-\w+):name$/.exec(key)?.[1];
      if (!id || typeof name !== 'string' || (records.get(`${id}:listed`) === true) !== listed) return [];
      const order = records.get(`${id}:order`);
      return {
        id,
        name: isVisible(name) ? name : UNNAMED,
        order: Number.isFinite(order) ? Number(order) : 0,
        ...(records.get(`${id}:secret`) === true && { secret: true as const }),
      };
    })
    .toSorted((a, b) => a.order - b.order || (a.id < b.id ? -1 : 1));
}

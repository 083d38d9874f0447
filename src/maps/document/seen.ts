// What an edit notes about what its author could see. Yjs knows only which write each write replaced.
import type * as Y from 'yjs';
import { type Json, sameJson } from '../../core/json.ts';
import { clocksOf, clocksText } from './clocks.ts';
import { META } from './meta.ts';
import { asJson, type Write } from './patch.ts';
import { VARIANTS } from './variant-list.ts';
import { standingWrites } from './writers.ts';

/** `true`, by the id of a write that lost a clash and that someone has since dealt with. */
export const SETTLED = 'settled';
/** The clocks of whoever deleted a variant, by its id; cropped an edge, by `cropKey`; or accepted all crops, under `BOUNDS`. */
export const SEEN = 'seen';
export const BOUNDS = 'bounds';

/** Twins lie close together. One that is missed is only listed as a clash. */
const TWIN_REACH = 16;

/** If two copies wrote the same value, whoever replaces it has knowingly replaced both. */
export function settleTwins(doc: Y.Doc, records: Y.Map<unknown>, key: string, shown: Json): void {
  for (const { id, value } of standingWrites(records, key, TWIN_REACH).slice(1))
    if (sameJson(asJson(value), shown) && !doc.getMap(SETTLED).get(id)) doc.getMap(SETTLED).set(id, true);
}

/** Deleting a variant and cropping hide records that they do not write. Returns the key in `SEEN` for such a write. */
export function hiddenBy({ part, key, value }: Write, before: Json): string | undefined {
  if (part === VARIANTS) return before === true ? /^(.+):listed$/.exec(key)?.[1] : undefined;
  if (part !== META || typeof value !== 'number' || typeof before !== 'number') return undefined;
  return INWARDS[key] === Math.sign(value - before) ? cropKey(key) : undefined;
}

/** Each edge has its own: whoever crops one has not agreed to what someone else hides behind another. */
export function cropKey(edge: string): string {
  return `${BOUNDS}:${edge}`;
}

const INWARDS: Readonly<Record<string, number>> = { left: 1, top: 1, right: -1, bottom: -1 };

export function seenNow(doc: Y.Doc, hidden: string): Write {
  return { part: SEEN, key: hidden, value: clocksText(clocksOf(doc)) };
}

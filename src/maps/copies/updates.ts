// Edits on their way between copies: Yjs updates (version 1) that hold plain writes to records and nothing else.
// They carry no list of deletions. A write deletes the one that it replaces, and the list grows with the whole history.
import * as encoding from 'lib0/encoding';
import * as Y from 'yjs';
import { BadInput, checkSize } from '../../core/bad-input.ts';
import { phrase, type Phrase } from '../../core/language.ts';
import { type Clocks, covers, NO_CLOCKS } from '../document/clocks.ts';
import type { HexMap } from '../document/hex-map.ts';
import { checkParts, LARGEST_DOCUMENT } from '../document/hexmap-file.ts';
import { META } from '../document/meta.ts';
import { isJson } from '../document/patch.ts';
import { runsSince } from '../document/writers.ts';

/** Yjs can apply it whole to any copy that covers `needs`. That copy then covers `brings`. */
export type Update = { readonly bytes: Uint8Array; readonly needs: Clocks; readonly brings: Clocks };

const NOT_PLAIN = phrase('it holds something other than a map’s records');

type Run = readonly Y.Item[];

/** What a copy with these clocks lacks. */
export function updateSince(map: HexMap, clocks: Clocks): Uint8Array {
  return encode(runsSince(map.doc, clocks), clocks);
}

/** All of a map, checked. Yjs has put its writes in order already, which saves reading them again. */
export function wholeUpdate(map: HexMap): Update {
  const runs = runsSince(map.doc, NO_CLOCKS);
  if (!runs.every((run) => run.every(isPlainWrite))) throw damaged(NOT_PLAIN);
  return { bytes: encode(runs, NO_CLOCKS), needs: NO_CLOCKS, brings: map.clocks };
}

/** Checks bytes from outside, in time that grows with their length alone. It needs no map, only the map's origin. */
export function readUpdate(
  bytes: Uint8Array,
  mapOrigin?: string,
): Update & { readonly parts: readonly string[] } {
  checkSize(bytes.length, LARGEST_DOCUMENT);
  const runs = new Map<number, Y.Item[]>();
  const parts = new Set<unknown>();
  for (const item of decode(bytes)) {
    if (!isPlainWrite(item)) throw damaged(NOT_PLAIN);
    if (mapOrigin !== undefined && beginsAnotherMap(item, mapOrigin))
      throw new BadInput(phrase('the update is of another map. Only maps that began as one can be merged'));
    checkParts(parts.add(item.parent).size);
    const run = runs.get(item.id.client) ?? [];
    if (run.length === 0) runs.set(item.id.client, run);
    else if (item.id.clock !== endOf(run)) throw damaged(phrase('its writes are out of order'));
    run.push(item);
  }
  const brings = new Map(Array.from(runs, ([client, run]) => [client, endOf(run)]));
  const named = [...parts].filter((part) => typeof part === 'string');
  return { needs: needsOf(runs), brings, bytes: encode([...runs.values()], NO_CLOCKS), parts: named };
}

/** `origin` is passed on to whoever listens to the document. */
export function takeUpdate(map: HexMap, { bytes, needs }: Update, origin?: unknown): void {
  checkFollows(map.clocks, needs);
  Y.applyUpdate(map.doc, bytes, origin);
}

function checkFollows(held: Clocks, needs: Clocks): void {
  if (!covers(held, needs))
    throw new BadInput(phrase('the update follows edits that this copy does not have'));
}

function decode(bytes: Uint8Array): readonly unknown[] {
  try {
    return Y.decodeUpdate(bytes).structs;
  } catch {
    throw damaged(phrase('it cannot be read'));
  }
}

function encode(runs: readonly (readonly (Y.Item | Y.GC)[])[], held: Clocks): Uint8Array {
  const encoder = new Y.UpdateEncoderV1();
  const number = (value: number): void => encoding.writeVarUint(encoder.restEncoder, value);
  number(runs.length);
  for (const run of runs.toSorted((a, b) => b[0]!.id.client - a[0]!.id.client)) {
    const { client, clock } = run[0]!.id;
    const skipped = Math.max(0, (held.get(client) ?? 0) - clock);
    for (const value of [run.length, client, clock + skipped]) number(value);
    run.forEach((item, index) => item.write(encoder, index === 0 ? skipped : 0));
  }
  number(0);
  return encoder.toUint8Array();
}

function isPlainWrite(item: unknown): item is Y.Item {
  if (!(item instanceof Y.Item) || !(item.content instanceof Y.ContentAny) || item.rightOrigin) return false;
  // Until it is applied, a write that replaces another has no key of its own.
  const isPlaced =
    item.parent === null ? item.origin !== null : !(item.parent instanceof Y.ID) && item.parentSub !== null;
  const isCounted = item.length > 0 && item.id.client < 2 ** 32 && item.id.clock < 2 ** 32;
  return isPlaced && isCounted && item.content.arr.every((value) => isJson(value));
}

/** A second first write to the origin might come before the true one, and turn every copy into a stranger. */
function beginsAnotherMap({ parent, parentSub, content }: Y.Item, mapOrigin: string): boolean {
  // Until a write is applied, its parent is a name.
  const part: unknown = parent;
  return part === META && parentSub === 'origin' && content.getContent()[0] !== mapOrigin;
}

/** Goes through the writes as Yjs will, each after the one that it replaced. */
function needsOf(runs: ReadonlyMap<number, Run>): Clocks {
  const needs = new Map<number, number>();
  const need = (client: number, clock: number): void => {
    if (clock > (needs.get(client) ?? 0)) needs.set(client, clock);
  };
  const places = new Map(Array.from(runs, ([client, run]) => [client, { run, next: 0, waits: false }]));
  for (const [client, start] of places) {
    need(client, start.run[0]!.id.clock);
    const stack = [{ place: start, until: Infinity }];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { place, until } = top;
      const item = place.run[place.next];
      place.waits = item !== undefined && item.id.clock <= until;
      if (!item || !place.waits) {
        stack.pop();
        continue;
      }
      const { origin } = item;
      const other = origin && places.get(origin.client);
      if (origin && (!other || origin.clock < other.run[0]!.id.clock)) need(origin.client, origin.clock + 1);
      else if (origin && other && origin.clock >= (other.run[other.next]?.id.clock ?? endOf(other.run))) {
        if (other.waits || origin.clock >= endOf(other.run))
          throw damaged(phrase('a write in it replaces a later one'));
        stack.push({ place: other, until: origin.clock });
        continue;
      }
      place.next++;
    }
  }
  return needs;
}

function endOf(run: Run): number {
  return run.at(-1)!.lastId.clock + 1;
}

function damaged(cause: Phrase): BadInput {
  return new BadInput(phrase('the update is damaged: {cause}', { cause }));
}

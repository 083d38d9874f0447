// How much of a map's history a copy holds. Each opening of a map edits as a new Yjs client, which numbers its writes.
import * as Y from 'yjs';
import { fromBase64, toBase64 } from '../../core/base64.ts';

/** The number of writes, by client: a Yjs state vector. */
export type Clocks = ReadonlyMap<number, number>;

export const NO_CLOCKS: Clocks = new Map();

export function clocksOf({ store }: Y.Doc): Clocks {
  return new Map(Array.from(store.clients.keys(), (client) => [client, Y.getState(store, client)]));
}

export function covers(ours: Clocks, theirs: Clocks): boolean {
  for (const [client, clock] of theirs) if (clock > (ours.get(client) ?? 0)) return false;
  return true;
}

export function joinClocks(...all: readonly Clocks[]): Clocks {
  const joined = new Map<number, number>();
  for (const clocks of all)
    for (const [client, clock] of clocks) joined.set(client, Math.max(clock, joined.get(client) ?? 0));
  return joined;
}

/** Equal clocks give equal text. */
export function clocksText(clocks: Clocks): string {
  return toBase64(Y.encodeStateVector(new Map(clocks)));
}

/** Undefined if it makes no sense. */
export function parseClocks(text: unknown): Clocks | undefined {
  try {
    return typeof text === 'string' ? Y.decodeStateVector(fromBase64(text)) : undefined;
  } catch {
    return undefined;
  }
}

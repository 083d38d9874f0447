// What this device remembers of a game, apart from its recording: who plays which side, and unsent orders.
import * as z from 'zod/mini';
import type { Seat } from '../../../../core/contract.ts';
import type { Order } from '../../rules/scene.ts';

/** The 1 is the format version. */
const PREFIX = 'pastimery.wargame.1.';
const GAMES_KEPT = 100;

const order = z.object({
  unit: z.number(),
  path: z.exactOptional(z.array(z.string())),
  rail: z.exactOptional(z.boolean()),
  attack: z.exactOptional(z.string()),
});
const shape = z.object({
  savedAt: z.number(),
  computer: z.optional(z.array(z.number())),
  drafts: z.record(z.string(), z.object({ phase: z.number(), revision: z.number(), orders: z.array(order) })),
});

/** A side's orders for the phase that it last looked at. `revision` is that of the sent orders that they began from. */
type Draft = { readonly phase: number; readonly revision: number; readonly orders: readonly Order[] };
type Notes = {
  readonly computer?: readonly Seat[] | undefined;
  readonly drafts: Readonly<Record<Seat, Draft>>;
};

/** Notes that storage would not take last as long as the page. */
const unsaved = new Map<string, Notes>();

export function notesOn(game: string): Notes {
  return unsaved.get(game) ?? read(PREFIX + game) ?? { drafts: {} };
}

/** Returns whether it reached storage. */
export function note(game: string, change: Partial<Notes>): boolean {
  const before = notesOn(game);
  const notes = { ...before, ...change, drafts: { ...before.drafts, ...change.drafts } };
  try {
    if (localStorage.getItem(PREFIX + game) === null) forgetOldest();
    localStorage.setItem(PREFIX + game, JSON.stringify({ ...notes, savedAt: Date.now() }));
    unsaved.delete(game);
  } catch {
    unsaved.set(game, notes);
  }
  return !unsaved.has(game);
}

export function onOtherTab(game: string, listener: () => void, ended: AbortSignal): void {
  addEventListener('storage', ({ key }) => key === PREFIX + game && listener(), { signal: ended });
}

function read(key: string): z.infer<typeof shape> | undefined {
  try {
    return shape.parse(JSON.parse(localStorage.getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

function forgetOldest(): void {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  if (keys.length < GAMES_KEPT) return;
  const dated = keys.map((key) => ({ key, savedAt: read(key)?.savedAt ?? 0 }));
  localStorage.removeItem(dated.reduce((a, b) => (b.savedAt < a.savedAt ? b : a)).key);
}

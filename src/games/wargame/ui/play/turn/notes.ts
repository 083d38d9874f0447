// What is remembered of a game besides its recording: who plays which side, and unsent orders.
// A play on this device keeps them in its own notes. A match's are in localStorage, until it ends.
import * as z from 'zod/mini';
import type { Seat } from '../../../../../core/contract.ts';
import { type Json, sameJson } from '../../../../../core/json.ts';
import type { Port } from '../../../../../ui/contract.ts';
import type { Input, Order, Scene } from '../../../rules/scene.ts';
import { type Strength, STRENGTHS } from '../../../solver/report.ts';

const PREFIX = 'pastimery.wargame.1.';

const order = z.object({
  unit: z.number(),
  path: z.exactOptional(z.array(z.string())),
  rail: z.exactOptional(z.boolean()),
  attack: z.exactOptional(z.string()),
  also: z.exactOptional(z.array(z.string())),
  exit: z.exactOptional(z.boolean()),
  place: z.exactOptional(z.string()),
  restore: z.exactOptional(z.boolean()),
});
const shape = z.object({
  computer: z.exactOptional(z.array(z.number())),
  strengths: z.exactOptional(z.record(z.string(), z.enum(STRENGTHS))),
  briefed: z.exactOptional(z.array(z.number())),
  drafts: z.record(z.string(), z.object({ phase: z.number(), revision: z.number(), orders: z.array(order) })),
});

/** A side's orders for the phase that it last looked at. `revision` is that of the sent orders that they began from. */
type Draft = { readonly phase: number; readonly revision: number; readonly orders: readonly Order[] };
export type Strengths = Readonly<Record<string, Strength>>;
type Notes = {
  /** The computer's sides. Without it, nobody has said who plays. */
  readonly computer?: readonly Seat[];
  /** By seat. A side that is left out plays at the first of `STRENGTHS`. */
  readonly strengths?: Strengths;
  /** The people whose standing orders have been set, so that a default does not undo what they chose. */
  readonly briefed?: readonly Seat[];
  readonly drafts: Readonly<Record<string, Draft>>;
};

export interface NoteStore {
  read(): Notes;
  /** Returns false if it will not outlast the page, and nothing else will say so. */
  write(change: Partial<Notes>): boolean;
}

export function noteStoreOf(port: Port<Input, Scene>, scene: Scene): NoteStore {
  return port.notes ? playNoteStore(port, port.notes, scene) : matchNoteStore(scene.game);
}

/** Undefined if the notes do not say, as those of a match or of an old save do not. */
export function computerSeats(scene: Scene, notes: Json | undefined): readonly Seat[] | undefined {
  return soundSeats(scene, (parsed(notes) ?? stored(scene.game))?.computer);
}

export function onOtherTab(game: string, listener: () => void, ended: AbortSignal): void {
  addEventListener('storage', ({ key }) => key === PREFIX + game && listener(), { signal: ended });
}

/** A side's part in a match is over. Someone else at this device may still be playing another. */
export function forget(game: string, seat: Seat): void {
  const { [seat]: own, ...drafts } = (unsaved.get(game) ?? stored(game))?.drafts ?? {};
  if (!own) return;
  drop(game);
  if (Object.keys(drafts).length > 0) matchNoteStore(game).write({ drafts });
}

function drop(game: string): void {
  unsaved.delete(game);
  try {
    localStorage.removeItem(PREFIX + game);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** The play that was last on the table, so that Restart offers the same sides. */
let latest: { readonly game: string; readonly notes: Notes } | undefined;

function playNoteStore(port: Port<Input, Scene>, kept: NonNullable<Port['notes']>, scene: Scene): NoteStore {
  const { computer, ...rest }: Notes = parsed(kept.read()) ?? { drafts: {} };
  const isNew = kept.read() === undefined && !hasBegun(port);
  const last = isNew && latest?.game === scene.game ? latest.notes : undefined;
  const offered = last?.computer ?? allButFirst(scene);
  const seats = isNew ? offered : soundSeats(scene, computer);
  let notes: Notes = {
    ...(seats && { computer: seats }),
    ...(last?.strengths && { strengths: last.strengths }),
    ...rest,
  };

  function write(change: Partial<Notes>): boolean {
    notes = changed(notes, change);
    latest = { game: scene.game, notes };
    if (!sameJson(notes, kept.read())) kept.write(notes);
    return true;
  }

  const old = isNew || scene.ending ? undefined : stored(scene.game);
  if (old) {
    write(missingFrom(notes, old, scene));
    drop(scene.game);
  }
  latest = { game: scene.game, notes };
  return { read: () => notes, write };
}

/** What version 0.1.0 left in localStorage for a play on this device, where the play has nothing newer. */
function missingFrom(notes: Notes, old: Notes, scene: Scene): Partial<Notes> {
  // It noted no sides unless they were chosen. Having shown this very phase, it was playing with the usual ones.
  const usual = old.drafts[0]?.phase === scene.phase ? allButFirst(scene) : undefined;
  const computer = notes.computer ?? soundSeats(scene, old.computer) ?? usual;
  const drafts = Object.entries(old.drafts).filter(([seat, { phase }]) => {
    const own = notes.drafts[seat];
    return !own || own.phase < phase || (own.phase === phase && own.orders.length === 0);
  });
  return { ...(computer && { computer }), drafts: Object.fromEntries(drafts) };
}

function hasBegun(port: Port<Input, Scene>): boolean {
  let begun = false;
  for (const seat of port.seats) {
    port.watch(seat, ({ phase, sent, standings }) => {
      begun ||= phase > 1 || sent.revision > 0 || standings[seat]!.ready || standings[seat]!.out;
    })();
  }
  return begun;
}

function allButFirst({ sides }: Scene): Seat[] {
  return [...sides.keys()].slice(1);
}

/** A person must have at least one side. */
function soundSeats({ sides }: Scene, computer: Notes['computer']): readonly Seat[] | undefined {
  const seats = computer && [...sides.keys()].filter((seat) => computer.includes(seat));
  return seats && seats.length < sides.length ? seats : undefined;
}

/** Notes that storage would not take last as long as the page. */
const unsaved = new Map<string, Notes>();

function matchNoteStore(game: string): NoteStore {
  const read = (): Notes => unsaved.get(game) ?? stored(game) ?? { drafts: {} };
  function write(change: Partial<Notes>): boolean {
    const notes = changed(read(), change);
    try {
      localStorage.setItem(PREFIX + game, JSON.stringify(notes));
      unsaved.delete(game);
    } catch {
      unsaved.set(game, notes);
    }
    return !unsaved.has(game);
  }
  return { read, write };
}

function changed(notes: Notes, change: Partial<Notes>): Notes {
  return { ...notes, ...change, drafts: { ...notes.drafts, ...change.drafts } };
}

function parsed(raw: unknown): Notes | undefined {
  return shape.safeParse(raw).data;
}

function stored(game: string): Notes | undefined {
  try {
    return parsed(JSON.parse(localStorage.getItem(PREFIX + game) ?? ''));
  } catch {
    return undefined;
  }
}

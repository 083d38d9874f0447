import * as z from 'zod/mini';
import type { Json } from '../core/json.ts';
import type { Phrase } from '../core/language.ts';
import { MAX_INPUTS } from '../core/recording.ts';
import { id, json, moment, person, whole } from './fields.ts';
import type { JsonPatch } from './patch.ts';
import { feat } from './scores.ts';

export const MOST_RACERS = 40;
const LONGEST_TURN_SECONDS = 14 * 24 * 60 * 60;
/** A clock whose steps are no longer than this makes a game real-time. */
export const REAL_TIME_STEP_MS = 100;
/** The referee keeps a real-time play this far behind its clock, so that an input counts from when it was made. */
export const GRACE_MS = 100;

/** In characters. Of a match's lines, only the latest are kept. */
export const CHAT = { longest: 500, lines: 2000 } as const;
/** In characters of JSON. */
export const LONGEST_SIGNAL = 1000;
/** How many inputs one request for the log's lines may be about. */
export const LINES_AT_ONCE = 500;

const terms = z.object({
  /** How long a turn may take, in a game of turns. */
  turnSeconds: z.prefault(z.nullable(whole(1, LONGEST_TURN_SECONDS)), null),
  /** Lets onlookers see the boards of a race whose setup has secrets. A racer could look too, so it sets no record. */
  showBoards: z.prefault(z.boolean(), false),
});
export type MatchOptions = z.infer<typeof terms>;

export const invitation = z.extend(terms, {
  game: id,
  /** A level, or the name of a built-in one. */
  level: json,
});

const placeNumber = whole(0, MOST_RACERS - 1);

export const action = z.discriminatedUnion('do', [
  /** Takes a free place, or moves to one. */
  z.object({ do: z.literal('sit'), place: z.exactOptional(placeNumber) }),
  /** Frees a place before the start: one's own, or any for the host. In an open-ended match, the host closes one. */
  z.object({ do: z.literal('vacate'), place: placeNumber }),
  /** The host of an open-ended match lets anyone take a seat that is closed, or whose player has gone. */
  z.object({ do: z.literal('offer'), place: placeNumber }),
  z.object({ do: z.literal('say'), text: z.string().check(z.maxLength(8 * CHAT.longest)) }),
  z.object({
    do: z.literal('seat-computer'),
    place: placeNumber,
    strength: z.optional(z.string().check(z.maxLength(40))),
  }),
  /** `end` calls a match off before its start, or ends a race without its stragglers. */
  z.object({ do: z.enum(['start', 'give-up', 'end', 'rematch']) }),
]);
export type Action = z.infer<typeof action>;

export const up = z.discriminatedUnion('type', [
  /** The first message. With no token, it is a spectator's. */
  z.object({ type: z.literal('hello'), token: z.exactOptional(z.string().check(z.maxLength(200))) }),
  /** An input whose `id` has been accepted is not applied again. `at` is the time played when it was made. */
  z.object({ type: z.literal('input'), id, input: json, at: z.exactOptional(z.number()) }),
  z.object({ type: z.literal('act'), id, action }),
  /** Something that partners like to see and the rules ignore, such as an aim. It is passed on, and not kept. */
  z.object({ type: z.literal('gesture'), numbers: z.array(z.number()).check(z.maxLength(4)) }),
  /** The same for rules that have `signals`, which say who may see what of it. */
  z.object({ type: z.literal('signal'), signal: json }),
  /** For rules that have a `history`: the visitor's own scene after so many inputs, and their lines of the log. */
  z.object({ type: z.literal('past'), id, inputs: whole(0, MAX_INPUTS) }),
  z.object({ type: z.literal('lines'), id, from: whole(0, MAX_INPUTS), count: whole(0, LINES_AT_ONCE) }),
  /** Whether the page is out of sight. What happens meanwhile is news, as if its player had left. */
  z.object({ type: z.literal('hidden'), isHidden: z.boolean() }),
  /** Which racer's board to show. */
  z.object({ type: z.literal('follow'), place: placeNumber }),
  z.object({ type: z.literal('ping'), sent: z.number() }),
]);
export type MatchUp = z.infer<typeof up>;

const place = z.object({
  /** Its seat's, if the game names them. */
  name: z.nullable(z.string()),
  player: z.nullable(person),
  computer: z.boolean(),
  /** The computer's, in a game that has several. */
  strength: z.optional(z.string()),
  present: z.boolean(),
  /** Still in a race, but gone for longer than a reload takes. */
  away: z.boolean(),
  awaited: z.boolean(),
  gaveUp: z.boolean(),
  /** Only for an empty seat of a match that has begun. Anyone may take an open one. */
  vacancy: z.exactOptional(z.enum(['open', 'closed'])),
  /** In a race, from 0 to 100. */
  progress: z.nullable(z.number()),
  /** Once its play has ended. `recording` is withheld until the match has, and is null again if it is removed. */
  result: z.nullable(z.object({ won: z.boolean(), feat, recording: z.nullable(z.string()) })),
});
export type MatchPlace = z.infer<typeof place>;

const phase = z.enum(['gathering', 'playing', 'over']);

const match = z.extend(terms, {
  code: z.string(),
  game: z.string(),
  version: z.number(),
  table: z.string(),
  /** In a race each place has a play of its own. Otherwise the places are the seats of one play. */
  race: z.boolean(),
  /** The host picked a deal that is meant to be met fresh, and may know it. The match sets no record. */
  chosenDeal: z.boolean(),
  host: z.nullable(z.string()),
  phase,
  places: z.array(place),
  /** A race starts after a countdown, so this may be a moment to come. */
  startsAt: z.nullable(moment),
  turn: z.nullable(z.number()),
  deadline: z.nullable(moment),
  /** The code of the match that follows this one, until that is over or called off. */
  rematch: z.nullable(z.string()),
  /** The code of the series of races that it is part of. */
  series: z.exactOptional(z.string()),
  /** Whether it is too late to join that match. Asking for a rematch then deals another. */
  rematchBegun: z.boolean(),
});
export type MatchView = z.infer<typeof match>;

/** All that one visitor may know of a match. */
export const visitorView = z.object({
  match,
  you: z.nullable(z.number()),
  /** The place whose play is shown. */
  shown: z.number(),
  /** Null while it would tell too much. */
  scene: json,
  /** The time played, as of the scene. */
  time: z.number(),
  /** Whether that time is passing. */
  counting: z.boolean(),
  /** Only where the rules have a `history`: how many inputs there are, and were when this player last left. */
  moves: z.exactOptional(z.number()),
  lastHere: z.exactOptional(z.number()),
});
export type VisitorView = z.infer<typeof visitorView>;

export const chatLine = z.object({
  number: z.number(),
  name: z.string(),
  /** The speaker's place, if they had one. */
  seat: z.nullable(z.number()),
  /** Empty if the host has removed it. */
  text: z.string(),
  /** The line only says that the speaker has taken their seat, which a page words for itself. */
  joined: z.exactOptional(z.literal(true)),
  at: moment,
  /** How many inputs had been made, if the rules have a `history`. */
  after: z.number(),
});
export type SaidLine = z.infer<typeof chatLine>;

/** `refusal` is the rules' reason code for an input, or a sentence in English, which a page words from `phrase`. */
export type Answer = { readonly id: string; readonly refusal?: string; readonly phrase?: Phrase };

export type MatchUpdate = {
  readonly type: 'update';
  /** To the last view. The first is the whole of one. */
  readonly patch?: JsonPatch;
  /** The time played as this was sent, which in a real-time play is ahead of the scene's. */
  readonly clock: number;
  /** The view includes these inputs and actions, and they are durable. */
  readonly answers?: readonly Answer[];
  /** New lines, or with `afresh` all that there are. Before the first of these, there are none. */
  readonly chat?: { readonly lines: readonly SaidLine[]; readonly afresh?: true };
};
export type Gesture = {
  readonly type: 'gesture';
  readonly place: number;
  readonly numbers: readonly number[];
};
export type Signal = { readonly type: 'signal'; readonly place: number; readonly signal: Json };
/** The answer to `past` is a patch to the scene of the last view, unless they are the same. */
export type Recalled = {
  readonly type: 'recalled';
  readonly id: string;
  readonly patch?: JsonPatch;
  readonly lines?: readonly Json[];
};
export type MatchDown =
  | MatchUpdate
  | Gesture
  | Signal
  | Recalled
  | { readonly type: 'pong'; readonly sent: number; readonly now: number };

export const matchList = z.object({
  matches: z.array(
    z.object({
      code: z.string(),
      game: z.string(),
      table: z.string(),
      phase,
      yourTurn: z.boolean(),
      /** Only if something has been said or, in a game with a log, done since this player was last there. */
      hasNews: z.exactOptional(z.literal(true)),
      deadline: z.nullable(moment),
      /** The other people in it. */
      others: z.array(z.string()),
      /** The others who have given up. One who has deleted their profile is null. */
      gone: z.array(z.nullable(z.string())),
      /** A `host` has no place, and only watches. */
      role: z.enum(['player', 'host', 'gave-up']),
      createdAt: moment,
    }),
  ),
});
export type MatchList = z.infer<typeof matchList>;

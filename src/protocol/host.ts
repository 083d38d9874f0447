// What the host's page and the server say to each other, and what players hear of the host's doings.
import * as z from 'zod/mini';
import { code, id, moment, person } from './fields.ts';

export type Switches = {
  readonly signUp: 'open' | 'closed';
  /** Whether a level waits for the host before it is published. */
  readonly approval: boolean;
  readonly chat: boolean;
  /** The ids of the games that are switched off. */
  readonly gamesOff: readonly string[];
};

/** One at a time, so that two hosts never undo each other's. */
export const switching = z.union([
  z.object({ what: z.enum(['signUp', 'approval', 'chat']), on: z.boolean() }),
  z.object({ what: z.literal('game'), game: id, on: z.boolean() }),
]);
export type Switching = z.infer<typeof switching>;

export type Overview = {
  readonly switches: Switches;
  /** The server was started with `--sign-up closed`, which the host cannot undo. */
  readonly isSignUpLocked: boolean;
  /** Where the server said that it can be found, when it last started. */
  readonly addresses: readonly string[];
  readonly players: number;
  /** How many reports and levels wait for the host. */
  readonly waiting: number;
};

export type DiskUse = {
  readonly databaseBytes: number;
  /** What all players are charged for, and the most that it may come to. */
  readonly keptBytes: number;
  readonly limitBytes: number | null;
  /** Null if the database is on a disk that this process cannot see. */
  readonly freeBytes: number | null;
  /** New data is being refused. */
  readonly isFull: boolean;
};

/** In a page of each of the host's lists. */
export const PAGE = 50;

export type ListedPlayer = z.infer<typeof person> & {
  readonly createdAt: number;
  readonly storedBytes: number;
  readonly isHost: boolean;
  /** They came by a sync, and their profile is at another installation. */
  readonly isFromElsewhere: boolean;
};
export type PlayerList = { readonly players: readonly ListedPlayer[]; readonly more: boolean };

/** In one request. */
export const MOST_CARDS = 40;
export type SignInCard = z.infer<typeof person> & { readonly recoveryCode: string };

export const REASONS = ['rude', 'posing', 'private', 'other'] as const;
export type Reason = (typeof REASONS)[number];

/** A name is given as it is shown, which no two players share. */
const reported = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('name'), name: z.string().check(z.maxLength(200)) }),
  z.object({ kind: z.literal('level'), level: code }),
  z.object({ kind: z.literal('message'), match: code, number: z.int().check(z.gte(0)) }),
]);
export type Reported = z.infer<typeof reported>;

export const report = z.object({ about: reported, reason: z.enum(REASONS) });

export type QueuedReport = {
  readonly about: Reported;
  /** With the kind, this names the report. */
  readonly subject: string;
  /** Whose it is. */
  readonly player: z.infer<typeof person>;
  /** The name, or what was said. */
  readonly text: string;
  readonly reasons: readonly Reason[];
  /** Those who reported it. Null stands for any number of visitors with no profile. */
  readonly reporters: readonly (string | null)[];
  readonly at: number;
};

export type ListedLevel = {
  readonly id: string;
  readonly game: string;
  readonly name: string;
  readonly maker: z.infer<typeof person>;
  readonly at: number;
};
export type LevelList = { readonly levels: readonly ListedLevel[]; readonly more: boolean };

/** The oldest of each. */
export type Queue = { readonly reports: readonly QueuedReport[]; readonly levels: readonly ListedLevel[] };

export type ListedMatch = {
  readonly code: string;
  readonly game: string;
  readonly table: string;
  readonly phase: 'gathering' | 'playing' | 'over';
  readonly players: readonly string[];
  readonly hasChat: boolean;
  readonly createdAt: number;
};
export type ListedMatches = { readonly matches: readonly ListedMatch[]; readonly more: boolean };

/** What the host has done to something of a player's. `name` is the player's new one, or the level's. */
const notice = z.union([
  z.object({ kind: z.enum(['renamed', 'numbered']), name: z.string() }),
  z.object({ kind: z.enum(['level-approved', 'level-declined', 'level-removed']), name: z.string(), id }),
  z.object({ kind: z.enum(['score-removed', 'match-removed', 'message-removed']), game: z.string() }),
]);
export type Notice = z.infer<typeof notice>;

export const noticeList = z.object({ notices: z.array(z.object({ number: moment, notice })) });
export type NoticeList = z.infer<typeof noticeList>;

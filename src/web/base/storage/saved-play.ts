import * as z from 'zod/mini';
import type { Recording, Tally } from '../../../core/contract.ts';
import type { Day } from '../../../core/daily.ts';
import { digest } from '../../../core/digest.ts';
import { isRecord, type Json } from '../../../core/json.ts';
import { wholeNumber } from '../../../core/parser.ts';
import type { Play } from '../../../core/play.ts';
import { MAX_MS } from '../../../core/recording.ts';
import { type Result, resultOf } from '../../../core/result.ts';

/** The result to beat, as its sender claims it. */
export type Rival = { readonly ms: number; readonly score: number; readonly rank: readonly number[] };

export const rivalSchema: z.ZodMiniType<Rival> = z.object({
  ms: wholeNumber(0, MAX_MS),
  score: z.number(),
  rank: z.array(z.number()).check(z.maxLength(16)),
});

/** What is known of a play beyond its recording. */
export type Label = {
  readonly id: string;
  /** When it was last played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly givenUp: boolean;
  /** Set if its setup came in a link, or, with `afterStart`, if a link brought a rival to a play already begun. */
  readonly challenge: { readonly rival: Rival | null; readonly afterStart?: true } | null;
  /** Set if it is a day's challenge. A win before `dueAt` keeps a streak, wherever the device goes afterwards. */
  readonly daily?: { readonly day: Day; readonly dueAt: number };
};

/** What lists and tables need, so that they read no recording. All but the label follows from the recording. */
export type Summary = Label &
  Result & {
    readonly game: string;
    readonly table: string;
    /** The same for every play of one setup. */
    readonly setupDigest: string;
    /** The same for every play of one deal, by whatever road it came. Release 0.1.0 stored none. */
    readonly dealDigest?: string;
    /** Whether its setup may name pictures. */
    readonly pictured?: true;
    /** Whether it is against a rival, in a game that otherwise keeps records. */
    readonly duel?: true;
    readonly moves: number;
    readonly assisted: boolean;
    readonly tally?: Tally;
    /** Its place in the high scores, if it has a right to one. */
    readonly rank: readonly number[] | null;
  };

export type SavedPlay = {
  readonly summary: Summary;
  readonly recording: Recording;
  /** The inputs that redo brings back, the next one last. */
  readonly undone: readonly Json[];
  /** What the game's view has noted, if anything: see `Port.notes`. */
  readonly notes?: Json;
};

type AboutSetup = Pick<Summary, 'table' | 'setupDigest' | 'dealDigest' | 'pictured'>;
/** A setup may be megabytes, and a play is saved after every move. */
const known = new WeakMap<Play, AboutSetup>();

function aboutSetup(play: Play): AboutSetup {
  const { game, setup } = play;
  const about = known.get(play) ?? {
    table: game.table(setup),
    setupDigest: digest(setup),
    ...(game.dealOf && { dealDigest: dealDigestOf(play) }),
    ...(game.pictured && { pictured: game.pictured }),
  };
  known.set(play, about);
  return about;
}

export function toSavedPlay(play: Play, label: Label, undone: readonly Json[], notes?: Json): SavedPlay {
  const { game, outcome, moves } = play;
  const recording = play.recording();
  // Whoever sent a challenge may have picked it, or told its secrets. A day's deal is neither picked nor secret.
  const wasSent = label.challenge && !label.challenge.afterStart && !label.daily;
  const fair = !recording.assisted && !(wasSent && game.oneTry);
  const rank = outcome && game.rank(outcome, recording);
  // In a duel even a win would set no record, so a computer in it is a rival and no help.
  const isDuel = play.seats > 1 && game.progress && !game.rank({ winners: [0], score: 0 }, recording);
  const summary: Summary = {
    id: label.id,
    playedAt: label.playedAt,
    givenUp: label.givenUp && !outcome,
    challenge: label.challenge,
    ...(label.daily && { daily: label.daily }),
    ...resultOf(play),
    game: game.id,
    ...aboutSetup(play),
    ...(isDuel && { duel: true }),
    moves,
    assisted: recording.assisted && !isDuel,
    ...(game.tally && { tally: game.tally(play.scene(null)) }),
    rank: (fair && rank) || null,
  };
  return { summary, recording, undone: [...undone], ...(notes !== undefined && { notes }) };
}

export function dealDigestOf({ game, setup }: Pick<Play, 'game' | 'setup'>): string {
  return digest(game.dealOf ? game.dealOf(setup) : setup);
}

export function inProgress({ finished, givenUp }: Summary): boolean {
  return !finished && !givenUp;
}

/**
 * A play that went two ways keeps both. Either may have learnt from the other, so the one that branches off
 * counts as assisted.
 */
export function branchOff({ summary, recording, ...rest }: SavedPlay, id: string): SavedPlay {
  return {
    summary: { ...summary, id, assisted: true, rank: null },
    recording: { ...recording, assisted: true },
    ...rest,
  };
}

/** A play as an export or a profile holds it. */
export function entryOf({ summary, recording, undone, notes }: SavedPlay): Readonly<Record<string, Json>> {
  const { id, playedAt, givenUp, challenge, daily } = summary;
  return {
    id,
    playedAt,
    givenUp,
    challenge,
    ...(daily && { daily }),
    undone,
    ...(notes !== undefined && { notes }),
    recording,
  };
}

/** The `kind` of a file with all that a device holds. */
export const DEVICE_EXPORT = 'pastimery-export';
/** That of the file which a server gives a player who asks for everything. */
export const PROFILE_EXPORT = 'pastimery-profile';

export function isExport(raw: unknown): boolean {
  return isRecord(raw) && (raw.kind === DEVICE_EXPORT || raw.kind === PROFILE_EXPORT);
}

import { about } from '../../../../core/bad-input.ts';
import type { Entry, Recording } from '../../../../core/contract.ts';
import { phrase, t } from '../../../../core/language.ts';
import { decimal } from '../../../../core/words.ts';
import { countBbbv } from '../../rules/bbbv.ts';
import { layMinefield } from '../../rules/minefield.ts';
import type { Setup } from '../../rules/setup.ts';
import { isAvf, readAvf } from './avf.ts';
import { isEvf, readEvf } from './evf.ts';
import { isMvf, readMvf } from './mvf.ts';
import type { BinaryReplay } from './replay-parts.ts';
import { isRmv, readRmv } from './rmv.ts';

/** Those with a signature come first. */
const READERS = [
  { format: 'rmv', recognises: isRmv, read: readRmv },
  { format: 'mvf', recognises: isMvf, read: readMvf },
  { format: 'avf', recognises: isAvf, read: readAvf },
  { format: 'evf', recognises: isEvf, read: readEvf },
] as const;

export type BinaryFormat = (typeof READERS)[number]['format'];

type Read = {
  readonly format: BinaryFormat;
  readonly setup: Setup;
  readonly recording: Recording;
  readonly playedAt: number | undefined;
  readonly warnings: readonly string[];
};

/** A program reads its clock apart from its events, so the two can differ by a tick or two. */
const CLOCK_SLACK_MS = 20;

/** Undefined for any other kind of file. Names are never decoded, so their encoding does not matter. */
export function readBinaryReplay(bytes: Uint8Array): Read | undefined {
  const reader = READERS.find(({ recognises }) => recognises(bytes));
  if (!reader) return undefined;
  const { format, read } = reader;
  try {
    const replay = read(bytes);
    const { game, assisted, playedAt, ms } = replay;
    const played = game.recording(assisted);
    const agrees = game.over && ms >= 0 && Math.abs(ms - played.until) <= CLOCK_SLACK_MS;
    const recording = agrees && played.until > 0 ? endingAt(ms, played) : played;
    return { format, setup: game.setup, recording, playedAt, warnings: doubtClaims(replay, recording) };
  } catch (error) {
    throw about(phrase('read as {format}', { format: format.toUpperCase() }), [], error);
  }
}

/** The time that a player knows a game by is the one on the program's clock. */
function endingAt(until: number, recording: Recording): Recording {
  const log = recording.log.map(([at, seat, input], index, all): Entry => [
    index === all.length - 1 ? until : Math.min(at, until),
    seat,
    input,
  ]);
  return { ...recording, log, until };
}

function doubtClaims({ game, ms, bbbv = 0, won }: BinaryReplay, { until }: Recording): string[] {
  const { total } = countBbbv(layMinefield(game.setup.rows), () => false);
  const doubts: string[] = [];
  if (won && game.status !== 'won')
    doubts.push(t('it says that the game was won, but its clicks do not win it'));
  else if (game.over && Math.abs(ms - until) > CLOCK_SLACK_MS)
    doubts.push(
      t('it gives a time of {claim} s, but its clicks end the game at {truth} s', {
        claim: decimal(ms / 1000, 3),
        truth: decimal(until / 1000, 3),
      }),
    );
  if (bbbv > 0 && bbbv !== total)
    doubts.push(t("it gives a 3BV of {claim}, but the board's is {truth}", { claim: bbbv, truth: total }));
  return doubts;
}

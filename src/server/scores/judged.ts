import type { Recording, Seat } from '../../core/contract.ts';
import { digest } from '../../core/digest.ts';
import type { Play } from '../../core/play.ts';
import { resultOf } from '../../core/result.ts';
import type { Feat } from '../../protocol/scores.ts';
import { hashOf } from '../base/secrets.ts';

/** A play as the tables need it. */
export type Judged = {
  readonly game: string;
  readonly table: string;
  readonly setupDigest: string;
  readonly feat: Feat;
  readonly winners: readonly Seat[];
  /** The recording as the rules write it, so that one play has one digest however its file was laid out. */
  readonly body: string;
  readonly digest: string;
};

export function judge(play: Play): Judged {
  const { game, outcome } = play;
  const recording = play.recording();
  const body = JSON.stringify(recording);
  return {
    game: game.id,
    table: game.table(play.setup),
    setupDigest: digest(play.setup),
    feat: featOf(play, recording),
    winners: outcome?.winners ?? [],
    body,
    digest: hashOf(body),
  };
}

function featOf(play: Play, recording: Recording): Feat {
  const { game, outcome } = play;
  const { ms, score } = resultOf(play);
  const rank = outcome && !recording.assisted ? game.rank(outcome, recording) : undefined;
  return {
    ms,
    score,
    rank: rank ? [...rank] : null,
    ...(game.tally && { tally: game.tally(play.scene(null)) }),
  };
}

/** Text whose bytes sort as the ranks compare. */
export function standingOf(rank: readonly number[]): string {
  const bytes = Buffer.alloc(8 * rank.length);
  rank.forEach((value, index) => {
    const number = bytes.subarray(8 * index, 8 * index + 8);
    // Adding 0 turns -0 into 0. The bits of a negative number run backwards, and all must come before the positive.
    number.writeDoubleBE(value + 0);
    if (value < 0) number.forEach((byte, at) => (number[at] = ~byte));
    else number[0]! |= 0x80;
  });
  return bytes.toString('hex');
}

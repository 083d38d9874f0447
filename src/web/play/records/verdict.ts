import { t } from '../../../core/language.ts';
import { compareRanks } from '../../../core/result.ts';
import type { Feat } from '../../../ui/contract.ts';
import type { Rival, Summary } from '../../base/storage/saved-play.ts';
import { HIGH_SCORES_SHOWN, highScores } from './records.ts';

export type Verdict = { readonly text: string; readonly triumph: boolean };

/** How a finished play stands against the player's records, or against whoever sent it as a challenge. */
export function verdictOn(
  play: Summary,
  ownResult: Rival | null,
  others: readonly Summary[],
  brief: (result: Feat) => string,
  opensFiles = false,
): Verdict {
  const rival = play.challenge?.rival;
  if (play.won && play.assisted)
    return plain(t('Assisted (an undo, the computer’s help or a second try), so no record.'));
  if (rival) return againstRival(ownResult, rival, brief(rival));

  const table = highScores([play, ...others.filter(({ id }) => id !== play.id)], play.table);
  const place = table.indexOf(play) + 1;
  const best = table.find((entry) => entry !== play);
  if (place === 1)
    return {
      text: best ? t('New record! It was {best}.', { best: brief(best) }) : t('Your first record!'),
      triumph: true,
    };
  // A win may also go unranked because its game keeps no records at all.
  const isForeign = ownResult ? play.challenge : opensFiles;
  if (play.won && place === 0)
    return plain(isForeign ? t('It was dealt elsewhere, so no record.') : t('This game sets no record.'));
  if (!best) return plain(t('Better luck next time.'));
  return plain(
    place > 0 && place <= HIGH_SCORES_SHOWN
      ? t('Number {place} in your high scores. Your record is {best}.', { place, best: brief(best) })
      : t('Your record is {best}.', { best: brief(best) }),
  );
}

function againstRival(own: Rival | null, rival: Rival, theirs: string): Verdict {
  const order = own ? compareRanks(own.rank, rival.rank) : 1;
  if (order < 0) return { text: t('You beat the challenge of {theirs}!', { theirs }), triumph: true };
  return plain(
    order === 0
      ? t('A dead heat at {theirs}!', { theirs })
      : t('The challenge of {theirs} still stands.', { theirs }),
  );
}

function plain(text: string): Verdict {
  return { text, triumph: false };
}

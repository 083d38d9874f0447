import type { Day } from '../../core/daily.ts';
import type { Play } from '../../core/play.ts';
import type { Site } from '../base/site.ts';
import type { Label } from '../base/storage/saved-play.ts';
import { resumeOrRetry } from './known-deal.ts';
import type { Opening } from './opening.ts';

/** Opens a deal that was asked for, and not dealt by chance. `day` is the daily challenge that a link says it is. */
export async function openKnown(
  site: Site,
  play: Play,
  challenge: Label['challenge'] = null,
  day?: Day,
): Promise<Opening> {
  const { game } = play;
  if (!game.daily || !(challenge || game.dealOf)) return resumeOrRetry(site, play, challenge);
  // If this fails, the daily page will claim the play later.
  const asDaily = await import('../daily/opening.ts')
    .then(({ findDaily }) => findDaily(site, play, challenge !== null, day))
    .catch(() => undefined);
  return resumeOrRetry(site, asDaily?.play ?? play, challenge, asDaily?.daily);
}

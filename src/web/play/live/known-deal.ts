// A link, the daily page, a number and a file may all lead to one deal, which is then one game.
import type { Day } from '../../../core/daily.ts';
import { digest } from '../../../core/digest.ts';
import { sameJson } from '../../../core/json.ts';
import type { Play } from '../../../core/play.ts';
import { newId } from '../../base/random.ts';
import type { Site } from '../../base/site.ts';
import type { Stamped } from '../../base/storage/database.ts';
import { dealDigestOf, inProgress, type Label, type Summary } from '../../base/storage/saved-play.ts';
import { newLabel, openAgain, type Opening, openSaved } from './opening.ts';

/** The stored plays of a play's deal, the latest first. */
export async function triesAt(site: Site, play: Play): Promise<Summary[]> {
  const [setup, deal] = [digest(play.setup), dealDigestOf(play)];
  const plays = await site.plays.list(play.game.id);
  return plays.filter(({ setupDigest, dealDigest }) => setupDigest === setup || dealDigest === deal);
}

/** A deal goes back to its play while that lasts, and after it is a second try. */
export async function resumeOrRetry(
  site: Site,
  play: Play,
  challenge: Label['challenge'],
  daily?: Label['daily'],
): Promise<Opening> {
  const tries = await triesAt(site, play);
  const unfinished = tries.find(inProgress);
  const rival = challenge?.rival;
  const isDealtHere = !unfinished?.challenge || unfinished.challenge.afterStart;
  const change = rival ? { challenge: { rival, ...(isDealtHere && { afterStart: true as const }) } } : {};
  const resumed = unfinished && (await relabel(site, unfinished.id, change));
  if (resumed) return openSaved(play.game, resumed);
  if (tries.length === 0) return { play, label: newLabel(challenge, daily) };
  return { ...openAgain(play, challenge, daily), isSecondTry: play.game.oneTry };
}

/** Resolves to the play as it is then stored. */
export async function relabel(site: Site, id: string, change: Partial<Label>): Promise<Stamped | undefined> {
  const found = await site.plays.get(id);
  if (!found) return undefined;
  const summary = { ...found.play.summary, ...change };
  if (sameJson(summary, found.play.summary)) return found;
  await site.plays.save({ play: { ...found.play, summary }, stamp: newId(), follows: [found.stamp] });
  return site.plays.get(id);
}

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
  const asDaily = await site.extras
    .loadDaily()
    .then((daily) => daily.findDaily(site, play, challenge !== null, day))
    .catch(() => undefined);
  return resumeOrRetry(site, asDaily?.play ?? play, challenge, asDaily?.daily);
}

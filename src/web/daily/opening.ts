import type { Game } from '../../core/contract.ts';
import { addDays, checkDay, type Day, difficultyOn, FIRST_DAY, latestDayOnEarth } from '../../core/daily.ts';
import { type Json, sameJson } from '../../core/json.ts';
import { t } from '../../core/language.ts';
import { Play } from '../../core/play.ts';
import { relabel, resumeOrRetry, triesAt } from '../play/live/known-deal.ts';
import { type Opening, openSaved } from '../play/live/opening.ts';
import { longWork } from '../base/page/notify.ts';
import { goBack } from '../base/page/router.ts';
import type { Site } from '../base/site.ts';
import { dealDigestOf, type Label } from '../base/storage/saved-play.ts';
import { dueAt, today } from '../base/days.ts';
import { diaryOf, standingOn } from './results.ts';

type Daily = NonNullable<Label['daily']>;

const dealt = new Map<string, Json>();

export async function setupOn(site: Site, gameId: string, day: Day, signal: AbortSignal): Promise<Json> {
  const key = `${gameId} ${day}`;
  const setup = dealt.get(key) ?? (await site.workers.run((jobs) => jobs.dealDaily(gameId, day), signal));
  dealt.set(key, setup);
  return setup;
}

/** Goes back to the day's play while that lasts, and after it is a second try. */
export async function openDaily(site: Site, game: Game, day: Day): Promise<Opening> {
  const { unfinished } = standingOn(diaryOf(await site.plays.list(game.id)), day, game.id);
  const resumed = unfinished && (await site.plays.get(unfinished.id));
  if (resumed) return openSaved(game, resumed);

  checkDay(day, today());
  const setup = await longWork(t('Dealing…'), (signal) => {
    // There is no table yet to stay at.
    signal.addEventListener('abort', goBack);
    return setupOn(site, game.id, day, signal);
  });
  const play = new Play(game, setup);
  return resumeOrRetry(site, play, null, await claim(site, play, day));
}

/** The daily challenge that a deal is, if it is one, with the day's own setup, since only that enters the day's table. */
export async function findDaily(
  site: Site,
  met: Play,
  isLink: boolean,
  claimed: Day | undefined,
): Promise<{ play: Play; daily: Daily } | undefined> {
  const { game } = met;
  const known = (await triesAt(site, met)).find(({ daily }) => daily)?.daily?.day ?? claimed;
  // A link keeps the level that it was dealt for, which spares most of them a wait.
  const hasLevelOf = (day: Day): boolean =>
    sameJson(game.parseLevel(game.daily!(difficultyOn(day))), game.parseLevel(game.levelOf(met.setup)));
  const likely = isLink ? [today(), addDays(today(), -1)].filter(hasLevelOf) : [today()];
  const days = known ? [known] : likely;
  // A friend to the east may be in tomorrow already.
  for (const day of days.filter((one) => one >= FIRST_DAY && one <= latestDayOnEarth(Date.now()))) {
    const play = new Play(
      game,
      await longWork(t('Dealing…'), (signal) => setupOn(site, game.id, day, signal)),
    );
    if (dealDigestOf(play) === dealDigestOf(met)) return { play, daily: await claim(site, play, day) };
  }
  return undefined;
}

/** Marks earlier plays of a day's deal as that day's, by whatever road they came, and gives the mark for a new one. */
async function claim(site: Site, play: Play, day: Day): Promise<Daily> {
  for (const { id, daily, playedAt } of await triesAt(site, play)) {
    if (!daily) await relabel(site, id, { daily: { day, dueAt: dueAt(day, new Date(playedAt)) } });
  }
  const { tries } = standingOn(diaryOf(await site.plays.list(play.game.id)), day, play.game.id);
  // A try before midnight gives its grace to those after.
  return { day, dueAt: Math.max(dueAt(day), ...tries.map(({ daily }) => daily!.dueAt)) };
}

import type { Game } from '../../core/contract.ts';
import { checkDay, type Day } from '../../core/daily.ts';
import { digest } from '../../core/digest.ts';
import type { Json } from '../../core/json.ts';
import { Play } from '../../core/play.ts';
import { newLabel, openAgain, type Opening, openSaved } from '../player/opening.ts';
import { longWork } from '../shell/notify.ts';
import { goBack } from '../shell/router.ts';
import type { Site } from '../site.ts';
import { dueAt, today } from './days.ts';
import { diaryOf, standingOn } from './results.ts';

const dealt = new Map<string, Json>();

export async function setupOn(site: Site, gameId: string, day: Day, signal: AbortSignal): Promise<Json> {
  const key = `${gameId} ${day}`;
  const setup = dealt.get(key) ?? (await site.backstage.run((jobs) => jobs.dealDaily(gameId, day), signal));
  dealt.set(key, setup);
  return setup;
}

/** Goes back to the day's play while that lasts, and after it is a second try. */
export async function openDaily(site: Site, game: Game, day: Day): Promise<Opening> {
  const plays = await site.plays.list(game.id);
  const { tries, unfinished } = standingOn(diaryOf(plays), day, game.id);
  const resumed = unfinished && (await site.plays.get(unfinished.id));
  if (resumed) return openSaved(game, resumed);

  checkDay(day, today());
  // A try before midnight gives its grace to those after.
  const daily = { day, dueAt: Math.max(dueAt(day), ...tries.map((earlier) => earlier.daily!.dueAt)) };
  const setup = await longWork('Dealing…', (signal) => {
    // There is no table yet to stay at.
    signal.addEventListener('abort', goBack);
    return setupOn(site, game.id, day, signal);
  });
  const play = new Play(game, setup);
  // It may also have been met in a friend's link.
  const setupDigest = digest(play.setup);
  return plays.some((earlier) => earlier.setupDigest === setupDigest)
    ? openAgain(play, null, daily)
    : { play, label: newLabel(null, daily) };
}

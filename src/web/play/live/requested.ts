import { BadInput, quote } from '../../../core/bad-input.ts';
import type { Game } from '../../../core/contract.ts';
import { type Json, sameJson } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import { Play } from '../../../core/play.ts';
import { replay } from '../../../core/replay.ts';
import { notifyFault } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import { inProgress } from '../../base/storage/saved-play.ts';
import { settings } from '../../base/storage/settings.ts';
import { unplayed } from '../../base/storage/unplayed.ts';
import type { Journey } from './journey.ts';
import { openKnown, resumeOrRetry } from './known-deal.ts';
import { type Opening, openLevel, openSaved } from './opening.ts';

/** What the page's address and its entry in the browser's history ask for. */
type Request = {
  /** The play that this history entry last showed. It may be one that never got a move, and so was not saved. */
  readonly shown: string | undefined;
  readonly play: string | null;
  readonly challenge: string | null;
  /** Set if a day's challenge is asked for. */
  readonly openDaily: (() => Promise<Opening>) | undefined;
  readonly journey?: Journey | undefined;
};

/** With nothing asked for, the latest play in progress goes on, or a new one starts. */
export async function openRequested(site: Site, game: Game, request: Request): Promise<Opening> {
  const id = request.shown ?? request.play;
  const stored = id === null ? undefined : await site.plays.get(id);
  if (stored) return openSaved(game, stored);
  if (request.challenge !== null) return openChallenge(site, game, request.challenge);
  if (request.openDaily) return request.openDaily();
  if (request.play !== null) throw new BadInput(t('that play is not saved on this device'));
  const dealt = id === null ? undefined : unplayed(id);
  if (dealt) {
    const level = game.levelOf(dealt.setup);
    const latest = await levelToDeal(site, game, level);
    return sameJson(latest, level)
      ? resumeOrRetry(site, replay(game, dealt), null)
      : openOrFirst(site, game, latest);
  }

  const plays = id === null ? await site.plays.list(game.id) : [];
  const latest = plays.find((play) => inProgress(play) && !request.journey?.isLeftBehind(play, plays));
  const resumed = latest && (await site.plays.get(latest.id));
  if (resumed) return openSaved(game, resumed);
  const last = await levelToDeal(site, game, lastLevel(game));
  const opening = await openOrFirst(site, game, (await request.journey?.goOnFrom(last)) ?? last);
  // Whoever comes back to play wants the deal after the one that they have finished.
  return opening.isSecondTry ? openChosen(site, game, game.levelOf(opening.play.setup)) : opening;
}

/** A new deal of a level, or, if the level has only one, the game that goes with that. */
export async function openChosen(site: Site, game: Game, level: Json): Promise<Opening> {
  const opening = await openLevel(site, game, level);
  return opening.isFixed ? openKnown(site, opening.play) : opening;
}

/** The last level may have been edited into one that cannot be dealt, which must not keep the player from the page. */
async function openOrFirst(site: Site, game: Game, level: Json): Promise<Opening> {
  try {
    return await openChosen(site, game, level);
  } catch (error) {
    if (sameJson(level, firstLevel(game))) throw error;
    const opening = await openChosen(site, game, firstLevel(game));
    notifyFault(t('The deal failed'), error);
    return opening;
  }
}

/** A level of the player's own may have been replaced or deleted since it was chosen. */
export async function levelToDeal({ boxes, levels }: Site, game: Game, level: Json): Promise<Json> {
  if (!boxes.some(({ id, designer }) => id === game.id && designer)) return level;
  return (await import('../levels/listing.ts')).latestOf(game, levels, level);
}

async function openChallenge(site: Site, game: Game, packed: string): Promise<Opening> {
  const { unpackChallenge } = await import('../challenges/unpack-challenge.ts');
  const { game: gameId, version, setup, rival, day } = await unpackChallenge(packed);
  if (gameId !== game.id)
    throw new BadInput(t('the link is for {gameId}, not for this game', { gameId: quote(gameId) }));
  return openKnown(site, new Play(game, setup, version), { rival }, day);
}

function lastLevel(game: Game): Json {
  try {
    return game.parseLevel(settings.peek().levels[game.id]);
  } catch {
    return firstLevel(game);
  }
}

function firstLevel(game: Game): Json {
  return game.levels[Object.keys(game.levels)[0]!]!;
}

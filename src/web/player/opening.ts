import { BadInput, quote } from '../../core/bad-input.ts';
import type { Game } from '../../core/contract.ts';
import { digest } from '../../core/digest.ts';
import type { Json } from '../../core/json.ts';
import { Play } from '../../core/play.ts';
import { parseRecording } from '../../core/recording.ts';
import { replay } from '../../core/replay.ts';
import { newId, trueRandom } from '../chance.ts';
import { longWork } from '../shell/notify.ts';
import type { Site } from '../site.ts';
import type { Stamped } from '../storage/database.ts';
import { inProgress, type Label } from '../storage/saved-play.ts';
import { settings } from '../storage/settings.ts';
import { unplayed } from '../storage/unplayed.ts';
import type { Beginning } from './local-play.ts';

/** A play ready to be put on the table. `stamp` is set if it came from the store. A designer's `trial` is never stored. */
export type Opening = Beginning & {
  readonly label: Label;
  readonly stamp?: string;
  readonly trial?: boolean;
};

/** What the page's address and its entry in the browser's history ask for. */
export type Request = {
  /** The play that this history entry last showed. It may be one that never got a move, and so was not saved. */
  readonly shown: string | undefined;
  readonly play: string | null;
  readonly challenge: string | null;
  /** Set if a day's challenge is asked for. */
  readonly openDaily: (() => Promise<Opening>) | undefined;
};

/** With nothing asked for, the latest play in progress goes on, or a new one starts. */
export async function openRequested(site: Site, game: Game, request: Request): Promise<Opening> {
  const id = request.shown ?? request.play;
  const stored = id === null ? undefined : await site.plays.get(id);
  if (stored) return openSaved(game, stored);
  if (request.challenge !== null) return openChallenge(site, game, request.challenge);
  if (request.openDaily) return request.openDaily();
  if (request.play !== null) throw new BadInput('that play is not saved on this device');
  const dealt = id === null ? undefined : unplayed(id);
  if (dealt) return { play: replay(game, dealt), label: newLabel(null) };

  const latest = id === null ? (await site.plays.list(game.id)).find(inProgress) : undefined;
  const resumed = latest && (await site.plays.get(latest.id));
  return resumed ? openSaved(game, resumed) : openLevel(site, game, lastLevel(game));
}

export function openSaved(
  game: Game,
  { play: { summary, recording, undone, notes }, stamp }: Stamped,
): Opening {
  return { play: replay(game, parseRecording(recording)), undone, notes, label: summary, stamp };
}

export async function openLevel(site: Site, game: Game, level: Json): Promise<Opening> {
  const label = newLabel(null);
  if (game.lateDeal) return { play: new Play(game, game.lateDeal.standIn(level)), undealt: level, label };
  return { play: new Play(game, await deal(site, game, level)), label };
}

export function openSetup(game: Game, setup: Json): Opening {
  return { play: new Play(game, setup), label: newLabel(null) };
}

export function openAgain(earlier: Play, challenge: Label['challenge'], daily?: Label['daily']): Opening {
  const { game, setup } = earlier;
  const play = new Play(game, setup, earlier.recording().version);
  if (game.oneTry) play.markAssisted();
  return { play, label: newLabel(challenge, daily) };
}

export async function deal(site: Site, game: Game, level: Json): Promise<Json> {
  if (game.dealsAtOnce?.(level)) return game.deal(game.parseLevel(level), trueRandom());
  return longWork('Dealing…', (signal) => site.backstage.run((jobs) => jobs.deal(game.id, level), signal));
}

/** Opening a link twice goes back to the same play while that lasts, and after it is a second try. */
async function openChallenge(site: Site, game: Game, packed: string): Promise<Opening> {
  const { unpackChallenge } = await import('../sharing/unpack-challenge.ts');
  const challenge = await unpackChallenge(packed);
  if (challenge.game !== game.id)
    throw new BadInput(`the link is for ${quote(challenge.game)}, not for this game`);
  const play = new Play(game, challenge.setup, challenge.version);

  const setupDigest = digest(play.setup);
  const earlier = (await site.plays.list(game.id)).filter((summary) => summary.setupDigest === setupDigest);
  const unfinished = earlier.find(inProgress);
  const resumed = unfinished && (await site.plays.get(unfinished.id));
  if (resumed) return openSaved(game, resumed);
  const { rival } = challenge;
  return earlier.length > 0 ? openAgain(play, { rival }) : { play, label: newLabel({ rival }) };
}

export function newLabel(challenge: Label['challenge'], daily?: Label['daily']): Label {
  return { id: newId(), playedAt: Date.now(), givenUp: false, challenge, ...(daily && { daily }) };
}

function lastLevel(game: Game): Json {
  try {
    return game.parseLevel(settings.peek().levels[game.id]);
  } catch {
    return game.levels[Object.keys(game.levels)[0]!]!;
  }
}

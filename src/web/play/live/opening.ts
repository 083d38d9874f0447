import type { Game } from '../../../core/contract.ts';
import type { Json } from '../../../core/json.ts';
import { t } from '../../../core/language.ts';
import { Play } from '../../../core/play.ts';
import type { Below } from '../../../core/random.ts';
import { parseRecording } from '../../../core/recording.ts';
import { replay } from '../../../core/replay.ts';
import { newId, trueRandom } from '../../base/random.ts';
import { longWork } from '../../base/page/notify.ts';
import type { Site } from '../../base/site.ts';
import type { Stamped } from '../../base/storage/database.ts';
import type { Label } from '../../base/storage/saved-play.ts';
import type { Beginning } from './local-play.ts';

/** A play ready to be put on the table. `stamp` is set if it came from the store. A designer's `trial` is never stored. */
export type Opening = Beginning & {
  readonly label: Label;
  readonly stamp?: string;
  readonly trial?: boolean;
  /** Its level has only this one deal, which may therefore have been met before. */
  readonly isFixed?: boolean;
  /** The player may not know that they have tried this deal. */
  readonly isSecondTry?: boolean;
};

export function openSaved(
  game: Game,
  { play: { summary, recording, undone, notes }, stamp }: Stamped,
): Opening {
  return { play: replay(game, parseRecording(recording)), undone, notes, label: summary, stamp };
}

export async function openLevel(site: Site, game: Game, level: Json): Promise<Opening> {
  const label = newLabel(null);
  if (game.lateDeal) return { play: new Play(game, game.lateDeal.standIn(level)), undealt: level, label };
  const chance = trueRandom();
  let draws = 0;
  const setup = await deal(site, game, level, (count) => (draws++, chance(count)));
  return { play: new Play(game, setup), label, isFixed: draws === 0 && game.dealsAtOnce?.(level) === true };
}

export function openAgain(earlier: Play, challenge: Label['challenge'], daily?: Label['daily']): Opening {
  const { game, setup } = earlier;
  const play = new Play(game, setup, earlier.recording().version);
  if (game.oneTry) play.markAssisted();
  return { play, label: newLabel(challenge, daily) };
}

export async function deal(site: Site, game: Game, level: Json, below: Below = trueRandom()): Promise<Json> {
  if (game.dealsAtOnce?.(level)) return game.deal(game.parseLevel(level), below);
  return longWork(t('Dealing…'), (signal) => site.workers.run((jobs) => jobs.deal(game.id, level), signal));
}

export function newLabel(challenge: Label['challenge'], daily?: Label['daily']): Label {
  return { id: newId(), playedAt: Date.now(), givenUp: false, challenge, ...(daily && { daily }) };
}

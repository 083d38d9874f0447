// Playing a level from the library, and counting that.
import { effect } from '@preact/signals';
import { BadInput } from '../../core/bad-input.ts';
import type { Game } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { request } from '../base/client/api.ts';
import { type Opening, openSaved } from '../play/live/opening.ts';
import { openChosen } from '../play/live/requested.ts';
import type { Session } from '../play/live/session.ts';
import { isHostReachable } from '../base/host.ts';
import type { Site } from '../base/site.ts';
import { inProgress } from '../base/storage/saved-play.ts';
import { quietly } from '../base/storage/local-storage.ts';
import { fetchLevel } from './published.ts';

/** The tab remembers which library level a table is, so that a play still counts after a reload. */
function keyOf(game: Game, table: string): string {
  return `pastimery.library.${game.id} ${table}`;
}

/** An unfinished play of it goes on. */
export async function openPublished(site: Site, game: Game, typedId: string): Promise<Opening> {
  const { id, box, level, table, isWaiting } = await fetchLevel(site, typedId);
  if (box.id !== game.id) throw new BadInput(t('that level is for {title}', { title: box.title }));
  if (!isWaiting) quietly(() => sessionStorage.setItem(keyOf(game, table), id));
  const unfinished = (await site.plays.list(game.id)).find(
    (play) => play.table === table && inProgress(play),
  );
  const resumed = unfinished && (await site.plays.get(unfinished.id));
  return resumed ? openSaved(game, resumed) : openChosen(site, game, level);
}

/** Counts each play of a library level at its first move. Looking at one, or going on with one, is no new play. */
export function countPlays({ game, current }: Session): void {
  effect(() => {
    const kept = current.value;
    const id = quietly(() => sessionStorage.getItem(keyOf(game, game.table(kept.local.play.setup))));
    if (!id || kept.local.play.moves > 0) return undefined;
    const stop = kept.local.port.watch(null, () => {
      if (kept.local.play.moves === 0) return;
      stop();
      // A count that is missed is no reason to trouble the player.
      isHostReachable()
        .then((isThere) => (isThere ? request('POST', `levels/${id}/plays`) : undefined))
        .catch(() => undefined);
    });
    return stop;
  });
}

import { type Json, sameJson } from '../../../core/json.ts';
import type { GameUi } from '../../../ui/contract.ts';
import { gameAddress } from '../../base/addresses.ts';
import { newId } from '../../base/random.ts';
import type { Session } from './session.ts';
import { goTo } from '../../base/page/router.ts';
import { keepPicturesOf } from '../../base/pictures/lent.ts';
import type { Site } from '../../base/site.ts';

/** Opens a copy of the level on the table in the designer. */
export function remix({ site, game, current }: Session, { workshop }: GameUi): void {
  if (!workshop) return;
  const { setup } = current.peek().local.play;
  const level = workshop.remix(setup);
  void site.levels.load(game.id).then(() => {
    // Working on one's own remix leaves the credit with the original.
    const own = site.levels.list(game.id).find((stored) => !stored.draft && sameJson(stored.level, level));
    openCopy(site, game.id, level, own?.remixOf ?? game.table(setup));
  });
}

export function openCopy({ levels }: Site, game: string, level: Json, remixOf: string): void {
  const id = newId();
  void levels.put({ id, game, draft: true, savedAt: Date.now(), level, remixOf });
  keepPicturesOf(level);
  goTo(`${gameAddress('design', game)}#draft=${id}`);
}

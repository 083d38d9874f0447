import type { GameUi } from '../../ui/contract.ts';
import { gameAddress } from '../addresses.ts';
import { newId } from '../chance.ts';
import type { Sitting } from '../player/sitting.ts';
import { goTo } from '../shell/router.ts';

/** Opens a copy of the level on the table in the designer. */
export function remix({ site, game, current }: Sitting, { workshop }: GameUi): void {
  if (!workshop) return;
  const id = newId();
  const level = workshop.remix(current.peek().local.play.setup);
  site.levels.put({ id, game: game.id, draft: true, savedAt: Date.now(), level });
  goTo(`${gameAddress('design', game.id)}#draft=${id}`);
}

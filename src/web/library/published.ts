// Levels as they come from the library. They are other people's, so each is checked by its game before any use.
import { BadInput, quote } from '../../core/bad-input.ts';
import type { Game } from '../../core/contract.ts';
import { t } from '../../core/language.ts';
import { tidyCode } from '../../protocol/codes.ts';
import type { LibraryLevel } from '../../protocol/library.ts';
import type { GameBox, GameUi } from '../../ui/contract.ts';
import { shownName } from '../../ui/designed/words.ts';
import type { Workshop } from '../../ui/designer.ts';
import { LIBRARY } from '../base/addresses.ts';
import { fetchFromServer } from '../base/client/api.ts';
import { answerOf } from '../base/client/transport.ts';
import type { Site } from '../base/site.ts';

export type Published = Omit<LibraryLevel, 'game'> & {
  readonly name: string;
  readonly game: Game;
  readonly box: GameBox;
  readonly ui: GameUi;
  readonly workshop: Workshop;
};

export function levelAddress(id: string): string {
  return `${LIBRARY}#level=${id}`;
}

export function shortAddress(id: string): string {
  return new URL(`l/${id}`, document.baseURI).href;
}

/** Throws `BadInput` for a level that this release cannot use. */
export async function checkLevel(site: Site, listed: LibraryLevel): Promise<Published> {
  const box = site.boxes.find(({ id }) => id === listed.game);
  const [game, ui] = box ? await Promise.all([site.loadGame(box.id), box.open()]) : [];
  if (!box || !game || !ui?.workshop)
    throw new BadInput(t('this Pastimery cannot show levels of {game}', { game: quote(listed.game) }));
  const level = game.parseLevel(listed.level);
  return {
    ...listed,
    level,
    name: shownName(ui.workshop.nameOf(level)),
    game,
    box,
    ui,
    workshop: ui.workshop,
  };
}

export async function fetchLevel(site: Site, id: string): Promise<Published> {
  const missing = t('it is not in the library. Its maker may have taken it out');
  const response = await fetchFromServer(`levels/${encodeURIComponent(tidyCode(id))}`, missing);
  return checkLevel(site, await answerOf(response));
}

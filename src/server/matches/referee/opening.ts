import type { LoadGame } from '../../../core/contract.ts';
import { found } from '../../base/refused.ts';
import { Pauses } from '../../base/work/pauses.ts';
import { charactersIn } from '../match/chat.ts';
import { Match } from '../match/match.ts';
import type { Services } from './services.ts';
import { FIRST_MOVE, following, type MoveRow } from '../stored/stored-moves.ts';
import type { Sizes } from '../match/weight.ts';

/** Reads a match and replays it. With `isTooHeavy`, it gives up on one that is, as soon as that shows. */
export async function openMatch(
  services: Services,
  loadGame: LoadGame,
  isTooHeavy: (sizes: Sizes) => boolean = () => false,
): Promise<Match | undefined> {
  // The moves come first: a save between two of these reads is then caught by the key of the next.
  const moves: MoveRow[] = [];
  let inputs = 0;
  let page = await services.readMoves(FIRST_MOVE);
  for (; page.length > 0; page = await services.readMoves(following(page.at(-1)!))) {
    moves.push(...page);
    for (const { input } of page) inputs += input?.length ?? 0;
    if (isTooHeavy({ setup: 0, inputs, chat: 0 })) return undefined;
  }
  const { row, places, chat } = found(await services.readMatch(), 'match');
  if (isTooHeavy({ setup: row.setup.length, inputs, chat: charactersIn(chat) })) return undefined;
  const match = new Match(await loadGame(row.game), row, places, chat);
  const pauses = new Pauses();
  for (const move of moves) {
    match.recall(move);
    if (pauses.isDue) await pauses.take();
  }
  match.recalled();
  return match;
}

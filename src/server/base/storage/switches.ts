// What the host has switched. Each is read when it matters, so every process that shares the database agrees at once.
import { phrase } from '../../../core/language.ts';
import type { Switches, Switching } from '../../../protocol/host.ts';
import { Refused } from '../refused.ts';
import type { Queries } from './schema.ts';

const GAME = 'game ';

export const CHAT_IS_OFF = phrase('the host has switched chat off');

export async function readSwitches(queries: Queries): Promise<Switches> {
  const moved = (await queries.selectFrom('switches').select('name').orderBy('name').execute()).map(
    ({ name }) => name,
  );
  return {
    signUp: moved.includes('signUp') ? 'closed' : 'open',
    approval: moved.includes('approval'),
    chat: !moved.includes('chat'),
    gamesOff: moved.flatMap((name) => (name.startsWith(GAME) ? name.slice(GAME.length) : [])),
  };
}

export async function setSwitch(queries: Queries, switching: Switching): Promise<void> {
  const name = switching.what === 'game' ? GAME + switching.game : switching.what;
  // A new club has everything on but approval.
  const isUsual = switching.on === (name !== 'approval');
  await (
    isUsual
      ? queries.deleteFrom('switches').where('name', '=', name)
      : queries
          .insertInto('switches')
          .values({ name })
          .onConflict((conflict) => conflict.doNothing())
  ).execute();
}

export async function checkGameIsOn(queries: Queries, game: string): Promise<void> {
  if ((await readSwitches(queries)).gamesOff.includes(game))
    throw new Refused(403, phrase('the host has switched this game off'));
}

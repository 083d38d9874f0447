import { getRandomValues } from 'node:crypto';
import { phrase } from '../../core/language.ts';
import { about, BadInput, quote } from '../../core/bad-input.ts';
import type { Game, LoadGame } from '../../core/contract.ts';
import { veiledTable } from '../../core/design.ts';
import type { Json } from '../../core/json.ts';
import { readJsonFile } from '../../core/files/json.ts';
import { parser } from '../../core/parser.ts';
import { Play } from '../../core/play.ts';
import { unseededRandom } from '../../core/random.ts';
import { invitation, MOST_RACERS, type MatchOptions } from '../../protocol/matches.ts';
import type { Dealt } from './stored/rows.ts';

type MatchJobs = {
  dealInvitation(bytes: Uint8Array): Promise<{ dealt: Dealt; terms: MatchOptions }>;
  /** A new deal of the level that a setup came from. */
  dealAgain(game: string, setup: string): Promise<Dealt>;
  /** The scene and the choice are JSON, which passes between threads far faster than its objects. */
  choose(game: string, scene: string, strength?: string): Promise<{ choice?: string }>;
};

const parseInvitation = parser(invitation);
const below = unseededRandom(getRandomValues);

declare module '../base/work/thread.ts' {
  interface Jobs extends MatchJobs {}
}

export function matchJobs(loadGame: LoadGame): MatchJobs {
  return {
    dealInvitation: (bytes) =>
      readJsonFile(bytes, async (raw) => {
        const { game: id, level, ...terms } = parseInvitation(raw);
        const game = await loadGame(id);
        if (terms.turnSeconds !== null && !(game.turn && game.timeout !== undefined))
          throw new BadInput(phrase('{game} has no turns to set a time for', { game: id }), ['turnSeconds']);
        return { dealt: deal(game, levelFrom(game, level)), terms };
      }),
    async dealAgain(id, setup) {
      const game = await loadGame(id);
      return deal(game, game.levelOf(JSON.parse(setup)));
    },
    async choose(id, scene, strength) {
      const choice = (await loadGame(id)).choose?.(JSON.parse(scene), below, strength);
      return choice === undefined ? {} : { choice: JSON.stringify(choice) };
    },
  };
}

function levelFrom(game: Game, asked: Json): Json {
  try {
    if (typeof asked !== 'string') return game.parseLevel(asked);
    if (Object.hasOwn(game.levels, asked)) return game.levels[asked]!;
    throw new BadInput(
      phrase('there is none called {name}. There are: {names}', {
        name: quote(asked),
        names: Object.keys(game.levels).join(', '),
      }),
    );
  } catch (error) {
    throw about('level', ['level'], error);
  }
}

function deal(game: Game, level: Json): Dealt {
  let draws = 0;
  const { setup, seats } = new Play(
    game,
    game.deal(level, (limit) => {
      draws++;
      return below(limit);
    }),
  );
  if (seats > MOST_RACERS)
    throw new BadInput(phrase('a match can have {most} players', { most: MOST_RACERS }));
  return {
    game: game.id,
    version: game.rules[0].version,
    table: game.oneTry ? veiledTable(game.table(setup)) : game.table(setup),
    seats,
    setup: JSON.stringify(setup),
    // A deal that owes nothing to chance is known to whoever named its level.
    chosenDeal: game.oneTry && draws === 0,
  };
}

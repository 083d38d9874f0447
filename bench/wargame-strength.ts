// How well the wargame's computer plays, and how even its scenarios are. The seeds are fresh on every run, so nothing
// can have been fitted to them.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { confidenceInterval } from '../src/core/confidence.ts';
import { seededRandom } from '../src/core/random.ts';
import { game } from '../src/games/wargame/game.ts';
import type { Scenario } from '../src/games/wargame/rules/scenario.ts';
import { type Player, PLAYERS, playOut } from '../src/games/wargame/solver/play-out.ts';
import type { Figure } from './figure.ts';

/** From each seat. */
const GAMES = { yardstick: 50, rival: 25, itself: 100 };
/** The last commit before the computer looked ahead, and the scenarios that it had. */
const EARLIER = { commit: 'a2b1591', scenarios: ['tutorial', 'campaign-1805', 'campaign-1914'] };

export async function measure(): Promise<Figure[]> {
  const scenarios = Object.values(game.levels);
  return [...(await againstEarlier()), ...scenarios.flatMap(strength), ...ladder(scenarios)];
}

function winnersOf(scenario: Scenario, players: readonly Player[], games: number): (number | undefined)[] {
  return Array.from(
    { length: games },
    () => playOut(game, scenario, players, seededRandom(randomUUID())).outcome!.winners[0],
  );
}

/** The first player's, from each seat. */
function winsOf(scenario: Scenario, player: Player, rival: Player, games: number): number[] {
  return [
    [player, rival],
    [rival, player],
  ].map((players, seat) => winnersOf(scenario, players, games).filter((winner) => winner === seat).length);
}

function share(won: number, games: number): string {
  const [low, high] = confidenceInterval(won, games).map((part) => Math.round(100 * part));
  return `${won} of ${games} (${low} to ${high}%)`;
}

function strength(scenario: Scenario): Figure[] {
  const against = (rival: 'random' | 'rush', least: number): Figure => {
    const wins = winsOf(scenario, PLAYERS.hard, PLAYERS[rival], GAMES.yardstick);
    return {
      what: `${scenario.name}, hard against ${rival}`,
      value: `won ${wins.map((won) => share(won, GAMES.yardstick)).join(' and ')} from the two seats`,
      target: `${least}% from either`,
      met: wins.every((won) => 100 * won >= least * GAMES.yardstick),
    };
  };
  const games = GAMES.itself;
  const winners = winnersOf(scenario, [PLAYERS.hard, PLAYERS.hard], games);
  const [first = 0, second = 0, draws = 0] = [0, 1, undefined].map(
    (seat) => winners.filter((winner) => winner === seat).length,
  );
  const even: Figure = {
    what: `${scenario.name}, hard against itself`,
    value: `${share(first, games)} to ${share(second, games)}, with ${draws} drawn`,
    target: 'no side over 65%, at most 15% drawn',
    met: Math.max(first, second) <= 0.65 * games && draws <= 0.15 * games,
  };
  return [even, against('random', 90), against('rush', 70)];
}

/** Over several scenarios, with the seats swapped evenly. */
function match(what: string, scenarios: readonly Scenario[], player: Player, rival: Player): Figure {
  const wins = scenarios.map((scenario) => winsOf(scenario, player, rival, GAMES.rival));
  const [won, games] = [wins.flat().reduce((sum, each) => sum + each), 2 * GAMES.rival * scenarios.length];
  const details = scenarios.map(({ name }, at) => `${name} ${wins[at]!.join(' and ')}`).join('; ');
  return {
    what,
    value: `won ${share(won, games)}. Of ${GAMES.rival} from each seat: ${details}`,
    target: '60%',
    met: won >= 0.6 * games,
  };
}

function ladder(scenarios: readonly Scenario[]): Figure[] {
  return [
    match('Hard against normal', scenarios, PLAYERS.hard, PLAYERS.normal),
    match('Normal against easy', scenarios, PLAYERS.normal, PLAYERS.easy),
    match('Easy against random', scenarios, PLAYERS.easy, PLAYERS.random),
  ];
}

/** Its source comes out of the repository's history, into a folder that is removed afterwards. */
async function againstEarlier(): Promise<Figure[]> {
  const what = `Hard against the computer of ${EARLIER.commit}`;
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-earlier-'));
  try {
    const archive = join(folder, 'source.tar');
    try {
      execFileSync('git', ['archive', '--output', archive, EARLIER.commit, 'src', 'package.json'], {
        stdio: 'pipe',
      });
    } catch {
      return [{ what, value: 'not measured, since this checkout does not have that commit' }];
    }
    execFileSync('tar', ['-xf', archive, '-C', folder]);
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
    const earlier: { game: typeof game } = await import(
      pathToFileURL(join(folder, 'src/games/wargame/game.ts')).href
    );
    const player: Player = (scene, below) => {
      const input = earlier.game.choose!(scene, below);
      if (input?.type !== 'orders') throw new Error('The earlier computer gave no orders');
      return input.orders;
    };
    return [
      match(
        what,
        EARLIER.scenarios.map((id) => game.levels[id]!),
        PLAYERS.hard,
        player,
      ),
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}

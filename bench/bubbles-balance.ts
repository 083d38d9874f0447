// Whether the bubble shooter's chosen numbers make a good game. All is seeded, so only the rules move these figures.
import { type Below, seededRandom } from '../src/core/random.ts';
import { LEVELS } from '../src/games/bubbles/levels/index.ts';
import { Board } from '../src/games/bubbles/rules/board.ts';
import { SAW, TICKS_PER_SECOND } from '../src/games/bubbles/rules/flight.ts';
import type { Status } from '../src/games/bubbles/rules/scene.ts';
import { choicesOf, type Design } from '../src/games/bubbles/rules/design.ts';
import type { Played } from '../src/games/bubbles/solver/play-out.ts';
import { careful, modest, type Player } from '../src/games/bubbles/solver/players.ts';
import { clearsChainsaw } from '../src/games/bubbles/solver/timing.ts';
import {
  aimless,
  type Hand,
  heedless,
  partner,
  playLive,
  spraying,
  sprayingWarily,
} from './bubbles-hands.ts';
import type { Figure } from './figure.ts';

/** Those with the usual rules, whose numbers are on trial. */
const DESIGNS = Object.values(LEVELS).filter((design) => Object.keys(choicesOf(design)).length === 0);
const PAIRS = DESIGNS.filter(({ cannons }) => cannons === 2);
const SEEDS = 10;
const GAMES_OF_LUCK = 100;

export function balance(): Figure[] {
  return [...scores(), ...luck(), ...chainsaw(), ...partnership()];
}

function scores(): Figure[] {
  const styles = Object.entries({
    'careful play': gamesOf(DESIGNS, () => [heedless(careful)]),
    'modest play': gamesOf(DESIGNS, (below) => [heedless(modest(below))]),
    spraying: gamesOf(DESIGNS, (below) => [spraying(below), spraying(below)]),
    'spraying that minds the chainsaw': gamesOf(
      DESIGNS,
      (below) => [sprayingWarily(below), sprayingWarily(below)],
      SEEDS / 2,
    ),
  });
  const [carefully, , ...sprayed] = styles.map(([, games]) => games);
  const leads = DESIGNS.map((design) => {
    const scoreIn = (games: readonly Played[]): number =>
      meanScore(games.filter(({ board }) => board.design === design));
    return scoreIn(carefully!) / Math.max(1, ...sprayed.map(scoreIn));
  });
  return [
    ...styles.map(([what, games]) => ({ what, value: describe(games) })),
    {
      what: 'careful play against the better spraying, on the level where it leads least',
      value: `${Math.min(...leads).toFixed(1)} times the score`,
      target: 'twice',
      met: Math.min(...leads) >= 2,
    },
  ];
}

function luck(): Figure[] {
  return Object.entries({
    'random aim': spraying,
    'random aim that minds the chainsaw': sprayingWarily,
    'random aim once a second, waiting for the chainsaw': (below: Below) => heedless(aimless(below)),
  }).map(([style, hand]) => {
    const wins = DESIGNS.slice(-5).map(
      (design) =>
        gamesOf([design], (below) => [hand(below), hand(below)], GAMES_OF_LUCK).filter(
          ({ board }) => board.status === 'won',
        ).length,
    );
    return {
      what: `${style}, on each of the five hardest levels`,
      value: `wins ${wins.join(', ')} of ${GAMES_OF_LUCK}`,
      target: 'under one in ten',
      met: Math.max(...wins) < GAMES_OF_LUCK / 10,
    };
  });
}

function chainsaw(): Figure[] {
  const ignoring = (player: Player): Player => ({
    ...player,
    plan: (board, seat) => ({ ...player.plan(board, seat), margin: 0 }),
  });
  const sawn = (style: (player: Player) => Player): string =>
    shareOf(
      gamesOf(DESIGNS, (below) => [heedless(style(modest(below)))]),
      'sawn',
    );
  return [
    ...[45, 15].flatMap((flattest) => [
      blocking('a lone cannon', DESIGNS[0]!, flattest),
      blocking('one of two cannons', PAIRS[0]!, flattest),
    ]),
    {
      what: 'games that a modest player loses to the chainsaw',
      value: `${sawn(ignoring)} ignoring it, ${sawn((player) => player)} minding it`,
    },
  ];
}

/** Over every whole degree that is at least `flattest` from the horizontal, and every tick of the chainsaw's round trip. */
function blocking(who: string, design: Design, flattest: number): Figure {
  const board = Board.dealt(design, 0);
  const trip = (2 * (board.grid.right - board.grid.left - 2 * SAW.radius) * TICKS_PER_SECOND) / SAW.speed;
  let [tried, blocked, longest] = [0, 0, 0];
  for (let aim = 10 * flattest; aim <= 10 * (180 - flattest); aim += 10) {
    // Two trips, so that a wait which spans the start of one is seen whole.
    for (let tick = 0, wait = 0; tick < 2 * trip; tick++, tried++) {
      wait = clearsChainsaw(board, 0, aim, tick) ? 0 : wait + 1;
      if (wait > 0) blocked++;
      longest = Math.max(longest, wait);
    }
  }
  return {
    what: `the chainsaw, for ${who} aiming from ${flattest}° to ${180 - flattest}°`,
    value: `blocks ${percent(blocked / tried)} of aims and moments, for ${(longest / TICKS_PER_SECOND).toFixed(1)} s at most`,
  };
}

function partnership(): Figure[] {
  const team = (second: (below: Below) => Hand[]): Played[] =>
    gamesOf(PAIRS, (below) => [heedless(modest(below)), ...second(below)], 3 * SEEDS);
  const helped = team(() => [partner]);
  const shots = helped.flatMap((played) => played.shots);
  return [
    { what: 'a modest player on two-cannon levels, alone', value: describe(team(() => [])) },
    { what: 'with another such player', value: describe(team((below) => [heedless(modest(below))])) },
    {
      what: 'with the computer partner',
      value: `${describe(helped)}; it fires ${percent(shots.filter(({ seat }) => seat === 1).length / shots.length)} of the shots`,
    },
  ];
}

function gamesOf(designs: readonly Design[], hands: (below: Below) => Hand[], seeds = SEEDS): Played[] {
  return designs.flatMap((design) =>
    Array.from({ length: seeds }, (_, seed) =>
      playLive(design, seed, hands(seededRandom(`${design.name} ${seed}`))),
    ),
  );
}

function describe(games: readonly Played[]): string {
  return `mean score ${Math.round(meanScore(games))}, ${shareOf(games, 'won')} won, ${shareOf(games, 'sawn')} sawn`;
}

function meanScore(games: readonly Played[]): number {
  return games.reduce((sum, { board }) => sum + board.score, 0) / games.length;
}

function shareOf(games: readonly Played[], status: Status): string {
  return percent(games.filter(({ board }) => board.status === status).length / games.length);
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

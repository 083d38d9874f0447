// The computer's three strengths and its two yardsticks, and games between them.
import type { Game } from '../../../core/contract.ts';
import { Play } from '../../../core/play.ts';
import { type Below, oneOf } from '../../../core/random.ts';
import { submission } from '../planning/index.ts';
import { USUAL_ORDERS } from '../rules/combat/choices.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Input, Option, Order, Scene, StandingOrders } from '../rules/scene.ts';
import { answer } from './answers.ts';
import { command } from './commander.ts';
import { type Strength, STRENGTHS } from './report.ts';
import { random, rush } from './simple-players.ts';
import { WEIGHTS } from './weights.ts';

/** It gives orders. In battle it makes its own `choices`, or leaves them to these standing orders, or to the usual ones. */
export type Player = ((scene: Scene, below: Below) => readonly Order[]) & {
  readonly choices?: ((scene: Scene, below: Below) => Option) | StandingOrders;
};

export const PLAYER_NAMES = ['bot', ...STRENGTHS, 'rush', 'random'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

function playerOf(orders: Player, choices: NonNullable<Player['choices']>): Player {
  return Object.assign((scene: Scene, below: Below) => orders(scene, below), { choices });
}

function commanderOf(strength: Strength): Player {
  return (scene, below) => command(scene, below, WEIGHTS[strength]).orders;
}

const hard = playerOf(commanderOf('hard'), answer);

export const PLAYERS: Readonly<Record<PlayerName, Player>> = {
  bot: hard,
  hard,
  normal: commanderOf('normal'),
  easy: commanderOf('easy'),
  rush: playerOf(rush, { ...USUAL_ORDERS, advance: 'always' }),
  random: playerOf(random, ({ choice }, below) => oneOf(choice!.options, below)),
};

/** What a player sends next, while its side is awaited. Its standing orders come first, if they are not yet its own. */
export function inputOf(player: Player, scene: Scene, below: Below): Input {
  const { choices = USUAL_ORDERS } = player;
  const { game, phase, standing, choice } = scene;
  if (choice)
    return typeof choices === 'function'
      ? { type: 'answer', game, phase, ...choices(scene, below) }
      : { type: 'timeout' };
  const wanted = typeof choices === 'function' ? { ...USUAL_ORDERS, ask: true } : choices;
  const isKept = !standing || (standing.ask === wanted.ask && standing.advance === wanted.advance);
  return isKept ? submission(scene, player(scene, below)) : { type: 'standing', ...wanted };
}

/** A replay takes this long over each phase, and each choice. */
const [PHASE_MS, CHOICE_MS] = [5000, 1000];

/** A play knows its scenes only as JSON. */
export function sceneOf(play: Play, seat: number | null): Scene {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return play.scene(seat) as Scene;
}

/** Deals a scenario and plays it to the end, with a player for each seat. */
export function playOut(game: Game, scenario: Scenario, players: readonly Player[], below: Below): Play {
  const play = new Play(game, game.deal(scenario, below));
  while (!play.outcome) {
    const watched = sceneOf(play, null);
    play.advance(play.time + (watched.choice ? CHOICE_MS : PHASE_MS));
    for (const seat of game.turn!(watched).awaited) {
      const scene = sceneOf(play, seat);
      const refusal = play.send(seat, inputOf(players[seat]!, scene, below));
      if (refusal !== undefined) throw new Error(`The rules refused the orders of seat ${seat}: ${refusal}`);
    }
  }
  return play;
}

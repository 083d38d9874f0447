import type { Game } from '../../../core/contract.ts';
import { Play } from '../../../core/play.ts';
import type { Below } from '../../../core/random.ts';
import { submission } from '../planning/index.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Order, Scene } from '../rules/scene.ts';
import { command } from './commander.ts';
import { random, rush } from './simple-players.ts';

export type Player = (scene: Scene, below: Below) => readonly Order[];

export const PLAYER_NAMES = ['bot', 'rush', 'random'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

export const PLAYERS: Readonly<Record<PlayerName, Player>> = {
  bot: (scene, below) => command(scene, below).orders,
  rush,
  random,
};

/** A replay takes this long over each phase. */
const PHASE_MS = 5000;

/** A play knows its scenes only as JSON. */
export function sceneOf(play: Play, seat: number | null): Scene {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion
  return play.scene(seat) as Scene;
}

/** Deals a scenario and plays it to the end, with a player for each seat. */
export function playOut(game: Game, scenario: Scenario, players: readonly Player[], below: Below): Play {
  const play = new Play(game, game.deal(scenario, below));
  while (!play.outcome) {
    play.advance(play.time + PHASE_MS);
    for (const seat of game.turn!(play.scene(null)).awaited) {
      const scene = sceneOf(play, seat);
      const refusal = play.send(seat, submission(scene, players[seat]!(scene, below)));
      if (refusal !== undefined) throw new Error(`The rules refused the orders of seat ${seat}: ${refusal}`);
    }
  }
  return play;
}

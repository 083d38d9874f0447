import * as z from 'zod/mini';
import type { Game, Recording } from '../../../core/contract.ts';
import { clamp } from '../../../core/maths.ts';
import { parser, wholeNumber } from '../../../core/parser.ts';
import type { Play } from '../../../core/play.ts';
import { type Below, seededRandom } from '../../../core/random.ts';
import { replay } from '../../../core/replay.ts';
import type { Scenario } from '../rules/scenario.ts';
import type { Input, Scene } from '../rules/scene.ts';
import { answer } from './answers.ts';
import { command } from './commander.ts';
import { inputOf, PLAYERS, playOut, sceneOf } from './play-out.ts';
import { type Advice, type Playtest, type Question, STRENGTHS } from './report.ts';
import { Balance, summaryOf } from './summary.ts';
import { WEIGHTS } from './weights.ts';

const MOST_GAMES = 20;
/** Units times each side's phases, over all of a play-test's games: about a second's work. */
const MOST_WORK = 8000;

/** Undefined unless the side's orders or its choice are due. */
export function choose(scene: Scene, below: Below, strength?: string): Input | undefined {
  const isDue = scene.seat !== null && scene.standings[scene.seat]?.awaited;
  const player = PLAYERS[STRENGTHS.find((each) => each === strength) ?? STRENGTHS[0]];
  return isDue ? inputOf(player, scene, below) : undefined;
}

/** It holds the recording, but looks only at the asker's scene. */
export function coach(game: Game, recording: Recording, question: unknown): Advice {
  const play = replay(game, recording);
  const { seat }: Question = parser(z.object({ seat: wholeNumber(0, play.seats - 1) }))(question);
  const scene = sceneOf(play, seat);
  const { awaited, ready } = scene.standings[seat]!;
  if (scene.choice) return { orders: [], purposes: [], ...(awaited && { answer: answer(scene) }) };
  return awaited || ready
    ? command(scene, seededRandom(scene.phase), WEIGHTS.hard)
    : { orders: [], purposes: [] };
}

/** The same scenario always gets the same report. It is played at normal strength, which is several times quicker. */
export function playtest(game: Game, scenario: Scenario): Playtest {
  const { sides, units, turns, rules } = scenario;
  const goes = Math.max(1, (rules.phases?.length ?? 0) / sides.length);
  const games = clamp(Math.floor(MOST_WORK / units.length / turns / goes), 1, MOST_GAMES);
  const players = sides.map(() => PLAYERS.normal);
  const playOne = (seed: number): Play => playOut(game, scenario, players, seededRandom(seed));
  const first = playOne(0);
  const balance = new Balance(scenario);
  for (let seed = 0; seed < games; seed++) balance.add(summaryOf(seed === 0 ? first : playOne(seed)));
  const { wins, draws } = balance;
  return {
    verdict: 'solved',
    recording: first.recording(),
    games,
    wins,
    draws,
    turns: balance.turns / games,
    battles: balance.battles / games,
  };
}

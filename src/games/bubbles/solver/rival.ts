// The computer in a duel. It sees only its scene, and has a person's pace and a person's slips.
import type { Difficulty } from '../../../core/difficulty.ts';
import type { Below } from '../../../core/random.ts';
import { Board } from '../rules/board.ts';
import { RELOAD_TICKS } from '../rules/flight.ts';
import { refuseFiring } from '../rules/refuse.ts';
import { type DuelScene, type Input, ownBoard, type Scene, STRAIGHT_UP } from '../rules/scene.ts';
import { optionsFor, optionsLookingAhead } from './options.ts';

type Skill = {
  /** The least ticks from a shot until it has made up its mind about the next. Its cannon has then still to turn. */
  readonly thought: number;
  /** It takes any of so many best shots, `slips` times in ten. */
  readonly among: number;
  readonly slips: number;
  /** The most that its aim is off, in tenths of a degree. */
  readonly wobble: number;
  readonly looksAhead: boolean;
};

const SKILLS: Readonly<Record<Difficulty, Skill>> = {
  easy: { thought: 170, among: 6, slips: 5, wobble: 35, looksAhead: false },
  medium: { thought: 115, among: 3, slips: 3, wobble: 18, looksAhead: false },
  hard: { thought: 70, among: 1, slips: 0, wobble: 6, looksAhead: true },
};
/** Tenths of a degree a tick, at which the computer turns a cannon. */
export const TURN_RATE = 18;

/** Whether it is too soon to ask for the computer's shot. It never opens a duel: the first shot starts the clock. */
export function isThinking(board: Scene | Board, strength: Difficulty): boolean {
  const { fired, readyAt } = board.cannons[0]!;
  const { thought } = SKILLS[strength];
  // Up to half as long again, so that it does not fire like a metronome.
  const ticks = thought * (1 + ((fired * 5) % 7) / 12);
  const since = board.ticks - (fired > 0 ? readyAt - RELOAD_TICKS : 0);
  return (
    board.status !== 'playing' ||
    since < ticks ||
    refuseFiring(board, 0) !== undefined ||
    board.shots.length > 0
  );
}

export function rivalsShot(
  scene: DuelScene,
  below: Below,
  strength = scene.computer ?? 'medium',
): Input | undefined {
  const own = ownBoard(scene);
  if (scene.seat === null || isThinking(own, strength)) return undefined;
  const { among, slips, wobble, looksAhead } = SKILLS[strength];
  const board = Board.imagined(own);
  const options = looksAhead ? optionsLookingAhead(board, 0) : optionsFor(board, 0, 3);
  const chosen = options[below(10) < slips ? below(among) : 0] ?? options[0];
  return { aim: (chosen?.aim ?? STRAIGHT_UP) + below(wobble + 1) - below(wobble + 1) };
}

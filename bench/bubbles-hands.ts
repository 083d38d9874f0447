// Ways to play the bubble shooter in real time. Unlike the play-tester's players, these do not take turns.
import type { Seat } from '../src/core/contract.ts';
import type { Difficulty } from '../src/core/difficulty.ts';
import { type Below, seededRandom } from '../src/core/random.ts';
import { Board } from '../src/games/bubbles/rules/board.ts';
import { Duel } from '../src/games/bubbles/rules/duel.ts';
import { refuseFiring } from '../src/games/bubbles/rules/refuse.ts';
import { WIDEST_AIM } from '../src/games/bubbles/rules/scene.ts';
import type { Design } from '../src/games/bubbles/rules/design.ts';
import { partnersShot } from '../src/games/bubbles/solver/choose.ts';
import { optionsFor } from '../src/games/bubbles/solver/options.ts';
import { type Played, waitFor } from '../src/games/bubbles/solver/play-out.ts';
import type { Player } from '../src/games/bubbles/solver/players.ts';
import type { DuelSetup } from '../src/games/bubbles/rules/setup.ts';
import { isThinking, rivalsShot, TURN_RATE } from '../src/games/bubbles/solver/rival.ts';
import { clearsChainsaw, settle } from '../src/games/bubbles/solver/timing.ts';

/** Asked at each tick at which its cannon could fire. It answers with an aim, or waits. */
export type Hand = (board: Board, seat: Seat) => number | undefined;

/** A cannon with no hand stands idle. */
export function playLive(design: Design, seed: number, hands: readonly Hand[]): Played {
  const board = Board.dealt(design, seed);
  const shots: Played['shots'][number][] = [];
  for (; board.status === 'playing'; board.tick()) {
    for (let seat = 0; seat < design.cannons; seat++) {
      const aim = refuseFiring(board, seat) ? undefined : hands[seat]?.(board, seat);
      if (aim === undefined) continue;
      shots.push({ seat, aim, tick: board.ticks });
      board.fire(seat, aim);
    }
  }
  return { board, shots };
}

/** Two computers, each of which turns its cannon before it fires, as it does on the page. */
export function playDuel(
  seed: number,
  strengths: readonly Difficulty[],
): { setup: DuelSetup; duel: Duel; shots: Played['shots'] } {
  const setup = { mode: 'duel', opening: seed, seeds: [2 * seed + 1, 2 * seed + 2] } as const;
  const [duel, below] = [Duel.dealt(setup), seededRandom(seed)];
  const shots: Played['shots'][number][] = [];
  const planned: (Played['shots'][number] | undefined)[] = [];
  for (; !duel.isOver; duel.tick()) {
    duel.boards.forEach((board, seat) => {
      if (!planned[seat] && !isThinking(board, strengths[seat]!)) {
        const { aim } = rivalsShot(duel.scene(seat), below, strengths[seat])!;
        planned[seat] = {
          seat,
          aim,
          tick: board.ticks + Math.ceil(Math.abs(aim - board.cannons[0]!.aim) / TURN_RATE),
        };
      }
      const shot = planned[seat];
      if (shot?.tick !== board.ticks) return;
      planned[seat] = undefined;
      shots.push(shot);
      duel.fire(seat, shot.aim);
    });
  }
  return { setup, duel, shots };
}

/** Fires anywhere, as fast as it can. */
export function spraying(below: Below): Hand {
  return () => below(WIDEST_AIM + 1);
}

/** The same, but upwards, and only if neither this shot nor one that it hits would meet the chainsaw. */
export function sprayingWarily(below: Below): Hand {
  return (board, seat) => {
    const aim = 150 + below(1501);
    return clearsChainsaw(board, seat, aim) && after(board, seat, aim).status !== 'sawn' ? aim : undefined;
  };
}

/** Aims anywhere upwards, at the careful player's pace, and waits for the chainsaw as they do. */
export function aimless(below: Below): Player {
  return { pause: () => 60, plan: () => ({ aim: 150 + below(1501), margin: 12 }) };
}

/** A simulated player who fires when it suits them, whatever the other cannon is doing. */
export function heedless(player: Player): Hand {
  let readyAt = player.pause();
  let shot: { readonly aim: number; readonly tick: number } | undefined;
  return (board, seat) => {
    if (board.ticks < readyAt) return undefined;
    if (!shot) {
      const plan = player.plan(board, seat);
      shot = { aim: plan.aim, tick: board.ticks + waitFor(board, seat, plan) };
    }
    const { aim, tick } = shot;
    if (board.ticks < tick) return undefined;
    shot = undefined;
    readyAt = board.ticks + player.pause();
    return aim;
  };
}

/** The computer partner, asked ten times a second. */
export const partner: Hand = (board, seat) =>
  board.ticks % 6 === 0 ? partnersShot(board.scene(seat))?.aim : undefined;

/** Fires as often as it can without ending the game. It knows the seed, so it is never surprised. */
export function tireless(below: Below): Hand {
  return (board, seat) => {
    const best = optionsFor(settle(board.copy()), seat, 0).slice(0, 3);
    const aims = [...best.map(({ aim }) => aim), 150 + below(1501), 150 + below(1501)];
    return aims.find((aim) => ['playing', 'out-of-time'].includes(after(board, seat, aim).status));
  };
}

function after(board: Board, seat: Seat, aim: number): Board {
  const trial = board.copy();
  trial.fire(seat, aim);
  return settle(trial);
}

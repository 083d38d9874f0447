import { BadInput } from '../../../core/bad-input.ts';
import type { Recording } from '../../../core/contract.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../game.ts';
import type { Level } from '../level.ts';
import type { Cell } from '../rules/grid.ts';
import type { Setup } from '../rules/setup.ts';
import { playOut } from '../solver/bot/bot.ts';
import type { Work } from '../../../terminal/jobs.ts';

/** The boards numbered `from` up to `to`. Each has a seed of its own, so threads change nothing. */
export type Task = {
  readonly job: 'deal' | 'play' | 'record';
  readonly level: Level;
  readonly seed: string;
  readonly from: number;
  readonly to: number;
};

export type Dealt = { readonly setup: Setup; readonly won?: boolean; readonly recording?: Recording };

/** The bot's pace in a recording, which is slow enough to watch. */
const MS_TO_A_MOVE = 200;

/** A `BadInput` would lose its class on the way back from a thread, so its message is returned instead. */
export const dealing: Work<Task, Dealt[] | string> = {
  worker: 'mines-worker',
  perform(task) {
    try {
      return Array.from({ length: task.to - task.from }, (_, index) => dealOne(task, task.from + index));
    } catch (error) {
      if (error instanceof BadInput) return error.message;
      throw error;
    }
  },
};

function dealOne({ job, level, seed }: Task, number: number): Dealt {
  const setup = game.deal(level, seededRandom(`${seed} ${number}`));
  if (job === 'deal') return { setup };
  const { won, opened } = playOut(setup);
  return job === 'play' ? { setup, won } : { setup, won, recording: recordingOf(setup, opened, won) };
}

function recordingOf(setup: Setup, opened: readonly Cell[], won: boolean): Recording {
  const play = new Play(game, setup);
  for (const cell of opened) {
    // The rules refuse a cell that a flood has opened already.
    if (play.refusal(0, { kind: 'open', cell }) !== undefined) continue;
    play.advance(play.moves * MS_TO_A_MOVE);
    play.send(0, { kind: 'open', cell });
  }
  if (play.outcome?.winners.length !== Number(won))
    throw new Error('The rules disagree with the bot’s result');
  // The computer's games set no records.
  play.markAssisted();
  return play.recording();
}

export default dealing.perform;

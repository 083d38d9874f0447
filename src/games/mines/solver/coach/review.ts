import type { Retraced } from '../../../../core/replay.ts';
import type { Board } from '../../rules/board.ts';
import { type Cell, neighbours } from '../../rules/grid.ts';
import type { Input } from '../../rules/input.ts';
import { canOpen, faceAt, type Scene } from '../../rules/scene.ts';
import type { Setup } from '../../rules/setup.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { chancesOf, chanceThat } from '../logic/count.ts';
import { deduce } from '../logic/deduce.ts';
import { hint } from './hint.ts';
import { distance, Position, SAFE, UNKNOWN } from '../logic/position.ts';
import type { Click, Review } from './report.ts';

/** For all of a game's clicks but the last, which always gets its full share. */
const REVIEW_WORK = 20 * ODDS_WORK;

/** One position follows the whole game, so that what has been proved once is not proved again. */
export function review(past: Retraced<Setup, Input, Board>): Review {
  const { setup, inputs } = past;
  let scene = past.stateAfter(0).scene();
  const position = new Position(scene);
  const whole = new Budget(REVIEW_WORK);
  const clicks: Click[] = [];

  for (const [index, input] of inputs.entries()) {
    const { kind, cell } = input;
    const before = scene;
    if (kind === 'open' || kind === 'chord') {
      const budget = new Budget(ODDS_WORK, index < inputs.length - 1 ? whole : undefined);
      clicks.push(
        before.status === 'ready'
          ? { index, cell, verdict: 'first' }
          : judge(position, before, input, index, budget),
      );
    }
    scene = past.stateAfter(index + 1).scene();
    if (scene.status === 'lost') {
      const advice = hint(before, setup.start, cell);
      return { clicks, missed: advice.kind === 'certain' ? advice.steps : [] };
    }
    for (let row = 0; row < scene.height; row++) {
      if (scene.rows[row] !== before.rows[row]) position.readRow(scene.rows[row]!, row);
    }
  }
  return { clicks, missed: [] };
}

function judge(
  position: Position,
  scene: Scene,
  { kind, cell }: Input,
  index: number,
  budget: Budget,
): Click {
  const { states } = position;
  const opened =
    kind === 'open' ? [cell] : neighbours(scene, cell).filter((near) => canOpen(faceAt(scene, near)));
  const count = deduce(position, budget, () => opened.every((one) => states[one] === SAFE));
  if (count === 'enough') return { index, cell, verdict: 'certain' };
  if (count === 'tangled') return { index, cell, verdict: 'tangled' };

  const chances = chancesOf(position, count);
  const doubtful = opened.filter((one) => states[one] !== SAFE);
  let risk = Math.max(...doubtful.map((one) => chances[one]!));
  if (risk < 1 && doubtful.length > 1) {
    const safety = chanceThat(position, count, { safe: doubtful }, budget);
    if (safety === undefined) return { index, cell, verdict: 'tangled' };
    risk = 1 - safety;
  }
  budget.spend(4 * position.cells);
  const safest = safestCell(position, chances, cell);
  const verdict = position.safe > 0 ? 'needless' : 'forced';
  return { index, cell, verdict, risk, leastRisk: chances[safest]!, safest };
}

function safestCell(position: Position, chances: Float64Array, near: Cell): Cell {
  const wanted = position.safe > 0 ? SAFE : UNKNOWN;
  let best = position.states.indexOf(wanted);
  for (let cell = best; cell < position.cells; cell++) {
    if (position.states[cell] !== wanted || chances[cell]! > chances[best]!) continue;
    if (chances[cell]! < chances[best]! || distance(position, cell, near) < distance(position, best, near))
      best = cell;
  }
  return best;
}

import type { Foresight } from '../../core/contract.ts';
import { Board } from './rules/board.ts';
import { EMPTY, Special } from './rules/bubbles.ts';
import { Duel } from './rules/duel.ts';
import { boardsOf, type Input, type PlayScene, type Scene } from './rules/scene.ts';

/**
 * All is foreseen but what a seed decides: the next load, a bubble that appears, what a mystery is, and the row after
 * the next.
 */
export function foresee(known: PlayScene): Foresight<Input, PlayScene> {
  let state = 'boards' in known ? Duel.imagined(known) : Board.imagined(known);
  const scenes = boardsOf(known);
  boardsIn(state).forEach((board, side) => (board.bursts = [...scenes[side]!.bursts]));
  return {
    apply: (seat, { aim }) => state.fire(seat, aim),
    step() {
      const next = state.copy();
      const [before, after] = [boardsIn(state), boardsIn(next)];
      after.forEach((board, side) => (board.bursts = [...before[side]!.bursts]));
      next.tick();
      if (after.some((board, side) => turnsOnSecret(before[side]!, board, scenes[side]!))) return false;
      after.forEach(forgetStray);
      state = next;
      return true;
    },
    scene() {
      const scene = state.scene(known.seat);
      if (!('boards' in scene)) return markGuesses(scene, scenes[0]!);
      const [first, second] = scene.boards;
      return { ...scene, boards: [markGuesses(first, scenes[0]!), markGuesses(second, scenes[1]!)] };
    },
  };
}

function boardsIn(state: Board | Duel): readonly Board[] {
  return state instanceof Duel ? state.boards : [state];
}

function turnsOnSecret(before: Board, after: Board, { nextRow, descents = 0 }: Scene): boolean {
  const isRowUnknown = nextRow !== undefined && after.descents > descents + 1;
  return after.status !== 'playing' || mysteriesOn(after) !== mysteriesOn(before) || isRowUnknown;
}

function mysteriesOn({ contents }: Board): number {
  return contents.filter((content) => content === Special.mystery).length;
}

function forgetStray({ bursts, contents, ticks }: Board): void {
  const index = bursts.findIndex(({ kind, tick }) => kind === 'appeared' && tick === ticks);
  if (index >= 0) contents[bursts.splice(index, 1)[0]!.cell] = EMPTY;
}

function markGuesses(scene: Scene, known: Scene): Scene {
  const cannons = scene.cannons.map((cannon, seat) =>
    cannon.fired > known.cannons[seat]!.fired ? Object.assign(cannon, { nextUnknown: true }) : cannon,
  );
  const { nextRow, descents } = scene;
  return {
    ...scene,
    cannons,
    ...(nextRow && descents !== known.descents && { nextRow: { ...nextRow, cells: '' } }),
  };
}

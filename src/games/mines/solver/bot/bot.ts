import { cheapest } from '../../../../core/lists.ts';
import type { Cell, Size } from '../../rules/grid.ts';
import type { Input } from '../../rules/input.ts';
import { MINE, sizeOf } from '../../rules/minefield.ts';
import { canOpen, Face, faceAt, isOver, type Scene } from '../../rules/scene.ts';
import type { Setup } from '../../rules/setup.ts';
import { Budget, ODDS_WORK } from '../logic/budget.ts';
import { deduce } from '../logic/deduce.ts';
import { bestGuess, roughGuess } from './guess.ts';
import { distance, Position, SAFE } from '../logic/position.ts';
import { FastGame } from '../logic/fast-game.ts';

/** A corner is the likeliest cell to open an area. Where that is promised, one further in opens more. */
export function bestStart({ width, height }: Size, start: Setup['start']): Cell {
  if (start === 'safe' || start === 'imported') return 0;
  return Math.min(3, height >> 1) * width + Math.min(3, width >> 1);
}

/** The bot's next input. It flags only where the finish rule leaves it nothing else to do. */
export function choose(scene: Scene): Input | undefined {
  if (isOver(scene.status)) return undefined;
  const nearest = (cells: readonly Cell[]): Cell =>
    cheapest(cells, (cell) => distance(scene, cell, scene.last?.cell ?? 0))!;
  const open = (cell: Cell): Input => ({ kind: faceAt(scene, cell) === Face.flag ? 'unmark' : 'open', cell });
  // A scene does not tell the start rule.
  if (scene.status === 'ready') return open(scene.first ?? bestStart(scene, 'safe'));

  if (scene.opened + scene.mines === scene.width * scene.height) {
    const unflagged = scene.rows
      .join('')
      .split('')
      .flatMap((face, cell) => (canOpen(face) ? [cell] : []));
    return { kind: 'flag', cell: nearest(unflagged) };
  }
  const position = Position.seen(scene);
  return open(guessIfStuck(position) ?? nearest(position.cellsThatAre(SAFE)));
}

/** Plays a whole game, with the guesses that `choose` would make. A lost game's last cell is the mine. */
export function playOut({ rows, start, first }: Setup): { won: boolean; opened: Cell[] } {
  const size = sizeOf(rows);
  const mines = Array.from(rows.join('').matchAll(/\*/g), ({ index }) => index);
  const fastGame = new FastGame({ ...size, mines: mines.length });
  fastGame.begin(mines);
  const { position } = fastGame;
  const opened = (): Cell[] => position.learnt.filter((cell) => position.states[cell]! < MINE);
  for (let guess: Cell | undefined = first ?? bestStart(size, start); ; guess = guessIfStuck(position)) {
    if (guess !== undefined) {
      if (fastGame.isMine[guess]) return { won: false, opened: [...opened(), guess] };
      position.learn(guess, SAFE);
    }
    fastGame.advanceByPairs();
    if (fastGame.isCleared) return { won: true, opened: opened() };
  }
}

/** Marks some cells as safe, or else returns the cell to guess. */
function guessIfStuck(position: Position): Cell | undefined {
  const count = deduce(position, new Budget(ODDS_WORK));
  if (count === 'enough') return undefined;
  return count === 'tangled' ? roughGuess(position) : bestGuess(position, count);
}

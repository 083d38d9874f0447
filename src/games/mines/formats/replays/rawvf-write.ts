import { BadInput } from '../../../../core/bad-input.ts';
import type { Recording } from '../../../../core/contract.ts';
import { phrase } from '../../../../core/language.ts';
import { aboutMove } from '../../../../core/recording.ts';
import { countBbbv } from '../../rules/bbbv.ts';
import { type Cell, columnOf, rowOf, type Size } from '../../rules/grid.ts';
import { rules } from '../../rules/index.ts';
import type { Input } from '../../rules/input.ts';
import { layMinefield } from '../../rules/minefield.ts';
import { MARKS } from '../../rules/refuse.ts';
import { Face, faceAt, isOver, type Status } from '../../rules/scene.ts';
import type { Setup } from '../../rules/setup.ts';
import { LEVEL_NAMES } from '../level-names.ts';
import { MAX_MINES_FILE_BYTES } from '../limits.ts';
import { SQUARE_PIXELS } from './mouse-game.ts';
import { type Code, nextMark } from './mouse.ts';
import { FLAG_EVERY_MINE } from './rawvf-header.ts';

/** The board's rows and the header fit in what this leaves of a file that can be read back. */
const MAX_EVENT_CHARACTERS = MAX_MINES_FILE_BYTES - 70_000;

/** Each move becomes a press and a release at its cell's centre. Throws `BadInput` on an illegal recording. */
export function writeRawvf(recording: Recording): string {
  const setup = rules.parseSetup(recording.setup);
  const board = rules.start(setup);
  const moves = recording.log.map(([at, , input]) => ({ at, input: rules.parseInput(input) }));
  const marks = moves.some(({ input }) => input.kind === 'question');
  const events = new Events(board.scene(), marks);

  for (const [index, { at, input }] of moves.entries()) {
    const scene = board.scene();
    const refusal = rules.refuse(scene, input);
    if (refusal)
      throw aboutMove(index, new BadInput(phrase('the rules do not allow it ({refusal})', { refusal })));
    events.move(at, input, faceAt(scene, input.cell));
    board.apply(input);
  }
  const { status } = board.scene();
  const last = moves.at(-1);
  // Nothing else would show how long an unfinished game has run.
  if (status === 'playing' && last) events.add(recording.until, last.input.cell, ['mv']);

  const rows = setup.rows.map((row) => row.replaceAll('.', '0'));
  return [...headerOf(recording, setup, status, marks), 'Board:', ...rows, 'Events:', events.text].join('\n');
}

function headerOf({ until, assisted }: Recording, setup: Setup, status: Status, marks: boolean): string[] {
  const field = layMinefield(setup.rows);
  const { width, height, mines } = field;
  // UPK, for "unfair prior knowledge", is the players' word for a board that could be seen beforehand.
  const unassisted = setup.start === 'imported' ? 'UPK' : 'Classic';
  return Object.entries({
    RawVF_Version: 'Rev6',
    Program: 'Pastimery',
    Level: LEVEL_NAMES.get(`${width}x${height}/${mines}`) ?? 'Custom',
    Width: width,
    Height: height,
    Mines: mines,
    Marks: marks ? 'On' : 'Off',
    ...(setup.finish === 'flag' && { [FLAG_EVERY_MINE]: 'On' }),
    Time: secondsOf(until),
    BBBV: countBbbv(field, () => false).total,
    ...(isOver(status) && { Status: status }),
    Mode: assisted ? 'Cheat' : unassisted,
  }).map(([key, value]) => `${key}: ${value}`);
}

class Events {
  text = '';
  readonly #size: Size;
  #questionMarks: boolean;

  constructor(size: Size, questionMarks: boolean) {
    this.#size = size;
    this.#questionMarks = questionMarks;
  }

  /** `face` is what the cell showed before the move. */
  move(at: number, { kind, cell, wasted = 0 }: Input, face: string): void {
    // Only the number of wasted clicks is known. A left click wastes one on an open cell, and a chord on a covered one.
    const waste: Code[] = kind === 'chord' ? ['lc', 'lr'] : ['mc', 'mr'];
    this.add(at, cell, waste, wasted);

    if (kind === 'open') this.add(at, cell, ['lc', 'lr']);
    else if (kind === 'chord') this.add(at, cell, ['mc', 'mr']);
    else this.#mark(at, cell, face, MARKS[kind]);
  }

  add(at: number, cell: Cell, codes: readonly Code[], times = 1): void {
    const [column, row] = [columnOf(this.#size, cell), rowOf(this.#size, cell)];
    const place = `${column + 1} ${row + 1} (${(column + 0.5) * SQUARE_PIXELS} ${(row + 0.5) * SQUARE_PIXELS})`;
    this.text += codes
      .map((code) => `${secondsOf(at)} ${code} ${place}\n`)
      .join('')
      .repeat(times);
    if (this.text.length > MAX_EVENT_CHARACTERS)
      throw new BadInput(phrase('the game has too many clicks for a RAWVF file'));
  }

  #mark(at: number, cell: Cell, from: string, to: string): void {
    for (let face = from; face !== to; face = MARKS[nextMark(face, this.#questionMarks)]) {
      if (face === Face.flag && this.#questionMarks !== (to === Face.question)) {
        this.add(at, cell, ['mt']);
        this.#questionMarks = !this.#questionMarks;
      }
      this.add(at, cell, ['rc', 'rr']);
    }
  }
}

function secondsOf(ms: number): string {
  return (ms / 1000).toFixed(3);
}

import { signal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import type { Port, Room } from '../../../../ui/contract.ts';
import { type Cell, neighbours } from '../../rules/grid.ts';
import { type Input, MAX_WASTED } from '../../rules/input.ts';
import { Face, faceAt, isOpen, type Scene } from '../../rules/scene.ts';
import type { BoardView } from '../board/board-view.ts';

export type Tool = 'open' | 'flag';

/** After this long, a click on a board that is still being dealt is impatience, and could only be a blind guess. */
const SLOW_DEAL_MS = 200;

/** Turns what the player means into inputs. The mouse, the finger and the keys all end here. */
export class Controller {
  /** What a tap or a left click does to a covered cell. A long press does the other. */
  readonly tool = signal<Tool>('open');
  /** Clicks that did nothing, which the next input will carry. */
  wasted = 0;
  readonly #board: BoardView;
  readonly #port: Port<Input, Scene>;
  readonly #room: Room;
  /** When the click that deals the board was made, until it is answered. */
  #dealAskedAt: number | undefined;

  constructor(board: BoardView, port: Port<Input, Scene>, room: Room) {
    this.#board = board;
    this.#port = port;
    this.#room = room;
  }

  /** Chords a number, and uses the tool on any other cell. */
  use(tool: Tool, cell: Cell): void {
    if (this.isOpen(cell)) this.chord(cell);
    else if (tool === 'flag') this.flag(cell);
    else this.open(cell);
  }

  open(cell: Cell): void {
    this.#send('open', cell);
  }

  chord(cell: Cell): void {
    this.#send('chord', cell);
  }

  flag(cell: Cell): void {
    // Many players start a chord with the right button. That is no wasted click.
    if (this.isOpen(cell)) return;
    const face = faceAt(this.#board.scene, cell);
    if (face === Face.covered) this.#send('flag', cell);
    else this.#send(face === Face.flag && this.#room.option('questionMarks') ? 'question' : 'unmark', cell);
  }

  isOpen(cell: Cell): boolean {
    return isOpen(faceAt(this.#board.scene, cell));
  }

  /** Pushes in the covers that letting go here would open. */
  press(cell: Cell | undefined, chording: boolean): void {
    if (cell === undefined || this.#port.seats.length === 0) this.#board.press([]);
    else this.#board.press(chording ? [cell, ...neighbours(this.#board.scene, cell)] : [cell]);
  }

  #send(kind: Input['kind'], cell: Cell): void {
    const [seat] = this.#port.seats;
    if (seat === undefined || this.#board.over) return;
    if (this.#board.scene.status === 'ready' && kind === 'open') {
      const now = performance.now();
      if (now - (this.#dealAskedAt ??= now) > SLOW_DEAL_MS) return;
    }
    const wasted = Math.min(this.wasted, MAX_WASTED);
    this.wasted = 0;
    void this.#port.send(seat, wasted > 0 ? { kind, cell, wasted } : { kind, cell }).then((refusal) => {
      this.#dealAskedAt = undefined;
      if (refusal !== undefined) this.#refused(refusal, wasted);
    });
  }

  #refused(refusal: string, wasted: number): void {
    const { first, status } = this.#board.scene;
    if (status === 'playing') this.wasted += wasted + 1;
    if (refusal === 'wrong-flag-count') this.#room.announce(t('the flags do not match this number'));
    if (refusal === 'not-the-first-cell' && first !== null) {
      this.#room.announce(t('this board starts at the star'));
      this.#board.grid.moveCursor(first, this.#board.grid.focused);
      this.#board.reveal(first);
    }
  }
}

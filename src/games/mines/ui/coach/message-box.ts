import { h, render } from 'preact';
import { Remarks, type Messages } from '../../../../ui/coach/messages.tsx';
import { addElement } from '../../../../ui/element.ts';
import { Camera, type Extent } from '../../../../ui/viewport/camera.ts';
import type { Area } from '../board/changes.ts';
import type { CoachHost } from './context.ts';

/**
 * Where the coach's words lie. `beside` and `under` take their room from the board's window. `margin` is beside a
 * board that need not move, and `over` is at the foot of the window, whatever is there.
 */
type Position = 'margin' | 'beside' | 'under' | 'over';

/** The room that a remark needs, in pixels, with the board's own margin. */
const BOX = { width: 252, height: 96 };
/** In a lower window the cells would become too small. */
const LEAST_HEIGHT = 480;

/** Shows the coach's words where they hide least. They keep their position between remarks, so the board never moves under a click. */
export class MessageBox {
  readonly element: HTMLElement;
  readonly #host: CoachHost;
  readonly #subject: () => Area | undefined;
  #hasSpoken = false;
  #frame: number | undefined;

  /** `subject` gives the cells that the words are about. */
  constructor(host: CoachHost, messages: Messages, subject: () => Area | undefined) {
    this.#host = host;
    this.#subject = subject;
    this.element = addElement(host.table, 'div', { class: 'mines-messages' });
    render(h(Remarks, { messages }), this.element);
    const stopHearing = messages.remark.subscribe((remark) => {
      this.#hasSpoken ||= remark !== undefined;
      this.placeSoon();
    });
    host.ended.addEventListener('abort', () => {
      stopHearing();
      if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
      render(null, this.element);
    });
  }

  /** In the next frame, when the words have been laid out and the board's window is not being measured. */
  placeSoon(): void {
    if (!this.#hasSpoken) return;
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = undefined;
      this.#place();
    });
  }

  #place(): void {
    const { table, board } = this.#host;
    const { scale } = board.viewport.camera;
    const size = { width: table.clientWidth, height: table.clientHeight };
    const position = board.over ? 'over' : positionFor(size, board.scene, scale);
    table.dataset.messages = position;
    table.style.setProperty('--board-width', `${board.scene.width * scale}px`);
    this.element.classList.toggle('high', position === 'over' && this.#hidesMoreAtFoot());
  }

  #hidesMoreAtFoot(): boolean {
    const subject = this.#subject();
    if (!subject) return false;
    const { framing, window } = this.#host.board.viewport.camera;
    const above = framing.y + subject.top * framing.scale;
    const below = window.height - framing.y - subject.bottom * framing.scale;
    return below < this.element.offsetHeight + framing.scale && above > below;
  }
}

/** `board` is in cells, and `scale` in pixels to the cell. */
function positionFor(table: Extent, board: Extent, scale: number): Position {
  const camera = new Camera(board);
  camera.resize(table, devicePixelRatio);
  const { fit } = camera;
  const [across, down] = [table.width - board.width * fit, table.height - board.height * fit];
  if (scale > fit || down >= 2 * BOX.height) return 'over';
  if (across >= 2 * BOX.width) return 'margin';
  if (across >= BOX.width) return 'beside';
  return table.height >= LEAST_HEIGHT ? 'under' : 'over';
}

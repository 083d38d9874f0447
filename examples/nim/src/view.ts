import type { Cleanup, Port, Room } from 'pastimery/ui';
import { type Input, moverOf, type Scene, SEAT_NAMES } from './rules.ts';

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  fields: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Node[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

export function view(host: HTMLElement, port: Port<Input, Scene>, room: Room): Cleanup {
  const prompt = element('p', { role: 'status' });
  const board = element('div', { tabIndex: -1 });
  host.append(element('div', { className: 'nim' }, prompt, board));

  function draw(scene: Scene): void {
    const seat = moverOf(scene);
    const counter = (row: number, leave: number): HTMLElement =>
      element('button', {
        ariaLabel: `Take ${scene.rows[row] - leave} from row ${row + 1}`,
        disabled: scene.winner !== null || !port.seats.includes(seat),
        onclick() {
          // This button is about to go, and the keyboard must not lose its place.
          board.focus();
          room.sound({ pitch: 440, length: 0.08 });
          void port.send(seat, { row, leave });
        },
      });
    const rows = scene.rows.map((count, row) =>
      element(
        'div',
        { className: 'nim-row' },
        ...Array.from({ length: count }, (_, leave) => counter(row, leave)),
      ),
    );
    board.replaceChildren(...rows);
    prompt.textContent =
      scene.winner === null ? `${SEAT_NAMES[seat]} to move` : `${SEAT_NAMES[scene.winner]} wins`;
  }

  const stop = port.watch(port.seats[0] ?? null, draw);
  return () => {
    stop();
    host.replaceChildren();
  };
}

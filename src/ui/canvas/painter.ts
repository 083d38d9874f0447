import type { ToPainter } from './painter-worker.ts';
import { type Order, Repainter } from './repaint.ts';

/** Paints one canvas. */
export type Painter = { paint(order: Order): void; stop(): void };

/** One for the page, since each new play has a new stage. Null once it has failed. */
let worker: Worker | null | undefined;
let stages = 0;

/**
 * Where the canvas is in software, any change to it costs the page's own thread about 2.5 ms a frame, however little
 * was painted, and so do layers that a script moves. Painting in a worker costs it a tenth of that, and the machine less
 * in all. `done` follows each order. After `failed` the canvas is of no more use, and the next is painted in the page.
 */
export function painterFor(canvas: HTMLCanvasElement, done: () => void, failed: () => void): Painter {
  const offscreen = canvas.transferControlToOffscreen();
  if (worker === null) {
    const repainter = new Repainter(offscreen);
    return {
      paint(order) {
        repainter.paint(order);
        done();
      },
      stop() {},
    };
  }
  const thread = (worker ??= startWorker());
  const [stage, stopped] = [++stages, new AbortController()];
  const send = (message: ToPainter, transfer: Transferable[]): void => thread.postMessage(message, transfer);
  thread.addEventListener('message', ({ data }) => data.painted === stage && done(), {
    signal: stopped.signal,
  });
  thread.addEventListener('error', failed, { signal: stopped.signal });
  send({ stage, canvas: offscreen }, [offscreen]);
  return {
    paint: (order) =>
      send(
        { stage, order },
        order.added.map(([, picture]) => picture),
      ),
    stop() {
      stopped.abort();
      send({ stage }, []);
    },
  };
}

function startWorker(): Worker {
  const started = new Worker(new URL('./painter-worker.ts', import.meta.url), { type: 'module' });
  started.addEventListener('error', () => (worker = null));
  return started;
}

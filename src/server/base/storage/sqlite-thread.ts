// A server writes to SQLite on a thread of its own. Waits for the disk and for other processes, large deletions,
// checkpoints and rewrites then hold up no reader, and no socket.
import { once } from 'node:events';
import { type MessagePort, Worker } from 'node:worker_threads';
import { type Link, linkTo, openSqlite, type Outcome, type Statement, tuned } from './sqlite-binding.ts';
import { Unavailable } from './trouble.ts';

/** An error loses its own fields between threads. */
type Reply = Outcome | { readonly fault: { readonly message: string } };

/** The thread's side. Null tells it to close. */
export function answerStatements(port: MessagePort, file: string): void {
  const link = linkTo(tuned(openSqlite(file)));
  port.on('message', (statement: Statement | null) => {
    if (!statement) {
      link.close();
      return port.close();
    }
    try {
      port.postMessage(link.run(statement) satisfies Reply);
    } catch (error) {
      if (!(error instanceof Error)) throw error;
      port.postMessage({ fault: Object.assign({ message: error.message }, error) } satisfies Reply);
    }
  });
}

/** `script` calls `answerStatements` with its `workerData`. It takes one statement at a time. */
export function linkThroughThread(script: URL, file: string): Link {
  let thread: Worker | undefined;
  let asker: { resolve(outcome: Outcome): void; reject(error: unknown): void } | undefined;
  const start = (): Worker => {
    let cause: unknown;
    return new Worker(script, { workerData: file, resourceLimits: { maxYoungGenerationSizeMb: 4 } })
      .on('message', (reply: Reply) =>
        'fault' in reply ? asker!.reject(Object.assign(new Error(), reply.fault)) : asker!.resolve(reply),
      )
      .on('error', (error) => (cause = error))
      .once('exit', () => {
        thread = undefined;
        asker?.reject(new Unavailable(cause));
      });
  };
  let isInTransaction = false;
  return {
    run: (statement) =>
      new Promise((resolve, reject) => {
        const { sql, parameters, width } = statement;
        // A transaction is lost with its thread. What is left of it must not be run without the rest.
        const isLost = !thread && isInTransaction && sql !== 'rollback';
        isInTransaction =
          sql.startsWith('begin') || (isInTransaction && sql !== 'commit' && sql !== 'rollback');
        if (isLost) throw new Unavailable(new Error('the thread that writes has ended'));
        asker = { resolve, reject };
        // oxlint-disable-next-line unicorn/require-post-message-target-origin -- a thread has no origin.
        (thread ??= start()).postMessage({
          sql,
          width,
          parameters: width ? parameters : parameters.map(trimmed),
        });
      }),
    async close() {
      if (!thread) return;
      thread.postMessage(null);
      await once(thread, 'exit');
    },
  };
}

/** Bytes are copied with the whole of the buffer that they are a part of. */
function trimmed(cell: unknown): unknown {
  return cell instanceof Uint8Array && cell.length < cell.buffer.byteLength ? new Uint8Array(cell) : cell;
}

import type Koffi from 'koffi';
import { NineBitError } from '../errors.ts';

type Argument = number | bigint | string | Uint8Array | null;

/** `error` is errno, or GetLastError on Windows. It means something only if the result says that the call failed. */
export type Outcome = { readonly result: number; readonly error: number };

export type NativeFunction = {
  /** Runs on a thread of Node's pool. */
  (...args: Argument[]): Promise<Outcome>;
  /** Blocks, and so is only for a process that is exiting. */
  now(...args: Argument[]): void;
};

export type Native = {
  /** Binds a C prototype from the C library, or on Windows from kernel32 or the library named. */
  bind(prototype: string, library?: string): NativeFunction;
  /** Calls back once each time that it is started, when the descriptor can be read or has failed. */
  poller(descriptor: number): { start(ready: () => void): void; stop(): void; close(): void };
};

/** koffi is a native module, so it is loaded only when a real port is opened. */
export async function loadNative(): Promise<Native> {
  const { default: koffi } = await import('koffi').catch((cause: unknown) => {
    const system = `${process.platform}-${process.arch}`;
    throw new NineBitError('system', `ports need the package koffi, which did not load on ${system}`, {
      cause,
    });
  });
  return nativeOf(koffi, process.platform);
}

export function nativeOf(koffi: typeof Koffi, platform: NodeJS.Platform): Native {
  const windows = platform === 'win32';
  // Null is the C library that Node itself uses, be it glibc, musl or Apple's.
  const library = koffi.load(windows ? 'kernel32.dll' : null);
  const lastError: () => number = windows
    ? library.func('uint32_t __stdcall GetLastError()')
    : () => koffi.errno();

  return {
    bind(prototype, name) {
      const call = (name ? koffi.load(name) : library).func(prototype);
      const inPool = (...args: Argument[]): Promise<Outcome> =>
        new Promise((resolve, reject) => {
          call.async(...args, (failure: unknown, result: number | bigint) => {
            // koffi keeps the thread's error only for the length of this callback.
            if (failure) reject(failure);
            else resolve({ result: Number(result), error: lastError() });
            // This use of the buffers keeps them from being collected while the call runs.
            args.length = 0;
          });
        });
      return Object.assign(inPool, { now: (...args: Argument[]) => void call(...args) });
    },
    poller(descriptor) {
      const handle = koffi.node.poll(descriptor, () => {});
      handle.stop();
      return {
        start(ready) {
          handle.start(() => {
            handle.stop();
            // koffi calls back outside any of Node's scopes, where a resolved promise would lie unattended.
            setImmediate(ready);
          });
        },
        stop: () => handle.stop(),
        close: () => handle.close(),
      };
    },
  };
}

const restorers = new Set<() => void>();
const restoreAll = (): void => restorers.forEach((restore) => restore());

/** A process that exits with a port open still puts its settings back. Returns its own clean-up. */
export function atExit(restore: () => void): () => void {
  if (restorers.size === 0) process.on('exit', restoreAll);
  restorers.add(restore);
  return () => {
    restorers.delete(restore);
    if (restorers.size === 0) process.off('exit', restoreAll);
  };
}

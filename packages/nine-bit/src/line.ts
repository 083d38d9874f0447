import type { Adapter } from './adapter.ts';
import { checkChoice, checkWhole } from './errors.ts';
import { type Method, METHODS, type NinthBit, type Received } from './words.ts';

export type PortOptions = {
  /** Bits a second. The default is MDB's 9600. */
  readonly baud?: number;
  /** Mark and space are used only where they are known or proved to work, unless this is given with `force`. */
  readonly method?: Method;
  /** Never read. This admits adapters that can send the ninth bit but not receive it. */
  readonly sendOnly?: boolean;
  /** Open even a port that may lose the ninth bit, as `selfTest` needs. */
  readonly force?: boolean;
  /** How many unread words to hold before leaving the rest with the system. */
  readonly buffer?: number;
  /** Aborting it closes the port. */
  readonly signal?: AbortSignal;
};

export type Settings = PortOptions & {
  readonly baud: number;
  readonly buffer: number;
  /** Set by the command `selftest`. It lifts doubts about the adapter, but unlike `force` needs parity and the speed. */
  readonly toTest?: boolean;
};

export function settingsOf(options: PortOptions): Settings {
  if (options.method !== undefined) checkChoice('method', options.method, METHODS);
  options.signal?.throwIfAborted();
  return {
    ...options,
    baud: checkWhole('baud', options.baud ?? 9600, 50, 100_000_000),
    buffer: checkWhole('buffer', options.buffer ?? 2 ** 20, 1, 2 ** 26),
  };
}

/**
 * What each system, and the simulator, gives a `Port`. A line opens in its method's resting parity.
 * The port makes one read and one other call at a time, and closes the line only when both are over.
 */
export type Line = {
  readonly method: Method;
  /** A simulated line has none. */
  readonly adapter?: Adapter;
  /** Takes effect at once, even on bytes that are still on their way out. */
  setParity(parity: NinthBit): Promise<void>;
  /** Queues all the bytes. */
  write(bytes: Uint8Array, signal: AbortSignal): Promise<void>;
  /** Waits until the last stop bit has left. */
  drain(signal: AbortSignal): Promise<void>;
  setBreak(on: boolean): Promise<void>;
  /** Waits for input, which may come to nothing if it was only part of an escape. */
  read(signal: AbortSignal): Promise<Received[]>;
  /** Puts back the settings that it found, if the port is still there. */
  close(): Promise<void>;
};

import { constants, type FileHandle, open } from 'node:fs/promises';
import { constants as os } from 'node:os';
import { getSystemErrorName } from 'node:util';
import { type Adapter, methodToDecode } from '../adapter.ts';
import { type Decoder, liveDecoder } from '../decoders.ts';
import { type ErrorCode, NineBitError, unplugged } from '../errors.ts';
import type { Line, Settings } from '../line.ts';
import { sleep, until } from '../waiting.ts';
import { type Fault, type Method, type NinthBit, PARITIES, type Parity, type Received } from '../words.ts';
import { atExit, type Native, type Outcome } from './native.ts';
import { Pace } from './pace.ts';
import { checkReceiver, checkSpeed, methodsToTry, refuseUnlessForced } from './suitability.ts';

/** Where Linux and macOS differ. Settings are a `struct termios`, in the system's own layout. */
export type Terminal = {
  readonly adapter: Adapter;
  /** For a forced port that has no parity. */
  readonly lastResort: Method;
  /** How many words the chip may still hold when `drain` returns. */
  readonly unseenWords: number;
  get(): Promise<Buffer>;
  set(termios: Buffer): Promise<unknown>;
  setNow(termios: Buffer): void;
  /** Raw, with no flow control, breaks ignored and parity errors marked. */
  compose(found: Buffer, baud: number, parity: NinthBit): Buffer;
  inspect(termios: Buffer): { readonly baud: number; readonly parity: Parity | undefined };
  discard(queue: 'input' | 'output'): Promise<unknown>;
  drain(): Promise<unknown>;
  setBreak(on: boolean): Promise<unknown>;
  /** Bytes waiting to be sent. */
  queued?(): Promise<number>;
  /** The faults that the driver has counted since the last call, or undefined if it keeps no count. */
  faults?(): Promise<Fault[] | undefined>;
};

/** The same on both systems: IGNBRK, PARMRK and INPCK. */
export const INPUT_FLAGS = 0x01 | 0x08 | 0x10;
const LOCK_OR_FAIL = 2 | 4;
/** An ignored break wakes no reader, so the counts are looked at this often. */
const FAULT_WATCH_MS = 50;

const REFUSALS: Readonly<Record<string, readonly [ErrorCode, string]>> = {
  ENOENT: ['missing', 'there is no such port'],
  ENOTDIR: ['missing', 'there is no such port'],
  ENAMETOOLONG: ['missing', 'there is no such port'],
  ELOOP: ['missing', 'there is no such port'],
  ENXIO: ['missing', 'no device answers at this port'],
  ENODEV: ['missing', 'no device answers at this port'],
  EIO: ['missing', 'no device answers at this port'],
  EACCES: ['denied', 'permission is denied; on Linux, ports usually belong to the group dialout or uucp'],
  EPERM: ['denied', 'permission is denied'],
  EBUSY: ['busy', 'the port is in use'],
  EAGAIN: ['busy', 'the port is in use'],
  EISDIR: ['not-a-port', 'it is a folder, not a serial port'],
  ENOTTY: ['not-a-port', 'it is not a serial port'],
  EINVAL: ['unsuitable', 'the port refuses these settings'],
};

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function systemError(path: string, cause: unknown): NineBitError {
  if (cause instanceof NineBitError) return cause;
  return new NineBitError('system', `${path}: ${cause instanceof Error ? cause.message : String(cause)}`, {
    cause,
  });
}

/** Repeats a call that a signal interrupts, and throws as Node would if it fails. */
export async function succeed(call: () => Promise<Outcome>): Promise<void> {
  for (;;) {
    const { result, error } = await call();
    if (result !== -1) return;
    if (error === os.errno.EINTR) continue;
    const code = getSystemErrorName(-error);
    throw Object.assign(new Error(`the system answered ${code}`), { code });
  }
}

export async function openPosix(
  path: string,
  settings: Settings,
  native: Native,
  terminalOf: (file: FileHandle) => Promise<Terminal>,
): Promise<Line> {
  let file: FileHandle | undefined;
  let undo: (() => Promise<unknown>) | undefined;
  try {
    file = await open(path, constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK);
    const { fd } = file;
    // Asked only once it is open, so that the answer cannot be about an adapter that was there before.
    const terminal = await terminalOf(file);
    // Two programs that switched one port's parity would spoil each other's words.
    const flock = native.bind('int flock(int, int)');
    await succeed(() => flock(fd, LOCK_OR_FAIL));
    const found = await terminal.get();
    undo = () => terminal.set(found);
    const method = await configure(path, terminal, found, settings);
    await checkReceiver(path, terminal.adapter, settings);
    // What came before these settings has no marks.
    await terminal.discard('input');
    const counted = (await terminal.faults?.()) !== undefined;
    // Asking each time for the speed that the driver rounded to saves it from setting the speed at every switch.
    const baud = terminal.inspect(await terminal.get()).baud || settings.baud;
    const poller = native.poller(fd);
    return new PosixLine({ path, file, terminal, poller, found, counted, baud }, method);
  } catch (cause) {
    await undo?.().catch(() => {});
    await file?.close().catch(() => {});
    // Some devices answer EINVAL, not ENOTTY, when asked for settings that they do not have.
    const refusal = REFUSALS[codeOf(cause) === 'EINVAL' && !undo ? 'ENOTTY' : codeOf(cause)];
    throw refusal
      ? new NineBitError(refusal[0], `${path}: ${refusal[1]}`, { cause })
      : systemError(path, cause);
  }
}

/** A driver drops the settings that it lacks and reports success, so they are read back. */
async function configure(
  path: string,
  terminal: Terminal,
  found: Buffer,
  settings: Settings,
): Promise<Method> {
  const takes = async (parity: Parity): Promise<boolean> => {
    await terminal.set(terminal.compose(found, settings.baud, parity));
    const actual = terminal.inspect(await terminal.get());
    checkSpeed(path, actual.baud, settings);
    return actual.parity === parity;
  };
  const methods = await methodsToTry(terminal.adapter, settings);
  for (const method of methods) {
    const { other, resting } = PARITIES[method];
    if ((await takes(other)) && (await takes(resting))) return method;
  }
  const lack = !methods.includes('even-odd') ? 'mark or space parity' : 'parity bit';
  refuseUnlessForced(path, `the port has no ${lack}`, settings);
  const method = settings.method ?? terminal.lastResort;
  await takes(PARITIES[method].resting);
  return method;
}

type Opened = {
  readonly path: string;
  readonly baud: number;
  readonly file: FileHandle;
  readonly terminal: Terminal;
  readonly poller: ReturnType<Native['poller']>;
  /** The settings to put back. */
  readonly found: Buffer;
  readonly counted: boolean;
};

/** Even a descriptor that never blocks waits while a driver changes its settings, so every call goes to the pool. */
class PosixLine implements Line {
  readonly method: Method;
  readonly adapter: Adapter;
  readonly #port: Opened;
  readonly #decoder: Decoder;
  readonly #pace: Pace;
  readonly #input = Buffer.alloc(4096);
  readonly #forgetExit: () => void;
  #drained = true;

  constructor(port: Opened, method: Method) {
    this.method = method;
    this.adapter = port.terminal.adapter;
    this.#port = port;
    this.#decoder = liveDecoder('parmrk', methodToDecode(this.adapter, method));
    this.#pace = new Pace(port.baud);
    this.#forgetExit = atExit(() => {
      this.#pace.settleNow();
      port.terminal.setNow(port.found);
    });
  }

  async setParity(parity: NinthBit): Promise<void> {
    const { terminal, found, baud } = this.#port;
    await this.#explained(terminal.set(terminal.compose(found, baud, parity)));
  }

  write(bytes: Uint8Array, signal: AbortSignal): Promise<void> {
    this.#drained = false;
    return this.#pace.write(bytes, signal, async (piece) => {
      const written = await this.#explained(this.#port.file.write(piece).catch(unlessNotReady));
      return written?.bytesWritten ?? 0;
    });
  }

  async drain(signal: AbortSignal): Promise<void> {
    const { terminal } = this.#port;
    // The system's drain holds a thread and cannot be cancelled, so it is left only the chip's share.
    while (terminal.queued) {
      const queued = await this.#explained(terminal.queued());
      if (queued === 0) break;
      await sleep(Math.min(queued * this.#pace.wordMs, 20), signal);
    }
    await this.#explained(terminal.drain());
    await this.#pace.settle(terminal.unseenWords, signal);
    this.#drained = true;
  }

  async setBreak(on: boolean): Promise<void> {
    await this.#explained(this.#port.terminal.setBreak(on));
  }

  async read(signal: AbortSignal): Promise<Received[]> {
    const { path, file, terminal, poller, counted } = this.#port;
    for (;;) {
      const input = await this.#explained(
        file.read(this.#input, 0, this.#input.length, null).catch(unlessNotReady),
      );
      if (input?.bytesRead === 0) throw unplugged(path);
      const words = input ? this.#decoder.decode(this.#input.subarray(0, input.bytesRead)) : [];
      // A fault is counted before its byte can be read, so this puts the report before the damage and never after.
      const faults = (counted && (await this.#explained(terminal.faults!()))) || [];
      if (faults.length > 0) return [...faults, ...words];
      if (input) return words;
      await until(signal, (done) => {
        const timer = counted ? setTimeout(done, FAULT_WATCH_MS) : undefined;
        poller.start(done);
        return () => {
          clearTimeout(timer);
          poller.stop();
        };
      });
    }
  }

  async close(): Promise<void> {
    const { path, file, terminal, poller, found } = this.#port;
    poller.close();
    try {
      // Closing would wait half a minute for a port that has stuck.
      if (!this.#drained) await terminal.discard('output');
      await terminal.set(found);
    } catch (error) {
      if (!isGone(error)) throw systemError(path, error);
    } finally {
      this.#forgetExit();
      await file.close();
    }
  }

  #explained<Result>(call: Promise<Result>): Promise<Result> {
    return call.catch((error: unknown) => {
      throw isGone(error) ? unplugged(this.#port.path, error) : systemError(this.#port.path, error);
    });
  }
}

function isGone(error: unknown): boolean {
  return ['EIO', 'ENXIO', 'ENODEV'].includes(codeOf(error));
}

function unlessNotReady(error: unknown): undefined {
  if (codeOf(error) !== 'EAGAIN') throw error;
}

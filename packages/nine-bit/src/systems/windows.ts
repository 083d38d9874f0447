import { type Adapter, methodToDecode } from '../adapter.ts';
import { type Decoder, DEFAULT_ESCAPE, liveDecoder } from '../decoders.ts';
import { hasCode, NineBitError } from '../errors.ts';
import type { Line, Settings } from '../line.ts';
import { sleep } from '../waiting.ts';
import { type Method, type NinthBit, PARITIES, type Parity, type Received } from '../words.ts';
import { atExit, type Native } from './native.ts';
import { Pace } from './pace.ts';
import {
  checkReceiver,
  checkSpeed,
  methodsToTry,
  refuseToReceive,
  refuseUnlessForced,
} from './suitability.ts';
import { windowsAdapter } from './windows-adapter.ts';
import { Handle } from './windows-handle.ts';

/** Offsets in a DCB. */
const DCB = { baud: 4, flags: 8, byteSize: 18, parity: 19, stopBits: 20, xon: 21, xoff: 22, size: 28 };
/** fBinary, fParity, and DTR and RTS on. Off are flow control, fErrorChar, fNull and fAbortOnError. */
const FLAGS = 0x1 | 0x2 | 0x10 | 0x1000;
const PARITY_CODES = { 'stop-bit': 0, odd: 1, even: 2, mark: 3, space: 4 };
const TWO_STOP_BITS = 2;
const IOCTL_SERIAL_LSRMST_INSERT = 0x001b007c;
const PURGE_TXCLEAR = 0x4;
const PURGE_RXCLEAR = 0x8;
const CE_RXOVER = 0x1;
const COMSTAT = { queuedToSend: 8, size: 12 };
const QUEUE_BYTES = 65_536;

/** A read returns at once with whatever has come, and a write gives up after a second with what it has sent. */
const TIMEOUTS = new Uint8Array(Uint32Array.of(0xffffffff, 0, 0, 0, 1000).buffer);
/** A read that waited would hold one of Node's four threads for each port, so the port is looked at this often. */
const POLL_MS = 4;

/** The settings to put back. */
type Found = { readonly dcb: Buffer; readonly timeouts: Buffer };

export async function openWindows(path: string, settings: Settings, native: Native): Promise<Line> {
  const handle = await Handle.open(native, path);
  let found: Found | undefined;
  try {
    const dcb = emptyDcb();
    const timeouts = Buffer.alloc(TIMEOUTS.length);
    if (!(await handle.attempt('GetCommState', dcb)))
      throw new NineBitError('not-a-port', `${path}: it is not a serial port`);
    await handle.call('GetCommTimeouts', timeouts);
    found = { dcb, timeouts };
    // Asked only once it is open, so that the answer cannot be about an adapter that was there before.
    const adapter = await windowsAdapter(native, path);

    // The size is only advice, which a driver may refuse.
    await handle.attempt('SetupComm', QUEUE_BYTES, 4096);
    await handle.call('SetCommTimeouts', TIMEOUTS);
    const method = await configure(handle, dcb, adapter, settings);
    const marked = await handle.attempt('DeviceIoControl', ...insertion(DEFAULT_ESCAPE));
    if (!marked) refuseToReceive(path, 'its driver cannot put line status among the bytes', settings);
    await checkReceiver(path, adapter, settings);
    await handle.call('PurgeComm', PURGE_RXCLEAR);
    await handle.call('ClearCommError', Buffer.alloc(4), null);
    return new WindowsLine(handle, found, settings.baud, method, adapter, marked);
  } catch (error) {
    await release(handle, found).catch(() => {});
    throw error;
  }
}

async function configure(
  handle: Handle,
  found: Buffer,
  adapter: Adapter,
  settings: Settings,
): Promise<Method> {
  const takes = async (parity: Parity): Promise<boolean> => {
    if (!(await handle.attempt('SetCommState', compose(found, settings.baud, parity)))) return false;
    const actual = emptyDcb();
    await handle.call('GetCommState', actual);
    checkSpeed(handle.path, actual.readUInt32LE(DCB.baud), settings);
    return actual[DCB.parity] === PARITY_CODES[parity];
  };
  const methods = await methodsToTry(adapter, settings);
  for (const method of methods) {
    if ((await takes(PARITIES[method].other)) && (await takes(PARITIES[method].resting))) return method;
  }
  refuseUnlessForced(handle.path, `the port will not set its parity at ${settings.baud} baud`, settings);
  // With no parity there are no errors, which by this method leaves the bytes as they are.
  const method = settings.method ?? 'mark-space';
  await takes(PARITIES[method].resting);
  return method;
}

function emptyDcb(): Buffer {
  const dcb = Buffer.alloc(DCB.size);
  dcb.writeUInt32LE(DCB.size);
  return dcb;
}

function compose(found: Buffer, baud: number, parity: NinthBit): Buffer {
  const dcb = Buffer.from(found);
  dcb.writeUInt32LE(baud, DCB.baud);
  dcb.writeUInt32LE(FLAGS, DCB.flags);
  dcb[DCB.byteSize] = 8;
  dcb[DCB.parity] = PARITY_CODES[parity];
  dcb[DCB.stopBits] = parity === 'stop-bit' ? TWO_STOP_BITS : 0;
  // The escape byte must differ from both, even with flow control off.
  dcb[DCB.xon] = 0x11;
  dcb[DCB.xoff] = 0x13;
  return dcb;
}

/** The arguments of DeviceIoControl that set the escape byte. Zero turns insertion off. */
function insertion(escape: number): (number | Buffer | null)[] {
  return [IOCTL_SERIAL_LSRMST_INSERT, Buffer.of(escape), 1, null, 0, Buffer.alloc(4), null];
}

async function release(handle: Handle, found: Found | undefined): Promise<void> {
  try {
    if (!found) return;
    await handle.attempt('PurgeComm', PURGE_TXCLEAR);
    // Insertion goes first, because the old settings may be ones that it forbids.
    await handle.attempt('DeviceIoControl', ...insertion(0));
    await handle.call('SetCommTimeouts', found.timeouts);
    await handle.call('SetCommState', found.dcb);
  } catch (error) {
    if (!hasCode(error, 'unplugged')) throw error;
  } finally {
    await handle.attempt('CloseHandle');
  }
}

class WindowsLine implements Line {
  readonly method: Method;
  readonly adapter: Adapter;
  readonly #handle: Handle;
  readonly #found: Found;
  readonly #baud: number;
  readonly #pace: Pace;
  readonly #input = Buffer.alloc(QUEUE_BYTES);
  readonly #forgetExit: () => void;
  /** None on a forced port whose driver escapes nothing. */
  #decoder: Decoder | undefined;
  /** Asking about either queue clears the driver's note of an overflow, so it is kept here for the reader. */
  #overflowed = false;
  #asking: Promise<unknown> = Promise.resolve();

  constructor(handle: Handle, found: Found, baud: number, method: Method, adapter: Adapter, marked: boolean) {
    this.method = method;
    this.adapter = adapter;
    this.#handle = handle;
    this.#found = found;
    this.#baud = baud;
    this.#pace = new Pace(baud);
    this.#decoder = marked ? liveDecoder('lsrmst', methodToDecode(adapter, method)) : undefined;
    this.#forgetExit = atExit(() => {
      this.#pace.settleNow();
      handle.callNow('DeviceIoControl', ...insertion(0));
      handle.callNow('SetCommTimeouts', found.timeouts);
      handle.callNow('SetCommState', found.dcb);
    });
  }

  setParity(parity: NinthBit): Promise<void> {
    return this.#handle.call('SetCommState', compose(this.#found.dcb, this.#baud, parity));
  }

  write(bytes: Uint8Array, signal: AbortSignal): Promise<void> {
    return this.#pace.write(bytes, signal, (piece) => this.#transfer('WriteFile', piece));
  }

  /** Not FlushFileBuffers, which has no time limit and does not wait for the chip either. */
  async drain(signal: AbortSignal): Promise<void> {
    while ((await this.#status()).readUInt32LE(COMSTAT.queuedToSend) > 0) await sleep(1, signal);
    await this.#pace.settle(Infinity, signal);
  }

  setBreak(on: boolean): Promise<void> {
    return this.#handle.call(on ? 'SetCommBreak' : 'ClearCommBreak');
  }

  async read(signal: AbortSignal): Promise<Received[]> {
    for (;;) {
      const bytes = this.#input.subarray(0, await this.#transfer('ReadFile', this.#input));
      // This also notices an unplugged adapter whose reads go on succeeding.
      await this.#status();
      if (this.#overflowed) return this.#startAfresh();
      if (bytes.length > 0) return this.#decoder?.decode(bytes) ?? Array.from(bytes);
      await sleep(POLL_MS, signal);
    }
  }

  close(): Promise<void> {
    this.#forgetExit();
    return release(this.#handle, this.#found);
  }

  /** A full queue can cut an escape in two, and status would then be taken for data. So none of it is trusted. */
  async #startAfresh(): Promise<Received[]> {
    this.#overflowed = false;
    await this.#handle.call('PurgeComm', PURGE_RXCLEAR);
    this.#decoder &&= liveDecoder('lsrmst', methodToDecode(this.adapter, this.method));
    return ['overrun'];
  }

  /** One at a time, so that a reader cannot overtake a drain that has just been told of an overflow. */
  #status(): Promise<Buffer> {
    const asked = this.#asking.then(async () => {
      const errors = Buffer.alloc(4);
      const status = Buffer.alloc(COMSTAT.size);
      await this.#handle.call('ClearCommError', errors, status);
      if (errors.readUInt32LE() & CE_RXOVER) this.#overflowed = true;
      return status;
    });
    this.#asking = asked.catch(() => {});
    return asked;
  }

  async #transfer(call: 'ReadFile' | 'WriteFile', bytes: Uint8Array): Promise<number> {
    const count = Buffer.alloc(4);
    await this.#handle.call(call, bytes, bytes.length, count, null);
    return count.readUInt32LE();
  }
}

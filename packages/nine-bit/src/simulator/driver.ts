import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Decoder, DEFAULT_ESCAPE, liveDecoder, STATUS } from '../decoders.ts';
import { unplugged } from '../errors.ts';
import type { Line } from '../line.ts';
import { until } from '../waiting.ts';
import { BITS_PER_WORD, type Fault, type Method, type NinthBit, PARITIES, type Received } from '../words.ts';
import type { Chip, Entry } from './chip.ts';

export type DriverOptions = {
  /** Whose marks the driver makes, and so which faults it can tell of. */
  readonly system: 'linux' | 'windows' | 'macos';
  /** A poor adapter gives one status to a whole packet of bytes, or none at all. */
  readonly status: 'per-byte' | 'per-packet' | 'never';
  /** How many received bytes the driver holds, marks included, before it overruns. */
  readonly queue: number;
};

/** Simulated time runs as fast as it can, but lets the rest of the program run after this many words. */
const WORDS_PER_TURN = 1024;
const PACKET_BYTES = 62;
/** Not a size that escapes fit evenly, so that reads split them. */
const READ_BYTES = 8191;

/** An operating system's driver for a simulated chip. */
export class SimulatedDriver implements Line {
  readonly method: Method;
  readonly #path: string;
  readonly #chip: Chip;
  readonly #options: DriverOptions;
  readonly #decoder: Decoder;
  readonly #queue: number[] = [];
  readonly #counted = new Set<Fault>();
  #packet: Entry[] = [];
  #packetEnd: NodeJS.Immediate | undefined;
  #lost = false;
  #wake: (() => void) | undefined;
  #wordsThisTurn = 0;
  #breakBegan = 0;
  state: 'open' | 'unplugged' | 'closed' = 'open';
  switches = 0;

  constructor(path: string, chip: Chip, method: Method, options: DriverOptions) {
    this.method = method;
    this.#path = path;
    this.#chip = chip;
    this.#options = options;
    this.#decoder = liveDecoder(options.system === 'windows' ? 'lsrmst' : 'parmrk', method);
    chip.parity = PARITIES[method].resting;
  }

  async setParity(parity: NinthBit): Promise<void> {
    this.#checkPresent();
    this.switches++;
    this.#chip.parity = parity === 'stop-bit' ? 'mark' : parity;
  }

  async write(bytes: Uint8Array, signal: AbortSignal): Promise<void> {
    for (const byte of bytes) {
      if (this.#wordsThisTurn++ % WORDS_PER_TURN === 0) await nextTurn();
      this.#checkPresent();
      if (signal.aborted) throw signal.reason;
      if (!this.#chip.canTake) this.#chip.step();
      this.#chip.take(byte);
    }
  }

  async drain(): Promise<void> {
    this.#checkPresent();
    while (this.#chip.isSending) this.#chip.step();
  }

  async setBreak(on: boolean): Promise<void> {
    this.#checkPresent();
    const word = BITS_PER_WORD / this.#chip.baud;
    if (on) {
      this.#breakBegan = performance.now();
      this.#chip.wire(0, word);
    } else {
      this.#chip.wire(0, (performance.now() - this.#breakBegan) / 1000);
      this.#chip.wire(1, word);
    }
  }

  async read(signal: AbortSignal): Promise<Received[]> {
    if (this.state === 'open' && this.#isEmpty()) await until(signal, (done) => void (this.#wake = done));
    // As on a real system, the sender is back at rest before anyone can answer it.
    await nextTurn();
    if (this.#isEmpty()) this.#checkPresent();
    const words = this.#decoder.decode(Uint8Array.from(this.#queue.splice(0, READ_BYTES)));
    const received = [...this.#counted, ...words];
    this.#counted.clear();
    if (this.#lost && this.#queue.length === 0) {
      if (this.#options.system !== 'macos') received.push('overrun');
      this.#lost = false;
    }
    return received;
  }

  async close(): Promise<void> {
    this.state = 'closed';
  }

  unplug(): void {
    if (this.state === 'open') this.state = 'unplugged';
    this.#wakeReader();
  }

  /** Takes a byte from the chip's FIFO. */
  receive(entry: Entry): void {
    const { status } = this.#options;
    if (status !== 'per-packet') this.#enqueue(entry.byte, status === 'never' ? 0 : entry.status);
    else if (this.#packet.push(entry) === PACKET_BYTES) this.#endPacket();
    else this.#packetEnd ??= setImmediate(() => this.#endPacket());
  }

  #endPacket(): void {
    const status = this.#packet.reduce((all, entry) => all | entry.status, 0);
    for (const { byte } of this.#packet) this.#enqueue(byte, status);
    clearImmediate(this.#packetEnd);
    this.#packetEnd = undefined;
    this.#packet = [];
  }

  #enqueue(byte: number, status: number): void {
    const { system, queue } = this.#options;
    const marked = system === 'windows' ? lsrmst(byte, status) : parmrk(byte, status);
    // Once it is full, the queue takes nothing more until it has been read, so that there is one gap to report.
    this.#lost ||= this.#queue.length + marked.length > queue;
    if (!this.#lost) this.#queue.push(...marked);
    if (system === 'linux') {
      if (status & STATUS.overrun) this.#counted.add('overrun');
      // Linux counts one fault for each byte, and parity comes before framing.
      if (status & STATUS.break) this.#counted.add('break');
      else if (status & STATUS.framing && !(status & STATUS.parity)) this.#counted.add('framing');
    }
    this.#wakeReader();
  }

  #wakeReader(): void {
    this.#wake?.();
    this.#wake = undefined;
  }

  #isEmpty(): boolean {
    return this.#queue.length === 0 && this.#counted.size === 0 && !this.#lost;
  }

  #checkPresent(): void {
    if (this.state !== 'open') throw unplugged(this.#path);
  }
}

function parmrk(byte: number, status: number): number[] {
  if (status & STATUS.break) return [];
  if (status & (STATUS.parity | STATUS.framing)) return [0xff, 0, byte];
  return byte === 0xff ? [0xff, 0xff] : [byte];
}

function lsrmst(byte: number, status: number): number[] {
  if (status !== 0) return [DEFAULT_ESCAPE, 1, status, byte];
  return byte === DEFAULT_ESCAPE ? [DEFAULT_ESCAPE, 0] : [byte];
}

import { STATUS } from '../decoders.ts';
import { BITS_PER_WORD, type Parity, restingBits } from '../words.ts';

/** A wire's level over time, as a logic analyser records it. */
export type Waveform = {
  /** Samples a second. */
  readonly sampleRate: number;
  /** The level at sample 0. An idle wire is 1. */
  readonly initialLevel: number;
  /** The samples at which the level flips. */
  readonly edges: readonly number[];
  readonly totalSamples: number;
};

/** What a transmitter drives: the wire has this level for this many seconds. */
export type Wire = (level: number, seconds: number) => void;

/** A received byte, with its bits of line status. */
export type Entry = { readonly byte: number; readonly status: number };

const FIFO_BYTES = 16;
const EVEN = restingBits('even-odd');

function parityBit(byte: number, parity: Parity): number {
  if (parity === 'space' || parity === 'mark') return parity === 'mark' ? 1 : 0;
  return (EVEN[byte]! >> 8) ^ (parity === 'odd' ? 1 : 0);
}

/** A UART like the 16550, bit by bit. One parity setting serves both directions. It has no clock: a driver steps it. */
export class Chip {
  baud = 9600;
  parity: Parity = 'space';
  wire: Wire = () => {};
  /** Called for each byte that enters the receiver's FIFO. */
  interrupt: () => void = () => {};
  readonly sendFifo: number[] = [];
  readonly receiveFifo: Entry[] = [];
  #shiftRegister: number | undefined;
  #level = 1;
  /** The bits of the word that is arriving, and how many have been sampled; -1 between words. */
  #bits = 0;
  #sampled = -1;
  #untilSample = 0;
  #overrun = false;

  get canTake(): boolean {
    return this.sendFifo.length < FIFO_BYTES;
  }

  get isSending(): boolean {
    return this.#shiftRegister !== undefined;
  }

  reset(): void {
    this.sendFifo.length = this.receiveFifo.length = 0;
    this.#shiftRegister = undefined;
    this.#overrun = false;
  }

  take(byte: number): void {
    if (this.isSending) this.sendFifo.push(byte);
    else this.#shiftRegister = byte;
  }

  /** One word's time passes. The byte in the shift register leaves in whatever parity is set by now. */
  step(): void {
    const byte = this.#shiftRegister;
    if (byte === undefined) return;
    this.#shiftRegister = this.sendFifo.shift();
    const frame = (byte << 1) | (parityBit(byte, this.parity) << 9) | (1 << 10);
    for (let bit = 0; bit < BITS_PER_WORD; bit++) this.wire((frame >> bit) & 1, 1 / this.baud);
  }

  /** A falling edge starts a word, and each bit is sampled in its middle. */
  readonly hear: Wire = (level, seconds) => {
    if (this.#sampled < 0 && level < this.#level) {
      this.#sampled = this.#bits = 0;
      this.#untilSample = 0.5 / this.baud;
    }
    this.#level = level;
    this.#untilSample -= seconds;
    while (this.#sampled >= 0 && this.#untilSample < 0) {
      this.#untilSample += 1 / this.baud;
      this.#bits |= level << this.#sampled++;
      // A start bit that has gone by its middle was a glitch.
      if (this.#bits & 1) this.#sampled = -1;
      else if (this.#sampled === BITS_PER_WORD) this.#finishWord();
    }
  };

  #finishWord(): void {
    this.#sampled = -1;
    if (this.receiveFifo.length >= FIFO_BYTES) {
      this.#overrun = true;
      return;
    }
    const byte = (this.#bits >> 1) & 0xff;
    let status = this.#overrun ? STATUS.overrun : 0;
    if (((this.#bits >> 9) & 1) !== parityBit(byte, this.parity)) status |= STATUS.parity;
    if (this.#bits >> 10 === 0) status |= STATUS.framing;
    if (this.#bits === 0) status |= STATUS.break;
    this.#overrun = false;
    this.receiveFifo.push({ byte, status });
    this.interrupt();
  }
}

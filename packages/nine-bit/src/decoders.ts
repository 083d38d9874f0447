import { checkChoice, checkWhole, NineBitError } from './errors.ts';
import { type Fault, hex, type Method, METHODS, NINTH_BIT, type Received, restingBits } from './words.ts';

type Marks = 'parmrk' | 'lsrmst';

export type DecoderOptions = {
  /** `parmrk` is what Linux and macOS deliver, and `lsrmst` what Windows does. */
  readonly from: Marks;
  /** The escape byte of `lsrmst`. */
  readonly escape?: number;
  /** `even-odd` if the bytes were received in even parity, not space. */
  readonly method?: Method;
};

/** Turns a driver's marked bytes into words. An escape may be split between calls at any point. */
export type Decoder = {
  decode(bytes: Uint8Array): Received[];
  /** Throws if the bytes stopped inside an escape. */
  end(): void;
};

export const DEFAULT_ESCAPE = 0xff;

/** The bits of a 16550's line status register, which Windows passes on. */
export const STATUS = { overrun: 0x02, parity: 0x04, framing: 0x08, break: 0x10 } as const;

/** Throws at bytes that no driver would deliver. */
export function createDecoder({ from, escape, method = 'mark-space' }: DecoderOptions): Decoder {
  checkChoice('from', from, ['parmrk', 'lsrmst']);
  checkChoice('method', method, METHODS);
  if (from === 'parmrk' && escape !== undefined)
    throw new NineBitError('invalid', 'only lsrmst has a choice of escape byte');
  return new Unescaper(from, checkWhole('the escape byte', escape ?? DEFAULT_ESCAPE, 1, 255), method, true);
}

/** On a live port, a broken escape means that bytes were lost. It is reported as an overrun, and reading goes on. */
export function liveDecoder(from: Marks, method: Method): Decoder {
  return new Unescaper(from, DEFAULT_ESCAPE, method, false);
}

/** What the next byte is. */
const STATES = [
  'plain',
  'kind',
  'marked',
  'unmarked',
  'unsent',
  'status',
  'status alone',
  'modem status',
] as const;
type State = (typeof STATES)[number];

/** What a byte gives, if anything, and what the one after it is. */
type Step = { readonly next: State; readonly word?: number; readonly trouble?: number };

/** What the second byte of an escape announces. `plain` stands for the escape byte itself, as data. */
const KINDS: Record<Marks, Partial<Record<number, State>>> = {
  parmrk: { 0x00: 'marked', 0xff: 'plain' },
  lsrmst: { 0: 'plain', 1: 'status', 2: 'status alone', 3: 'modem status' },
};

// A step packed in one number: its word, these flags, and from bit 16 the row of the next state.
const HAS_WORD = 1 << 9;
const FAULTY_STATUS = 1 << 10;
const BROKEN_ESCAPE = 1 << 11;

function stepOf(state: State, byte: number, from: Marks, escape: number, bits: Uint16Array): Step {
  const unmarked = (data: number): number => data | bits[data]!;
  switch (state) {
    case 'plain':
      return byte === escape ? { next: 'kind' } : { next: 'plain', word: unmarked(byte) };
    case 'kind': {
      const next = KINDS[from][byte];
      if (!next) return { next: 'plain', trouble: BROKEN_ESCAPE };
      return next === 'plain' ? { next, word: unmarked(escape) } : { next };
    }
    case 'marked':
      return { next: 'plain', word: unmarked(byte) ^ NINTH_BIT };
    case 'unmarked':
      return { next: 'plain', word: unmarked(byte) };
    case 'status':
    case 'status alone': {
      // A break fills the receiver with zeros that nobody sent.
      const data = byte & STATUS.break ? 'unsent' : byte & STATUS.parity ? 'marked' : 'unmarked';
      return {
        next: state === 'status' ? data : 'plain',
        trouble: faultsIn(byte).length > 0 ? FAULTY_STATUS : 0,
      };
    }
    case 'unsent':
    case 'modem status':
      return { next: 'plain' };
  }
}

function faultsIn(status: number): Fault[] {
  const faults: Fault[] = status & STATUS.overrun ? ['overrun'] : [];
  // A break has no stop bit either, but is not called a framing error.
  if (status & STATUS.break) faults.push('break');
  else if (status & STATUS.framing) faults.push('framing');
  return faults;
}

const tables = new Map<string, Int32Array>();

/** Every step, worked out beforehand. A processor cannot guess where escapes fall, so branching on them is slow. */
function tableOf(from: Marks, escape: number, method: Method): Int32Array {
  const key = `${from} ${escape} ${method}`;
  const table =
    tables.get(key) ??
    Int32Array.from({ length: STATES.length * 256 }, (_, at) => {
      const {
        next,
        word,
        trouble = 0,
      } = stepOf(STATES[at >> 8]!, at & 0xff, from, escape, restingBits(method));
      return ((STATES.indexOf(next) * 256) << 16) | trouble | (word === undefined ? 0 : HAS_WORD | word);
    });
  tables.set(key, table);
  return table;
}

class Unescaper implements Decoder {
  readonly #table: Int32Array;
  readonly #from: Marks;
  readonly #escape: number;
  readonly #strict: boolean;
  #row = 0;
  #offset = 0;

  constructor(from: Marks, escape: number, method: Method, strict: boolean) {
    this.#table = tableOf(from, escape, method);
    this.#from = from;
    this.#escape = escape;
    this.#strict = strict;
  }

  decode(bytes: Uint8Array): Received[] {
    const { length } = bytes;
    const received = Array<Received>(length);
    const trouble = FAULTY_STATUS | BROKEN_ESCAPE;
    const table = this.#table;
    let row = this.#row;
    let count = 0;
    for (let at = 0; at < length;) {
      let step = 0;
      // This loop makes no call, so that the compiler can take its checks out of it.
      do {
        step = table[row + bytes[at++]!]!;
        row = step >> 16;
        // It is always stored, and kept only if it is a word.
        received[count] = step & 0x1ff;
        count += (step >> 9) & 1;
      } while (at < length && (step & trouble) === 0);
      if (step & trouble)
        for (const fault of this.#faultsOf(step, bytes[at - 1]!, at - 1)) received[count++] = fault;
    }
    received.length = count;
    this.#row = row;
    this.#offset += bytes.length;
    return received;
  }

  end(): void {
    if (this.#row !== 0)
      throw new NineBitError('malformed', `offset ${this.#offset}: the bytes end in the middle of an escape`);
  }

  #faultsOf(step: number, byte: number, at: number): Fault[] {
    if (step & FAULTY_STATUS) return faultsIn(byte);
    if (!this.#strict) return ['overrun'];
    const pair = `${hex(this.#escape, 2)} ${hex(byte, 2)}`;
    throw new NineBitError(
      'malformed',
      `offset ${this.#offset + at - 1}: ${pair} is no ${this.#from} escape`,
    );
  }
}

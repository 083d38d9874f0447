import { checkWhole, NineBitError } from './errors.ts';

/** A word is 0 to 511. This bit of it travels where a byte's parity would. */
export const NINTH_BIT = 0x100;

/** A start bit, nine bits and a stop bit. */
export const BITS_PER_WORD = 11;

export type Fault = 'break' | 'framing' | 'overrun';

/** Faults come in the same queue as words, so that a reader cannot miss one. */
export type Received = number | Fault;

export type Parity = 'space' | 'mark' | 'even' | 'odd';

/** What a port sends after each byte. The first of two stop bits is a ninth bit that is set without parity's help. */
export type NinthBit = Parity | 'stop-bit';

/** Which two parities give the ninth bit its two values. */
export type Method = 'mark-space' | 'even-odd';

export const METHODS: readonly Method[] = ['mark-space', 'even-odd'];

/** The parity in which a port rests and receives, and the other one. */
export const PARITIES = {
  'mark-space': { resting: 'space', other: 'mark' },
  'even-odd': { resting: 'even', other: 'odd' },
} as const;

const ALWAYS_CLEAR = new Uint16Array(256);
const SET_IF_ODD_ONES = new Uint16Array(256);
for (let byte = 1; byte < 256; byte++)
  SET_IF_ODD_ONES[byte] = SET_IF_ODD_ONES[byte >> 1]! ^ ((byte & 1) << 8);

/** For each byte, the ninth bit (0 or 0x100) that the resting parity gives it. A parity error means the opposite. */
export function restingBits(method: Method): Uint16Array {
  return method === 'mark-space' ? ALWAYS_CLEAR : SET_IF_ODD_ONES;
}

/** A copy, so that the caller may reuse its own list at once. */
export function checkAll(what: string, values: Iterable<number>, most: number): number[] {
  if (typeof values !== 'object' || values === null || !(Symbol.iterator in values))
    throw new NineBitError('invalid', `the ${what}s must be a list of numbers`);
  return Array.from(values, (value, at) =>
    typeof value === 'number' && (value & most) === value
      ? value
      : checkWhole(`the ${what} at index ${at}`, value, 0, most),
  );
}

export type Run = { readonly parity: NinthBit; readonly bytes: Uint8Array };

/** Splits words into the fewest runs that can each be sent in one parity. */
export function* runsOf(words: readonly number[], method: Method): Generator<Run> {
  const { resting, other } = PARITIES[method];
  const bits = restingBits(method);
  const bytes = Uint8Array.from(words);
  const rests = (at: number): boolean => (words[at]! & NINTH_BIT) === bits[bytes[at]!];
  for (let start = 0, end = 0; start < words.length; start = end) {
    const atRest = rests(start);
    while (end < words.length && rests(end) === atRest) end++;
    yield { parity: atRest ? resting : other, bytes: bytes.subarray(start, end) };
  }
}

export function hex(value: number, digits: number): string {
  return value.toString(16).toUpperCase().padStart(digits, '0');
}

import { BadInput } from '../../core/bad-input.ts';
import {
  describeMdb,
  type ErrorCode,
  type Fault,
  type MdbBlock,
  NineBitError,
} from '../../../packages/nine-bit/src/index.ts';
import { hex } from '../../../packages/nine-bit/src/words.ts';

const USERS_FAULTS: readonly ErrorCode[] = [
  'invalid',
  'malformed',
  'missing',
  'denied',
  'not-a-port',
  'unsuitable',
];

/** The library stands alone and has errors of its own. */
export function asBadInput(error: unknown): unknown {
  return error instanceof NineBitError && USERS_FAULTS.includes(error.code)
    ? new BadInput(error.message.replace('"force"', '--force'))
    : error;
}

export const WORDS_A_LINE = 16;

export const SHOWN_WORDS: readonly string[] = Array.from({ length: 512 }, (_, word) => hex(word, 3));

export function showWords(words: readonly number[]): string {
  return words.map((word) => SHOWN_WORDS[word]).join(' ');
}

/** One result, for a script and for a person. */
export type Shown = { readonly fields: object; readonly text: string };

export function shownFault(fault: Fault): Shown {
  return { fields: { fault }, text: `! ${fault}` };
}

export function shownBlock(block: MdbBlock | Fault): Shown {
  return { fields: typeof block === 'string' ? { fault: block } : block, text: describeMdb(block) };
}

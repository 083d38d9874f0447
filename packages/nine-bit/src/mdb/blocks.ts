import { checkWhole, NineBitError } from '../errors.ts';
import { checkAll, NINTH_BIT } from '../words.ts';

/** With its checksum. */
export const LONGEST_BLOCK = 36;

/** The answers of one word, which have no checksum. */
export const MDB = {
  controller: { ack: 0x000, ret: 0x0aa, nak: 0x0ff },
  peripheral: { ack: 0x100, nak: 0x1ff },
} as const;

export function checksum(words: readonly number[]): number {
  return words.reduce((sum, word) => sum + word, 0) & 0xff;
}

/** A controller's block. The first byte has five bits of address above three of command: 0x12 polls cashless 1. */
export function mdbCommand(command: number, data: Iterable<number> = []): number[] {
  const words = [NINTH_BIT | checkWhole('the command', command, 0, 255), ...checkAll('byte', data, 255)];
  return withChecksum(words, 0);
}

/** A peripheral's block of data. */
export function mdbReply(data: Iterable<number>): number[] {
  const words = checkAll('byte', data, 255);
  if (words.length === 0) throw new NineBitError('invalid', 'a reply needs data; without any it is an ACK');
  return withChecksum(words, NINTH_BIT);
}

function withChecksum(words: readonly number[], ninthBit: number): number[] {
  if (words.length >= LONGEST_BLOCK) {
    const limit = `at most ${LONGEST_BLOCK} words with its checksum`;
    throw new NineBitError('invalid', `an MDB block holds ${limit}, not ${words.length + 1}`);
  }
  return [...words, checksum(words) | ninthBit];
}

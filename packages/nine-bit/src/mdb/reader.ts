import { burstsOf, type Listening } from '../bursts.ts';
import type { Port } from '../port.ts';
import { type Fault, NINTH_BIT, type Received } from '../words.ts';
import { checksum, LONGEST_BLOCK, MDB } from './blocks.ts';

export type MdbBlock = {
  readonly from: 'controller' | 'peripheral';
  readonly kind: 'command' | 'data' | 'ack' | 'nak' | 'ret';
  /** As they were on the wire, checksum included. */
  readonly words: number[];
  /** It is whole, short enough, and has the right checksum. */
  readonly ok: boolean;
};

/**
 * Splits words into blocks. They may come from the controller's wire, the peripherals', or both together.
 *
 * The ninth bit starts a command but ends a reply, and nothing marks where the one gives way to the other. So words
 * are held until the next ninth bit, and then cut where the checksums on both sides come out right.
 */
export class MdbReader {
  #held: number[] = [];

  push(received: Iterable<Received>): (MdbBlock | Fault)[] {
    const found: (MdbBlock | Fault)[] = [];
    for (const item of received) {
      if (typeof item === 'string') found.push(...this.flush(), item);
      else if (item & NINTH_BIT) found.push(...this.#leadingNak(), ...this.#atNinthBit(item));
      else if (this.#held.push(item) > 2 * LONGEST_BLOCK) found.push(...this.flush());
    }
    return found;
  }

  /** Call it when the bus falls silent, or the words end. */
  flush(): MdbBlock[] {
    const nak = this.#leadingNak();
    const held = this.#held;
    this.#held = [];
    if (held.length === 0) return nak;
    const cuts = cutsOf(held);
    const [cut] = cuts;
    if (cut === undefined) return [...nak, ...opening(held, held.length)];
    // What follows the cut is a reply that stopped before its ninth bit.
    return [...nak, ...(unanswered(held, cuts) ?? [...opening(held, cut), reply(held.slice(cut))])];
  }

  /** 1FF is a NAK, unless a checksum shows it to be the last command of the last address. */
  #leadingNak(): MdbBlock[] {
    const isNak = this.#held[0] === MDB.peripheral.nak && cutsOf(this.#held).length === 0;
    return isNak ? [reply(this.#held.splice(0, 1))] : [];
  }

  #atNinthBit(word: number): MdbBlock[] {
    const held = this.#held;
    const cuts = cutsOf(held);
    const answered = (cut: number): MdbBlock[] => {
      this.#held = [];
      return [...opening(held, cut), reply([...held.slice(cut), word])];
    };

    if (held.length > 0 || word !== MDB.peripheral.nak) {
      const cut = cuts.find((at) => reply([...held.slice(at), word]).ok);
      if (cut !== undefined) return answered(cut);
    }
    if (word !== MDB.peripheral.ack && (held.length <= 1 || unanswered(held, cuts))) return this.#begin(word);
    // Something is damaged: the reply if there is a good command before it, and otherwise the command.
    if (cuts[0] !== undefined) return answered(cuts[0]);
    return reply([word]).ok ? answered(held.length) : this.#begin(word);
  }

  #begin(address: number): MdbBlock[] {
    const before = this.flush();
    this.#held = [address];
    return before;
  }
}

/** Yields the blocks that a port hears, until it is closed. */
export async function* readMdb(port: Port, options: Listening = {}): AsyncGenerator<MdbBlock | Fault, void> {
  const reader = new MdbReader();
  for await (const burst of burstsOf(port, options))
    yield* burst.length > 0 ? reader.push(burst) : reader.flush();
}

/** Each place where the controller may have stopped: after a checksum that fits, a lone answer, or nothing. */
function cutsOf(held: readonly number[]): number[] {
  const [first = 0] = held;
  if (!(first & NINTH_BIT)) return answerOf(MDB.controller, held.slice(0, 1)) ? [0, 1] : [0];
  return held.flatMap((_, at) => (isWhole(held.slice(0, at + 1)) ? [at + 1] : []));
}

/** The words as the controller's alone, if they can be. Its own wire shows a command and then its answer to the reply. */
function unanswered(held: readonly number[], cuts: readonly number[]): MdbBlock[] | undefined {
  if (cuts.includes(held.length)) return opening(held, held.length);
  const last = held.length - 1;
  if (cuts.includes(last) && answerOf(MDB.controller, held.slice(last)))
    return [...opening(held, last), ...opening(held.slice(last), 1)];
  return undefined;
}

/** What the controller sent before the cut. */
function opening(held: readonly number[], cut: number): MdbBlock[] {
  const words = held.slice(0, cut);
  if (words.length === 0) return [];
  const answer = answerOf(MDB.controller, words);
  return [
    { from: 'controller', kind: answer ?? 'command', words, ok: answer !== undefined || isWhole(words) },
  ];
}

function reply(words: number[]): MdbBlock {
  const answer = answerOf(MDB.peripheral, words);
  const ok = answer !== undefined || (words.at(-1)! >= NINTH_BIT && isWhole(words));
  return { from: 'peripheral', kind: answer ?? 'data', words, ok };
}

const ANSWERS = ['ack', 'nak', 'ret'] as const;
type Answer = (typeof ANSWERS)[number];

function answerOf(side: Partial<Record<Answer, number>>, words: readonly number[]): Answer | undefined {
  return words.length === 1 ? ANSWERS.find((answer) => side[answer] === words[0]) : undefined;
}

function isWhole(words: readonly number[]): boolean {
  return (
    words.length >= 2 &&
    words.length <= LONGEST_BLOCK &&
    checksum(words.slice(0, -1)) === (words.at(-1)! & 0xff)
  );
}

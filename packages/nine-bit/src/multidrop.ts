import { burstsOf, type Listening } from './bursts.ts';
import { checkWhole } from './errors.ts';
import type { Port } from './port.ts';
import { checkAll, type Fault, NINTH_BIT } from './words.ts';

export type Frame = {
  readonly address: number;
  readonly data: number[];
  /** A fault cut it short, or came just before it and may lie inside it. */
  readonly suspect: boolean;
};

export type FrameOptions = Listening & {
  /** The stations to listen for, a broadcast address among them if the bus has one. By default, all. */
  readonly addresses?: Iterable<number>;
};

/** Data that never pauses is handed over in frames of this many bytes. */
const LONGEST_FRAME = 65_536;

/** The words of a frame: the ninth bit marks the address, and the data has none. */
export function addressed(address: number, data: Iterable<number> = []): number[] {
  return [NINTH_BIT | checkWhole('the address', address, 0, 255), ...checkAll('byte', data, 255)];
}

/**
 * A frame ends at the next address, a silence or a fault. A station stays selected through a silence, as in a
 * nine-bit UART. After a fault none is, because the word that was lost may have been an address.
 */
export async function* readFrames(
  port: Port,
  options: FrameOptions = {},
): AsyncGenerator<Frame | Fault, void> {
  const wanted = options.addresses && new Set(checkAll('address byte', options.addresses, 255));
  let selected: number | undefined;
  let frame: Frame | undefined;
  let afterFault = false;
  function* finish(cutShort = false): Generator<Frame> {
    if (frame) yield cutShort ? { ...frame, suspect: true } : frame;
    frame = undefined;
  }

  for await (const burst of burstsOf(port, options)) {
    if (burst.length === 0) {
      yield* finish();
      afterFault = false;
    }
    for (const item of burst) {
      if (typeof item === 'string') {
        yield* finish(true);
        yield item;
        selected = undefined;
        // Linux tells of damage early, so all is in doubt until the bus falls silent.
        afterFault ||= item !== 'break';
      } else if (item & NINTH_BIT) {
        yield* finish();
        selected = !wanted || wanted.has(item & 0xff) ? item & 0xff : undefined;
        if (selected !== undefined) frame = { address: selected, data: [], suspect: afterFault };
      } else if (selected !== undefined) {
        frame ??= { address: selected, data: [], suspect: afterFault };
        if (frame.data.push(item) === LONGEST_FRAME) yield* finish();
      }
    }
  }
}

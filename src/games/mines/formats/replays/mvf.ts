// Minesweeper Clone's replays. They hold samples of which buttons were down, and not changes.
import { BadInput } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import { ByteReader, charactersOf } from './byte-reader.ts';
import { localDate } from './dates.ts';
import { MouseGame } from './mouse-game.ts';
import { type BinaryReplay, playEvent, readBoard } from './replay-parts.ts';

const SIGNATURE = '\u0011Minesweeper Clone';
/** The last digit of the copyright's year tells the version: 5 or 8 for 0.97, and 6 or 7 for 2006 and 2007. */
const YEAR_AT = 27;
const Mode = { knownBoard: 3, cheat: 4 };
const [LEFT, MIDDLE, RIGHT] = [1, 2, 4];
const BUTTONS = [
  [LEFT, 'lc', 'lr'],
  [RIGHT, 'rc', 'rr'],
  [MIDDLE, 'mc', 'mr'],
] as const;

/** Width, height and mines of the three levels, which are all that a file from before 0.97 can hold. */
const EARLY_STARTS = ['8,8,0,10', '16,16,0,40', '30,16,0,99'];
const EARLY_SAMPLE_BYTES = 8;
/** How far from its end such a file has its time. A name and a checksum follow, which grew between versions. */
const EARLY_TIME_FROM_END = [125, 113, 13];

type Sample = { readonly ms: number; readonly buttons: number; readonly x: number; readonly y: number };

export function isMvf(bytes: Uint8Array): boolean {
  if (charactersOf(bytes, SIGNATURE.length) === SIGNATURE) return true;
  // An early one is an MBF board, the switch for question marks, and then a sample in the first second.
  const end = 4 + 2 * (bytes[3] ?? 0);
  const goesOn = bytes.length > end + EARLY_SAMPLE_BYTES && bytes[end + 2] === 0;
  return goesOn && EARLY_STARTS.includes(bytes.subarray(0, 4).join());
}

export function readMvf(bytes: Uint8Array): BinaryReplay {
  const file = new ByteReader(bytes);
  if (charactersOf(bytes, SIGNATURE.length) !== SIGNATURE) return readEarly(file, bytes);
  file.skip(YEAR_AT);
  const year = charactersOf(file.take(1), 1);
  if (!'5678'.includes(year))
    throw new BadInput(phrase('it is from a version after 2007, which is not read'));
  const inHundredths = year === '5' || year === '8';
  file.skip((inHundredths ? 74 : 71) - file.offset);
  const [month, day] = [file.unsigned(1), file.unsigned(1)];
  const playedAt = localDate([file.unsigned(2), month, day, ...file.take(3)]);
  // The level, which the board shows too.
  file.skip(1);
  const mode = file.unsigned(1);
  const ms = inHundredths ? readHundredths(file) : file.unsigned(3);
  const bbbv = inHundredths ? file.unsigned(2) : 0;
  // The 3BV solved, and three counts of clicks.
  if (inHundredths) file.skip(8);
  const questionMarks = file.unsigned(1) !== 0;
  const game = new MouseGame(readBoard(file, 1), { questionMarks });
  file.part = 'name';
  file.skip(file.unsigned(1));

  file.part = 'events';
  const order = bitOrder(file.unsigned(2), inHundredths ? 5 : 6);
  const play = samplePlayer(file, game);
  for (let left = file.unsigned(3); left > 0; left--) play(unscramble(file.take(order.length / 8), order));
  // The 0.97 that is dated 2008 is an altered copy, in which the board is known.
  const assisted = mode === Mode.knownBoard || mode === Mode.cheat || year === '8';
  return { game, assisted, playedAt, ms, bbbv };
}

function readHundredths(file: ByteReader): number {
  return file.unsigned(2) * 1000 + file.unsigned(1) * 10;
}

/**
 * Where each bit of a sample lies. The key gives eight decimal digits for each byte, and the bits go in the order of
 * their digits. Engines differ in a sine's last bits, far below the eighth digit.
 */
export function bitOrder(key: number, sampleBytes: number): number[] {
  const { abs, cos, round, sin, sqrt } = Math;
  const [low, high] = [sqrt(key), sqrt(key + 1000)];
  const digits = [
    cos(sqrt(low + 1000) + 1000),
    sin(sqrt(high)),
    cos(sqrt(low + 1000)),
    sin(sqrt(low) + 1000),
    cos(sqrt(high + 1000)),
    sin(sqrt(high + 1000)),
  ]
    .slice(0, sampleBytes)
    .flatMap((value) =>
      Array.from(
        String(round(abs(value) * 1e8))
          .padStart(8, '0')
          .slice(0, 8),
        Number,
      ),
    );
  return [...digits.keys()].toSorted((a, b) => digits[a]! - digits[b]!);
}

function unscramble(bytes: Uint8Array, order: readonly number[]): Sample {
  let next = 0;
  function bits(count: number): number {
    let value = 0;
    for (let place = 0; place < count; place++) {
      const at = order[next++]!;
      value |= ((bytes[at >> 3]! >> (at & 7)) & 1) << place;
    }
    return value;
  }
  const buttons = bits(1) * RIGHT + bits(1) * MIDDLE + bits(1) * LEFT;
  return bytes.length === 5
    ? { buttons, y: bits(9), x: bits(9), ms: bits(7) * 10 + bits(10) * 1000 }
    : { buttons, y: bits(11) - 32, x: bits(11) - 32, ms: bits(22) };
}

/** Where one sample has several changes, presses come before releases. */
function samplePlayer(file: ByteReader, game: MouseGame): (sample: Sample) => void {
  let held = 0;
  return ({ buttons, ms, x, y }) => {
    playEvent(file, game, { ms, code: 'mv', x, y });
    for (const [bit, code] of BUTTONS) if (buttons & ~held & bit) playEvent(file, game, { ms, code, x, y });
    for (const [bit, , code] of BUTTONS) if (held & ~buttons & bit) playEvent(file, game, { ms, code, x, y });
    held = buttons;
  };
}

/** Nothing counts these samples. They end where the time stops making sense, and the game's own time must follow. */
function readEarly(file: ByteReader, bytes: Uint8Array): BinaryReplay {
  const game = new MouseGame(readBoard(file, 0), { questionMarks: file.unsigned(1) !== 0 });
  file.skip(1);
  file.part = 'events';
  const play = samplePlayer(file, game);
  let last: Sample = { ms: 0, buttons: 0, x: -1, y: -1 };
  let end = file.offset;
  for (;;) {
    const [seconds, hundredths, buttons] = [file.unsigned(1), file.unsigned(1), file.unsigned(1)];
    const sample = {
      ms: seconds * 1000 + hundredths * 10,
      buttons,
      x: file.unsigned(2),
      y: file.unsigned(2),
    };
    if (sample.ms < last.ms || hundredths > 99 || buttons > 7) break;
    play((last = sample));
    file.skip(1);
    end = file.offset;
    if (game.over) break;
  }
  // The release that ends the game may be missing.
  play({ ...last, buttons: 0 });

  file.part = 'closingRecord';
  for (const fromEnd of EARLY_TIME_FROM_END) {
    file.offset = bytes.length - fromEnd;
    const ms = file.offset >= end ? readHundredths(file) : Infinity;
    if (Math.abs(ms - last.ms) < 1000) return { game, assisted: false, playedAt: undefined, ms };
  }
  throw file.cutOff();
}

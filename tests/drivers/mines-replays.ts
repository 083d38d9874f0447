// Writes a recording of opens, flags and chords as other programs would, for tests that have no real files to hand.
import { bitOrder } from '../../src/games/mines/formats/replays/mvf.ts';

type Move = { readonly kind: keyof typeof CLICKS; readonly cell: number };
export type Played = {
  readonly setup: { readonly rows: readonly string[] };
  readonly log: readonly (readonly [ms: number, seat: number, move: Move])[];
  readonly until: number;
};
/** `movesEach` is how many moves of the mouse come before a click. `flagged` has columns and rows. */
type Options = { movesEach?: number; playedAt?: Date; mode?: number; flagged?: number[][] };
type Event = { ms: number; code: keyof typeof NUMBERS; x: number; y: number };
type Game = Required<Pick<Options, 'playedAt' | 'mode'>> & {
  rows: readonly string[];
  width: number;
  height: number;
  mines: [column: number, row: number][];
  events: Event[];
  /** The size and the mines, with columns and rows that count from `from`. */
  board: (from: number) => number[];
  until: number;
};

const big = (value: number, length: number): number[] =>
  Array.from({ length }, (_, at) =>
    Number(BigInt.asUintN(8, BigInt(value) >> BigInt(8 * (length - 1 - at)))),
  );
const ascii = (text: string): number[] => [...Buffer.from(text, 'latin1')];
const filled = <T>(length: number, value: T): T[] => Array.from({ length }, () => value);

/** "Mine" in GBK, and then an é in Latin-1. Neither is UTF-8. */
const NAME = [0xc0, 0xd7, 0xe9];
const PLAYED_AT = new Date(2021, 5, 5, 11, 10, 39);
const CLICKS = {
  open: ['lc', 'lr'],
  flag: ['rc', 'rr'],
  unmark: ['rc', 'rr'],
  chord: ['lc', 'rc', 'lr', 'rr'],
} as const;
const NUMBERS = { mv: 1, lc: 2, lr: 3, rc: 4, rr: 5 };

function gameOf(
  { setup: { rows }, log, until }: Played,
  { movesEach = 1, playedAt = PLAYED_AT, mode = 0 }: Options = {},
): Game {
  const [width, height] = [rows[0]!.length, rows.length];
  const mines = rows.flatMap((cells, row) =>
    cells.split('').flatMap((cell, column): Game['mines'] => (cell === '*' ? [[column, row]] : [])),
  );
  const events = log.flatMap(([ms, , { kind, cell }], index) =>
    [...filled(index === 0 ? 0 : movesEach, 'mv' as const), ...CLICKS[kind]].map((code) => ({
      ms,
      code,
      x: (cell % width) * 16 + 8,
      y: Math.floor(cell / width) * 16 + 8,
    })),
  );
  const board = (from: number): number[] => [
    width,
    height,
    ...big(mines.length, 2),
    ...mines.flat().map((at) => at + from),
  ];
  return { rows, width, height, mines, events, board, until, playedAt, mode };
}

export function avf(recording: Played, options?: Options): Buffer {
  const { width, height, mines, events, until, playedAt: at } = gameOf(recording, options);
  const date = `${at.getDate()}.${at.getMonth() + 1}.${at.getFullYear()}.${at.toTimeString().slice(0, 8)}:0000`;
  const summary = `[3|W${width}H${height}M${mines.length}|${date}|0|B0T${(until / 1000 + 1).toFixed(2)}]`;
  const kinds = { mv: 1, lc: 3, lr: 5, rc: 9, rr: 17 };
  return Buffer.from(
    [
      [52, 9, 9, 9, 9, 6, width - 1, height - 1, big(mines.length, 2)],
      mines.map(([column, row]) => [row + 1, column + 1]),
      [4, 3, 127, summary.length, ascii(summary), 4, 3, 9, 5, 3],
      events.map(({ ms, code, x, y }) => {
        const seconds = Math.floor(ms / 1000) + 1;
        return [kinds[code], x >> 8, seconds, x, Math.floor((ms % 1000) / 10), y >> 8, seconds >> 8, y];
      }),
      [filled(8, 0), ascii('cs=0123456789abcdef\r'), NAME, ascii('\rMinesweeper Arbiter')],
    ].flat(2),
  );
}

/** Version 2 has cells of 32 pixels, and its short form for a move. */
export function rmv(recording: Played, version: number, options: Options = {}): Buffer {
  const { events, board, until, playedAt, mode } = gameOf(recording, options);
  const isOld = version === 1;
  const { flagged = [] } = options;
  const parts = [
    ...(isOld ? [ascii('\n\n')] : []),
    ascii('test'),
    [0, 1, NAME.length, ...NAME],
    [...big(playedAt.getTime() / 1000, 4), ...board(0)],
    [...big(flagged.length, 2), ...flagged.flat()],
    [0, 0, mode, 3, ...(isOld ? [] : [0, 0, 32])],
    ...(isOld ? [] : [[0, 1, 1, 97, 1, 98]]),
  ];
  const video = events.flatMap(({ ms, code, x, y }) => {
    if (code === 'mv' && !isOld) return [28, 0, 0x1f];
    const place = isOld ? [x + 12, y + 56] : [2 * x, 2 * y];
    return [NUMBERS[code], ...big(ms, 3), 0, ...place.flatMap((at) => big(at, 2)), 9, 0, 0];
  });
  video.push(17, ...big(until, 3));
  const rest = [
    parts.map(({ length }) => big(length, 2)),
    big(video.length, 4),
    0,
    2,
    parts,
    video,
    7,
    7,
  ].flat(2);
  const start = [...ascii('*rmv'), 0, version, ...(isOld ? [] : [1, 5])];
  return Buffer.from([start, big(start.length + 4 + rest.length, 4), rest].flat());
}

/** Version 2 says only that a button changed. */
export function evf(recording: Played, version: number, options?: Options): Buffer {
  const { rows, width, height, mines, events, until, playedAt, mode } = gameOf(recording, options);
  const bits = rows.join('').replaceAll('.', '0').replaceAll('*', '1');
  const bitmap = bits.match(/.{1,8}/g)!.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2));
  const micros = playedAt.getTime() * 1000;
  const start = [version, 0, version < 3 ? [] : 0, height, width, big(mines.length, 2), 16, 0, mode, 0, 0];
  if (version < 4) {
    const kinds = version === 2 ? { mv: 1, lc: 10, lr: 10, rc: 11, rr: 11 } : NUMBERS;
    const labels = [0, NAME, 0, 0, 0, ascii(String(micros)), 0, 0, 0, 0];
    const list = events.flatMap(({ ms, code, x, y }) => [kinds[code], big(ms, 3), big(x, 2), big(y, 2)]);
    return Buffer.from([start, big(until, 3), labels, bitmap, list, 255].flat(2));
  }
  const labels = [ascii('XX'), big(micros, 8), big(micros, 8), 0, NAME, 0, 0, 0, 0, 1, 7];
  const list = events.flatMap(({ ms, code, x, y }, index) => {
    const last = events[index - 1] ?? { ms: 0, x: 0, y: 0 };
    return [255, big(ms - last.ms, 2), NUMBERS[code], 0, big(x - last.x, 2), big(y - last.y, 2)];
  });
  return Buffer.from([start, big(until, 4), labels, bitmap, 0, 0, list, 82, 0, 0, 0, 1, 7].flat(2));
}

function samplesOf(events: readonly Event[]): (Omit<Event, 'code'> & { left: number; right: number })[] {
  let [left, right] = [0, 0];
  return events.map(({ code, ...rest }) => {
    if (code.startsWith('l')) left = Number(code === 'lc');
    if (code.startsWith('r')) right = Number(code === 'rc');
    return { ...rest, left, right };
  });
}

/** As Clone 2007 writes it. */
function mvf(recording: Played): Buffer {
  const { events, board, until, playedAt: at } = gameOf(recording);
  const key = 1234;
  const order = bitOrder(key, 6);
  const samples = samplesOf(events).map(({ ms, x, y, left, right }) => {
    const plain = right + 4 * left + 2 ** 3 * (y + 32) + 2 ** 14 * (x + 32) + 2 ** 25 * ms;
    const bytes = filled(6, 0);
    for (const [place, to] of order.entries())
      bytes[to >> 3]! |= (Math.floor(plain / 2 ** place) % 2) << (to & 7);
    return bytes;
  });
  return Buffer.from(
    [
      ascii('\u0011Minesweeper Clone\t2004-2007'.padEnd(71)),
      [
        at.getMonth() + 1,
        at.getDate(),
        big(at.getFullYear(), 2),
        at.getHours(),
        at.getMinutes(),
        at.getSeconds(),
      ],
      [4, 1, big(until, 3), 0, board(1), NAME.length, NAME, big(key, 2), big(samples.length, 3)],
      samples,
    ].flat(2),
  );
}

/** As Clone 0.75 writes it. The board must be of a standard size. */
function earlyMvf(recording: Played): Buffer {
  const { events, board, until } = gameOf(recording);
  const time = (ms: number): number[] => [Math.floor(ms / 1000), Math.floor((ms % 1000) / 10)];
  const samples = samplesOf(events).flatMap(({ ms, x, y, left, right }) => [
    time(ms),
    left + 4 * right,
    big(x, 2),
    big(y, 2),
    0,
  ]);
  return Buffer.from([board(0), 0, 0, samples, 0, time(until), ascii('0123456789')].flat(2));
}

/** An 8×8 game that is won in 2.5 s, with a flag and a chord. */
export const SHORT_GAME: Played = {
  setup: { rows: ['*.*.....', ...filled(6, '........'), '********'] },
  log: [
    [0, 0, { kind: 'open', cell: 36 }],
    [700, 0, { kind: 'flag', cell: 0 }],
    [2500, 0, { kind: 'chord', cell: 8 }],
  ],
  until: 2500,
};

export function inEveryFormat(recording: Played): Record<string, Buffer[]> {
  return {
    AVF: [avf(recording)],
    RMV: [rmv(recording, 1), rmv(recording, 2)],
    MVF: [mvf(recording), earlyMvf(recording)],
    EVF: [evf(recording, 2), evf(recording, 3), evf(recording, 4)],
  };
}

// Minesweeper Arbiter's replays. The format is unpublished, and has filler bytes between its parts.
import { phrase } from '../../../../core/language.ts';
import type { Size } from '../../rules/grid.ts';
import { rowsWith } from '../../rules/minefield.ts';
import { importedBoard } from '../../rules/setup.ts';
import { ByteReader, charactersOf } from './byte-reader.ts';
import { writtenDate } from './dates.ts';
import { MouseGame } from './mouse-game.ts';
import type { Code } from './mouse.ts';
import { type BinaryReplay, playEvent, readCells } from './replay-parts.ts';

const LEVEL_AT = 5;
const CUSTOM = 6;
const LEVELS = new Map([
  [3, { width: 8, height: 8, mines: 10 }],
  [4, { width: 16, height: 16, mines: 40 }],
  [5, { width: 30, height: 16, mines: 99 }],
]);

const CODES = new Map<number, Code>([
  [1, 'mv'],
  [3, 'lc'],
  [5, 'lr'],
  [9, 'rc'],
  [11, 'sc'],
  [17, 'rr'],
  [21, 'lr'],
  [33, 'mc'],
  [65, 'mr'],
  [145, 'rr'],
  [193, 'mr'],
]);
const EVENT_BYTES = 8;
const QUESTION_MARKS_ON = 17;
/** More than the filler and the summary take together. */
const SEARCH_BYTES = 1000;

/** There is no signature. The first byte is the version, 52 for 0.52, and four that are not 0 lead to the level. */
export function isAvf(bytes: Uint8Array): boolean {
  const [version = 0, level = 0] = [bytes[0], bytes[LEVEL_AT]];
  if (!LEVELS.has(level) && level !== CUSTOM) return false;
  if (version >= 35 && version <= 52 && !bytes.subarray(1, LEVEL_AT).includes(0)) return true;
  return /\[\d\|[ -~]+\]/.test(charactersOf(bytes, 4 * SEARCH_BYTES));
}

export function readAvf(bytes: Uint8Array): BinaryReplay {
  const file = new ByteReader(bytes);
  file.skip(LEVEL_AT);
  const size = LEVELS.get(file.unsigned(1)) ?? readCustomLevel(file);
  file.part = 'mines';
  const rows = rowsWith(size, readCells(file, size, size.mines, { countsFrom: 1, rowFirst: true }));

  // Such as [0|17.4.2018.19:45:57:5503|17.19:46:00:5576|HS|B28T4.07], whose clock starts at 1.
  file.part = 'summary';
  const text = charactersOf(bytes.subarray(file.offset), SEARCH_BYTES);
  const summary = /\[\d\|(?:W\d+H\d+M\d+\|)?([^|\]]*)\|[^\]]*?B(\d+)T(\d+[.,]\d+)\]/.exec(text);
  if (!summary)
    throw file.left < SEARCH_BYTES ? file.cutOff() : file.damaged(phrase('no summary follows the mines'));
  const [whole, started = '', bbbv, clock = ''] = summary;
  const questionMarks = bytes[file.offset + summary.index - 2] === QUESTION_MARKS_ON;
  file.skip(summary.index + whole.length);

  const game = new MouseGame(importedBoard(rows), { questionMarks });
  playEvents(file, bytes, game);
  file.part = 'closingText';
  const closing = charactersOf(
    bytes.subarray(Math.max(file.offset, bytes.length - 4 * SEARCH_BYTES)),
    Infinity,
  );
  if (!closing.includes('Arbiter')) throw file.cutOff();
  const ms = Math.round(Number(clock.replace(',', '.')) * 1000) - 1000;
  return { game, assisted: false, playedAt: writtenDate(started), ms, bbbv: Number(bbbv) };
}

function readCustomLevel(file: ByteReader): Size & { mines: number } {
  return { width: file.unsigned(1) + 1, height: file.unsigned(1) + 1, mines: file.unsigned(2) };
}

/** An event's numbers have their bytes interleaved. Seconds count from 1, so 0 ends the list. */
function playEvents(file: ByteReader, bytes: Uint8Array, game: MouseGame): void {
  file.part = 'events';
  while (!startsEvents(bytes, file.offset)) file.skip(1);
  for (;;) {
    const event = file.take(EVENT_BYTES);
    const seconds = event[6]! * 256 + event[2]!;
    if (seconds === 0) return;
    const code = CODES.get(event[0]!);
    if (!code) throw file.damaged(phrase('there is no mouse event of kind {kind}', { kind: event[0] }));
    const [x, y] = [event[1]! * 256 + event[3]!, event[5]! * 256 + event[7]!];
    playEvent(file, game, { ms: (seconds - 1) * 1000 + event[4]! * 10, code, x, y });
  }
}

/** The filler can look like one event in the first second, but not like a run of them. */
function startsEvents(bytes: Uint8Array, start: number): boolean {
  if (bytes[start + 2] !== 1 || bytes[start + 6] !== 0) return false;
  for (let at = start; at < start + 4 * EVENT_BYTES; at += EVENT_BYTES) {
    if (bytes[at + 2] === 0 && bytes[at + 6] === 0) return at > start + EVENT_BYTES;
    if (!CODES.has(bytes[at] ?? 0)) return false;
  }
  return true;
}

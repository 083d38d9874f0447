// Metasweeper's replays, versions 0 to 4.
import { BadInput } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import { rowsWith } from '../../rules/minefield.ts';
import { importedBoard, type Setup } from '../../rules/setup.ts';
import type { Size } from '../../rules/grid.ts';
import { ByteReader, charactersOf } from './byte-reader.ts';
import { plausibleDate, writtenDate } from './dates.ts';
import { MouseGame } from './mouse-game.ts';
import type { Code } from './mouse.ts';
import { type BinaryReplay, isAssistedMode, NUMBERED_CODES, playEvent } from './replay-parts.ts';

const NEWEST = 4;
const Summary = { won: 0x80, converted: 0x08 };
const Kind = {
  end: 0,
  flag: 8,
  both: 9,
  left: 10,
  right: 11,
  middle: 12,
  number: 200,
  text: 201,
  pause: 255,
};
/** Before version 4 it ends the events of a file that has no checksum. */
const UNSIGNED_END = 255;
const OLD_CHECKSUM_BYTES = 32;

/** There is no signature, but a small version, flags whose low bits are unused, and a board that its mines fit. */
export function isEvf(bytes: Uint8Array): boolean {
  const [version = 255, summary = 0, settings = 0] = bytes;
  const [rows = 0, columns = 0, high = 0, low = 0, squarePixels = 0] = bytes.subarray(version < 3 ? 2 : 3, 8);
  const flagsFit = summary % 8 === 0 && (version < 3 || settings % 32 === 0);
  return version <= NEWEST + 3 && flagsFit && high * 256 + low < rows * columns && squarePixels >= 5;
}

export function readEvf(bytes: Uint8Array): BinaryReplay {
  const file = new ByteReader(bytes);
  const [version, summary] = [file.unsigned(1), file.unsigned(1)];
  if (version > NEWEST)
    throw new BadInput(
      phrase('it is version {version}. Only 0 to {newest} are read', { version, newest: NEWEST }),
    );
  // Settings. Their bit for question marks is passed over, since programs disagree on which value means on.
  if (version >= 3) file.skip(1);
  const size = { height: file.unsigned(1), width: file.unsigned(1) };
  const [mines, squarePixels] = [file.unsigned(2), file.unsigned(1)];
  const assisted = isAssistedMode(file.unsigned(2));
  const [bbbv, ms] = [file.unsigned(2), file.unsigned(version < 4 ? 3 : 4)];
  const playedAt = version < 4 ? readOldLabels(file, version) : readLabels(file, summary);

  const game = new MouseGame(readBitmap(file, size, mines), { questionMarks: false, squarePixels });
  file.part = 'events';
  const play = mousePlayer(file, game);
  const isSigned = version < 4 ? playOldEvents(file, play) : playEvents(file, play);
  file.part = 'checksum';
  if (isSigned) file.skip(version < 4 ? OLD_CHECKSUM_BYTES : file.unsigned(2));
  return { game, assisted, playedAt, ms, bbbv, won: (summary & Summary.won) !== 0 };
}

function skipTexts(file: ByteReader, count: number): void {
  for (let text = 0; text < count; text++) file.untilZero();
}

/** The program, three names of the player, the start, the end, the country and, from version 2, the device. */
function readOldLabels(file: ByteReader, version: number): number | undefined {
  skipTexts(file, 4);
  const playedAt = writtenDate(charactersOf(file.untilZero(), 30));
  skipTexts(file, version < 2 ? 2 : 3);
  return playedAt;
}

/** The country, the start, the end, the program, any converter and its encoding, three names, and the device. */
function readLabels(file: ByteReader, summary: number): number | undefined {
  file.skip(2);
  const playedAt = plausibleDate(file.unsigned(8) / 1000);
  file.skip(8);
  skipTexts(file, summary & Summary.converted ? 6 : 4);
  file.skip(file.unsigned(2));
  return playedAt;
}

function readBitmap(file: ByteReader, size: Size, mines: number): Setup {
  file.part = 'mines';
  const length = size.width * size.height;
  const bits = file.take(Math.ceil(length / 8));
  const cells = Array.from({ length }, (_, cell) => cell).filter(
    (cell) => bits[cell >> 3]! & (128 >> (cell & 7)),
  );
  if (cells.length !== mines)
    throw file.damaged(
      phrase('its board should have {mines} mines, but has {found}', { mines, found: cells.length }),
    );
  return importedBoard(rowsWith(size, cells));
}

type PlayMouse = (kind: number, ms: number, x: number, y: number) => void;

/** Some kinds say only that a button changed, or that both are now down, so it keeps track of which are held. */
function mousePlayer(file: ByteReader, game: MouseGame): PlayMouse {
  const held = { l: false, r: false, m: false };
  function codeOf(kind: number): Code | undefined {
    if (kind === Kind.both) return held.l ? 'rc' : 'lc';
    if (kind === Kind.left) return held.l ? 'lr' : 'lc';
    if (kind === Kind.right) return held.r ? 'rr' : 'rc';
    if (kind === Kind.middle) return held.m ? 'mr' : 'mc';
    return NUMBERED_CODES[kind - 1];
  }
  return (kind, ms, x, y) => {
    if (kind === Kind.flag) return game.flagBeforehand(game.cellUnder(x, y));
    const code = codeOf(kind);
    if (!code) throw file.damaged(phrase('there is no event of kind {kind}', { kind }));
    if (code === 'lc' || code === 'lr') held.l = code === 'lc';
    if (code === 'rc' || code === 'rr') held.r = code === 'rc';
    if (code === 'mc' || code === 'mr') held.m = code === 'mc';
    playEvent(file, game, { ms, code, x, y });
  };
}

/** Returns whether a checksum follows. */
function playOldEvents(file: ByteReader, play: PlayMouse): boolean {
  for (;;) {
    const kind = file.unsigned(1);
    if (kind === Kind.end || kind === UNSIGNED_END) return kind === Kind.end;
    play(kind, file.unsigned(3), file.unsigned(2), file.unsigned(2));
  }
}

/** Each time and place is a step from the one before. A checksum always follows. */
function playEvents(file: ByteReader, play: PlayMouse): true {
  // The names of the program's own measurements.
  skipTexts(file, file.unsigned(2));
  let [ms, x, y] = [0, 0, 0];
  for (let kind = file.unsigned(1); kind !== Kind.end; kind = file.unsigned(1)) {
    ms += file.unsigned(kind === Kind.pause ? 2 : 1);
    const isGameState = kind >= 81 && kind <= 99;
    const isCellState = kind >= 100 && kind <= 121;
    if (isCellState || kind === Kind.number || kind === Kind.text) file.skip(2);
    else if (!isGameState && kind !== Kind.pause)
      play(kind, ms, (x += file.signed16()), (y += file.signed16()));
    if (kind === Kind.number) file.skip(8);
    if (kind === Kind.text) file.untilZero();
  }
  return true;
}

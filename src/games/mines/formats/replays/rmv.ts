// Viennasweeper's replays, versions 1 and 2.
import { BadInput } from '../../../../core/bad-input.ts';
import { phrase } from '../../../../core/language.ts';
import { sizeOf } from '../../rules/minefield.ts';
import { ByteReader, charactersOf } from './byte-reader.ts';
import { plausibleDate } from './dates.ts';
import { MouseGame, SQUARE_PIXELS } from './mouse-game.ts';
import type { MouseEvent } from './mouse.ts';
import {
  type BinaryReplay,
  isAssistedMode,
  NUMBERED_CODES,
  playEvent,
  readBoard,
  readCells,
} from './replay-parts.ts';

const Kind = { newTimestamp: 0, firstResult: 9, lost: 15, won: 16, stopped: 17, lastResult: 27, nudge: 28 };
/** Version 1 measures from the window's corner, and not from the board's. */
const BOARD_IN_WINDOW = { x: 12, y: 56 };

export function isRmv(bytes: Uint8Array): boolean {
  return charactersOf(bytes, 4) === '*rmv';
}

export function readRmv(bytes: Uint8Array): BinaryReplay {
  const file = new ByteReader(bytes);
  file.skip(4);
  const version = file.unsigned(2);
  if (version !== 1 && version !== 2)
    throw new BadInput(phrase('it is version {version}. Only 1 and 2 are read', { version }));
  const isOld = version === 1;
  // Version 2 names the program here. Both then give the size of the file, and of each part.
  file.skip(isOld ? 0 : 2);
  const fileBytes = file.unsigned(4);
  const length = (present = true): number => (present ? file.unsigned(2) : 0);
  const textBytes = length(isOld) + length() + length();
  const [boardBytes, flagBytes, propertyBytes, extensionBytes] = [
    length(),
    length(),
    length(),
    length(!isOld),
  ];
  // The sizes of the events and the checksum, and then the texts.
  file.skip(6 + textBytes);

  const boardEnd = file.offset + boardBytes;
  const playedAt = plausibleDate(file.unsigned(4) * 1000);
  const setup = readBoard(file, 0);
  if (file.offset !== boardEnd)
    throw file.damaged(phrase('its mines do not fill the space that is given for them'));
  file.part = 'flags';
  const flags = readCells(file, sizeOf(setup.rows), length(flagBytes > 0), { countsFrom: 0 });
  file.part = 'settings';
  const [marks, , mode = 0, , low = 0, high = 0, side = SQUARE_PIXELS] = file.take(propertyBytes);
  const squarePixels = isOld ? SQUARE_PIXELS : side;
  if (squarePixels === 0) throw file.damaged(phrase('its cells are 0 pixels wide'));
  const assisted = isAssistedMode(mode);
  file.skip(extensionBytes);

  const game = new MouseGame(setup, { questionMarks: Boolean(marks), squarePixels });
  for (const cell of flags) game.flagBeforehand(cell);
  const won = playEvents(file, game, isOld) === Kind.won;
  const ms = file.unsigned(3);
  file.part = 'checksum';
  if (bytes.length < fileBytes) throw file.cutOff();
  return { game, assisted, playedAt, ms, won, bbbv: isOld ? 0 : high * 256 + low };
}

/** Returns the kind of the event that ends them. */
function playEvents(file: ByteReader, game: MouseGame, isOld: boolean): number {
  file.part = 'events';
  const origin = isOld ? BOARD_IN_WINDOW : { x: 0, y: 0 };
  let event: MouseEvent = { ms: 0, code: 'mv', x: 0, y: 0 };
  for (;;) {
    const kind = file.unsigned(1);
    const code = NUMBERED_CODES[kind - 1];
    if (code) {
      const ms = file.unsigned(3);
      // Which buttons are held, which the events themselves tell.
      file.skip(1);
      event = { ms, code, x: file.signed16() - origin.x, y: file.signed16() - origin.y };
      playEvent(file, game, event);
    } else if (kind === Kind.nudge && !isOld) {
      // A short move. Where it leads does not matter, since each change of a button has its own place.
      event = { ...event, code: 'mv', ms: event.ms + file.unsigned(1) };
      file.skip(1);
      playEvent(file, game, event);
    } else if (kind >= Kind.lost && kind <= Kind.stopped) return kind;
    else if (kind >= Kind.firstResult && kind <= Kind.lastResult) file.skip(2);
    else if (kind === Kind.newTimestamp && isOld) file.skip(4);
    else throw file.damaged(phrase('there is no event of kind {kind}', { kind }));
  }
}

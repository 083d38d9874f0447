import { quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';
import { MAX_MS } from '../../../../core/recording.ts';
import { CODES, type MouseEvent } from './mouse.ts';
import { keyOf } from './rawvf-header.ts';

/** The time, the code, an optional column and row that only repeat the pixels, and the pixels. */
const MOUSE =
  /^(-?\d+(?:[.,]\d+)?)\s+([a-z]{2})(?:(?:\s+-?\d+\s+-?\d+)?\s*\(\s*(-?\d+)\s+(-?\d+)\s*\)(?:\s*\([a-z\s]*\))?)?$/i;

/** What the program showed, and scrolling. The rules work the results out afresh. */
const REMARK =
  /^(?:-?\d+(?:[.,]\d+)?\s+)?(?:number[0-8]|flag|closed|pressed|pressedqm|questionmark|blast|reset|cell|solved|start|won|lost|boom|defeat|nonstandard|sx|sy)\b/i;

/** Undefined for a line that has no bearing on the game. */
export function readEvent(line: TextLine): MouseEvent | undefined {
  const [, seconds, word, x, y] = MOUSE.exec(line.text) ?? [];
  const code = CODES.find((known) => known === word?.toLowerCase());
  if (seconds && code && (x !== undefined || code === 'mt')) {
    const ms = Math.round(Number(seconds.replace(',', '.')) * 1000);
    if (Math.abs(ms) > MAX_MS / 2)
      throw faultAt(line, phrase('{text} seconds is too long for a game', { text: quote(seconds) }));
    return { ms, code, x: Number(x ?? -1), y: Number(y ?? -1) };
  }
  if (keyOf(line) === 'board')
    throw faultAt(
      line,
      phrase('a second board starts here. Only a replay of one game on one board can be read'),
    );
  if (REMARK.test(line.text) || /^[a-z][\w ]*:/i.test(line.text)) return undefined;
  throw faultAt(
    line,
    phrase('{text} is cut off or is no event. One looks like 0.450 lc 3 2 (40 24)', {
      text: quote(line.text),
    }),
  );
}

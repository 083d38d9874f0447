import { quote } from '../../../../core/bad-input.ts';
import { faultAt, type TextLine } from '../../../../core/files/lines.ts';
import { phrase } from '../../../../core/language.ts';

/** Our own key. Other programs ignore it, and end the game at the last safe cell. */
export const FLAG_EVERY_MINE = 'FlagEveryMine';

const MAX_HEADER_LINES = 10_000;
const ASSISTS = ['Lives', 'Autoflag', 'Lawnmower', 'ElmarTechnique', 'NonoMouse', 'SuperFlag'];
const ON = /^(on|yes|true|1)$/i;
const OFF = /^(off|no|false|0|)$/i;

/** The `Key: value` lines before the board. A value comes as a line, so that a fault can name its place. */
export class Header {
  /** The `Board:` line. */
  readonly end: TextLine;
  readonly #values = new Map<string, TextLine[]>();

  /** Takes lines up to and including `Board:`. */
  constructor(lines: Iterator<TextLine, undefined>) {
    let last: TextLine = { number: 1, text: '' };
    for (let line = lines.next().value; line; line = lines.next().value) {
      last = line;
      const key = keyOf(line);
      if (key === 'board') break;
      if (line.number > MAX_HEADER_LINES)
        throw faultAt(line, phrase('the header runs past {most} lines', { most: MAX_HEADER_LINES }));
      if (key === undefined) continue;
      const values = this.#values.get(key) ?? [];
      values.push({ number: line.number, text: line.text.slice(line.text.indexOf(':') + 1).trim() });
      this.#values.set(key, values);
    }
    if (keyOf(last) !== 'board')
      throw faultAt(last, phrase('the replay is cut off, or has no "Board:" line'));
    this.end = last;
  }

  /** For a label, which may be given twice without harm. */
  first(key: string): TextLine | undefined {
    return this.#values.get(key.toLowerCase())?.[0];
  }

  value(key: string): TextLine | undefined {
    const [first, ...others] = this.#values.get(key.toLowerCase()) ?? [];
    const other = others.find(({ text }) => text.toLowerCase() !== first?.text.toLowerCase());
    if (other)
      throw faultAt(other, phrase('{key} differs from the one on line {line}', { key, line: first?.number }));
    return first;
  }

  whole(key: string, least: number, most: number, otherwise?: number): number {
    const value = this.value(key);
    if (!value) {
      if (otherwise === undefined) throw faultAt(this.end, phrase('the header has no {key}', { key }));
      return otherwise;
    }
    const number = /^\d+$/.test(value.text) ? Number(value.text) : -1;
    if (number < least || number > most)
      throw faultAt(
        value,
        phrase('{key} must be from {least} to {most}, not {text}', {
          key,
          least,
          most,
          text: quote(value.text),
        }),
      );
    return number;
  }

  isOn(key: string): boolean {
    const value = this.value(key);
    if (!value || OFF.test(value.text)) return false;
    if (ON.test(value.text)) return true;
    throw faultAt(value, phrase('{key} must be on or off, not {text}', { key, text: quote(value.text) }));
  }

  refuseAssists(): void {
    for (const assist of ASSISTS) {
      const value = this.value(assist);
      if (!value || OFF.test(value.text) || (assist === 'Lives' && value.text === '1')) continue;
      throw faultAt(
        value,
        phrase('the game was played with {assist}, which changes the rules, so it cannot be replayed', {
          assist,
        }),
      );
    }
  }
}

export function keyOf({ text }: TextLine): string | undefined {
  const colon = text.indexOf(':');
  return colon < 0 ? undefined : text.slice(0, colon).trim().toLowerCase();
}

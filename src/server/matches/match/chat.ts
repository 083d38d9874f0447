import { type Phrase, phrase } from '../../../core/language.ts';
import { isVisible } from '../../../core/words.ts';
import { CHAT, type MatchUpdate, type SaidLine } from '../../../protocol/matches.ts';
import type { ChatRow, Save } from '../stored/rows.ts';

/** In place of a ticket, for the line that tells of a late arrival. */
export const JOINED = '';
/** From one player. */
const PACE = { lines: 10, ms: 20_000 };

/** How much of the chat a visitor has. A new edition has lost lines, or has other names. */
export type Heard = { readonly edition: number; readonly number: number };
type Names = ReadonlyMap<string, string>;

/** On one line, and without the controls that could turn round the text that follows it. */
export function tidyLine(typed: string): string {
  return typed.replaceAll(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]+/gu, ' ').trim();
}

export function refuseLine(text: string): Phrase | undefined {
  if (!isVisible(text)) return phrase('there is nothing to say');
  return Array.from(text).length > CHAT.longest
    ? phrase('a line may have {most} characters', { most: CHAT.longest })
    : undefined;
}

export function lineOf({ number, playerId, place, text, after, ticket }: ChatRow, names: Names): SaidLine {
  return {
    number,
    name: names.get(playerId) ?? '',
    seat: place,
    text: JSON.parse(text),
    at: number,
    after,
    ...(ticket === JOINED && { joined: true }),
  };
}

/** About how long these lines are as they are sent. */
export function charactersIn(rows: readonly ChatRow[]): number {
  return rows.reduce((sum, { text }) => sum + 100 + text.length, 0);
}

/** What has been said in a match. Like the match, it reads no clock, and neither stores nor sends. */
export class Chat {
  /** Of all the lines that it has had. */
  characters: number;
  readonly #code: string;
  #rows: ChatRow[];
  #unsaved: ChatRow[] = [];
  #names: Names = new Map();
  #heard: Heard;
  /** The last answer of `since`. A crowd asks for the same. */
  #told: { readonly from: Heard | undefined; readonly to: Heard; readonly json: string } | undefined;

  constructor(code: string, rows: readonly ChatRow[]) {
    this.#code = code;
    this.#rows = [...rows];
    this.characters = charactersIn(rows);
    this.#heard = { edition: 0, number: rows.at(-1)?.number ?? 0 };
  }

  /** For a visitor who has all of it. */
  get heard(): Heard {
    return this.#heard;
  }

  get speakers(): string[] {
    return this.#rows.map(({ playerId }) => playerId);
  }

  /** Whether this is a line that is sent again, because its answer was lost. */
  has(playerId: string, ticket: string): boolean {
    return this.#rows.some((row) => row.ticket === ticket && row.playerId === playerId);
  }

  isTooFast(playerId: string, now: number): boolean {
    return (
      this.#rows.filter((row) => row.playerId === playerId && row.number > now - PACE.ms).length >= PACE.lines
    );
  }

  add(about: Omit<ChatRow, 'matchCode' | 'number' | 'text'>, text: string, now: number): void {
    const number = Math.max(now, this.#heard.number + 1);
    const row = { ...about, matchCode: this.#code, number, text: JSON.stringify(text) };
    this.#unsaved.push(row);
    this.characters += charactersIn([row]);
    if (this.#rows.push(row) > CHAT.lines) this.#rows.shift();
    this.#heard = { ...this.#heard, number };
  }

  /** Whoever is not named has been deleted, and the database has dropped their lines already. */
  rename(names: Names): void {
    if (this.#rows.some(({ playerId }) => names.get(playerId) !== this.#names.get(playerId)))
      this.#heard = { ...this.#heard, edition: this.#heard.edition + 1 };
    this.#names = names;
    this.#rows = this.#rows.filter(({ playerId }) => names.has(playerId));
    this.#unsaved = this.#unsaved.filter(({ playerId }) => names.has(playerId));
  }

  /** The JSON of what a visitor lacks, if anything. */
  since(heard: Heard | undefined): string | undefined {
    if (heard === this.#heard || (!heard && this.#rows.length === 0)) return undefined;
    if (this.#told?.to !== this.#heard || this.#told.from !== heard)
      this.#told = { from: heard, to: this.#heard, json: JSON.stringify(this.#lacking(heard)) };
    return this.#told.json;
  }

  #lacking(heard: Heard | undefined): MatchUpdate['chat'] {
    const from = heard?.edition === this.#heard.edition ? heard.number : undefined;
    const lines = this.#rows
      .filter(({ number }) => number > (from ?? 0))
      .map((row) => lineOf(row, this.#names));
    return from === undefined ? { lines, afresh: true } : { lines };
  }

  takeUnsaved(): Pick<Save, 'chat'> | undefined {
    if (this.#unsaved.length === 0) return undefined;
    return { chat: { added: this.#unsaved.splice(0), keptFrom: this.#rows[0]!.number } };
  }
}

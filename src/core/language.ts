// A message is written in English where it is used, in ICU's format, and that text is its code. The site's build swaps
// each for its place in the catalogue of the player's language. Everywhere else, such as in a command, it stays English.
import { setupI18n } from '@lingui/core';
import { type CompiledMessage, compileMessage } from '@lingui/message-utils/compileMessage';

export type Values = { readonly [name: string]: string | number | boolean | undefined | Phrase };

/** A message that is not yet worded. It is plain JSON, so a server can send it to a page in any language. */
export type Phrase = { readonly code: string; readonly values?: Values | undefined };

/** What a built page or worker has of its language before any of its own code runs. */
type Catalogue = {
  /** A BCP 47 tag, as a folder of `locales` is named. */
  readonly language: string;
  /** The same with the browser's region, for numbers and dates. */
  readonly locale: string;
  readonly languages: readonly string[];
  readonly messages: readonly (string | CompiledMessage)[];
  /** The messages whose English is known only as the page runs: built-in names, and what a server says. */
  readonly byEnglish: ReadonlyMap<string, string | CompiledMessage>;
  load(...parts: readonly string[]): Promise<unknown>;
};

declare const pastimeryWords: Catalogue | undefined;

export const catalogue = typeof pastimeryWords === 'undefined' ? undefined : pastimeryWords;
export const language = catalogue?.language ?? 'en';
export const locale = catalogue?.locale ?? 'en';

export function isRightToLeft(tag: string): boolean {
  // oxlint-disable-next-line no-restricted-globals -- it is about what is shown, and no result depends on that.
  return /^(Arab|Hebr|Thaa)$/.test(new Intl.Locale(tag).maximize().script ?? '');
}

const lingui = setupI18n({ locale: language, locales: locale, messages: { [language]: {} } });

/**
 * Words a message. It must be written out in the call, and be a whole sentence or label. Where one area has the same
 * English in two senses, `_sense` tells translators which this is.
 */
export function t(message: string, values?: Values, _sense?: string): string {
  const words = wordsFor(message);
  if (typeof words === 'string') return words;
  lingui.messages[message] = words;
  // The build has made the message a number, which Lingui would not take for an id unless it is named as one.
  return lingui._({ id: message, values: Object.fromEntries(Object.entries(values ?? {}).map(asText)) });
}

/** For what a server may say, such as the fault of a file. It too must be written out in the call. */
export function phrase(code: string, values?: Values): Phrase {
  return { code, values };
}

export function worded(text: string | Phrase): string {
  return typeof text === 'string' ? text : t(text.code, text.values);
}

/** Marks built-in text that is stored, hashed or sent, and so must stay English until it is `translated`. */
export function builtIn<English extends string>(english: English): English {
  return english;
}

/** Built-in text in the player's language. Any other, such as a name that a player gave, is left as it is. */
export function translated(text: string): string {
  const words = catalogue?.byEnglish.get(text);
  return typeof words === 'string' ? words : text;
}

function wordsFor(code: string | number): string | CompiledMessage {
  if (typeof code === 'number') return catalogue!.messages[code]!;
  return (
    catalogue?.byEnglish.get(code) ??
    (code.includes('{') ? (lingui.messages[code] ?? compileMessage(code)) : code)
  );
}

/** Lingui reads `\x41` and its own markers in a value too, where a player may have typed them. */
function asText([name, value]: readonly [string, Values[string]]): readonly [string, unknown] {
  if (typeof value !== 'string' && typeof value !== 'object') return [name, value];
  return [name, worded(value).replaceAll(/[\\%]/g, (sign) => `\\x${sign.charCodeAt(0).toString(16)}`)];
}

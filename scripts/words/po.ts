// The files in locales/: a folder for each language, and in it a .po file for each area.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { po } from 'gettext-parser';
import { keyOf, type Message } from './source.ts';

/** By `keyOf` its message. A translator's own comment stays with it, and so does a doubt, which counts as none. */
export type Translations = Map<
  string,
  { readonly text: string; readonly note?: string; readonly fuzzy?: boolean }
>;

export function otherLanguages(): string[] {
  return readdirSync('locales', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name);
}

export function poFile(language: string, area: string): string {
  return `locales/${language}/${area}.po`;
}

export function readTranslations(language: string, area: string): Translations {
  const file = poFile(language, area);
  const senses = existsSync(file) ? po.parse(readFileSync(file)).translations : {};
  return new Map(
    Object.values(senses)
      .flatMap((entries) => Object.values(entries))
      .filter(({ msgid }) => msgid !== '')
      .map(({ msgctxt = '', msgid, msgstr: [text = ''], comments }) => [
        keyOf({ sense: msgctxt, english: msgid }),
        { text, note: comments?.translator ?? '', fuzzy: /\bfuzzy\b/.test(comments?.flag ?? '') },
      ]),
  );
}

/** An entry for each message, in the order of the source, so that those of one screen stand together. */
export function poText(language: string, messages: readonly Message[], known: Translations): Buffer {
  const translations: Parameters<typeof po.compile>[0]['translations'] = {};
  for (const message of messages) {
    const { text = '', note = '', fuzzy } = known.get(keyOf(message)) ?? {};
    (translations[message.sense] ??= {})[message.english] ??= {
      ...(message.sense && { msgctxt: message.sense }),
      msgid: message.english,
      msgstr: [text],
      comments: { translator: note, reference: message.file, flag: fuzzy ? 'fuzzy' : '' },
    };
  }
  const headers = { Language: language, 'Content-Type': 'text/plain; charset=utf-8' };
  return po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 });
}

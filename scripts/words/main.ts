// Brings the .po files up to date with the source. With --check it writes nothing, and fails if there is work to do.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { messageOf } from '../../src/core/bad-input.ts';
import { otherLanguages, poFile, poText, readTranslations, type Translations } from './po.ts';
import { faultOf } from './shape.ts';
import { allMessages, areaOf, keyOf, type Message } from './source.ts';

const SHOWN = 40;
const onlyChecks = process.argv.includes('--check');
const all = allMessages();
const areas = new Map(
  [...new Set(all.map(({ file }) => areaOf(file)))].map((area) => [
    area,
    all.filter(({ file }) => areaOf(file) === area),
  ]),
);
const faults: string[] = [];

for (const language of otherLanguages()) {
  const stored = readdirSync(`locales/${language}`).flatMap((name) => /^(.*)\.po$/.exec(name)?.[1] ?? []);
  for (const area of new Set([...areas.keys(), ...stored])) {
    const file = poFile(language, area);
    const messages = new Map(areas.get(area)?.map((message) => [keyOf(message), message]));
    const known = readTranslations(language, area);
    for (const message of messages.values()) {
      const fault = faultIn(message, known, language);
      if (fault) faults.push(`${file}: "${message.english}": ${fault}`);
    }
    const outdated = [...known.keys()].filter((key) => !messages.has(key));
    if (onlyChecks)
      faults.push(
        ...outdated.map((key) => `${file}: "${key.split('\u0004')[1]}" is no longer in the source`),
      );
    else if (messages.size === 0) rmSync(file);
    else writeFileSync(file, poText(language, areas.get(area)!, known));
  }
}

function faultIn(message: Message, known: Translations, language: string): string | undefined {
  const { text, fuzzy } = known.get(keyOf(message)) ?? {};
  if (!text || fuzzy) return 'it has no translation';
  try {
    return message.mark === 'builtIn' ? undefined : faultOf(message.english, text, language);
  } catch (error) {
    return messageOf(error);
  }
}

for (const fault of faults.slice(0, SHOWN)) console.log(fault);
if (faults.length > SHOWN) console.log(`There are ${faults.length - SHOWN} more.`);
if (onlyChecks && faults.length > 0) {
  console.log('Run "npm run words", and fill in the files. See docs/languages.md.');
  process.exitCode = 1;
}

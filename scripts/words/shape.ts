// What a message is made of, apart from its words. A translation must be made of the same.
import { type CompiledMessage, compileMessageOrThrow } from '@lingui/message-utils/compileMessage';

type Value = readonly [name: string, kind?: string, branches?: unknown];

function branchesOf([, kind, branches]: Value): Map<string, CompiledMessage> {
  const chooses = kind === 'plural' || kind === 'selectordinal' || kind === 'select';
  return new Map(Object.entries(chooses ? Object(branches) : {}).filter(isBranch));
}

function isBranch(entry: [string, unknown]): entry is [string, CompiledMessage] {
  return Array.isArray(entry[1]);
}

function valuesIn(message: CompiledMessage): Value[] {
  return message
    .filter((token) => typeof token !== 'string')
    .flatMap((value) => [value, ...[...branchesOf(value).values()].flatMap(valuesIn)]);
}

/** Of its values and its tags, in order. Throws if it is not in ICU's format. */
export function namesIn(message: string, withTags: boolean): string[] {
  const tags = withTags ? [...message.matchAll(/<(\w+)>.*?<\/\1>/gs)].map(([, tag]) => tag!) : [];
  return [
    ...new Set([...valuesIn(compileMessageOrThrow(message)).map(([name]) => name), ...tags]),
  ].toSorted();
}

/** What is wrong with a translation, if anything. */
export function faultOf(english: string, translation: string, language: string): string | undefined {
  const [wanted, given] = [english, translation].map((message) => namesIn(message, true).join(', '));
  if (wanted !== given) return `it should have the values and tags {${wanted}}, and has {${given}}`;
  const original = valuesIn(compileMessageOrThrow(english));
  for (const value of valuesIn(compileMessageOrThrow(translation))) {
    const [name, kind] = value;
    const alike = original.filter((other) => other[0] === name && other[1] === kind);
    if (kind === 'select' && alike.length === 0) return `"${name}" is not a value to select on`;
    const forms = kind === 'plural' ? pluralForms(language) : [];
    const cases = kind === 'select' ? [...branchesOf(alike[0]!).keys()] : forms;
    const missing = cases.find((key) => !branchesOf(value).has(key));
    if (missing) return `"${name}" has no form for "${missing}"`;
  }
  return undefined;
}

/** Those that counts from 1 to 200 take. Nought and millions may fall back on "other". */
function pluralForms(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set(['other', ...Array.from({ length: 200 }, (_, index) => rules.select(index + 1))])];
}

/** As Lingui takes it, or as plain text if it has no values. */
export function compiled(message: string, rightToLeft: boolean): string | CompiledMessage {
  // A name in another script must not turn the words round it.
  const isolated = rightToLeft
    ? isolate(compileMessageOrThrow(leaning(message)))
    : compileMessageOrThrow(message);
  return isolated.every((token) => typeof token === 'string') ? isolated.join('') : isolated;
}

/** Such as "{part}: {fault}" has no letter to give it a direction, and would run from the left inside another message. */
function leaning(message: string): string {
  return /^«?\{\w+\}»?(?:(?:[:،؛.]? | · | \()\{\w+\}\)?)*\.?$/.test(message) ? `\u200F${message}` : message;
}

function isolate(message: CompiledMessage): CompiledMessage {
  return message.flatMap((token): CompiledMessage => {
    if (typeof token === 'string') return [token];
    if (token.length === 1) return ['\u2068', token, '\u2069'];
    for (const [key, branch] of branchesOf(token)) Object.assign(token[2]!, { [key]: isolate(branch) });
    return [token];
  });
}

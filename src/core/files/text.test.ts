import { expect, test } from 'vitest';
import { BadInput, quote } from '../bad-input.ts';
import { readJsonFile } from './json.ts';
import { readTextFile, refuseGarbled } from './text.ts';

const windows = (text) => Buffer.from(text, 'latin1');
const fault = (line) => `line ${line}: it has letters that are not in UTF-8. Save it as UTF-8`;
const names = (text) => text.split('\n').filter((line) => !line.startsWith('#'));

test('bytes that are not UTF-8 refuse a file only in text that is kept, and that line is named', () => {
  expect(readTextFile(windows('# by Ren\xE9\r\nAshby'), names)).toEqual(['Ashby']);
  expect(() => readTextFile(windows('# by Ren\xE9\r\nAshby\r\nBesan\xE7on'), names)).toThrow(fault(3));
  expect(readTextFile(windows('Ashby\nBesan\xE7on'), names, ([first]) => first)).toHaveLength(2);
});

test('they are named as the cause when a reader stumbles on them', () => {
  const stumble = (text) => {
    throw new BadInput(`${quote(names(text)[0])} is not a card`);
  };
  expect(() => readTextFile(windows('# Ren\xE9\n10\xA7'), stumble)).toThrow(fault(2));
  expect(() => readTextFile(windows('# Ren\xE9\n11S'), stumble)).toThrow('"11S" is not a card');
});

test('garbled text is found in keys, maps and sets, and in what refers to itself', () => {
  const loop = { inner: new Map([[1, new Set([{ 'caf\uFFFD': 1 }])]]) };
  expect(() => refuseGarbled(windows('\ncaf\xE9'), Object.assign(loop, { loop }))).toThrow(fault(2));
});

test.each(['utf8', 'utf16le'])('a sound file in %s may hold the replacement character', (encoding) => {
  expect(readTextFile(Buffer.from('\uFEFFBesan\uFFFDon', encoding), names)).toEqual(['Besan\uFFFDon']);
});

test('JSON is refused for a garbled field that is read, and not for another', async () => {
  const bytes = windows('{"by": "Ren\xE9",\n"name": "\\"Besan\xE7on\\"",\n"size": 3}');
  expect(await readJsonFile(bytes, (raw) => raw.size)).toBe(3);
  await expect(readJsonFile(bytes, (raw) => raw.name)).rejects.toThrow(fault(2));
  await expect(readJsonFile(bytes, (raw) => raw.name, { start: { line: 10, column: 1 } })).rejects.toThrow(
    fault(11),
  );
});

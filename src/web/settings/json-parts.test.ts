import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { JsonParts } from './json-parts.ts';

async function partsOf(text) {
  const file = new Blob([text]);
  const found = [];
  for await (const { key, index, from, to } of new JsonParts(file).all())
    found.push([key, index, JSON.parse(await file.slice(from, to).text())]);
  return found;
}

const objects = fc.dictionary(
  fc.string({ unit: 'binary' }),
  fc.jsonValue({ stringUnit: 'binary', maxDepth: 3 }),
);

test('the parts of any object, however it is laid out, are those that JSON.parse finds', async () => {
  await fc.assert(
    fc.asyncProperty(objects, fc.constantFrom(0, 2, '\t'), async (object, indent) => {
      const text = JSON.stringify(object, null, indent);
      const expected = Object.entries(JSON.parse(text)).flatMap(([key, value]) =>
        Array.isArray(value) ? value.map((entry, index) => [key, index, entry]) : [[key, undefined, value]],
      );
      expect(await partsOf(text)).toEqual(expected);
    }),
  );
});

test('a file that is cut off anywhere is refused', async () => {
  const text = '{"a b":"}\\"]",\n"list":[{"b":[1,"\\\\"]},\n2],"c":{}}';
  for (let length = 1; length < text.length; length++)
    await expect(partsOf(text.slice(0, length))).rejects.toThrow('cut off');
});

test('an entry that is not in UTF-8 is refused with its line, before anything is done with it', async () => {
  const parts = new JsonParts(
    new Blob([Buffer.from('{"levels": [\n{"name": "Baie d\xE9t\xE9"}]}', 'latin1')]),
  );
  const { value: part } = await parts.all().next();
  const kept = [];
  await expect(parts.read(part, (raw) => void kept.push(raw))).rejects.toThrow(
    'line 2: it has letters that are not in UTF-8',
  );
  expect(kept).toEqual([]);
});

test('an escape that lies across two chunks ends no text', async () => {
  for (const shift of [0, 1, 2]) {
    const long = `${'x'.repeat(4 * 2 ** 20 - 9 + shift)}"],`;
    const parts = await partsOf(JSON.stringify({ a: [long, 1] }));
    expect(parts.map(([, , value]) => value === long || value)).toEqual([true, 1]);
  }
});

test.each([
  ['', 'it is empty'],
  ['\n[1]', 'line 2: it is not a JSON object'],
  ['{"a":[1]\n"b":2}', 'line 2: it is damaged at column 1'],
  ['{"a":[\n{"b":"c},\n{"d":1}]}', 'line 2: it is damaged'],
  ['{"a":[\n{"b":1,\n{"d":1}]}', 'line 3: it is damaged'],
  ['{"a":1}\n{"a":1}', 'line 2: it is damaged at column 1'],
])('damage between the parts is placed: %j', async (text, cause) => {
  await expect(partsOf(text)).rejects.toThrow(cause);
});

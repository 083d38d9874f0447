import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { fuzz } from './fuzz.ts';

const folder = mkdtempSync(join(tmpdir(), 'pastimery-'));
afterAll(() => rmSync(folder, { recursive: true }));

test('every reader refuses damaged input clearly, or gives what can be used and written again', async () => {
  const { findings, counts } = await fuzz({ cases: 6, folder });
  // To look into one: npm run fuzz -- --seed 1 --only READER --seconds 5
  expect(findings).toEqual([]);
  expect(Object.keys(counts).length).toBeGreaterThan(60);
}, 600_000);

const planted = (only, more) =>
  fuzz({ table: 'tests/fuzz/planted.ts', seed: 1, cases: 100, only, folder, ...more });

test('the fuzzer finds a crash and a useless value, and keeps the input', async () => {
  const { findings } = await planted('mistake');
  expect(findings).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ reader: 'mistake, a crash', fault: expect.stringMatching(/^RangeError/) }),
      expect.objectContaining({
        reader: 'mistake, a useless value',
        fault: expect.stringMatching(/^TypeError/),
      }),
    ]),
  );
  const [{ reader, number }] = findings;
  expect(() =>
    '.'.repeat(JSON.parse(readFileSync(join(folder, [reader, number].join(' ')), 'utf8')).width),
  ).toThrow(RangeError);
});

test.each([
  ['hang', { hangSeconds: 1 }, 'It hung'],
  ['greed', { megabytes: 64 }, 'It ran out of memory'],
])('the fuzzer outlives a reader’s %s', async (reader, limit, fault) => {
  const { findings } = await planted(reader, { ...limit, mostDeaths: 1 });
  expect(findings).toMatchObject([{ reader, fault }]);
});

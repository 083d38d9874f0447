import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { isVisible, listed, sentences } from './words.ts';

test('sentences have a space between them, unless their stop is full-width', () => {
  expect(sentences('Safe.', false, '', 'Go on!')).toBe('Safe. Go on!');
  expect(sentences('安全。', '继续！', '好。')).toBe('安全。继续！好。');
});

test('in Arabic alone, a list keeps its names from deciding its direction', () => {
  // The language is settled as the module loads.
  const script = `globalThis.pastimeryWords = { language: 'ar', locale: 'ar' };
    process.stdout.write((await import('./src/core/words.ts')).listed(['Ney', 'Soult']));`;
  const arabic = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  expect([listed(['Ney', 'Soult']), String(arabic)]).toEqual([
    'Ney and Soult',
    '\u2068Ney\u2069 و\u2068Soult\u2069',
  ]);
});

test('a name is visible if any of its characters leaves a mark', () => {
  const blank = [
    '',
    ' \t',
    '\u200B',
    '\u00A0\u200D\uFEFF',
    '\u3164',
    '\u2800',
    '\uFE0F',
    '\u0301',
    '\u202E',
    '\0',
  ];
  expect(blank.filter(isVisible)).toEqual([]);
  const seen = ['a', '.', '7', '海', '\u200Bé', '👩‍👧', 'می\u200Cرود'];
  expect(seen.filter(isVisible)).toEqual(seen);
});

import { expect, test } from 'vitest';
import { isVisible } from './words.ts';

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

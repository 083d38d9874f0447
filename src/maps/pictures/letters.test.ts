import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { expect, test } from 'vitest';
import { IN_BOTH_FONTS } from './letters.ts';

test.each(['600SemiBold', '500Medium_Italic'])('%s has every letter that is not looked up in it', (face) => {
  const font = create(readFileSync(`node_modules/@expo-google-fonts/literata/${face}/Literata_${face}.ttf`));
  const letters = Array.from({ length: 0x1_0000 }, (_, code) => String.fromCharCode(code)).filter((letter) =>
    IN_BOTH_FONTS.test(letter),
  );
  expect(letters).toContain('Ł');
  expect(letters.filter((letter) => !font.hasGlyphForCodePoint(letter.charCodeAt(0)))).toEqual([]);
});

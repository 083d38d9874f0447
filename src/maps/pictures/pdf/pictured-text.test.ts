import { expect, test } from 'vitest';
import { FONTS, newSurface } from '../../../../tests/support/drawn.ts';
import { Pages } from './pages.ts';

const LETTERING = { face: 'upright', size: 5, colour: '#000000', align: 'start' } as const;
const WITH_CANVASES = { ...FONTS, canvases: () => newSurface };

async function printed(text, fonts = WITH_CANVASES) {
  const pages = new Pages('', fonts);
  pages.add(80, 20, (page) => page({ mm: 1, x: 0, y: 0 }, (pen) => pen.write(text, 5, 10, LETTERING)));
  const file = Buffer.from(await pages.finish(0)).toString('latin1');
  return { file, isPicture: file.includes('/Subtype /Image'), warnings: pages.warnings };
}

test('Greek and Cyrillic stay text, and Arabic and Chinese become pictures', async () => {
  const names = await Promise.all(['Αθήνα', 'Москва', 'القاهرة', '北京'].map((name) => printed(name)));
  expect(names.map(({ isPicture }) => isPicture)).toEqual([false, false, true, true]);
});

test('the marks round a value in an Arabic message print as nothing', async () => {
  expect(await printed('\u2068Rome\u2069 1')).toEqual(await printed('Rome 1'));
});

test('with no canvas, the letters that the font lacks are named', async () => {
  const { isPicture, warnings } = await printed('東京 Tōkyō', FONTS);
  expect(isPicture).toBe(false);
  expect(warnings).toEqual([expect.stringContaining('2 characters, which show as boxes: "東 京"')]);
});

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PHONE } from './fixtures.ts';

export const SCREENS = {
  'a phone': { ...PHONE, colorScheme: 'light' },
  'a phone on its side': { ...PHONE, viewport: { width: 740, height: 360 }, colorScheme: 'dark' },
  'a desktop': { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' },
};

/** The screens that a journey is made on. `expectSoundEachWay` turns the phone, which saves a third journey. */
export const DEVICES = { 'a phone': SCREENS['a phone'], 'a desktop': SCREENS['a desktop'] };

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** Loading axe costs as much as running it, so a page keeps it. It does not look into frames: the site has none. */
async function violationsOn(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async () => {
    const options = { resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } };
    const { violations } = await window.axe.run(document, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  });
}

/** No accessibility fault, no sideways scroll, and at a table no scroll at all. */
export async function expectSound(page) {
  expect(await violationsOn(page)).toEqual([]);
  const { width, height } = page.viewportSize();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  if (!(await page.locator('.table').isVisible())) return;
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(height);
  const faulty = await page
    .locator('.toolbar :is(a, button, input, select):not(dialog *)')
    .evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, top, right, bottom } = control.getBoundingClientRect();
        const bar = control.closest('.toolbar').getBoundingClientRect();
        const isInSight =
          left >= Math.max(0, bar.left) &&
          top >= Math.max(0, bar.top) &&
          right <= Math.min(innerWidth, bar.right) &&
          bottom <= Math.min(innerHeight, bar.bottom);
        // A button that is not for this screen has no size.
        const side = Math.min(right - left, bottom - top);
        return side === 0 || (isInSight && side >= 44) ? [] : (control.ariaLabel ?? control.textContent);
      }),
    );
  expect(faulty).toEqual([]);
}

async function hold(page, { viewport, colorScheme }) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme });
  // A board learns its new size in one frame, and is drawn in the next.
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
}

/** A phone is also looked at on its side, and then set upright again. */
export async function expectSoundEachWay(page) {
  await expectSound(page);
  if (page.viewportSize().width !== PHONE.viewport.width) return;
  await hold(page, SCREENS['a phone on its side']);
  await expectSound(page);
  await hold(page, SCREENS['a phone']);
}

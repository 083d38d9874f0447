import { AxeBuilder } from '@axe-core/playwright';
import { expect } from '@playwright/test';
import { PHONE } from './fixtures.ts';

export const SCREENS = {
  'a phone': { ...PHONE, colorScheme: 'light' },
  'a phone on its side': { ...PHONE, viewport: { width: 740, height: 360 }, colorScheme: 'dark' },
  'a desktop': { viewport: { width: 1280, height: 800 }, colorScheme: 'dark' },
};

/** No accessibility fault, no sideways scroll, and at a table no scroll at all. */
export async function expectSound(page) {
  // The usual mode opens a second page for each check, which only matters where there are frames.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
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

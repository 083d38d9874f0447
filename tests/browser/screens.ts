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
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  const { width, height } = page.viewportSize();
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
  if (!(await page.locator('.table').isVisible())) return;
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(height);
  for (const control of await page
    .locator('.toolbar :is(a, button, input, select):not(dialog *):visible')
    .all()) {
    const box = await control.boundingBox();
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    await expect(control).toBeInViewport({ ratio: 1 });
  }
}

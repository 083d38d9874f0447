import type { Page } from '@playwright/test';
import { withScript } from './with-script.ts';

export function withPainter<T>(page: Page, use: () => Promise<T>): Promise<T> {
  return withScript(page, 'tests/drivers/painter-page.ts', async () => {
    await page.evaluate(() => maps.loadFonts());
    return use();
  });
}

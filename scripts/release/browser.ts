// What a browser holds after its player has done a little of everything, and the export that it gives.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withSite } from '../../tests/drivers/with-site.ts';
import { sampleData } from './samples.ts';

export function pinBrowser(folder: string): Promise<void> {
  return withSite(async (browser, baseURL) => {
    const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
    const page = await context.newPage();
    await page.goto('settings');
    const buffer = Buffer.from(JSON.stringify(await sampleData()));
    await page
      .locator('input[type="file"]')
      .setInputFiles({ name: 'data.json', mimeType: 'application/json', buffer });
    const report = await page.getByRole('alert').innerText();
    if (!report.startsWith('Imported')) throw new Error(report);

    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Export' }).click();
    await (await download).saveAs(join(folder, 'export.json'));
    const [stored] = (await context.storageState({ indexedDB: true })).origins;
    writeFileSync(join(folder, 'browser.json'), JSON.stringify({ ...stored, origin: undefined }));
  });
}

import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { context } from 'esbuild';

/** Opens painter-page.ts in the page, served from this machine for as long as `use` takes. */
export async function withPainter<T>(page: Page, use: () => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-painter-'));
  const head = '<!doctype html><title>Painter</title><link rel="icon" href="data:,">';
  writeFileSync(join(folder, 'index.html'), `${head}<script type="module" src="painter-page.js"></script>`);
  const site = await context({
    entryPoints: ['scripts/painter-page.ts'],
    bundle: true,
    format: 'esm',
    outdir: folder,
    loader: { '.ttf': 'file' },
    logLevel: 'warning',
  });
  try {
    const { port } = await site.serve({ host: '127.0.0.1', port: 0, servedir: folder });
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.evaluate(() => maps.ready);
    return await use();
  } finally {
    await site.dispose();
    rmSync(folder, { recursive: true });
  }
}

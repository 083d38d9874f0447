import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { context } from 'esbuild';

/** Opens a script that is no part of the site in the page, served from this machine for as long as `use` takes. */
export async function withScript<T>(page: Page, entry: string, use: () => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'pastimery-page-'));
  const head =
    '<!doctype html><title>Rig</title><link rel="icon" href="data:,"><link rel="stylesheet" href="page.css">';
  writeFileSync(join(folder, 'index.html'), `${head}<script type="module" src="page.js"></script>`);
  // For a script that has no styles of its own.
  writeFileSync(join(folder, 'page.css'), '');
  const site = await context({
    entryPoints: { page: entry },
    bundle: true,
    format: 'esm',
    outdir: folder,
    loader: { '.ttf': 'file' },
    logLevel: 'warning',
  });
  try {
    const { port } = await site.serve({ host: '127.0.0.1', port: 0, servedir: folder });
    await page.goto(`http://127.0.0.1:${port}/`);
    const result = await use();
    // Otherwise the page may still ask for a font once its server has gone.
    await page.goto('about:blank');
    return result;
  } finally {
    await site.dispose();
    rmSync(folder, { recursive: true });
  }
}

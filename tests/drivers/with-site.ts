import type { Browser } from '@playwright/test';
import { launchChromium } from './browser.ts';
import { startServer } from './served.ts';

/** Lends a browser and the address of the built site, and shuts both down afterwards. */
export async function withSite<T>(use: (browser: Browser, address: string) => Promise<T>): Promise<T> {
  const server = await startServer(['--rate-limit', '0']);
  try {
    const browser = await launchChromium();
    return await use(browser, server.address).finally(() => browser.close());
  } finally {
    await server.stop();
  }
}

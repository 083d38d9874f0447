import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type LaunchOptions } from '@playwright/test';

/** The Chromium named in CHROMIUM, or else the system's, or else Playwright's own. */
export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const installed = ['chromium', 'chromium-browser'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  return process.env.CHROMIUM ?? [...installed, chromium.executablePath()].find((file) => existsSync(file));
}

/** A name for this machine that is not `localhost`, so that the browser treats it as any plain HTTP host. */
export const PLAIN_HTTP_HOST = 'games.test';

export function launchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: [`--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`] };
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

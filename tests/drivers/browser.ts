import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type LaunchOptions } from '@playwright/test';

/** The Chromium named in CHROMIUM, or else the system's, or else Playwright's own. */
export function findChromium(): string | undefined {
  const installed = [...onPath('chromium'), ...onPath('chromium-browser'), chromium.executablePath()];
  return process.env.CHROMIUM ?? installed.find((file) => existsSync(file));
}

/** The Firefox named in FIREFOX, or else the system's. */
export function findFirefox(): string {
  const installed = [...onPath('firefox-esr'), ...onPath('firefox')];
  const found = process.env.FIREFOX ?? installed.find((file) => existsSync(file));
  if (!found) throw new Error('There is no Firefox. Install one, or set FIREFOX to its path.');
  return found;
}

function onPath(name: string): string[] {
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));
}

/** A name for this machine that is not `localhost`, so that the browser treats it as any plain HTTP host. */
export const PLAIN_HTTP_HOST = 'games.test';

/** The headless shell is the same engine without the browser's own windows, which take a third of the CPU time. */
export function launchOptions(): LaunchOptions {
  const shell = onPath('chromium-headless-shell').find((file) => existsSync(file));
  return {
    executablePath: process.env.CHROMIUM ?? shell ?? findChromium(),
    args: [`--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1`],
  };
}

export function launchChromium(): Promise<Browser> {
  return chromium.launch(launchOptions());
}

import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/drivers/browser.ts';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  // One more than a small machine's cores, as tests also wait for games to play out.
  workers: 3,
  forbidOnly: true,
  // The report lists a test that passes only the second time as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 15_000,
    // It would fetch the whole site for every test. The tests of offline use allow it.
    serviceWorkers: 'block',
  },
});

// The tests and the benchmarks drive a real Chromium. This installs one if the machine has none.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from '../tests/drivers/browser.ts';

if (!findChromium()) {
  const hasApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
  console.log(`No Chromium found. Installing ${hasApt ? "Debian's, with apt-get" : "Playwright's"}.`);
  const install = hasApt
    ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium chromium-headless-shell'
    : 'npx playwright install --no-shell chromium';
  execSync(install, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

const found = findChromium();
if (found && existsSync(found)) {
  console.log(`Using Chromium at ${found}`);
} else {
  console.error(
    `There is no Chromium${found ? ` at ${found}` : ''}. Install one, and set CHROMIUM to its path.`,
  );
  process.exitCode = 1;
}

// Playwright drives only its own build of Firefox, so a stock one is driven by Puppeteer, over WebDriver BiDi.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { launch } from 'puppeteer-core';
import { findFirefox } from '../drivers/browser.ts';

const PATIENCE_MS = 45_000;
/** Time for a board to glide to its place. */
const SETTLE_MS = 500;
const PICTURES = 'test-results/firefox';
mkdirSync(PICTURES, { recursive: true });

const downloads = mkdtempSync(join(tmpdir(), 'pastimery-downloads-'));
const firefox = await launch({
  browser: 'firefox',
  executablePath: findFirefox(),
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: {
    'browser.download.folderList': 2,
    'browser.download.dir': downloads,
    'browser.download.alwaysOpenPanel': false,
    'pdfjs.disabled': true,
  },
});
after(async () => {
  await firefox.close();
  rmSync(downloads, { recursive: true });
});

/** A test whose `visit` opens an address with storage of its own. Any error that a page throws or logs fails it. */
export function journey(name, walk) {
  void test(name, async () => {
    const [pages, complaints] = [[], []];
    async function visit(address) {
      const page = await (await firefox.createBrowserContext()).newPage();
      pages.push(page);
      page.setDefaultTimeout(PATIENCE_MS);
      page.on('pageerror', (error) => complaints.push(`${page.url()}: ${error.message}`));
      page.on('console', (line) => line.type() === 'error' && complaints.push(line.text()));
      await page.goto(address);
      return page;
    }
    try {
      await walk(visit);
      assert.deepEqual(complaints, []);
    } finally {
      for (const [index, page] of pages.entries()) {
        await photograph(page, `${name.slice(0, 40)} ${index + 1}`);
        await page.browserContext().close();
      }
    }
  });
}

export async function photograph(page, name) {
  await sleep(SETTLE_MS);
  await page.screenshot({ path: `${PICTURES}/${name.replaceAll(/\W+/g, '-')}.png` });
}

/** Resolves to the first answer that is truthy. */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${what}`);
}

/** The element in sight whose label or text matches. */
export function find(page, selector, pattern = /(?:)/) {
  return until(`${selector} ${pattern}`, async () => {
    const handle = await page.evaluateHandle(
      (css, source) =>
        [...document.querySelectorAll(css)].find(
          (one) =>
            one.checkVisibility() &&
            one.ariaDisabled !== 'true' &&
            new RegExp(source).test((one.ariaLabel ?? one.textContent).trim()),
        ),
      selector,
      pattern.source,
    );
    return handle.asElement();
  });
}

export async function press(page, pattern) {
  const control = await find(page, 'a, button, label', pattern);
  // A panel may still be sliding in.
  await control.evaluate(() =>
    Promise.allSettled(
      document.getAnimations().flatMap((one) => (one.animationName === 'arrive' ? one.finished : [])),
    ),
  );
  await control.click();
}

export async function fill(page, label, text) {
  const field = await (await find(page, 'label', label)).$('input');
  await field.evaluate((input) => (input.focus(), input.select()));
  await page.keyboard.type(text);
}

export async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** A point of an element, in shares of its width and height. */
export async function pointOf(element, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await element.boundingBox();
  return { x: x + across * width, y: y + down * height };
}

export function downloaded(extension) {
  return until(`a ${extension} file`, () => {
    const names = readdirSync(downloads);
    const name = names.find((one) => one.endsWith(`.${extension}`));
    const done = name && !names.some((one) => one.endsWith('.part'));
    return done && readFileSync(join(downloads, name), 'latin1');
  });
}

import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { expect } from '@playwright/test';
import { findChromium, PLAIN_HTTP_HOST } from '../drivers/browser.ts';
import { spot } from '../drivers/drive-cards.ts';
import { cell, openSafeCells } from '../drivers/drive-mines.ts';
import { startServer } from '../drivers/served.ts';
import { button, chooseCustom, downloadOf, endScreen, link, press, STILL, test } from './fixtures.ts';

test.use({ ...STILL, serviceWorkers: 'allow' });

const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };

/** A host that knows nothing of Pastimery. It shows a folder's index.html, with or without redirecting first. */
async function startFileHost(prefix, { redirects = true, edit = (_file, content) => content } = {}) {
  const host = createServer((request, response) => {
    const { pathname } = new URL(request.url, 'http://host');
    let file = join('dist/site', pathname.slice(prefix.length));
    if (!pathname.startsWith(prefix) || !existsSync(file)) return response.writeHead(404).end();
    if (statSync(file).isDirectory()) {
      if (redirects && !pathname.endsWith('/'))
        return response.writeHead(301, { location: `${pathname}/` }).end();
      file = join(file, 'index.html');
    }
    return response
      .writeHead(200, { 'content-type': TYPES[extname(file)] ?? '' })
      .end(edit(file, readFileSync(file)));
  });
  await once(host.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${host.address().port}${prefix}/`,
    stop: () => host.close().closeAllConnections(),
  };
}

/** From the home page to a win, with a reload on the way, and then to the challenge link. */
async function playThrough(page, address) {
  await page.goto(address);
  await link(page, 'Play Minesweeper').click();
  await cell(page, 0).click();
  await expect(cell(page, 0)).not.toHaveAccessibleName('covered');
  await page.reload();
  await expect(cell(page, 0)).not.toHaveAccessibleName('covered');
  await openSafeCells(page);
  await expect(endScreen(page)).toContainText('Cleared!');
  await button(page, 'Challenge').click();
  await expect(page.getByRole('textbox')).toHaveValue(new RegExp(`^${address}play/mines#challenge=`));
  await button(page, 'Copy link').click();
  await expect(button(page, 'Copied')).toBeVisible();
}

async function waitUntilStored(page, address) {
  await page.goto(`${address}settings`);
  await expect(page.getByText('works with no connection')).toBeVisible({ timeout: 45_000 });
}

const overPlainHttp = (address) => address.replace('127.0.0.1', PLAIN_HTTP_HOST);

for (const redirects of [true, false]) {
  test(`the static build works under a sub-path of a plain HTTP file host that ${redirects ? 'redirects' : 'does not redirect'}`, async ({
    page,
  }) => {
    const host = await startFileHost('/family/play', { redirects });
    await playThrough(page, overPlainHttp(host.address));
    await page.goto(overPlainHttp(host.address).slice(0, -1));
    await expect(link(page, 'Play Minesweeper')).toBeVisible();
    await expect(link(page, /Level library|Profile/)).toHaveCount(0);
    await page.goto(`${overPlainHttp(host.address)}library`);
    await expect(page.getByRole('alert')).toContainText('needs a Pastimery server');
    host.stop();
  });
}

test('the server works on plain HTTP under a base path, and says that offline play needs HTTPS', async ({
  page,
}) => {
  const server = await startServer(['--base-path', '/games']);
  try {
    await playThrough(page, overPlainHttp(server.address));
    expect(await page.evaluate('isSecureContext')).toBe(false);
    await page.goto(`${overPlainHttp(server.address)}settings`);
    await expect(page.getByText('only over HTTPS')).toBeVisible();
  } finally {
    await server.stop();
  }
});

test('after one visit to the home page, everything works with the host gone', async ({ page }) => {
  test.slow();
  const host = await startFileHost('/games');
  await page.goto(host.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 45_000 });
  host.stop();
  const stored = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });
  const unstored = readdirSync('dist/site', { recursive: true, encoding: 'utf8' }).filter(
    (file) => !/^[^.]*$|\.(br|gz)$/.test(file) && !stored.includes(`/games/${file}`),
  );
  // The atlas waits until a map needs it, and two of geotiff's decoders are never loaded.
  expect(stored.filter((path) => path.includes('/atlas/'))).toEqual([]);
  expect(unstored.filter((file) => !/^atlas\/|^assets\/(lerc|pako\.esm)-/.test(file)).toSorted()).toEqual([
    'club.json',
    'sw.js',
  ]);

  await playThrough(page, host.address);
  for (const path of ['help/mines', 'scores/mines/', 'replay?from=mail', 'settings']) {
    await page.goto(host.address + path);
    await expect(page.locator('.card').first()).toBeVisible();
    await expect(page.getByRole('alert')).toHaveCount(0);
  }
  await page.goto(`${host.address}maps/europe`);
  await expect(button(page, '1805')).toBeVisible();
  await press(page, 'Export');
  await page.getByRole('combobox', { name: 'As', exact: true }).selectOption('pdf');
  expect(readFileSync(await downloadOf(page, button(page, 'Save the file')), 'latin1')).toMatch(
    /^%PDF[^]+%%EOF/,
  );
  await page.goto(`${host.address}maps#new`);
  await expect(button(page, 'Create this map')).toBeEnabled({ timeout: 45_000 });
});

test('a new release waits until the player asks for it, and then is offered in their other tabs', async ({
  page,
  context,
}) => {
  let released = false;
  const edit = (file, content) =>
    released && file.endsWith('sw.js') ? `${content}\n// the next release` : content;
  const host = await startFileHost('', { edit });
  await waitUntilStored(page, host.address);
  const other = await context.newPage();
  // Under Playwright, a request that meets the old worker as it stops leaves the browser waiting for ever.
  await other.goto(`${host.address}replay`, { waitUntil: 'networkidle' });
  released = true;
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await button(page, 'Get the new version').waitFor({ timeout: 45_000 });
  await Promise.all([page.waitForEvent('load'), button(page, 'Get the new version').click()]);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();
  await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
  host.stop();
});

test('Chromium finds the app installable', async ({ playwright, launchOptions, baseURL }, { outputDir }) => {
  // It installs nothing in the private windows that other tests use, and the headless shell installs nothing at all.
  const profile = await playwright.chromium.launchPersistentContext(join(outputDir, 'profile'), {
    ...launchOptions,
    executablePath: findChromium(),
    serviceWorkers: 'allow',
  });
  const page = await profile.newPage();
  await waitUntilStored(page, baseURL);
  const devtools = await profile.newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    manifest: { startUrl: baseURL },
  });
  await profile.close();
});

test.describe('with no service worker to fetch ahead', () => {
  test.use({ serviceWorkers: 'block' });

  test("the home page loads none of a game's code", async ({ page }) => {
    const scripts = [];
    page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
    const loaded = async () => {
      const code = (await Promise.all(scripts.map(async (url) => (await fetch(url)).text()))).join('');
      return ['Minefield', 'nothing-to-open'].filter((word) => code.includes(word));
    };
    await page.goto('', { waitUntil: 'networkidle' });
    expect(await loaded()).toEqual([]);
    await link(page, 'Play Minesweeper').click();
    await expect(page.getByRole('grid')).toBeVisible();
    expect(await loaded()).toHaveLength(2);
  });

  test('a page that failed to load says so, and opens once the host is back', async ({
    page,
    context,
    complaints,
  }) => {
    await page.goto('', { waitUntil: 'networkidle' });
    await context.setOffline(true);
    await link(page, 'Play FreeCell').click();
    await expect(page.getByRole('alert')).toHaveText(/did not load. Check your connection/);
    await expect(button(page, 'Try again')).toBeVisible();
    await context.setOffline(false);
    await link(page, 'Go to the games').click();
    await link(page, 'Play FreeCell').click();
    await expect(spot(page, 'column-0')).toBeVisible();
    expect(complaints.splice(0).filter((text) => !text.includes('DISCONNECTED'))).toEqual([]);
  });

  test('a slow deal shows progress and can be cancelled, and the next click deals afresh', async ({
    page,
    context,
  }) => {
    let stalled = true;
    await context.route('**/worker-*.js', (route) => (stalled ? undefined : route.continue()));
    // The deal must take the worker that the page starts ahead, or that one would stall the next deal.
    await Promise.all([page.waitForRequest('**/worker-*.js'), page.goto('play/mines')]);
    await chooseCustom(page, 61, 61, 900);
    const middle = cell(page, 30 * 61 + 30);
    await middle.click();
    await expect(page.getByText('Dealing…')).toBeVisible();
    await button(page, 'Cancel').click();
    await expect(middle).toHaveAccessibleName('covered');
    stalled = false;
    // The middle lies under Cancel, where a quick click is taken for its second press.
    const aside = cell(page, 28 * 61 + 28);
    await aside.click();
    await expect(aside).not.toHaveAccessibleName('covered');
  });
});

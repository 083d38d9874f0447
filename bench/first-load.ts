// What a newcomer waits for: from the first request until Minesweeper has answered a click, on a slow line and phone.
import type { Browser } from '@playwright/test';
import { withSite } from '../tests/drivers/with-site.ts';
import type { Figure } from './figure.ts';

const TARGET_MS = 1500;
const VISITS = 7;
const SLOWDOWN = 4;
/** 1.6 Mbit/s down and 750 kbit/s up, in bytes a second, with a round trip of 150 ms. */
const LINE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** Times are in milliseconds since the first request. */
type Visit = {
  readonly drawn: number;
  readonly answered: number;
  readonly requests: number;
  readonly bytes: number;
};

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => {
    const visits: Visit[] = [];
    while (visits.length < VISITS) visits.push(await visit(browser, `${address}play/mines`));
    const middle = (part: keyof Visit): number =>
      visits.map((each) => each[part]).toSorted((a, b) => a - b)[Math.floor(VISITS / 2)]!;
    return [
      {
        what: 'Fetched before Minesweeper’s board is drawn',
        value: `${middle('requests')} files, ${(middle('bytes') / 1000).toFixed(1)} KB`,
      },
      { what: 'From the first request until the board is drawn', value: `${middle('drawn').toFixed(0)} ms` },
      {
        what: `Until it has taken a click (1.6 Mbit/s, 150 ms round trip, CPU ${SLOWDOWN} times slower, median of ${VISITS})`,
        value: `${middle('answered').toFixed(0)} ms`,
        target: `at most ${TARGET_MS} ms`,
        met: middle('answered') <= TARGET_MS,
      },
    ];
  });
}

/** With nothing cached or stored. The page keeps the time, since a locator would add its own work to the slowed CPU's. */
async function visit(browser: Browser, address: string): Promise<Visit> {
  const context = await browser.newContext({ viewport: { width: 412, height: 800 } });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await page.addInitScript({ path: 'bench/first-load-probe.js' });

  const said = async (word: string): Promise<string> => {
    const message = await page.waitForEvent('console', (each) => each.text().startsWith(word));
    return message.text().slice(word.length);
  };
  const [, , answer] = await Promise.all([
    said('click ').then((text) => {
      const { x, y } = JSON.parse(text);
      return page.mouse.click(x, y);
    }),
    page.goto(address),
    said('answered '),
  ]);
  await context.close();
  return JSON.parse(answer);
}

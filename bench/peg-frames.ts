// The peg game's frames, in real Chromium with the CPU slowed.
import type { Browser, Page } from '@playwright/test';
import type { Group } from '../src/games/pegs/rules/groups.ts';
import type { FieldObject } from '../src/games/pegs/rules/objects.ts';
import type { Design } from '../src/games/pegs/rules/setup.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import { type Figure, spread } from './figure.ts';
import { framesDuring, probedPage, rateFigure } from './probed-page.ts';

const SLOWDOWN = 4;
const SECONDS = 16;

const OBJECTS = Array.from({ length: 500 }, (_, index): FieldObject => {
  const row = Math.floor(index / 20);
  const place = { x: 12 + (index % 20) * 39.5 + (row % 2) * 20, y: 150 + row * 33, angle: 0 };
  if (index % 10 === 3) return { kind: 'block', ...place, angle: 45, width: 12, height: 10 };
  return { kind: index % 29 === 0 ? 'green' : index % 5 === 0 ? 'orange' : 'blue', ...place, size: 16 };
});
const FULL: Design = { name: 'Full', shots: 30, goal: 'orange', objects: OBJECTS };

/** Every fifth row moves, so that there is motion all over the field. */
const GROUPS = [0, 1, 2, 3, 4].map((group): Group =>
  group % 2 === 0
    ? { motion: 'slide', dx: 60, dy: 0, period: 4 }
    : { motion: 'swing', x: 400, y: 216 + 165 * group, angle: 12, period: 5 },
);
const MOVING: Design = {
  ...FULL,
  scoring: 'arcade',
  groups: GROUPS,
  objects: OBJECTS.map((object, index) =>
    Math.floor(index / 20) % 5 === 2 ? { ...object, group: Math.floor(index / 100) } : object,
  ),
};

export function measure(): Promise<Figure[]> {
  return withSite(async (browser, address) => [
    ...(await playing(browser, address, FULL, 'on a 500-object peg level')),
    ...(await playing(
      browser,
      address,
      { ...FULL, scoring: 'arcade', duel: true },
      'in a duel on it, against the computer',
    )),
    ...(await playing(browser, address, MOVING, 'with 100 of the 500 moving, and arcade scoring')),
  ]);
}

async function playing(browser: Browser, address: string, level: Design, when: string): Promise<Figure[]> {
  const page = await probedPage(browser, address + (await dealAddress('pegs', level)), SLOWDOWN);
  if (level.duel) await page.getByRole('button', { name: 'Sharp' }).click();
  const began = performance.now();
  const frames = await framesDuring(page, () => keepShooting(page));
  const ms = performance.now() - began;
  await page.context().close();
  return [
    rateFigure(`Frames a second ${when}, CPU slowed ${SLOWDOWN}×`, frames, ms),
    { what: 'The main thread’s time in those frames', value: spread(frames) },
  ];
}

async function keepShooting(page: Page): Promise<void> {
  for (let second = 0; second < SECONDS; second++) {
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('Space');
    await page.waitForTimeout(1000);
  }
}

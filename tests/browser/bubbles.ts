import { expect } from '@playwright/test';
import { storedRecording } from '../drivers/drive.ts';
import { Board } from '../../src/games/bubbles/rules/board.ts';
import { packChallenge } from '../../src/web/play/challenges/challenge-link.ts';

export const cannon = (page, name = 'Cannon') => page.getByRole('slider', { name, exact: true });
export const score = (page) => page.getByRole('group', { name: /^Score/ });
/** In degrees from the left. */
export const aimOf = async (page, name) => Number(await cannon(page, name).getAttribute('aria-valuenow'));

/** `loads` is each cannon's loaded and next bubble. */
export async function openLevel(page, design, loads = '') {
  let seed = 0;
  const loadsOf = ({ cannons }) => cannons.map(({ loaded, next }) => loaded + next).join(' ');
  while (!loadsOf(Board.dealt(design, seed)).startsWith(loads)) seed++;
  const challenge = { game: 'bubbles', version: 1, setup: { ...design, seed }, rival: null };
  await page.goto(`play/bubbles#challenge=${await packChallenge(challenge)}`);
  await expect(page.getByRole('slider').first()).toBeFocused();
}

/** The game then moves only when the test runs its clock. */
export async function openStill(page, design, loads) {
  await page.clock.install({ time: 0 });
  await openLevel(page, design, loads);
  await page.clock.pauseAt(120_000);
}

/** Returns what turns a point of the field into one of the page. */
export async function fieldOf(page) {
  const box = await page.locator('.bubbles').boundingBox();
  const scale = Math.min(box.width / 736, box.height / 1088);
  return (x, y) => ({
    x: box.x + box.width / 2 + (x - 360) * scale,
    y: box.y + box.height / 2 + (y - 536) * scale,
  });
}

/** Each as its seat and its aim in whole degrees from the right. */
export const expectShots = (page, shots) =>
  expect
    .poll(async () =>
      (await storedRecording(page))?.log.map(([, seat, { aim }]) => [seat, Math.round(aim / 10)]),
    )
    .toEqual(shots);

/** The strongest of red, green and blue, beside the symbol of a bubble that is drawn at a point of the field. */
export async function colourAt(page, x, y) {
  const channels = await page.evaluate(
    (point) => {
      const canvas = document.querySelector('.layers canvas:last-child');
      const corner = canvas.getBoundingClientRect();
      return [...canvas.getContext('2d').getImageData(point.x - corner.x, point.y - corner.y, 1, 1).data];
    },
    (await fieldOf(page))(x + 19, y + 6),
  );
  return channels[3] === 0
    ? 'nothing'
    : ['red', 'green', 'blue'][channels.indexOf(Math.max(...channels.slice(0, 3)))];
}

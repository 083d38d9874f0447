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

/** Returns what turns a point of the field into one of the page. The first slider lies on its cannon's porthole. */
export async function fieldOf(page) {
  const sliders = page.getByRole('slider');
  await expect(sliders.first()).toHaveAttribute('style', /left/);
  const [box, cannons] = [await sliders.first().boundingBox(), await sliders.count()];
  const scale = box.width / 80;
  return (x, y) => ({
    x: box.x + box.width / 2 + (x - 360 / cannons) * scale,
    y: box.y + box.height / 2 + (y - 1020) * scale,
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
      // A worker has the canvas, so the page can only copy it.
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      pen.drawImage(canvas, Math.round(corner.x - point.x), Math.round(corner.y - point.y));
      return [...pen.getImageData(0, 0, 1, 1).data];
    },
    (await fieldOf(page))(x + 19, y + 6),
  );
  return channels[3] < 200
    ? 'nothing'
    : ['red', 'green', 'blue'][channels.indexOf(Math.max(...channels.slice(0, 3)))];
}

// Reaches the table's board in a real page, for tests, benchmarks and pictures.
import type { Locator, Page } from '@playwright/test';
import type { Point } from '../../src/kits/hex/index.ts';
import { pointNamed } from '../../src/games/table/rules/places.ts';
import type { Board } from '../../src/games/table/rules/table.ts';
import { paperOf } from '../../src/games/table/ui/board/ground.ts';

export function tableBoard(page: Page): Locator {
  return page.getByRole('application');
}

/** Where a board's places are in the page, by name or in millimetres, for as long as the camera stays where it is. */
export async function surveyBoard(page: Page, board: Board): Promise<(place: string | Point) => Point> {
  const viewport = tableBoard(page);
  await viewport.locator('.viewport-tiles[style]').first().waitFor({ state: 'attached' });
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))');
  const { left, top, across } = await viewport.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const corner = element.querySelector('.viewport-tiles')!.getBoundingClientRect();
    const share = Number(element.querySelector<HTMLElement>('.across')!.style.getPropertyValue('--share'));
    // A board that fits is centred, and the bar of one that does not says how much of it shows.
    const width = share < 1 ? box.width / share : box.width - 2 * (corner.x - box.x);
    return { left: corner.x, top: corner.y, across: width };
  });
  const paper = paperOf(board);
  const scale = across / paper.width;
  return (place) => {
    const point = typeof place === 'string' ? pointNamed(board, place) : place;
    if (!point) throw new Error(`The board has no place called ${JSON.stringify(place)}`);
    return { x: left + (point.x - paper.x) * scale, y: top + (point.y - paper.y) * scale };
  };
}

export async function middleOf(element: Locator): Promise<Point> {
  await element.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await element.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** By mouse. It lets go after `whileHeld`. */
export async function dragBetween(
  page: Page,
  from: Point,
  to: Point,
  whileHeld?: () => Promise<void>,
): Promise<void> {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await whileHeld?.();
  await page.mouse.up();
}

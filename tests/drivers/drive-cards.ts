// Plays the card games in a real page, for tests, benchmarks and pictures.
import type { Locator, Page } from '@playwright/test';
import type { Input } from '../../src/kits/cards/moves.ts';

/** A face-up card such as `7H`, or the top of a pile such as `cell-0`. */
export function spot(page: Page, name: string): Locator {
  return page.locator(`[data-card="${name}"], [data-pile="${name}"]:last-child`);
}

/** An open stock also has a face-up card. */
export function drawSpot(page: Page): Locator {
  return page.locator('[data-pile="stock"]').first();
}

/** Drags by a card's top edge, which always shows. `whileHeld` runs before the drop. */
export async function drag(
  page: Page,
  card: string,
  to: string,
  whileHeld?: () => Promise<void>,
): Promise<void> {
  const [from, target] = [(await spot(page, card).boundingBox())!, (await spot(page, to).boundingBox())!];
  await page.mouse.move(from.x + from.width / 2, from.y + Math.min(8, from.height / 2));
  await page.mouse.down();
  await page.mouse.move(target.x + target.width / 2, target.y + 24, { steps: 3 });
  await whileHeld?.();
  await page.mouse.up();
}

export async function makeByMouse(page: Page, input: Input): Promise<void> {
  if (input.kind === 'move') await drag(page, input.card, input.to);
  else await drawSpot(page).click();
}

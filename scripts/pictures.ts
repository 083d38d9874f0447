// Draws the README's screenshots and the home page's maps from the real app, and the app's PNG icons from public/icon.svg.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../src/core/random.ts';
import { LEVELS } from '../src/games/bubbles/levels/index.ts';
import { game as klondikeGame } from '../src/games/klondike/game.ts';
import { LEVELS as KLONDIKE_LEVELS } from '../src/games/klondike/level.ts';
import { klondike } from '../src/games/klondike/rules/index.ts';
import { solver } from '../src/games/klondike/solver/index.ts';
import { game as mines } from '../src/games/mines/game.ts';
import { PRESETS } from '../src/games/mines/level.ts';
import { neighbours } from '../src/games/mines/rules/grid.ts';
import { TABLES } from '../src/games/table/tables/index.ts';
import { SCENARIOS } from '../src/games/wargame/scenarios/index.ts';
import { Position } from '../src/kits/cards/position.ts';
import { follow } from '../src/kits/cards/solving.ts';
import { launchChromium } from '../tests/drivers/browser.ts';
import { makeByMouse } from '../tests/drivers/drive-cards.ts';
import { boardAddress, cell, openSafeCells } from '../tests/drivers/drive-mines.ts';
import { dragBetween, middleOf, surveyBoard } from '../tests/drivers/drive-table.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { startServer } from '../tests/drivers/served.ts';

const browser = await launchChromium();
const server = await startServer();

// A launcher may cut an icon to any shape, so the colour runs to the edges and the pieces keep clear of them.
const icon = readFileSync('public/icon.svg', 'utf8').replace('0 0 64 64', '-2 -2 68 68');
for (const side of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  await page.setContent(`<body style="margin:0;background:#b8441f">${icon}</body>`);
  await page.screenshot({ path: `public/icon-${side}.png` });
}

const home = await browser.newPage({ viewport: { width: 1280, height: 800 } });
await home.goto(server.address, { waitUntil: 'networkidle' });
await home.waitForTimeout(1000);
await home.screenshot({ path: 'docs/home.jpg', quality: 85 });

const first = 7 * 30 + 8;
const setup = mines.deal({ ...PRESETS.hard, start: 'opening', first }, seededRandom('picture'));
const inClearing = (number: number): boolean => Math.hypot(((number % 30) - 9) / 1.5, number / 30 - 8) < 6.5;
const page = await browser.newPage({ viewport: { width: 1120, height: 700 } });

await page.goto(server.address + (await boardAddress({ ...setup, start: 'safe' })));
await cell(page, first).click();
await openSafeCells(page, inClearing);
for (const [number, content] of setup.rows.join('').split('').entries()) {
  if (content === '*' && neighbours(PRESETS.hard, number).filter(inClearing).length > 3) {
    await cell(page, number).click({ button: 'right' });
  }
}
await page.mouse.move(0, 0);
await page.locator('.notice').waitFor({ state: 'detached' });
await page.waitForTimeout(500);
await page.screenshot({ path: 'docs/minesweeper.png' });

// Part of the way along a winning line, so that the columns hold runs and the foundations have begun.
const dealt = Position.dealt(klondike, klondikeGame.deal(KLONDIKE_LEVELS.hard, seededRandom(1)));
const verdict = solver.solveShort(dealt);
if (verdict.kind !== 'solved') throw new Error('A graded deal can always be won');
await page.goto(server.address + (await dealAddress('klondike', KLONDIKE_LEVELS.hard)));
await page.waitForTimeout(2000);
for (const input of follow(dealt, verdict.moves)!.slice(0, 40)) {
  await makeByMouse(page, input);
  await page.waitForTimeout(700);
}
await page.mouse.move(0, 0);
await page.locator('.notice').waitFor({ state: 'detached' });
await page.waitForTimeout(1500);
await page.screenshot({ path: 'docs/klondike.jpg', quality: 85 });

await page.goto(server.address + (await dealAddress('bubbles', LEVELS['stained-glass']!)));
await page.locator('.notice').waitFor();
for (let presses = 0; presses < 18; presses++) await page.keyboard.press('d');
await page.locator('.notice').waitFor({ state: 'detached' });
await page.screenshot({ path: 'docs/bubbles.jpg', quality: 85 });

await page.goto(`${server.address}maps/europe`);
await page.getByRole('button', { name: '1805' }).click();
await page.getByRole('button', { name: 'Find' }).click();
await page.keyboard.type('Venice');
await page.keyboard.press('Enter');
await page.getByRole('button', { name: 'Close the inspector' }).click();
await page.mouse.move(0, 0);
await page.waitForTimeout(3000);
await page.screenshot({ path: 'docs/map-editor.jpg', quality: 85 });
await page.screenshot({
  path: 'src/web/app/maps.jpg',
  quality: 80,
  clip: { x: 300, y: 130, width: 570, height: 380 },
});

await page.goto(server.address + (await dealAddress('wargame', SCENARIOS['campaign-1805']!)));
await page.getByRole('button', { name: 'Suggest orders' }).click();
await page.getByText('These are your staff’s orders').waitFor();
await page.getByRole('button', { name: 'Zoom in' }).click();
await page.getByRole('button', { name: 'Next unit' }).click();
await page.mouse.move(0, 0);
await page.waitForTimeout(4000);
await page.keyboard.press('Escape');
await page.waitForTimeout(500);
await page.screenshot({ path: 'docs/wargame.jpg', quality: 85 });
await page.screenshot({
  path: 'src/games/wargame/ui/picture.jpg',
  quality: 80,
  clip: { x: 230, y: 62, width: 520, height: 390 },
});

// A game just begun, with a card in the hand, dice on the table and a stack fanned out.
await page.goto(server.address + (await dealAddress('table', TABLES.marengo!)));
await page.getByRole('button', { name: /^Draw/ }).click();
const at = await surveyBoard(page, TABLES.marengo!.boards[0]!);
await dragBetween(page, at('Geneva'), at('0306'));
await dragBetween(page, at('Zürich'), at('0604'));
await dragBetween(
  page,
  await middleOf(page.getByRole('group', { name: 'Hand' }).getByRole('button').last()),
  at('0903'),
);
await page.getByRole('button', { name: 'Zoom in' }).click();
await page.locator('.notice').waitFor({ state: 'detached' });
await page.waitForTimeout(2000);
const stack = (await surveyBoard(page, TABLES.marengo!.boards[0]!))('0306');
await page.mouse.click(stack.x, stack.y);
await page.getByRole('button', { name: 'Roll', exact: true }).click();
await page.mouse.move(0, 0);
await page.waitForTimeout(1000);
await page.screenshot({ path: 'docs/table.jpg', quality: 85 });
await page.screenshot({
  path: 'src/games/table/ui/picture.jpg',
  quality: 80,
  clip: { x: 110, y: 60, width: 600, height: 450 },
});

await browser.close();
await server.stop();

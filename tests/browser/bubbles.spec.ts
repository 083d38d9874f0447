import { expect } from '@playwright/test';
import { storedRecording } from '../drivers/drive.ts';
import { designWith } from '../support/bubbles.ts';
import { aimOf, cannon, colourAt, expectShots, fieldOf, openLevel, openStill, score } from './bubbles.ts';
import { button, clock, countCalls, endScreen, gesture, link, STILL, test, announcer } from './fixtures.ts';
import { DEVICES, expectSoundEachWay } from './screens.ts';

/** A red shot straight up pops the pair, and the green one falls. */
const ONE_SHOT = designWith(['.....rr', '......g']);
const CORNERS = designWith(['rr........bb']);
const FOR_TWO = { ...CORNERS, cannons: 2 };

test('holding aims, releasing fires unless it is below the cannon, and the bubble that flies is the one shown', async ({
  page,
}) => {
  await openStill(page, CORNERS, 'br');
  const at = await fieldOf(page);
  const move = (x, y) => page.mouse.move(at(x, y).x, at(x, y).y);
  await move(660, 720);
  await page.mouse.down();
  expect(await aimOf(page)).toBeCloseTo(135, 0);
  await move(100, 1050);
  await page.mouse.up();
  await page.clock.runFor(100);
  expect(await aimOf(page)).toBe(0);
  await expect(score(page)).toHaveText('0');
  const colours = async () => [await colourAt(page, 360, 1020), await colourAt(page, 390, 30)];
  await expect.poll(colours).toEqual(['blue', 'nothing']);

  await page.mouse.click(at(390, 30).x, at(390, 30).y);
  await move(700, 1000);
  await page.clock.runFor(1500);
  await expect(score(page)).toHaveText('-300');
  await expect.poll(colours).toEqual(['red', 'blue']);
});

test('a win sets the record, and the score turns gold above it', async ({ page }) => {
  await openStill(page, ONE_SHOT, 'rr');
  // A shot along the ground starts the clock, and costs 300.
  const at = await fieldOf(page);
  await page.mouse.click(at(10, 1018).x, at(10, 1018).y);
  await page.clock.runFor(600);
  await page.mouse.click(at(330, 90).x, at(330, 90).y);
  await page.clock.runFor(4200);
  await expect(endScreen(page)).toContainText(/Clear skies!.*Your first record!/);
  await expect(score(page)).toHaveText((-600 + 3 * 150 + 250 + 118 * 50).toLocaleString('en'));
  await expect(score(page)).toHaveAccessibleName('Score');

  await button(page, 'Menu').click();
  await button(page, 'Restart this game').click();
  await expect(score(page)).toHaveText('0');
  await page.mouse.click(at(330, 90).x, at(330, 90).y);
  await page.clock.runFor(4200);
  await expect(score(page)).toHaveAccessibleName('Score, above the record');
  await expect(endScreen(page)).toContainText('New record! It was 6,000 points.');
  await page.clock.resume();
  await link(page, 'Watch').click();
  await expect(score(page)).toHaveText((-300 + 3 * 150 + 250 + 119 * 50).toLocaleString('en'));
});

test('the time turns orange below 20 seconds and red below 5, a restart asks first, and time runs out', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 400 });
  await openStill(page, { ...CORNERS, seconds: 20 }, 'br');
  await page.clock.runFor(1100);
  await expect(clock(page)).toHaveAccessibleName('Time, 0:20 left');
  await expect(clock(page)).not.toHaveAttribute('data-time');
  await page.keyboard.press('Space');
  await page.clock.runFor(1100);
  await expect(clock(page)).toHaveAttribute('data-time', 'short');

  await button(page, 'New game').click();
  await button(page, 'Cancel').click();
  await expect(score(page)).toHaveText('-300');
  await button(page, 'New game').click();
  await button(page, 'Restart').click();
  await expect(score(page)).toHaveText('0');
  await expect(clock(page)).toHaveAccessibleName('Time, 0:20 left');

  await page.keyboard.press('Space');
  await page.clock.runFor(15_100);
  await expect(clock(page)).toHaveAttribute('data-time', 'last');
  await page.clock.runFor(6000);
  await expect(endScreen(page)).toContainText('Out of time');
});

test('crossing the line drops all bubbles, and then shows the last position', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openStill(page, designWith(Array.from({ length: 9 }, () => 'ro########rb')), 'ro');
  for (let shot = 0; shot < 4; shot++) {
    await page.keyboard.press('Space');
    await page.clock.runFor(280);
  }
  await page.clock.runFor(1100);
  await expect.poll(() => colourAt(page, 690, 30)).toBe('nothing');
  await page.clock.runFor(1300);
  await expect(endScreen(page)).toContainText('Over the line');
  await expect.poll(() => colourAt(page, 690, 30)).toBe('blue');
});

test('two players hold their own keys at once, or a gamepad each', async ({ page }) => {
  await page.addInitScript(() => {
    window.pads = [];
    navigator.getGamepads = () => window.pads;
  });
  await openStill(page, FOR_TWO);
  const aims = async () => [await aimOf(page, 'Yellow cannon'), await aimOf(page, 'Red cannon')];
  for (const key of ['d', 'ArrowLeft']) await page.keyboard.down(key);
  await page.clock.runFor(400);
  for (const key of ['d', 'ArrowLeft']) await page.keyboard.up(key);
  const [yellow, red] = await aims();
  expect(yellow).toBeGreaterThan(95);
  expect(red).toBeCloseTo(180 - yellow, 0);
  for (const key of ['w', 'ArrowUp']) await page.keyboard.press(key);
  await page.clock.runFor(20);
  await expect(score(page)).toHaveText('-600');

  const hold = async (tilts, pressed) => {
    const pads = tilts.map((tilt, index) => ({
      index,
      axes: [tilt],
      buttons: [{ pressed: pressed[index] }],
    }));
    await page.evaluate(`pads = ${JSON.stringify(pads)}; dispatchEvent(new Event('gamepadconnected'))`);
    await page.clock.runFor(150);
  };
  await hold([-1, 1], [true, true]);
  await hold([0.1, 0.1], [false, false]);
  const [yellowNow, redNow] = await aims();
  expect([yellowNow < yellow - 5, redNow > red + 5]).toEqual([true, true]);
  await expect(score(page)).toHaveText('-600');
  await hold([0, 0], [false, true]);
  await page.clock.resume();
  await expectShots(
    page,
    [0, 1, 1].map((seat) => [seat, expect.any(Number)]),
  );
});

test('there is a background, a cannon that moves, sound effects for a shot, and music between shots', async ({
  page,
}) => {
  const notes = await countCalls(page, 'AudioScheduledSourceNode.prototype', 'start');
  await page.setViewportSize({ width: 360, height: 500 });
  await openStill(page, CORNERS, 'br');
  const [red, , blue, alpha] = await page
    .locator('.layers canvas')
    .first()
    .evaluate((sky) => [...sky.getContext('2d').getImageData(2, 2, 1, 1).data]);
  expect([blue > red, alpha]).toEqual([true, 255]);

  const atMuzzle = () => colourAt(page, 341, 930);
  await expect.poll(atMuzzle).not.toBe('nothing');
  await page.keyboard.down('d');
  await page.clock.runFor(900);
  await page.keyboard.up('d');
  await expect.poll(atMuzzle).toBe('nothing');
  expect(await notes()).toBe(0);

  await page.keyboard.press('w');
  await page.clock.runFor(200);
  const afterShot = await notes();
  expect(afterShot).toBeGreaterThan(0);
  await page.clock.runFor(700);
  expect(await notes()).toBeGreaterThan(afterShot);
});

test('turning sound and music off changes nothing in the game', async ({ page }) => {
  const notes = await countCalls(page, 'AudioScheduledSourceNode.prototype', 'start');
  await page.setViewportSize({ width: 360, height: 400 });
  await openStill(page, designWith(['rrbbggoorrbb', 'oorrbbggoorr', 'rrbbggoorrbb', '.....??']));
  async function play() {
    const before = await notes();
    for (const keys of ['Space', 'a a a a a a Space', 'Space']) {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
      await page.clock.runFor(960);
    }
    const game = [await score(page).textContent(), await announcer(page).textContent()];
    return { game, notes: (await notes()) - before };
  }
  const loud = await play();
  await button(page, 'Menu').click();
  for (const name of ['Sound effects', 'Music']) await page.getByRole('switch', { name }).uncheck();
  await page.clock.runFor(48);
  await button(page, 'Restart this game').click();
  await button(page, /^Restart$/).click();
  await expect(score(page)).toHaveText('0');
  await cannon(page).focus();
  expect(loud.notes).toBeGreaterThan(10);
  expect(await play()).toEqual({ game: loud.game, notes: 0 });
});

test('the computer takes the red cannon, a hint aims the yellow one and holds the mouse, and the game is assisted', async ({
  page,
}) => {
  await openLevel(page, designWith(['.rr......rr.', '.bb......bb.'], { cannons: 2 }), 'bb bb');
  await button(page, 'Computer partner').click();
  await button(page, 'Hint').click();
  await expect(page.getByText('Fire along the rings')).toBeVisible();
  const [hint, at] = [await aimOf(page, 'Yellow cannon'), await fieldOf(page)];
  async function pointAt(degrees) {
    const turn = (degrees * Math.PI) / 180;
    const { x, y } = at(180 - 200 * Math.cos(turn), 1020 - 200 * Math.sin(turn));
    await page.mouse.move(x, y);
    return aimOf(page, 'Yellow cannon');
  }
  expect(await pointAt(hint + 10)).toBeGreaterThan(hint + 8);
  expect(await pointAt(hint + 2)).toBe(hint);
  await page.keyboard.press('w');
  await expect.poll(async () => (await storedRecording(page))?.log[1]?.[1], { timeout: 30_000 }).toBe(1);
  await expect(announcer(page)).toContainText('popped');
  expect((await storedRecording(page)).assisted).toBe(true);
  await page.keyboard.press('n');
  await button(page, /^Restart$/).click();
  await expect(score(page)).toHaveText('0');
  await expect(button(page, 'Computer partner')).toHaveAttribute('aria-pressed', 'true');
});

test('the chainsaw is explained, and the first shot ever that would meet it is held back, but no later one', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await openStill(page, CORNERS, 'br');
  await expect(page.getByText('Mind the chainsaw!')).toBeVisible();
  const { x, y } = (await fieldOf(page))(60, 840);
  await page.mouse.click(x, y);
  await page.keyboard.press('Space');
  await page.clock.runFor(50);
  await expect(page.getByText('That shot was held back')).toBeVisible();
  await expect(score(page)).toHaveText('0');

  await page.reload();
  await expect(page.getByText('Mind the chainsaw!')).toBeVisible();
  await page.clock.runFor(50);
  await fieldOf(page);
  await page.mouse.click(x, y);
  await page.clock.runFor(1200);
  await expect(endScreen(page)).toContainText('The chainsaw got it');
});

test('a ceiling warns and comes down, with no painter’s thread to be had', async ({ page, complaints }) => {
  await page.route('**/painter-worker*', (route) => route.abort());
  await page.setViewportSize({ width: 360, height: 500 });
  await openLevel(page, { ...CORNERS, ceiling: 2, clock: false, chainsaw: false, rockets: false });
  await expect.poll(() => colourAt(page, 690, 30)).toBe('blue');
  await expect(clock(page)).not.toHaveAccessibleName(/left/);
  await page.keyboard.press('Space');
  await expect(announcer(page)).toContainText('The ceiling is about to drop!');
  await page.keyboard.press('Space');
  await expect(announcer(page)).toContainText('the ceiling came down');
  await expect.poll(() => colourAt(page, 690, 90)).toBe('blue');
  complaints.splice(0, Infinity, ...complaints.filter((text) => !/painter-worker|ERR_FAILED/.test(text)));
});

test('the chooser has co-op and duels. In one the computer works its own cannon, and either set of keys the player’s', async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await page.goto('play/bubbles');
  await button(page, /^Level/).click();
  await button(page, 'Co-op').click();
  await expect(page.getByRole('group', { name: 'Co-op' })).toContainText('Two Snails');
  await button(page, 'Fierce').click();
  await expect(page.getByRole('slider')).toHaveAccessibleName('Yellow cannon');
  await page.keyboard.press('ArrowUp');
  const seats = async () => (await storedRecording(page))?.log.slice(0, 2).map(([, seat]) => seat);
  await expect.poll(seats, { timeout: 30_000 }).toEqual([0, 1]);
});

test.describe('on a tablet', () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

  test('two fingers aim and fire at once, each for its own half, and the touch that resumes fires nothing', async ({
    page,
  }) => {
    await openStill(page, FOR_TWO);
    const at = await fieldOf(page);
    const path = [
      [at(100, 500), at(600, 500)],
      [at(480, 720), at(540, 300)],
    ];
    await gesture(page, path, async () => {
      await expect.poll(() => aimOf(page, 'Yellow cannon')).toBeCloseTo(135, 0);
      await expect(score(page)).toHaveText('0');
    });
    await page.clock.runFor(400);
    await clock(page).tap();
    await button(page, 'Resume').tap();
    await page.clock.runFor(100);
    await clock(page).tap();
    await page.clock.resume();
    await expectShots(page, [
      [0, 45],
      [1, 90],
    ]);
  });
});

for (const [name, screen] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...screen, ...STILL });

    test('the bubble game’s end and its designer are accessible', async ({ page }) => {
      await openLevel(page, designWith(['..rrrr'], { cannons: 2 }), 'rr rr');
      await page.keyboard.press('w');
      await expect(endScreen(page)).toBeVisible();
      await expectSoundEachWay(page);
      await button(page, 'Remix').click();
      await button(page, 'Bomb').click();
      await expectSoundEachWay(page);
    });
  });
}

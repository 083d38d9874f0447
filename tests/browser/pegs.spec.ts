import { expect } from '@playwright/test';
import { dealAddress, storedRecording } from '../drivers/drive.ts';
import { designWith, peg } from '../support/peg-boards.ts';
import { button, endScreen, gesture, link, PHONE, STILL, test, announcer } from './fixtures.ts';
import { DEVICES, expectSoundEachWay } from './screens.ts';

/** A shot straight down hits the orange peg, which wins. */
const ONE_SHOT = designWith([peg('orange', 410, 300), peg('blue', 780, 980)], { shots: 2 });

const cannon = (page) => page.getByRole('slider', { name: 'Cannon' });
const expectAim = (page, degrees) => expect(cannon(page)).toHaveAttribute('aria-valuenow', String(degrees));
const meter = (page) => page.getByRole('group', { name: 'Score and target' });

async function open(page, design = ONE_SHOT) {
  await page.goto(await dealAddress('pegs', design));
  await expect(cannon(page)).toBeFocused();
  await page.locator('.pegs[data-layout]').waitFor();
}

/** The field is 800 units wide, in the middle of the board. */
function onField(page, x, y) {
  return page.locator('.pegs').evaluate(
    (table, at) => {
      const [unit, top] = ['--unit', '--field-top'].map((name) =>
        parseFloat(table.style.getPropertyValue(name)),
      );
      const box = table.getBoundingClientRect();
      return { x: box.x + box.width / 2 + (at.x - 400) * unit, y: box.y + top + at.y * unit };
    },
    { x, y },
  );
}

test('dragging aims and never fires, the wheel and the keys aim finely, and a click fires', async ({
  page,
}) => {
  await open(page);
  const [from, to, above] = [
    await onField(page, 400, 900),
    await onField(page, 100, 340),
    await onField(page, 700, 10),
  ];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  expect(Number(await cannon(page).getAttribute('aria-valuenow'))).toBeCloseTo(-45, 0);
  await page.mouse.move(above.x, above.y);
  await page.mouse.up();
  await expectAim(page, 90);
  await page.mouse.wheel(0, -100);
  await expectAim(page, 89.9);
  for (const key of ['ArrowLeft', 'Shift+ArrowLeft']) await page.keyboard.press(key);
  await expectAim(page, 84.8);
  await expect(button(page, 'Launch')).toHaveAccessibleName('Launch 2 left');
  await button(page, 'Aim right').click();
  await page.keyboard.press('Space');
  await expectAim(page, 84.9);
  await expect(button(page, 'Launch')).toHaveAccessibleName('Launch 1 left');

  await expect(button(page, 'Launch')).toBeEnabled();
  await page.mouse.click(4, 400);
  await page.mouse.move(from.x, from.y);
  await expectAim(page, 0);
  await page.mouse.wheel(0, 100);
  await expectAim(page, 0.1);
  await page.mouse.click(from.x + 2, from.y);
  await expect
    .poll(async () => (await storedRecording(page)).log.map(([, , { aim }]) => aim))
    .toEqual([849, 1]);
});

test('a miss is reported, and then a win has slow motion, a record and a replay', async ({ page }) => {
  await open(page);
  await expect(meter(page)).toHaveText('0 / 200');
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Space');
  await expect(button(page, 'Launch 1 left')).toBeDisabled();
  await page.keyboard.press('Shift+ArrowRight');
  await expectAim(page, 0);
  await expect(announcer(page)).toHaveText('0 pegs lit. 0 of 200. 1 shot left.');

  const zoomed = page.waitForFunction(() => document.querySelector('.layers.close') !== null);
  await button(page, 'Launch').click();
  await zoomed;
  await expect(meter(page)).toHaveText('200 / 200');
  await expect(endScreen(page)).toContainText(/Well played!.*Your first record!/);
  await link(page, 'Watch').click();
  await expect(meter(page)).toHaveText('200 / 200', { timeout: 30_000 });
  await page.goto('scores/pegs');
  await expect(page.getByRole('list', { name: 'High scores' })).toContainText('2 shots, 200 points');
});

test('holding fast-forward runs the same shot in a quarter of the time, and the last miss loses', async ({
  page,
}) => {
  await page.clock.install({ time: 0 });
  await open(page);
  await page.clock.pauseAt(60_000);
  await page.keyboard.press('Shift+ArrowLeft');
  await page.keyboard.press('Space');
  // A shot that meets nothing takes 0.9 seconds.
  await page.clock.runFor(700);
  await expect(button(page, 'Launch')).toBeDisabled();
  await page.clock.runFor(300);
  await page.keyboard.press('Space');
  await button(page, 'Hold to fast-forward').hover();
  await page.mouse.down();
  await page.clock.runFor(300);
  await expect(button(page, /^Time/)).toBeVisible();
  await page.clock.resume();
  await expect(endScreen(page)).toContainText('Out of shots');
});

test('the first level is one click away, hints win it, and the next one follows @long', async ({ page }) => {
  test.slow();
  await page.goto('');
  await link(page, 'Play Beach Pegs').click();
  const first = await button(page, /^Level/).textContent();
  await page.keyboard.down('f');
  for (let ready = true; ready; ready = !(await endScreen(page).isVisible())) {
    await page.keyboard.press('h');
    await expect(page.getByText(/^This shot lights/)).toBeVisible();
    await page.keyboard.press('Space');
    await expect(page.getByText(/^This shot lights/)).toBeHidden();
    await endScreen(page)
      .or(page.getByRole('button', { name: 'Launch', disabled: false }))
      .waitFor({ timeout: 60_000 });
  }
  await expect(endScreen(page)).toContainText(/Well played!.*Assisted/);
  await button(page, 'Next level').click();
  await expect(button(page, /^Level/)).not.toHaveText(first);
});

test('a reload in mid-flight waits, and then the shot ends the same', async ({ page }) => {
  await open(page, designWith([peg('blue', 400, 300), peg('orange', 780, 980)]));
  await page.keyboard.press('Space');
  await expect(meter(page)).toHaveText('100 / 200');
  await page.reload();
  await button(page, 'Resume').click();
  await page.keyboard.down('f');
  await expect(announcer(page)).toHaveText('1 peg lit. 100 of 200. 9 shots left.', {
    timeout: 30_000,
  });
});

test('a field at rest draws nothing, and the aim guide can be switched off', async ({ page }) => {
  // Each frame is sent to the painter as a list of pictures, with seven numbers to each.
  await page.addInitScript(`{
    const real = Worker.prototype.postMessage;
    window.pictures = 0;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.pictures += (message.order?.placings.length ?? 0) / 7;
      return real.call(this, message, ...rest);
    };
  }`);
  const pictures = () => page.evaluate('pictures');
  const drawnFor = async (act) => {
    await page.waitForTimeout(400);
    const before = await pictures();
    await act();
    await page.waitForTimeout(400);
    return (await pictures()) - before;
  };
  await open(page);
  expect(await drawnFor(async () => {})).toBe(0);
  const guided = await drawnFor(() => cannon(page).press('ArrowLeft'));
  await button(page, 'Menu').click();
  await page.getByRole('switch', { name: 'Aim guide' }).uncheck();
  await button(page, 'Close').click();
  expect(await drawnFor(() => cannon(page).press('ArrowLeft'))).toBeLessThan(guided - 5);
});

test('the generator deals a new level of the chosen difficulty', async ({ page }) => {
  await page.goto('play/pegs');
  await button(page, /^Level/).click();
  await page.getByRole('group', { name: 'A random level' }).getByRole('button', { name: 'Medium' }).click();
  await expect(button(page, /^Level/)).toHaveText(/Random/, { timeout: 45_000 });
  await cannon(page).press('Space');
  await expect.poll(async () => (await storedRecording(page))?.setup.generated).toBe('medium');
});

test.describe(() => {
  test.use({ ...STILL, viewport: { width: 640, height: 420 } });
  const ROW = [200, 300, 410, 500, 600].map((x) => peg('orange', x, 300));
  const side = (page, name) => page.getByRole('group', { name, exact: true });

  test('a hint on moving pegs waits for its moment, and lights what it promised', async ({ page }) => {
    const objects = [
      ...ROW.map((one) => ({ ...one, group: 0 })),
      peg('green', 300, 420),
      peg('orange', 780, 980),
    ];
    const groups = [{ motion: 'slide', dx: 150, dy: 0, period: 3 }];
    await open(
      page,
      designWith([...objects, ...[20, 60, 100].map((x) => peg('blue', x, 985))], {
        groups,
        power: 'choice',
        scoring: 'arcade',
      }),
    );
    await page.keyboard.press('3');
    await expect(button(page, 'Twin ball')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('h');
    const [promised] = /\d+ pegs?/.exec(await page.getByText(/The field will stop/).textContent());
    await page.keyboard.press('Space');
    await page.keyboard.down('f');
    await expect(announcer(page).filter({ hasText: `${promised} lit.` })).toBeAttached({ timeout: 30_000 });
  });

  test('the computer takes its turns in a duel, after a reload too', async ({ page }) => {
    await open(page, designWith(ROW, { shots: 1 }));
    await button(page, /^Level/).click();
    await button(page, 'A duel on Test').click();
    await expect(button(page, /^Level/)).toContainText('Duel: Test');
    await button(page, 'Sharp').click();
    await expect(cannon(page)).toBeFocused();
    await page.keyboard.press('Shift+ArrowLeft');
    await page.keyboard.press('Space');
    await expect(side(page, 'You')).toContainText('0 shots');
    await page.reload();
    await button(page, 'Resume').click();
    await page.keyboard.down('f');
    await expect(button(page, 'Launch')).toBeDisabled();
    await expect(endScreen(page)).toContainText('The computer wins', { timeout: 30_000 });
    await page.goto('scores/pegs');
    await expect(page.getByRole('list', { name: 'Recent games' })).toContainText('The computer wins');
  });

  test('two people duel online, by turns', async ({ page, anotherDevice }) => {
    const friend = await anotherDevice({ ...PHONE, reducedMotion: 'reduce' });
    const join = async (device, name) => {
      await device.getByRole('textbox', { name: 'Your name' }).fill(name);
      await button(device, 'Continue').click();
    };
    // The real chooser is used, with a level that is over in two shots.
    await page.route('**/api/matches', (route) => {
      const asked = route.request().postDataJSON();
      const level = designWith(ROW, { shots: 1, duel: asked.level.duel });
      return route.continue({ postData: { ...asked, level } });
    });
    await page.goto('online#new=pegs');
    await button(page, /^A duel on/).click();
    await join(page, 'Peg Ann');
    await friend.goto(await page.getByRole('textbox', { name: 'Link to this match' }).inputValue());
    await button(friend, /^Join/).click();
    await join(friend, 'Peg Bo');

    await expect(side(friend, 'Peg Ann')).toHaveAttribute('aria-current', 'true');
    await expect(button(friend, 'Launch')).toBeDisabled();
    await button(page, 'Launch').click();
    await expect(side(friend, 'Peg Ann')).toContainText('200');
    await expect(side(page, 'Peg Bo')).toHaveAttribute('aria-current', 'true');
    await expect(button(page, 'Launch')).toBeDisabled();
    await button(friend, 'Launch').tap();
    await expect(endScreen(page)).toContainText('You win!');
    await expect(endScreen(friend)).toContainText(/Your rival wins.*Won by Peg Ann/);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a finger aims, the arrows aim finely, and Launch fires', async ({ page }) => {
    await open(page);
    await gesture(page, [[await onField(page, 400, 500)], [await onField(page, 790, 20)]]);
    await expectAim(page, 90);
    await button(page, 'Aim left').tap();
    await expectAim(page, 89.9);
    await button(page, 'Launch').tap();
    await expect.poll(async () => (await storedRecording(page))?.log[0][2]).toEqual({ aim: 899 });
  });

  test('a tap straight after a flick is not taken for stopping a fling', async ({ page }) => {
    await open(page);
    const devtools = await page.context().newCDPSession(page);
    // With their own times, the touches are as quick on a busy machine.
    const began = Date.now() / 1000 - 0.1;
    for (let step = 0; step <= 8; step++) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: { 0: 'touchStart', 8: 'touchEnd' }[step] ?? 'touchMove',
        touchPoints: step === 8 ? [] : [{ x: 60 + 30 * step, y: 300 }],
        timestamp: began + 0.012 * step,
      });
    }
    await button(page, 'Launch').tap();
    await expect(button(page, 'Launch')).toHaveAccessibleName('Launch 1 left');
  });
});

for (const [name, screen] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use({ ...screen, ...STILL });

    test('every screen of the peg game and its designer is accessible, with a long name', async ({
      page,
    }) => {
      await open(page, { ...ONE_SHOT, name: 'W'.repeat(40) });
      await page.keyboard.press('Space');
      await expect(endScreen(page)).toBeVisible();
      await expectSoundEachWay(page);
      await button(page, 'Remix').click();
      await page.getByRole('application').focus();
      for (const key of ['6', ']', 'Enter']) await page.keyboard.press(key);
      await expect(page.getByRole('slider', { name: 'Size' })).toBeVisible();
      await expectSoundEachWay(page);
      for (const opener of ['Load', 'Menu']) {
        await button(page, opener).click();
        await expectSoundEachWay(page);
        await page.getByRole('button', { name: 'Close', exact: true }).click();
      }
    });
  });
}

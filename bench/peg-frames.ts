// The peg game's frames, in real Chromium with the CPU slowed.
import type { Group } from '../src/games/pegs/rules/groups.ts';
import type { FieldObject } from '../src/games/pegs/rules/objects.ts';
import type { Design } from '../src/games/pegs/rules/setup.ts';
import { dealAddress } from '../tests/drivers/drive.ts';
import { withSite } from '../tests/drivers/with-site.ts';
import type { Figure } from './figure.ts';
import { figuresOf, type Playing } from './staged-play.ts';

const SHOTS_A_ROUND = 4;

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
  return withSite(async (browser, address) => {
    const figures = async (when: string, level: Design, play: Playing): Promise<Figure[]> =>
      figuresOf(browser, address + (await dealAddress('pegs', level)), when, play);
    return [
      ...(await figures('on a 500-object peg level', FULL, shooting)),
      ...(await figures(
        'in a duel on it with the strongest computer',
        { ...FULL, scoring: 'arcade', duel: true },
        duel,
      )),
      ...(await figures('with 100 of the 500 moving, and arcade scoring', MOVING, shooting)),
    ];
  });
}

/** It tries to launch once a second, and holds fast-forward in every other round. The bucket keeps every frame new. */
const shooting: Playing = async (page, timed, rounds) => {
  for (let round = 0; round < rounds; round++) {
    await (round % 2 === 1 ? page.keyboard.down('f') : page.keyboard.up('f'));
    await timed(async () => {
      for (let shot = 0; shot < SHOTS_A_ROUND; shot++) {
        await page.keyboard.press('Shift+ArrowLeft');
        await page.keyboard.press('Space');
        await page.waitForTimeout(1000);
      }
    });
  }
};

const duel: Playing = async (page, timed, rounds) => {
  await page.getByRole('button', { name: 'Sharp' }).click();
  await shooting(page, timed, rounds);
};

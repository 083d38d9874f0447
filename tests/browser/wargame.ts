import { expect } from '@playwright/test';
import { surveyMap, warMap } from '../drivers/drive-wargame.ts';
import { dealAddress } from '../drivers/drive.ts';
import { always, column, scenarioWith } from '../support/wargame.ts';
import { items } from './fixtures.ts';

export const panel = (page) => page.getByRole('region', { name: 'Orders and reports' });
export const army = (page) => items(page, 'Your units');

/** A fort that cannot run stands in the hills at 0403, within reach of the two at 0202 and 0204. One more is far off. */
export function skirmish(rules = {}) {
  const infantry = { id: 'infantry', name: 'Infantry', attack: 4, defence: 4, movement: 4, sight: 2 };
  const scenario = scenarioWith(['0202 infantry; 0204 infantry; 0000 infantry', '0403 fort; 0808 fort'], {
    size: 9,
    turns: 2,
    hexes: { '0403': 'hills' },
    railways: [column(0, 0, 8).join(' ')],
    objectives: [
      { hex: '0403', points: 5, owner: 1 },
      { hex: '0004', points: 1, owner: 0 },
    ],
    rules: {
      kinds: [infantry, { ...infantry, id: 'fort', name: 'Fort', attack: 0, movement: 0 }],
      advance: 'always',
      ...rules,
    },
  });
  const names = ['Ney', 'Soult', 'Davout', 'Bastion', 'Citadel'];
  return {
    ...scenario,
    sides: [
      { id: 'blue', name: 'Blue', colour: '#2f5fb3' },
      { id: 'red', name: 'Red', colour: '#b8322a' },
    ],
    units: scenario.units.map((unit, index) => ({ ...unit, name: names[index] })),
  };
}

export const CERTAIN_VICTORY = always('E');

/** Returns what finds a hex on the page. */
export async function openWar(page, scenario) {
  await page.goto(await dealAddress('wargame', scenario));
  await expect(warMap(page)).toBeFocused();
  return surveyMap(page, scenario.map);
}

export async function click(page, ...points) {
  for (const { x, y } of points) await page.mouse.click(x, y);
}

/** Whether the counters' canvas is solid at a point, as it is under a counter and not under fog. */
export function hasCounter(page, { x, y }) {
  return warMap(page).evaluate(
    async (map, at) => {
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
      const canvas = map.querySelectorAll('canvas')[2];
      const corner = canvas.getBoundingClientRect();
      const place = [at.x - corner.x, at.y - corner.y].map((length) => length * devicePixelRatio);
      return canvas.getContext('2d').getImageData(...place, 1, 1).data[3] === 255;
    },
    { x, y },
  );
}

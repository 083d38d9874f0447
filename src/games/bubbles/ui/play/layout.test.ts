import { expect, test } from 'vitest';
import { openingOf } from '../../rules/modes.ts';
import { layOut } from './layout.ts';

const DUEL = openingOf('duel', 1);
const [PHONE, DESKTOP] = [
  { width: 360, height: 630 },
  { width: 1280, height: 800 },
];

/** Each board's walls, by side, as shares of the width that the layout takes. */
function walls(host, leads) {
  const { margin, places } = layOut(DUEL, host, leads);
  return places.map(({ x, scale }) =>
    [120, 600].map((wall) => (margin.side + x + wall * scale) / (720 + 2 * margin.side)),
  );
}

test('on a phone a duellist’s own board is the large one, on the left, whichever seat is theirs', () => {
  for (const own of [0, 1]) {
    const [mine, theirs] = [walls(PHONE, own)[own], walls(PHONE, own)[1 - own]];
    expect([0, ...mine, ...theirs, 1]).toEqual([0, ...mine, ...theirs, 1].toSorted((a, b) => a - b));
    expect(mine[1] - mine[0]).toBeGreaterThan(0.6);
  }
});

test('boards are of one size where there is room, and always for two people at one device', () => {
  for (const [first, second] of [walls(DESKTOP, 0), walls(PHONE, undefined)]) {
    expect(first[0]).toBeCloseTo(1 - second[1]);
    expect(first[1]).toBeCloseTo(1 - second[0]);
    expect(first[1]).toBeLessThan(0.5);
  }
});

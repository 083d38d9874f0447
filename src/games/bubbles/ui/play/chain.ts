// Each power shows what it reaches, so that a chain can be followed.
import type { Effects } from '../../../../ui/canvas/effects.ts';
import { isSpecial, Special } from '../../rules/bubbles.ts';
import type { Cell, Grid } from '../../rules/grid.ts';
import type { Burst, Firing } from '../../rules/scene.ts';
import { NAMES } from '../words.ts';

/** More names than this at once could not be read. */
const MOST_NAMES = 3;
/** In one wave. More would only hide each other, and cost frames. */
const MOST_FLASHES = { [Special.bomb]: 3, [Special.lightning]: 2, [Special.star]: 1 };

export function flashChain(effects: Effects, grid: Grid, burst: Burst, waveMs: number): void {
  for (const firing of burst.firings) {
    const alike = burst.firings.filter(({ wave, power }) => wave === firing.wave && power === firing.power);
    if (alike.indexOf(firing) % Math.ceil(alike.length / MOST_FLASHES[firing.power]) === 0)
      flash(effects, grid, firing, burst, firing.wave * waveMs);
  }
  const mysteries = burst.firings.filter((firing) =>
    burst.removals.some(({ cell, bubble }) => cell === firing.cell && bubble === Special.mystery),
  );
  for (const { cell, power, wave } of mysteries.slice(0, MOST_NAMES))
    effects.words(
      { x: grid.x(cell), y: grid.y(cell) },
      `${NAMES[power]}!`,
      '#241b4d',
      40,
      600,
      wave * waveMs,
    );
}

/** What went after a star, specials too, that the bombs and lightning of the same wave do not account for. */
export function starTargets(grid: Grid, { wave }: Firing, { firings, removals }: Burst): Cell[] {
  const others = firings.filter((firing) => firing.wave === wave && firing.power !== Special.star);
  return removals
    .filter(({ how, wave: nth }) => how === 'blasted' && (nth === wave + 1 || nth === wave + 2))
    .filter(({ cell, bubble }) =>
      others.every((other) => {
        const isBeside = grid.neighbours(other.cell).includes(cell);
        if (other.power === Special.bomb) return !isBeside;
        return grid.rowOf(cell) !== grid.rowOf(other.cell) && !(isBeside && isSpecial(bubble));
      }),
    )
    .map(({ cell }) => cell);
}

function flash(effects: Effects, grid: Grid, firing: Firing, burst: Burst, delay: number): void {
  const [x, y, power] = [grid.x(firing.cell), grid.y(firing.cell), firing.power];
  if (power === Special.bomb) return effects.ripple({ x, y }, 25, 105, '#ffb347', 380, delay);
  const path = new Path2D();
  if (power === Special.star) {
    effects.ripple({ x, y }, 25, 60, '#ffe27a', 340, delay);
    for (const cell of starTargets(grid, firing, burst)) {
      path.moveTo(x, y);
      path.lineTo(grid.x(cell), grid.y(cell));
    }
  } else {
    for (let along = grid.left; along <= grid.right; along += 30)
      path.lineTo(along, y + (Math.random() - 0.5) * 40);
  }
  const [strokeStyle, width] = power === Special.star ? ['#ffe27a', 8] : ['#b9f8ff', 14];
  effects.add(delay, 340, (pen, share) => {
    Object.assign(pen, { globalAlpha: 1, strokeStyle, lineWidth: width * (1 - share) });
    pen.stroke(path);
  });
}

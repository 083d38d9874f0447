// Each power shows what it reaches, so that a chain can be followed.
import { line } from '../../../../../ui/canvas/brush.ts';
import { type Particles, TWINKLE } from '../../../../../ui/canvas/particles.ts';
import { pictures } from '../../../../../ui/canvas/picture.ts';
import { isSpecial, Special } from '../../../rules/bubbles.ts';
import type { Cell, Grid } from '../../../rules/grid.ts';
import type { Burst, Firing } from '../../../rules/scene.ts';
import { NAMES } from '../../words.ts';

/** More names than this at once could not be read. */
const MOST_NAMES = 3;
/** In one wave. More would only hide each other, and cost frames. */
const MOST_FLASHES = { [Special.bomb]: 3, [Special.lightning]: 2, [Special.star]: 1 };

/** A star's reach is shown by sparks that fly to this many of its bubbles at most. */
const MOST_SPARKS = 24;
const BOLT_LENGTH = 720;

const BOLT = pictures<number>('bolt', BOLT_LENGTH, 76, (pen, shape) => {
  let path = `M${-BOLT_LENGTH / 2} 0`;
  for (let x = 30; x <= BOLT_LENGTH; x += 30)
    path += `L${x - BOLT_LENGTH / 2} ${22 * Math.sin(x * (7.3 + shape))}`;
  for (const [ink, width] of [
    ['#4fdcf255', 26],
    ['#7df3ff', 11],
    ['#fff', 5],
  ] as const)
    line(pen, path, width, ink);
});

export function flashChain(particles: Particles, grid: Grid, burst: Burst, waveMs: number): void {
  for (const firing of burst.firings) {
    const alike = burst.firings.filter(({ wave, power }) => wave === firing.wave && power === firing.power);
    if (alike.indexOf(firing) % Math.ceil(alike.length / MOST_FLASHES[firing.power]) === 0)
      flash(particles, grid, firing, burst, firing.wave * waveMs);
  }
  const mysteries = burst.firings.filter((firing) =>
    burst.removals.some(({ cell, bubble }) => cell === firing.cell && bubble === Special.mystery),
  );
  for (const { cell, power, wave } of mysteries.slice(0, MOST_NAMES))
    particles.words({ x: grid.x(cell), y: grid.y(cell) }, NAMES[power], '#ffd54a', 40, 600, wave * waveMs);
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

function flash(particles: Particles, grid: Grid, firing: Firing, burst: Burst, delay: number): void {
  const at = { x: grid.x(firing.cell), y: grid.y(firing.cell) };
  if (firing.power === Special.bomb) {
    particles.flash(at, 130, '#ff8a2b', 320, delay);
    particles.ripple(at, 25, 115, '#ffb347', 380, delay);
  } else if (firing.power === Special.lightning) {
    const across = (grid.right - grid.left) / BOLT_LENGTH;
    particles.add(delay, 340, (on, share) =>
      on.put(BOLT(share < 0.5 ? 0 : 1), (grid.left + grid.right) / 2, at.y, {
        across,
        alpha: 2 * (1 - share),
      }),
    );
  } else {
    const targets = starTargets(grid, firing, burst).slice(0, MOST_SPARKS);
    particles.flash(at, 90, '#ffe27a', 340, delay);
    particles.add(delay, 300, (on, share) => {
      for (const cell of targets) {
        for (const behind of [0.3, 0.15, 0]) {
          const far = Math.max(0, Math.min(1, 2 * share - behind));
          const [x, y] = [at.x + (grid.x(cell) - at.x) * far, at.y + (grid.y(cell) - at.y) * far];
          on.put(TWINKLE('#ffc53d'), x, y, { size: 1.4 - 3 * behind });
        }
      }
    });
  }
}

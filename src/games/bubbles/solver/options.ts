import type { Seat } from '../../../core/contract.ts';
import type { Board } from '../rules/board.ts';
import { type Colour, type Content, EMPTY, type Load, ROCKET, Special } from '../rules/bubbles.ts';
import type { Cell, Grid } from '../rules/grid.ts';
import { Clearing } from '../rules/landing.ts';
import { STRAIGHT_UP } from '../rules/scene.ts';
import { workLeftIn } from './work-left.ts';
import { landingOf, type Route, routesOf } from './routes.ts';

/** Something that a cannon could do with a bubble. */
export type Option = {
  readonly aim: number;
  /** What it leaves on the board. */
  readonly contents: readonly Content[];
  /** The work that it leaves, and a little more if it is an awkward shot. Lower is better. */
  readonly cost: number;
};

/** So many of the best options are followed up with the next bubble. */
const FOLLOWED = 4;
/** A rocket's path is wide, so that neighbouring routes do much the same. */
const ROCKET_STRIDE = 10;

/** For the loaded bubble, best first. `caution` is how much a shot through a narrow gap puts the player off. */
export function optionsFor(board: Board, seat: Seat, caution: number): Option[] {
  const routes = routesOf(board.grid, board.design.cannons, seat);
  return optionsOn(board.grid, board.contents, routes, board.cannons[seat]!.loaded, caution);
}

/** The same, but the best few are put in order by what the next bubble, which players can see, could then do. */
export function optionsLookingAhead(board: Board, seat: Seat): Option[] {
  const caution = 1;
  const routes = routesOf(board.grid, board.design.cannons, seat);
  const options = optionsFor(board, seat, caution);
  const followed = options.slice(0, FOLLOWED).map((option) => {
    const [sequel] = optionsOn(board.grid, option.contents, routes, board.cannons[seat]!.next, caution);
    const isWin = workLeftIn(board.grid, option.contents) === 0;
    return { ...option, cost: (option.cost + (isWin ? 0 : (sequel ?? option).cost)) / 2 };
  });
  return [...followed.toSorted(byCost), ...options.slice(FOLLOWED)];
}

function byCost(a: Option, b: Option): number {
  return a.cost - b.cost;
}

function optionsOn(
  grid: Grid,
  before: readonly Content[],
  routes: readonly Route[],
  load: Load,
  caution: number,
): Option[] {
  const option = (aim: number, contents: readonly Content[], risk: number): Option => {
    const slant = Math.abs(aim - STRAIGHT_UP) / STRAIGHT_UP;
    return { aim, contents, cost: workLeftIn(grid, contents) + caution * risk + slant * slant };
  };
  const options =
    load === ROCKET
      ? routes
          .filter((_, index) => index % ROCKET_STRIDE === 0)
          .map((route) => option(route.aim, afterRocket(grid, before, route), 0))
      : [...widestGaps(grid, before, routes)].map(([cell, { aim, width }]) =>
          option(aim, afterLanding(grid, before, cell, load), 2 / width),
        );
  return options.toSorted(byCost);
}

/** A run of `width` neighbouring routes that all end in one cell. `aim` is its middle, which forgives the most. */
type Gap = { readonly aim: number; readonly width: number };

function widestGaps(grid: Grid, contents: readonly Content[], routes: readonly Route[]): Map<Cell, Gap> {
  const landings = routes.map((route) => landingOf(grid, contents, route));
  const gaps = new Map<Cell, Gap>();
  let first = 0;
  landings.forEach((cell, last) => {
    if (last + 1 < landings.length && landings[last + 1] === cell) return;
    const width = last + 1 - first;
    if (cell !== undefined && width > (gaps.get(cell)?.width ?? 0))
      gaps.set(cell, { aim: Math.round((routes[first]!.aim + routes[last]!.aim) / 2), width });
    first = last + 1;
  });
  return gaps;
}

function afterLanding(grid: Grid, before: readonly Content[], cell: Cell, colour: Colour): Content[] {
  const contents = before.slice();
  // Nobody knows what a mystery holds, so count on the weakest power.
  new Clearing(grid, contents).land(cell, colour, () => Special.bomb);
  return contents;
}

function afterRocket(grid: Grid, before: readonly Content[], { touches }: Route): Content[] {
  const contents = before.slice();
  for (const { cell } of touches) if (cell !== undefined) contents[cell] = EMPTY;
  new Clearing(grid, contents).dropFloating();
  return contents;
}

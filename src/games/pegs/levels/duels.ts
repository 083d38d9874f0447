// For two. The multiplier makes up for the fuller field that the first shot has.
import { builtIn } from '../../../core/language.ts';
import type { Design } from '../rules/setup.ts';
import {
  around,
  blue,
  bow,
  bumpers,
  green,
  inGroup,
  mirror,
  orange,
  pegs,
  picture,
  portals,
} from './drawing.ts';
import { orbit } from './motions.ts';
import { at, line, oval, ring, rows, wave } from './paths.ts';

const DUEL = { shots: 5, goal: 'orange', scoring: 'arcade', duel: true } as const;

export const beachBalls = (): Design => ({
  name: builtIn('Beach Balls'),
  ...DUEL,
  objects: picture(
    mirror(green(at(200, 420), 36), pegs('bo', ring(200, 420, 72, 8)), pegs('bbbo', ring(200, 420, 130, 16))),
    orange(at(400, 720), 44),
    pegs('bo', ring(400, 720, 76, 8)),
    pegs('bbbo', ring(400, 720, 134, 16)),
    mirror(pegs('obb', rows(130, 680, 56, [1, 2, 3, 2]))),
    blue(wave(925, 8, 4)),
  ),
});

export const snowballFight = (): Design => ({
  name: builtIn('Snowball Fight'),
  ...DUEL,
  power: 'choice',
  scenery: 'peaks',
  objects: picture(
    mirror(
      bow('bobbob', 170, 860, 130, 185, 355),
      pegs('obb', rows(170, 800, 52, [1, 2, 3]), 26),
      green(at(130, 330), 34),
    ),
    ...[0, 1, 2, 3].map((toss) =>
      pegs(toss % 2 ? 'bbo' : 'bbbo', oval(400, 680, 340 - 72 * toss, 400 - 95 * toss, 185, 355), 24),
    ),
    pegs('bog', at(400, 860, 400, 780, 400, 690), 34),
  ),
});

export const twinStars = (): Design => ({
  name: builtIn('Twin Stars'),
  ...DUEL,
  power: 'twin',
  scenery: 'space',
  groups: [orbit(210, 450, 20), orbit(590, 450, -20)],
  objects: picture(
    portals(0, at(355, 935, 730, 210)),
    portals(1, at(445, 935, 70, 210)),
    blue(at(400, 260), 36),
    ...[210, 590].map((x, side) =>
      inGroup(
        side,
        green(at(x, 450), 40),
        around(x, 450, 5, orange(at(0, -155), 30), blue(at(0, -105, 0, -58)), blue(at(58, -80))),
      ),
    ),
    mirror(bumpers(at(90, 890), 70)),
    pegs('bbo', wave(690, 20, 2)),
    pegs('obb', wave(770, 20, 2)),
    mirror(pegs('bob', line(175, 850, 290, 875))),
  ),
});

// The middle levels: few shots can be wasted.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import type { FieldObject } from '../rules/objects.ts';
import type { Design } from '../rules/setup.ts';
import { slide, swing } from './motions.ts';
import {
  block,
  blue,
  bow,
  bumpers,
  green,
  inGroup,
  mirror,
  orange,
  pegs,
  picture,
  put,
  striped,
  wall,
} from './drawing.ts';
import { arc, at, curve, line, polar, ring, rows, spiral, wave, type Point } from './paths.ts';

export const seashell = (): Design => ({
  name: builtIn('Seashell'),
  shots: 10,
  goal: 'orange',
  objects: picture(
    green(at(395, 560), 26),
    striped(spiral([390, 560], [365, 50], [50, -850]), 6),
    blue(at(590, 808)),
    mirror(green(at(90, 270), 34)),
    mirror(blue(curve(50, 850, 130, 915, 250, 935))),
  ),
});

export const whale = (): Design => ({
  name: builtIn('Whale'),
  shots: 10,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    block(160, 715, 150, 14, 12),
    orange(at(250, 625), 36),
    blue(at(610, 490, 568, 465, 535, 430, 520, 385, 567, 378, 608, 398, 640, 430)),
    blue(at(670, 490, 712, 465, 745, 430, 760, 385, 713, 378, 672, 398)),
    blue(curve(60, 660, 100, 540, 240, 475, 400, 520, 510, 605, 585, 590, 612, 536)),
    blue(curve(70, 745, 200, 820, 420, 825, 590, 740, 660, 630, 670, 536)),
    orange(line(240, 425, 240, 335)),
    orange(curve(225, 290, 170, 245, 110, 270, 90, 315)),
    orange(curve(268, 295, 315, 245, 375, 270, 392, 315)),
    orange(at(350, 690, 385, 735, 435, 750, 430, 695)),
    green(at(340, 590, 560, 675), 28),
    blue(wave(915, 14, 4)),
  ),
});

export const seahorse = (): Design => ({
  name: builtIn('Seahorse'),
  shots: 7,
  goal: 'orange',
  scenery: 'reef',
  objects: picture(
    orange(at(375, 295), 32),
    blue(curve(190, 320, 285, 285, 355, 222, 440, 228, 492, 320, 490, 470, 520, 590, 490, 755)),
    blue(spiral([385, 830], [115, 45], [-15, 330])),
    blue(curve(195, 368, 300, 365, 370, 385, 320, 470, 295, 560, 350, 660, 430, 740)),
    orange(at(370, 850), 26),
    orange(at(385, 490, 365, 560, 410, 625), 30),
    green(at(445, 545), 26),
    orange(at(455, 180, 520, 225, 548, 295)),
    block(590, 515, 80, -30, 12),
    block(605, 575, 80, 12, 12),
    block(585, 638, 80, 40, 12),
    orange(at(100, 570, 700, 690), 26),
    blue(curve(90, 930, 120, 820, 75, 700, 100, 570)),
    blue(curve(700, 930, 670, 850, 720, 770, 700, 690)),
    green(at(130, 440, 680, 400), 30),
  ),
});

export const lighthouse = (): Design => ({
  name: builtIn('Lighthouse'),
  shots: 10,
  goal: 'score',
  objects: picture(
    mirror(block(353, 235, 100, -35, 16), block(312, 400, 64, -12)),
    orange(at(400, 320), 64),
    mirror(
      orange(line(280, 300, 70, 240)),
      orange(line(240, 355, 70, 395)),
      blue(line(335, 450, 270, 840)),
      green(at(130, 318), 26),
      blue(curve(40, 770, 100, 745, 160, 770, 225, 755)),
      blue(at(70, 560, 110, 550, 142, 580, 174, 550, 214, 560), 18),
      blue(at(200, 850), 50),
      blue(at(110, 870), 66),
    ),
    blue(rows(400, 450, 44, [2])),
    blue(rows(400, 548, 48, [2])),
    blue(rows(400, 645, 48, [3])),
    blue(rows(400, 742, 47, [4])),
    orange(at(400, 825), 44),
    blue(line(225, 915, 575, 915)),
  ),
});

export const anchor = (): Design => ({
  name: builtIn('Anchor'),
  shots: 9,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    mirror(block(280, 405, 140, -8, 20)),
    green(at(400, 265), 26),
    orange(ring(400, 265, 64, 8)),
    mirror(
      orange(at(168, 420), 36),
      blue(line(377, 375, 377, 820)),
      orange(at(100, 590, 62, 650, 160, 635), 28),
      blue(arc(400, 610, 300, 90, 172)),
      blue(arc(400, 610, 250, 101, 162)),
      green(at(260, 590), 34),
      blue(at(270, 700), 26),
    ),
  ),
});

export const scallop = (): Design => ({
  name: builtIn('Scallop'),
  shots: 9,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    mirror(block(300, 885, 110, -25, 18)),
    orange(at(400, 830), 60),
    ...times(7, (rib) => {
      const along = (radius: number): Point => polar([400, 900], radius, 13 * rib - 129);
      const length = 620 - 10 * (rib - 3) * (rib - 3);
      return [
        ...orange([along(length)], 44),
        ...(rib % 4 === 1 ? green([along(length - 190)], 26) : []),
        ...orange([along(length - 280)]),
        ...blue(times(9, (step) => along(length - 55 - 45 * step)).filter(([, y]) => y < 760)),
      ];
    }),
    mirror(blue(curve(60, 590, 150, 720, 300, 815))),
  ),
});

export const turtle = (): Design => ({
  name: builtIn('Turtle'),
  shots: 10,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    blue(ring(400, 600, 205)),
    green(at(400, 600), 44),
    orange(ring(400, 600, 78, 6), 40),
    orange(
      times(6, (plate) => polar([400, 600], 140, 60 * plate)),
      34,
    ),
    mirror(
      orange(at(372, 290), 20),
      blue(curve(335, 365, 318, 290, 350, 225, 400, 208)),
      blue(curve(250, 440, 170, 390, 90, 420, 50, 520)),
      blue(curve(95, 505, 150, 490, 190, 520)),
      blue(curve(230, 745, 170, 810, 165, 885)),
      blue(curve(210, 890, 265, 860, 295, 815)),
      green(at(85, 680), 30),
    ),
    orange(at(400, 855, 400, 900)),
  ),
});

export const lifebuoy = (): Design => ({
  name: builtIn('Lifebuoy'),
  shots: 12,
  goal: 'orange',
  scenery: 'reef',
  objects: picture(
    ...[45, 135, 225, 315].map((angle) => block(...polar([400, 560], 225, angle), 76, angle, 40)),
    blue(ring(400, 560, 300, 40)),
    blue(ring(400, 560, 150, 20)),
    ...[-18, 0, 18].map((turn) =>
      orange(
        times(4, (quarter) => polar([400, 560], 225, 90 * quarter + turn)),
        34,
      ),
    ),
    green(at(400, 560), 44),
    mirror(green(at(90, 300), 30), block(72, 860, 160, 35)),
  ),
});

const spokes = times(8, (spoke) => 45 * spoke);
const onWheel = (radius: number, turn = 0): Point[] =>
  spokes.map((angle) => polar([400, 570], radius, angle + turn));

export const shipsWheel = (): Design => ({
  name: builtIn('Ship’s Wheel'),
  shots: 9,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    ...spokes.map((angle) => block(...polar([400, 570], 150, angle), 100, angle, 12)),
    green(at(400, 570), 64),
    blue(ring(400, 570, 238, 32)),
    blue(onWheel(284)),
    orange(onWheel(338), 40),
    orange(onWheel(160, 22.5), 30),
    mirror(green(at(80, 290), 30), blue(curve(40, 870, 110, 915, 200, 905, 300, 940))),
  ),
});

const ARCADE = { goal: 'orange', scoring: 'arcade', scenery: 'reef' } as const;

export const pufferfish = (): Design => ({
  name: builtIn('Pufferfish'),
  shots: 11,
  ...ARCADE,
  objects: picture(
    bumpers(at(265, 500), 64),
    bumpers(at(90, 880, 710, 880), 80),
    bow('bob.bob.bob.bbb.bbb.bob.', 350, 560, 200, 188, 548),
    pegs('bo', ring(350, 560, 255, 16), 26),
    blue(ring(350, 560, 302, 16), 16),
    bow('bb', 240, 575, 62, 35, 115),
    pegs('ob', at(430, 500, 470, 560, 430, 620, 380, 680, 370, 440), 28),
    green(at(380, 560, 100, 260), 30),
    wall('bob', 680, 520, -60, 40),
    wall('bbb', 680, 600, 60, 40),
    blue(at(755, 510, 750, 560, 755, 610)),
  ),
});

export const pearl = (): Design => ({
  name: builtIn('Pearl'),
  shots: 9,
  ...ARCADE,
  groups: [swing(130, 640, -12, 7)],
  objects: picture(
    bumpers(at(420, 630), 110),
    inGroup(
      0,
      put(
        130,
        640,
        -22,
        bow('bbobbbobbobbbobb', 280, 140, 300, 212, 333),
        pegs('bbo', arc(280, 140, 235, 232, 310)),
      ),
    ),
    mirror(bow('bobobb', 400, 500, 320, 148, 97)),
    blue(arc(400, 500, 255, 45, 135)),
    green(at(285, 635, 560, 610), 30),
    bumpers(at(720, 560), 50),
    bumpers(at(690, 400), 36),
    blue(at(735, 310, 690, 250, 110, 300, 70, 380, 100, 460), 26),
    mirror(pegs('bbo', curve(50, 930, 75, 850, 45, 780, 70, 720)), blue(at(160, 900, 220, 925, 290, 915))),
  ),
});

/** `way` is 1 for a fish that swims to the right, and -1 to the left. */
const fish = (x: number, y: number, way: number): FieldObject[] => [
  ...orange(at(x + 36 * way, y), 36),
  ...bow('bb', x - 16 * way, y + 50, 92, 270 - 30 * way, 270 + 22 * way),
  ...blue(at(x - 54 * way, y + 30, x - 10 * way, y + 40, x - 100 * way, y - 28, x - 100 * way, y + 34), 20),
];

export const shoal = (): Design => ({
  name: builtIn('Shoal'),
  shots: 8,
  ...ARCADE,
  groups: [slide(50, 0, 8), slide(-60, 0, 10)],
  objects: picture(
    inGroup(0, ...[190, 430, 670].flatMap((x) => [fish(x, 320, 1), fish(x, 660, 1)])),
    inGroup(1, ...[130, 370, 610].map((x) => fish(x, 490, -1))),
    mirror(
      bumpers(at(90, 830), 80),
      green(at(290, 405), 26),
      pegs('bob', curve(250, 935, 225, 860, 255, 780)),
    ),
    bumpers(at(400, 890), 90),
    orange(at(400, 780), 26),
  ),
});

// Arcade scoring, and then things that move.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import type { FieldObject } from '../rules/objects.ts';
import type { Design } from '../rules/setup.ts';
import {
  around,
  block,
  blue,
  bow,
  green,
  inGroup,
  mirror,
  orange,
  pegs,
  picture,
  put,
  wall,
} from './drawing.ts';
import { orbit, slide, swing } from './motions.ts';
import { arc, at, curve, line, oval, polar, ring, rows, wave } from './paths.ts';

const FOREST = { goal: 'orange', scoring: 'arcade', scenery: 'forest' } as const;

export const toadstool = (): Design => ({
  name: builtIn('Toadstool'),
  shots: 11,
  ...FOREST,
  objects: picture(
    orange(at(400, 370), 56),
    mirror(orange(at(290, 410, 205, 495), 44), orange(at(330, 500), 34)),
    blue(oval(400, 570, 310, 290, 180, 360)),
    pegs('bbbo', line(90, 570, 710, 570)),
    mirror(
      bow('bobbb', 700, 760, 385, 202, 165),
      bow('bob', 130, 810, 70, 195, 345),
      blue(at(130, 815, 130, 865)),
      green(at(130, 290), 32),
    ),
    green(at(400, 465), 30),
    pegs('bob', at(400, 660, 400, 740, 400, 820), 30),
    blue(wave(925, 8, 4)),
  ),
});

export const owl = (): Design => ({
  name: builtIn('Owl'),
  shots: 14,
  ...FOREST,
  objects: picture(
    mirror(
      orange(at(292, 390), 56),
      bow('bobbbb', 292, 390, 78, 125, 385),
      pegs('bbo', line(400, 262, 290, 255, 180, 200)),
      blue(curve(180, 200, 160, 340, 170, 490)),
      bow('bbobbob', 480, 600, 330, 194, 140),
      blue(curve(235, 550, 250, 660, 245, 740)),
      green(at(80, 440), 30),
      orange(at(335, 850), 30),
      blue(line(50, 900, 270, 885)),
    ),
    orange(at(400, 500), 36),
    pegs('bbbo', rows(400, 580, 62, [4, 3, 4, 3, 2])),
    blue(line(340, 905, 460, 905)),
  ),
});

const segment = (x: number, y: number): FieldObject[] => [
  ...bow('bob', x, y, 46, 185, 355),
  ...orange(at(x, y + 12), 30),
  ...blue(at(x - 40, y + 45, x, y + 62, x + 40, y + 45), 20),
];

export const caterpillar = (): Design => ({
  name: builtIn('Caterpillar'),
  shots: 10,
  ...FOREST,
  groups: [slide(0, 45, 6), slide(0, -45, 6)],
  objects: picture(
    ...times(4, (index) => inGroup(index % 2, segment(75 + 135 * index, 450))),
    inGroup(
      0,
      blue(ring(660, 410, 88, 12)),
      orange(at(635, 400, 687, 400), 24),
      blue(at(615, 280, 705, 280), 16),
      green(at(590, 235, 730, 235), 28),
    ),
    pegs('bbbo', curve(110, 790, 280, 680, 520, 670, 730, 770)),
    blue(curve(110, 790, 290, 890, 530, 885, 730, 770)),
    wall('bbb.bob.bbb', 185, 790, -2, 42),
    green(at(150, 260), 32),
  ),
});

export const sunflower = (): Design => ({
  name: builtIn('Sunflower'),
  shots: 10,
  ...FOREST,
  groups: [orbit(400, 480, 24)],
  objects: picture(
    green(at(400, 480), 50),
    pegs('bbo', ring(400, 480, 85, 12), 22),
    inGroup(
      0,
      around(
        400,
        480,
        8,
        bow('bb', 185, 85, 122, 248, 290),
        bow('bb', 185, -85, 122, 112, 70),
        orange(at(272, 0), 32),
      ),
    ),
    block(400, 885, 180, 90, 12),
    mirror(
      bow('bobb', 260, 960, 150, 235, 315),
      blue(curve(130, 850, 220, 905, 350, 910)),
      green(at(90, 290), 30),
    ),
  ),
});

export const spider = (): Design => ({
  name: builtIn('Spider'),
  shots: 11,
  ...FOREST,
  groups: [swing(400, 100, 24, 7)],
  objects: picture(
    inGroup(
      0,
      orange(at(400, 320), 70),
      green(at(400, 400), 36),
      blue(at(400, 200, 400, 245), 16),
      mirror(
        bow('bbo', 290, 330, 85, 305, 205),
        bow('bbo', 300, 395, 75, 298, 190),
        bow('bb', 345, 455, 62, 268, 185),
      ),
    ),
    green(at(400, 590), 30),
    ...times(7, (spoke) =>
      pegs('bbbbobb', line(...polar([400, 570], 90, 30 * spoke), ...polar([400, 570], 360, 30 * spoke))),
    ),
    ...times(6, (gap) => [
      ...bow('b', 400, 570, 195, 30 * gap + 10, 30 * gap + 20),
      ...bow('bb', 400, 570, 315, 30 * gap + 8, 30 * gap + 22),
    ]),
  ),
});

export const snail = (): Design => ({
  name: builtIn('Snail'),
  shots: 12,
  ...FOREST,
  objects: picture(
    bow('bbobbobbobbob', 340, 510, 270, 240, 103),
    bow('bbbobbbob', 340, 510, 250, 268, 380),
    bow('bbobbob', 360, 520, 150, 300, 165),
    bow('bob', 360, 520, 150, 70, 10),
    green(at(350, 520), 44),
    pegs('bbo', ring(350, 520, 78, 9), 20),
    blue(arc(340, 510, 205, 45, 150)),
    pegs('bbbbo', curve(50, 870, 250, 880, 480, 875, 650, 820, 735, 700, 735, 590)),
    blue(curve(400, 800, 540, 760, 620, 670, 640, 580, 690, 540)),
    orange(at(688, 615), 28),
    blue(at(655, 490, 645, 445, 735, 495, 748, 450), 16),
    green(at(635, 390, 750, 395), 30),
  ),
});

const wing = (): FieldObject[] => [
  ...orange(at(200, 400), 52),
  ...pegs('bbbbo', curve(345, 500, 280, 330, 150, 260, 85, 350, 130, 500, 300, 560)),
  ...blue(ring(200, 400, 66, 6), 18),
  ...green(at(235, 690), 36),
  ...pegs('bbbbo', curve(290, 595, 175, 625, 135, 730, 220, 800, 310, 740, 345, 620)),
];

export const butterfly = (): Design => ({
  name: builtIn('Butterfly'),
  shots: 12,
  ...FOREST,
  groups: [swing(400, 560, 7, 4), swing(400, 560, -7, 4)],
  objects: picture(
    orange(at(400, 390), 40),
    wall('bbobbob', 400, 435, 90),
    mirror(blue(at(378, 335, 360, 290), 16), orange(at(325, 245))),
    mirror(wing()).map((object) => ({ ...object, group: Number(object.x > 400) })),
    blue(wave(900, 14, 4)),
  ),
});

export const appleTree = (): Design => ({
  name: builtIn('Apple Tree'),
  shots: 10,
  ...FOREST,
  groups: [swing(620, 600, 22, 4)],
  objects: picture(
    mirror(
      orange(at(310, 340, 190, 440, 330, 480), 36),
      blue(arc(400, 370, 150, 215, 270)),
      blue(arc(250, 400, 130, 185, 275)),
      blue(arc(190, 490, 110, 85, 225)),
      blue(arc(310, 510, 95, 60, 140)),
      blue(at(255, 410, 255, 510, 140, 510, 360, 410)),
      bow('bobbb', 40, 690, 320, -8, 34),
    ),
    pegs('og', at(400, 300, 400, 540), 34),
    green(at(400, 460), 24),
    inGroup(
      0,
      blue(at(580, 660, 660, 660, 580, 710, 660, 710, 580, 760, 660, 760), 16),
      wall('oo', 576, 805, 0),
    ),
    pegs('obb', rows(150, 760, 52, [1, 2, 3]), 26),
    blue(wave(930, 8, 2)),
  ),
});

export const windmill = (): Design => ({
  name: builtIn('Windmill'),
  shots: 12,
  ...FOREST,
  groups: [orbit(400, 450, -14)],
  objects: picture(
    green(at(400, 450), 44),
    inGroup(
      0,
      around(
        400,
        450,
        4,
        put(
          0,
          0,
          30,
          wall('bbobo', 50, 0, 0, 40),
          pegs('bbob', line(105, 44, 240, 44), 20),
          blue(line(150, 88, 240, 88), 20),
        ),
      ),
    ),
    mirror(
      wall('bobbb', 290, 725, 103, 42),
      green(at(90, 300), 30),
      pegs('bbo', curve(45, 760, 120, 790, 200, 850)),
      blue(at(60, 860, 130, 910, 70, 620)),
    ),
    bow('bob', 400, 870, 56, 180, 360),
    pegs('bob', at(350, 755, 400, 745, 450, 755)),
    mirror(blue(at(344, 915))),
  ),
});

export const fox = (): Design => ({
  name: builtIn('Fox'),
  shots: 11,
  ...FOREST,
  objects: picture(
    mirror(
      wall('bobb', 135, 225, 38),
      wall('bbobb', 110, 245, 88),
      orange(at(185, 345), 34),
      blue(curve(305, 360, 350, 352, 400, 350)),
      blue(line(115, 500, 55, 600)),
      wall('bbobbbob', 85, 630, 38, 42),
      wall('oo', 240, 500, 25, 36),
      pegs('bbbo', curve(110, 585, 230, 600, 320, 680, 350, 745)),
      blue(at(220, 430, 300, 435, 175, 505, 350, 590)),
      green(at(90, 830), 34),
      blue(ring(90, 830, 56, 6), 16),
    ),
    orange(at(400, 850), 56),
    green(at(400, 440), 32),
    blue(at(400, 510, 400, 650)),
  ),
});

const SWARMS = at(170, 330, 630, 330, 400, 540, 170, 750, 630, 750);

export const fireflies = (): Design => ({
  name: builtIn('Fireflies'),
  shots: 9,
  ...FOREST,
  groups: SWARMS.map(([x, y], index) => orbit(x, y, [9, -9, 12, -8, 8][index]!)),
  objects: picture(
    ...SWARMS.map(([x, y], index) =>
      inGroup(
        index,
        around(x, y, 3, orange(at(105, 0), 30), blue(at(94, 48, 64, 84), 18), bow('b', 0, 0, 58, 20, 80)),
      ),
    ),
    pegs('bbgbb', SWARMS, 36),
    mirror(blue(at(70, 540, 140, 540, 210, 540, 345, 300, 345, 800))),
    pegs('gb', at(400, 250, 400, 350, 400, 850, 400, 750), 26),
  ),
});

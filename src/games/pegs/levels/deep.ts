// The last levels: luck alone seldom wins these.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import type { Design } from '../rules/setup.ts';
import { block, blue, green, mirror, orange, picture, striped } from './drawing.ts';
import { arc, at, curve, line, spiral, wave } from './paths.ts';

export const submarine = (): Design => ({
  name: builtIn('Submarine'),
  shots: 9,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    block(400, 305, 90, 90, 12),
    block(365, 246, 70, -12, 14),
    block(735, 520, 90, -65, 18),
    block(735, 660, 90, 65, 18),
    blue(line(312, 430, 312, 385, 488, 385, 488, 430)),
    blue(curve(690, 590, 590, 508, 400, 478, 180, 492, 70, 590, 180, 690, 400, 710, 590, 675, 690, 590)),
    orange(at(200, 590, 320, 590, 440, 590, 560, 590), 56),
    green(at(640, 390), 22),
    green(at(665, 310), 36),
    orange(at(180, 330), 44),
    orange(at(120, 306, 120, 354), 20),
    blue(wave(820, 22, 2)),
    striped(wave(910, 22, 2), 4),
  ),
});

export const jellyfish = (): Design => ({
  name: builtIn('Jellyfish'),
  shots: 11,
  goal: 'orange',
  scenery: 'reef',
  objects: picture(
    blue(arc(400, 470, 250, 180, 360)),
    blue(line(150, 470, 650, 470)),
    mirror(
      orange(at(320, 380), 44),
      green(at(230, 410), 24),
      orange(at(130, 900, 265, 930)),
      blue(curve(200, 520, 160, 630, 190, 750, 130, 900)),
      blue(curve(305, 520, 275, 650, 305, 790, 265, 930)),
      orange(at(70, 610), 34),
      blue(at(75, 700, 60, 770), 18),
    ),
    orange(at(400, 300), 30),
    orange(at(400, 880)),
    blue(line(400, 520, 400, 880)),
  ),
});

export const octopus = (): Design => ({
  name: builtIn('Octopus'),
  shots: 10,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    mirror(
      orange(at(340, 400), 48),
      blue(curve(400, 215, 290, 255, 240, 370, 290, 510)),
      orange(at(105, 415, 60, 700, 150, 860, 300, 925), 28),
      blue(curve(290, 510, 200, 565, 100, 550, 65, 475, 105, 415)),
      blue(curve(305, 560, 240, 660, 140, 730, 60, 700)),
      blue(curve(335, 600, 295, 730, 230, 830, 150, 860)),
      blue(curve(376, 570, 372, 720, 360, 850, 300, 925)),
      orange(at(376, 490)),
      green(at(150, 290), 30),
      orange(at(165, 480, 150, 645)),
    ),
    orange(at(400, 300)),
  ),
});

export const whirlpool = (): Design => ({
  name: builtIn('Whirlpool'),
  shots: 8,
  goal: 'orange',
  scenery: 'reef',
  objects: picture(
    orange(at(400, 570), 50),
    mirror(block(70, 760, 150, 40)),
    mirror(green(at(90, 300), 30)),
    ...times(4, (arm) => striped(spiral([400, 570], [320, 70], [90 * arm + 270, 90 * arm]), 5)),
  ),
});

export const sandcastle = (): Design => ({
  name: builtIn('Sandcastle'),
  shots: 10,
  goal: 'orange',
  scenery: 'reef',
  objects: picture(
    block(400, 262, 90, 90, 10),
    orange(at(442, 222, 442, 268, 482, 245)),
    mirror(
      block(348, 375, 120, -42),
      block(95, 520, 84, -45),
      block(175, 520, 84, 45),
      orange(at(135, 440, 135, 640, 135, 780), 28),
      blue(line(70, 590, 70, 900, 312, 900)),
      blue(line(200, 590, 200, 900)),
      blue(line(312, 455, 312, 680)),
      blue(at(256, 635, 256, 680)),
      green(at(256, 780), 24),
    ),
    orange(at(400, 490, 400, 600), 36),
    blue(arc(400, 845, 88, 180, 360)),
    orange(at(400, 860), 30),
  ),
});

export const shark = (): Design => ({
  name: builtIn('Shark'),
  shots: 8,
  goal: 'score',
  scenery: 'reef',
  objects: picture(
    block(360, 390, 140, -55, 16),
    block(437, 395, 125, 72, 16),
    block(400, 765, 110, 45, 16),
    orange(at(185, 545), 30),
    blue(curve(45, 580, 170, 480, 380, 488, 520, 515, 625, 560)),
    blue(curve(115, 680, 260, 700, 450, 680, 625, 610)),
    blue(
      at(
        660,
        528,
        688,
        492,
        716,
        456,
        750,
        425,
        738,
        500,
        718,
        545,
        700,
        590,
        722,
        635,
        745,
        685,
        695,
        672,
        658,
        642,
      ),
    ),
    orange(at(92, 602, 134, 610, 176, 620, 165, 660), 18),
    orange(arc(190, 590, 110, -25, 25)),
    orange(arc(245, 590, 110, -25, 25)),
    green(at(460, 590), 34),
    green(at(400, 890), 26),
    blue(wave(255, 14, 4)),
    ...[170, 600].map((x) => [...orange(at(x, 860), 44), ...orange(at(x + 58, 836, x + 58, 884), 20)]),
  ),
});

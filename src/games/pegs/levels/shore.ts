// The first levels: open pictures, and shots to spare.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import type { Design } from '../rules/setup.ts';
import { block, blue, bow, green, mirror, orange, pegs, picture, striped, wall } from './drawing.ts';
import { arc, at, curve, line, polar, ring, rows, wave } from './paths.ts';

export const sunshine = (): Design => ({
  name: builtIn('Sunshine'),
  shots: 15,
  goal: 'score',
  objects: picture(
    orange(at(400, 440), 96),
    orange(ring(400, 440, 96, 12), 28),
    blue(ring(400, 440, 152, 12), 26),
    blue(ring(400, 440, 200, 12)),
    blue(ring(400, 440, 244, 12), 18),
    mirror(green(at(130, 290, 130, 590), 30)),
    blue(wave(780, -22, 2)),
    striped(wave(870, -22, 2), 4),
  ),
});

export const bigFish = (): Design => ({
  name: builtIn('Big Fish'),
  shots: 14,
  goal: 'score',
  objects: picture(
    orange(at(190, 490), 44),
    blue(curve(80, 540, 180, 410, 340, 360, 490, 420, 590, 540)),
    blue(curve(80, 540, 180, 670, 340, 720, 490, 660, 590, 540)),
    orange(line(590, 540, 725, 395)),
    orange(line(590, 540, 725, 685)),
    blue(curve(725, 395, 698, 540, 725, 685)),
    blue(arc(130, 540, 160, -33, 33)),
    orange(arc(220, 540, 160, -33, 33), 24),
    blue(arc(330, 540, 140, -20, 20)),
    orange(at(340, 312, 375, 276, 420, 262, 432, 322)),
    blue(at(370, 770, 412, 796, 432, 748)),
    green(at(100, 380), 22),
    green(at(120, 300), 34),
    blue(at(180, 235), 44),
    blue(wave(890, 16, 4)),
  ),
});

const starTips = times(5, (arm) => 72 * arm - 90);
const starOutline = [...starTips, -90].flatMap((angle) => [
  ...polar([400, 590], 165, angle - 36),
  ...polar([400, 590], 372, angle),
]);

export const starfish = (): Design => ({
  name: builtIn('Starfish'),
  shots: 10,
  goal: 'orange',
  objects: picture(
    orange(at(400, 590), 64),
    blue(line(...starOutline)),
    orange(ring(400, 590, 105, 5), 40),
    orange(ring(400, 590, 185, 5), 30),
    mirror(green(at(170, 310, 90, 700), 34)),
    green(at(400, 880), 34),
  ),
});

export const crab = (): Design => ({
  name: builtIn('Crab'),
  shots: 12,
  goal: 'score',
  objects: picture(
    mirror(
      block(350, 478, 60, 80, 10),
      orange(at(340, 402), 40),
      blue(curve(400, 545, 290, 560, 222, 640, 290, 735, 400, 760)),
      orange(arc(160, 340, 80, -25, 205), 24),
      blue(curve(250, 580, 180, 535, 160, 465)),
      blue(line(222, 640, 130, 620, 55, 690)),
      blue(line(245, 705, 150, 730, 95, 820)),
      blue(line(300, 745, 235, 815, 225, 905)),
      green(at(160, 345), 32),
      blue(at(315, 635, 353, 672, 400, 684)),
    ),
  ),
});

export const sailingBoat = (): Design => ({
  name: builtIn('Sailing Boat'),
  shots: 14,
  goal: 'score',
  objects: picture(
    block(400, 460, 400, 90, 12),
    mirror(block(185, 755, 130, 50, 18)),
    orange(at(400, 216, 444, 196), 22),
    blue(line(446, 280, 446, 640, 680, 640)),
    blue(curve(446, 280, 590, 430, 680, 640)),
    orange(at(505, 440, 505, 510, 505, 580, 570, 515, 585, 580), 30),
    blue(line(354, 320, 354, 640, 140, 640, 354, 320)),
    green(at(290, 560), 36),
    orange(line(215, 715, 585, 715)),
    blue(line(268, 795, 532, 795)),
    green(at(130, 300), 56),
    blue(at(640, 300, 684, 322, 728, 300), 18),
    blue(wave(885, 18, 4)),
  ),
});

export const parasol = (): Design => ({
  name: builtIn('Parasol'),
  shots: 13,
  goal: 'score',
  objects: picture(
    block(400, 740, 300, 90, 12),
    green(at(400, 205), 28),
    blue(arc(400, 600, 345, 190, 350)),
    mirror(
      orange(curve(400, 255, 315, 370, 285, 540)),
      blue(curve(400, 255, 235, 370, 170, 540)),
      blue(at(115, 530, 228, 530, 342, 530)),
      green(at(342, 440)),
    ),
    blue(line(400, 300, 400, 540)),
    orange(at(170, 770), 50),
    striped(ring(170, 770, 75, 10), 2),
    blue(rows(630, 725, 50, [1, 2, 3, 4])),
    blue(wave(925, 8, 2)),
  ),
});

export const message = (): Design => ({
  name: builtIn('Message in a Bottle'),
  shots: 9,
  goal: 'orange',
  objects: picture(
    block(626, 284, 76, -45, 64),
    blue(line(550, 295, 455, 390, 325, 415, 100, 640, 270, 810, 495, 585, 520, 455, 615, 360)),
    orange(line(200, 650, 345, 505), 26),
    orange(line(260, 710, 405, 565), 26),
    green(at(435, 475), 26),
    green(at(150, 300), 44),
    blue(ring(150, 300, 66, 8), 18),
    blue(curve(480, 770, 560, 735, 660, 765, 760, 730)),
    blue(curve(600, 620, 670, 595, 760, 620)),
    striped(wave(925, 16, 4), 8),
  ),
});

export const palmTree = (): Design => ({
  name: builtIn('Palm Tree'),
  shots: 11,
  goal: 'score',
  objects: picture(
    green(at(400, 370), 36),
    orange(at(366, 428, 434, 428), 40),
    mirror(
      blue(curve(355, 352, 240, 315, 130, 345, 60, 430)),
      blue(curve(380, 320, 320, 235, 230, 205, 170, 220)),
      blue(curve(320, 395, 230, 420, 170, 500, 160, 580)),
    ),
    block(398, 520, 80, 95, 30),
    block(393, 610, 80, 90, 34),
    block(398, 700, 80, 84, 38),
    block(412, 790, 80, 78, 42),
    orange(arc(400, 1340, 470, 236, 304)),
    blue(line(290, 935, 510, 935)),
    mirror(blue(curve(40, 770, 110, 745, 190, 780, 270, 755)), orange(at(60, 895), 28)),
    mirror(green(at(95, 650), 30)),
  ),
});

export const iceCream = (): Design => ({
  name: builtIn('Ice Cream'),
  shots: 13,
  goal: 'score',
  objects: picture(
    mirror(block(305, 770, 360, 67)),
    block(555, 265, 140, -50, 26),
    orange(at(400, 200), 40),
    mirror(
      blue(
        at(
          400,
          256,
          356,
          264,
          320,
          292,
          310,
          340,
          266,
          358,
          240,
          400,
          246,
          450,
          204,
          470,
          186,
          514,
          212,
          556,
        ),
      ),
    ),
    blue(line(355, 356, 445, 356)),
    blue(line(290, 464, 510, 464)),
    blue(line(265, 562, 535, 562)),
    mirror(green(at(320, 405), 26)),
    orange(at(400, 410), 26),
    orange(rows(400, 630, 62, [4, 3, 2, 1])),
    mirror(
      orange(at(105, 330, 120, 780), 28),
      blue(ring(105, 330, 56, 6), 18),
      blue(ring(120, 780, 60, 6), 18),
    ),
  ),
});

export const rainbow = (): Design => ({
  name: builtIn('Rainbow'),
  shots: 10,
  goal: 'orange',
  objects: picture(
    bow('bbobbbo..obbbobb', 400, 720, 380, 208, 332),
    bow('bob..bbobb..bob', 400, 720, 315, 206, 334),
    bow('bbbob..bobbb', 400, 720, 250, 204, 336),
    mirror(blue(at(70, 655, 135, 680, 202, 700, 85, 735, 160, 755), 36), green(at(300, 640), 30)),
    orange(at(400, 760), 70),
    blue(ring(400, 760, 82, 10), 20),
    mirror(blue(at(90, 260, 132, 280, 174, 260), 16)),
    blue(wave(905, 12, 4)),
  ),
});

export const bigWave = (): Design => ({
  name: builtIn('Big Wave'),
  shots: 11,
  goal: 'orange',
  objects: picture(
    bow('bbobbb..bobbbobbobbob', 380, 540, 310, 312, 100),
    bow('bobb', 500, 406, 130, 313, 395),
    blue(at(665, 310, 685, 375, 680, 450, 640, 525, 730, 330, 740, 420), 24),
    pegs('bbo', arc(400, 550, 235, 295, 105)),
    green(at(500, 410), 34),
    orange(at(500, 540), 40),
    blue(at(490, 595, 478, 640, 440, 560, 555, 585, 600, 560), 20),
    wall('bob', 445, 700, -12),
    green(at(710, 620), 34),
    blue(curve(380, 850, 520, 830, 650, 780, 760, 800)),
    blue(wave(935, 10, 4)),
  ),
});

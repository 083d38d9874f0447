// The six powers one at a time, and then the choice of them.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
import { sine } from '../../../core/maths.ts';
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
import { arc, at, curve, line, oval, ring, rows, wave } from './paths.ts';

const PEAKS = { goal: 'orange', scoring: 'arcade', scenery: 'peaks' } as const;

export const snowman = (): Design => ({
  name: builtIn('Snowman'),
  shots: 15,
  ...PEAKS,
  power: 'guide',
  objects: picture(
    put(400, 262, 8, wall('bbbb', -88, 0, 0), wall('bob', -54, -22, 0, 36), wall('bbb', -54, -44, 0, 36)),
    green(at(362, 345, 438, 345), 26),
    orange(at(400, 392), 28),
    blue(arc(400, 370, 105, -40, 220)),
    orange(at(400, 560, 400, 650, 400, 740, 400, 830), 34),
    mirror(
      bow('bbobbbobbb', 400, 700, 205, 238, 108),
      pegs('bbbo', line(215, 540, 95, 440)),
      blue(at(115, 385, 45, 450)),
      pegs('bob', arc(400, 700, 125, 140, 220)),
      pegs('gbob', at(130, 260, 80, 640, 110, 760, 60, 860), 28),
      blue(at(150, 900, 220, 925)),
    ),
  ),
});

const fir = (x: number, top: number, tiers: number): FieldObject[] => [
  ...green(at(x, top), 32),
  ...times(tiers, (tier) => {
    const y = top + 55 + 135 * tier;
    const side = ['bo', 'bbo', 'bbb', 'bbbo'][tier]!;
    return [
      ...wall(side, x + 26, y, 48, 38),
      ...wall(side, x - 26, y, 132, 38),
      ...pegs(tier % 2 ? 'o' : 'b', at(x, y + 75)),
    ];
  }).flat(),
];

export const firTrees = (): Design => ({
  name: builtIn('Fir Trees'),
  shots: 9,
  ...PEAKS,
  power: 'twin',
  objects: picture(
    fir(400, 230, 4),
    mirror(fir(135, 400, 3), blue(at(110, 260, 200, 300, 270, 240, 260, 400, 60, 340), 18)),
    block(400, 850, 90, 90, 26),
    blue(wave(935, 8, 2)),
  ),
});

export const igloo = (): Design => ({
  name: builtIn('Igloo'),
  shots: 14,
  ...PEAKS,
  power: 'fire',
  objects: picture(
    bow('bbbbobbbbbbobbbbbbobbbb', 400, 780, 340, 180, 360),
    bow('bbobbbobbbobbbobb', 400, 780, 265, 180, 360),
    bow('bobbbobbbob', 400, 780, 190, 180, 360),
    bow('bobob', 400, 790, 95, 180, 360),
    orange(at(400, 780), 40),
    green(at(400, 290), 40),
    mirror(green(at(170, 330), 40), blue(ring(170, 330, 62, 6), 16)),
    blue(ring(400, 290, 62, 6), 16),
    blue(wave(890, 10, 4)),
  ),
});

export const thundercloud = (): Design => ({
  name: builtIn('Thundercloud'),
  shots: 13,
  ...PEAKS,
  power: 'lightning',
  groups: [slide(45, 0, 10)],
  objects: picture(
    inGroup(
      0,
      green(at(270, 390, 400, 320, 530, 390), 36),
      blue(arc(400, 345, 115, 195, 345)),
      mirror(blue(arc(250, 395, 95, 95, 285)), orange(at(205, 400, 345, 410), 26)),
      blue(line(290, 485, 510, 485)),
    ),
    wall('bobo', 450, 530, 125),
    wall('ob', 365, 690, -8, 46),
    wall('bobob', 480, 690, 122),
    mirror(
      ...[0, 1, 2].map((streak) =>
        pegs(
          streak === 1 ? 'bbobb' : 'obbbbbo',
          line(90 + 95 * streak, 590 + 20 * (streak % 2), 45 + 95 * streak, 880),
        ),
      ),
    ),
  ),
});

export const snowflake = (): Design => ({
  name: builtIn('Snowflake'),
  shots: 9,
  ...PEAKS,
  power: 'blast',
  groups: [orbit(400, 560, 30)],
  objects: picture(
    orange(at(400, 560), 56),
    inGroup(
      0,
      around(
        400,
        560,
        6,
        wall('bob', 65, 0, 0, 40),
        blue(at(218, 0, 268, 0)),
        orange(at(328, 0), 34),
        blue(at(240, 42, 268, 80, 240, -42, 268, -80), 18),
        blue(at(118, 68), 24),
      ),
      around(400, 560, 3, green(at(175, 101), 30), orange(at(175, -101), 30)),
    ),
  ),
});

export const skiJump = (): Design => ({
  name: builtIn('Ski Jump'),
  shots: 9,
  ...PEAKS,
  power: 'ghost',
  objects: picture(
    bow('bbobbobbob', 330, 270, 270, 178, 92),
    green(at(170, 330, 260, 430), 32),
    wall('bobbo', 440, 495, -22),
    orange(at(590, 290), 38),
    wall('bb', 565, 305, 150, 40),
    wall('bb', 490, 368, 62, 34),
    blue(at(590, 358, 636, 372), 18),
    blue(curve(330, 470, 370, 380, 440, 300), 16),
    ...[0, 1, 2].map((row) =>
      pegs(
        ['bbbo', 'bob', 'bbbbo'][row]!,
        curve(45, 610 + 95 * row, 280, 640 + 90 * row, 520, 720 + 75 * row, 755, 750 + 85 * row),
      ),
    ),
    green(at(700, 520), 28),
    pegs('bbobb', rows(700, 570, 50, [2, 3])),
  ),
});

export const penguin = (): Design => ({
  name: builtIn('Penguin'),
  shots: 11,
  ...PEAKS,
  power: 'choice',
  groups: [swing(250, 480, 14, 3), swing(550, 480, -14, 3)],
  objects: picture(
    bow('bbobbobb', 400, 360, 125, 180, 360),
    green(at(355, 335, 445, 335), 28),
    orange(at(400, 385), 34),
    inGroup(0, wall('bbobo', 205, 490, 128)),
    inGroup(1, wall('bbobo', 595, 490, 52)),
    mirror(
      blue(curve(275, 400, 250, 500, 205, 660, 235, 790, 310, 850)),
      pegs('bbo', oval(400, 640, 120, 175, 270, 90)),
      wall('oo', 265, 905, -6),
      green(at(110, 300), 32),
      blue(at(60, 400, 180, 240, 70, 850, 130, 890, 190, 915)),
    ),
    pegs('bbob', rows(400, 570, 56, [2, 1, 2, 1]), 24),
  ),
});

const cabin = (x: number, y: number): FieldObject[] =>
  put(
    x,
    y,
    0,
    blue(at(0, -92), 16),
    bow('bob', 0, 50, 105, 232, 308),
    wall('bo', -68, -10, 90),
    wall('bo', 68, -10, 90),
    green(at(0, 10), 30),
    blue(at(-24, 78, 24, 78), 18),
  );

export const cableCars = (): Design => ({
  name: builtIn('Cable Cars'),
  shots: 11,
  ...PEAKS,
  power: 'choice',
  groups: [slide(90, -18, 10)],
  objects: picture(
    inGroup(0, cabin(230, 470), cabin(570, 402)),
    blue(line(40, 370, 760, 226), 16),
    pegs('bbbo', line(40, 850, 200, 680, 330, 810, 540, 600, 760, 820)),
    pegs('obb', rows(540, 690, 58, [1, 2, 3, 4])),
    pegs('obb', rows(200, 770, 58, [1, 2, 3])),
    blue(wave(935, 6, 2)),
  ),
});

export const stag = (): Design => ({
  name: builtIn('Stag'),
  shots: 9,
  ...PEAKS,
  power: 'choice',
  objects: picture(
    mirror(
      bow('bbobbbob', 340, 250, 260, 96, 182),
      pegs('bo', at(170, 355, 180, 305, 250, 425, 270, 375)),
      pegs('bbo', line(340, 450, 345, 400, 335, 340)),
      green(at(205, 235), 30),
      pegs('bbob', curve(275, 590, 200, 560, 140, 590, 200, 640, 260, 640)),
      orange(at(345, 640), 30),
      blue(curve(400, 560, 320, 570, 285, 660, 320, 770, 345, 850, 400, 895)),
      pegs('bbo', curve(255, 760, 215, 850, 140, 920)),
      blue(at(70, 720, 130, 780, 60, 840), 18),
    ),
    orange(at(400, 830), 44),
    green(at(400, 715), 28),
  ),
});

export const cuckooClock = (): Design => ({
  name: builtIn('Cuckoo Clock'),
  shots: 9,
  ...PEAKS,
  power: 'choice',
  groups: [orbit(400, 510, 8), swing(400, 660, 28, 4)],
  objects: picture(
    mirror(
      wall('bbobbob', 370, 225, 148),
      blue(line(195, 400, 195, 680, 300, 700)),
      blue(at(170, 750, 170, 795), 16),
      orange(at(170, 860), 44),
      green(at(90, 520), 32),
      blue(at(70, 620, 100, 720, 120, 250, 280, 370)),
    ),
    green(at(400, 300), 34),
    pegs('obb', ring(400, 510, 148, 12), 28),
    blue(at(400, 510), 24),
    inGroup(0, wall('bo', 425, 510, 0, 40), wall('o', 388, 488, 240)),
    inGroup(1, wall('bbb', 400, 700, 90), orange(at(400, 885), 60)),
  ),
});

export const aurora = (): Design => ({
  name: builtIn('Aurora'),
  shots: 11,
  ...PEAKS,
  power: 'choice',
  groups: times(12, (curtain) => slide(0, [40, 22, -22, -40, -22, 22][curtain % 6]!, 6)),
  objects: picture(
    ...times(12, (curtain) => {
      const [x, top] = [59 + 62 * curtain, 330 - 70 * sine(40 * curtain)];
      return inGroup(
        curtain,
        wall(['bob', 'bbb', 'obb', 'bbo'][curtain % 4]!, x, top, 90),
        pegs(curtain % 4 === 1 ? 'gb' : 'b', at(x, top + 170, x, top + 215), 18),
      );
    }),
    pegs('bbo', line(40, 890, 170, 740, 280, 850, 420, 700, 560, 850, 650, 760, 760, 890)),
    pegs('bob', rows(420, 790, 56, [1, 2, 3])),
  ),
});

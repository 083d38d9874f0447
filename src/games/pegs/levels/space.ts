// Portals, and then everything at once.
import { builtIn } from '../../../core/language.ts';
import { times } from '../../../core/lists.ts';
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
  put,
  wall,
} from './drawing.ts';
import { orbit, slide, swing } from './motions.ts';
import { arc, at, curve, line, oval, polar, ring, rows, spiral } from './paths.ts';

const SPACE = { goal: 'orange', scoring: 'arcade', scenery: 'space' } as const;

export const wormhole = (): Design => ({
  name: builtIn('Wormhole'),
  shots: 8,
  ...SPACE,
  objects: picture(
    portals(0, at(220, 380, 570, 600), 84),
    bow('obb', 220, 380, 110, 185, 120),
    bow('bob', 220, 380, 110, -5, 60),
    bow('bbob..bbbobb', 570, 660, 185, 180, 360),
    green(at(570, 752), 26),
    orange(at(450, 752, 690, 752), 26),
    blue(rows(570, 700, 60, [4, 5, 4, 3]), 26),
    blue(spiral([180, 760], [30, 140], [0, 560])),
    green(at(400, 260, 700, 370), 34),
    pegs('bbo', curve(470, 330, 540, 270, 620, 250, 740, 260)),
    pegs('bo', at(380, 420, 450, 410, 590, 370, 340, 560, 70, 560, 355, 860)),
  ),
});

export const rocket = (): Design => ({
  name: builtIn('Rocket'),
  shots: 11,
  ...SPACE,
  power: 'fire',
  objects: picture(
    portals(0, at(110, 880, 690, 260)),
    put(
      410,
      530,
      25,
      green(at(0, -335), 30),
      bow('bobbobbbobb', 390, 0, 505, 216, 160),
      bow('bobbobbbobb', -390, 0, 505, -36, 20),
      orange(at(0, -130), 52),
      blue(ring(0, -130, 60, 6), 16),
      pegs('bbo', rows(0, -20, 56, [3, 2, 3, 2])),
      wall('bbo', -140, 70, 112),
      wall('bbo', 140, 70, 68),
      pegs('bbbooo', rows(0, 225, 54, [3, 2, 1]), 28),
    ),
    green(at(130, 320, 690, 700), 34),
    blue(ring(130, 320, 64, 6), 18),
    blue(ring(690, 700, 64, 6), 18),
    blue(at(70, 500, 270, 230, 720, 450, 560, 880, 660, 900, 460, 915), 18),
  ),
});

export const ringedPlanet = (): Design => ({
  name: builtIn('Ringed Planet'),
  shots: 8,
  ...SPACE,
  power: 'twin',
  groups: [swing(400, 550, 6, 8)],
  objects: picture(
    portals(0, at(660, 870, 130, 270)),
    inGroup(
      0,
      put(
        400,
        550,
        -15,
        bow('bbob..bob..bobb', 0, -620, 700, 116, 64),
        pegs('obb', oval(0, -10, 350, 85, -52, 12)),
        pegs('obb', oval(0, -10, 350, 85, 232, 168)),
      ),
    ),
    bow('bobb.bbob', 400, 550, 190, 188, 326),
    pegs('bbo', arc(400, 550, 195, 25, 125), 26),
    put(
      400,
      550,
      -15,
      pegs('bob', line(-70, -120, 70, -120)),
      pegs('bbgbb', line(-120, -55, 120, -55)),
      pegs('obb', line(-150, 15, 150, 15)),
    ),
    green(at(660, 260, 140, 860), 34),
    blue(ring(660, 260, 60, 6), 16),
    blue(ring(140, 860, 60, 6), 16),
    blue(at(300, 880, 400, 910, 500, 870, 330, 250, 470, 230), 18),
  ),
});

export const flyingSaucer = (): Design => ({
  name: builtIn('Flying Saucer'),
  shots: 7,
  ...SPACE,
  power: 'lightning',
  groups: [slide(90, 0, 9)],
  objects: picture(
    portals(0, at(400, 900, 700, 220)),
    inGroup(
      0,
      green(at(400, 345), 36),
      bow('bobob', 400, 360, 85, 185, 355),
      mirror(wall('bbob', 300, 370, 160), wall('bbb', 150, 470, 14)),
      pegs('bo', line(260, 440, 540, 440), 24),
      blue(line(330, 510, 470, 510)),
    ),
    pegs('bbo', rows(400, 590, 64, [3, 4, 5, 6, 7])),
    mirror(
      bumpers(at(90, 860), 70),
      green(at(110, 620), 32),
      pegs('bbbbbo', ring(110, 620, 60, 6), 18),
      blue(at(240, 905, 300, 925)),
    ),
  ),
});

export const crescentMoon = (): Design => ({
  name: builtIn('Crescent Moon'),
  shots: 10,
  ...SPACE,
  power: 'guide',
  groups: [swing(560, 300, 16, 5)],
  objects: picture(
    portals(0, at(690, 860, 70, 210)),
    bow('bobbbobbbobbbobb', 390, 570, 320, 268, 108),
    pegs('bbo', arc(390, 570, 320, 45, 92)),
    pegs('bbbo', arc(510, 530, 270, 88, 250)),
    orange(at(180, 500), 36),
    green(at(165, 610), 30),
    blue(at(130, 560, 215, 420, 205, 700, 265, 770, 345, 825)),
    inGroup(
      0,
      blue(line(560, 300, 560, 440), 16),
      green(at(560, 570), 36),
      around(560, 570, 5, orange(at(0, -105), 26), blue(at(0, -56, 48, -66), 18)),
    ),
    blue(at(700, 260, 740, 360, 80, 290, 70, 860, 150, 920), 18),
  ),
});

export const comet = (): Design => ({
  name: builtIn('Comet'),
  shots: 9,
  ...SPACE,
  power: 'ghost',
  groups: [orbit(230, 720, 10)],
  objects: picture(
    portals(0, at(640, 860, 130, 280)),
    bumpers(at(230, 720), 100),
    inGroup(0, bow('bob.bob.bob.', 230, 720, 125, 0, 360)),
    wall('bobbbobb', 410, 580, -42),
    pegs('bbbo', curve(210, 540, 340, 390, 560, 230)),
    pegs('obbb', curve(310, 545, 440, 420, 660, 250)),
    pegs('bbbo', curve(410, 670, 560, 560, 750, 410)),
    pegs('bbob', curve(410, 770, 580, 680, 755, 550)),
    green(at(300, 280, 700, 720), 32),
    blue(at(80, 440, 180, 410, 450, 880, 520, 820, 360, 925), 18),
  ),
});

export const alien = (): Design => ({
  name: builtIn('Alien'),
  shots: 11,
  ...SPACE,
  power: 'choice',
  groups: [swing(330, 380, 16, 4), swing(470, 380, -16, 4)],
  objects: picture(
    portals(0, at(290, 540, 710, 280), 76),
    portals(1, at(510, 540, 90, 280), 76),
    inGroup(0, blue(at(312, 330, 296, 288), 16), green(at(275, 235), 36)),
    inGroup(1, blue(at(488, 330, 504, 288), 16), green(at(525, 235), 36)),
    mirror(
      bow('bob', 290, 540, 82, 225, 110),
      pegs('bbbo', curve(400, 375, 240, 395, 135, 510, 165, 680, 280, 810, 400, 870)),
      bow('ob', 400, 640, 110, 145, 101),
      blue(at(370, 650), 18),
      pegs('bob', at(60, 640, 90, 760, 170, 870), 28),
      blue(at(250, 690, 60, 440, 270, 915, 60, 890)),
    ),
    pegs('og', at(400, 450, 400, 550), 32),
  ),
});

export const satellite = (): Design => ({
  name: builtIn('Satellite'),
  shots: 9,
  ...SPACE,
  power: 'choice',
  groups: [swing(400, 480, 22, 10)],
  objects: picture(
    portals(0, at(70, 740, 700, 210)),
    bumpers(at(400, 480), 80),
    inGroup(
      0,
      mirror(
        wall('bob', 90, 420, 0, 42),
        wall('obbb', 90, 480, 0, 42),
        wall('bbo', 90, 540, 0, 42),
        blue(at(255, 420, 255, 540)),
      ),
      pegs('bobbbbbbbo', ring(400, 480, 88, 10)),
      bow('bo.ob', 400, 260, 85, 20, 160),
      green(at(400, 270), 30),
    ),
    pegs('bbbo', arc(400, 1330, 590, 236, 304)),
    pegs('bobb', arc(400, 1330, 520, 238, 302)),
    blue(arc(400, 1330, 450, 246, 294)),
    green(at(400, 660, 120, 230), 30),
  ),
});

export const orrery = (): Design => ({
  name: builtIn('Orrery'),
  shots: 8,
  ...SPACE,
  power: 'choice',
  groups: [orbit(400, 560, 9), orbit(400, 560, -16), orbit(400, 560, 28)],
  objects: picture(
    portals(0, at(70, 900, 730, 230)),
    portals(1, at(730, 900, 70, 230)),
    bumpers(at(400, 560), 100),
    inGroup(0, pegs('obb', ring(400, 560, 120, 12), 24)),
    inGroup(1, around(400, 560, 3, green(at(220, 0), 38), bow('bobob', 0, 0, 220, 25, 95))),
    inGroup(2, around(400, 560, 5, orange(at(325, 0), 44), blue(arc(0, 0, 325, 11, 61), 18))),
  ),
});

export const galaxy = (): Design => ({
  name: builtIn('Galaxy'),
  shots: 9,
  ...SPACE,
  power: 'choice',
  groups: [orbit(400, 560, -26)],
  objects: picture(
    portals(0, at(400, 560, 400, 150), 70),
    inGroup(
      0,
      around(
        400,
        560,
        3,
        bow('bob', 20, 40, 120, -50, 15),
        bow('bbob', -30, 20, 190, 34, 85),
        bow('bbob', -20, -60, 300, 101, 135),
        orange(at(-280, 100), 30),
        green(at(-110, 130), 28),
        blue(spiral([0, 0], [200, 340], [5, 130]), 18),
      ),
    ),
    mirror(bumpers(at(70, 910), 70)),
  ),
});

export const blackHole = (): Design => ({
  name: builtIn('Black Hole'),
  shots: 8,
  ...SPACE,
  power: 'choice',
  groups: [orbit(400, 570, 7), orbit(400, 570, -12), orbit(400, 570, 20)],
  objects: picture(
    portals(0, at(400, 570, 400, 165), 100),
    inGroup(0, bow('ob.ob.ob.', 400, 570, 110, 0, 360)),
    inGroup(1, bow('bobb..'.repeat(4), 400, 570, 190, 0, 360)),
    inGroup(
      2,
      bow('bbobb...'.repeat(5), 400, 570, 275, 0, 360),
      green(
        [58, 202, 274].map((bearing) => polar([400, 570], 275, bearing)),
        26,
      ),
    ),
    ...times(2, (side) => pegs('bbbob', arc(400, 570, 345, 125 + 180 * side, 235 + 180 * side))),
    mirror(bumpers(at(80, 915), 80)),
  ),
});

// The cannon is a brass fish with a porthole in its belly. A moon rabbit hands it the next bubble.
import {
  downwards,
  EDGE,
  line,
  loop,
  placed,
  rounded,
  shape,
  sideways,
} from '../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';
import { type Picture, pictures } from '../../../../ui/canvas/picture.ts';
import type { Scenery } from '../../rules/design.ts';

export type Mood = 'calm' | 'blinking' | 'glad' | 'worried' | 'sad';
export const MOODS: readonly Mood[] = ['calm', 'blinking', 'glad', 'worried', 'sad'];

/** By seat: the light, the body and the shade. */
export const SEAT_TONES = [
  ['#fff3a8', '#ffc928', '#c26f08'],
  ['#ffb8a8', '#f5484f', '#96153a'],
] as const;
/** From the cannon's middle to its lips. */
export const BARREL = 104;
const STEEL = ['#6d6a9c', '#f4f4ff', '#a9a8d1', '#4d4a7a'];
const FIN = ['#9ff5ec', '#1fa6b8'];

/** It points up. */
export const FISH = pictures<number>('fish', 176, 2 * BARREL + 12, (pen, seat) => {
  const [light, body, shade] = SEAT_TONES[seat]!;
  for (const way of [-1, 1]) {
    placed(pen, 0, 0, way, 0, () => {
      shape(
        pen,
        'M44-14Q72-22 84 4Q74 6 76 18Q64 16 62 28Q50 22 44 14z',
        sideways(pen, 44, 84, [FIN[1]!, FIN[0]!]),
        3,
      );
      line(pen, 'M52-4L74 0M52 5L66 15', 2, '#14708c');
    });
  }
  shape(
    pen,
    'M-26-92C-26-66-53-50-53 0a53 53 0 0 0 106 0C53-50 26-66 26-92z',
    sideways(pen, -53, 53, [body, light, body, body, shade]),
    3.5,
  );
  shape(pen, 'M-51 8a51 51 0 0 0 102 0a56 44 0 0 1-102 0z', `${shade}88`);
  shape(pen, 'M-29-106H29a9.5 9.5 0 0 1 0 19H-29a9.5 9.5 0 0 1 0-19z', sideways(pen, -38, 38, STEEL), 3.5);
  ring(pen, 0, 0, 35, 12, EDGE);
  Object.assign(pen, { strokeStyle: downwards(pen, -38, 38, ['#fff', '#a9a8d1', '#6d6a9c']), lineWidth: 7 });
  pen.stroke();
  disc(pen, 0, 0, 30, '#1b1140');
  for (let rivet = 0; rivet < 8; rivet++)
    disc(
      pen,
      35 * Math.cos(((rivet + 0.5) * Math.PI) / 4),
      35 * Math.sin(((rivet + 0.5) * Math.PI) / 4),
      1.7,
      '#4d4a7a',
    );
});

/** They lie this far up the barrel. */
export const EYES_AT = 60;
export const EYES = pictures<Mood>('eyes', 84, 52, (pen, mood) => {
  for (const way of [-1, 1]) {
    const x = 19 * way;
    shape(pen, loop(x, 0, 16, 17), rounded(pen, x, 0, 17, ['#fff', '#fff', '#c9c6e8']), 3);
    if (mood === 'blinking') line(pen, `M${x - 9} 0q9 7 18 0`, 4, EDGE);
    else if (mood === 'glad') line(pen, `M${x - 9} 4q9-15 18 0`, 4.5, EDGE);
    else if (mood === 'sad') line(pen, `M${x - 6} -6l12 12m0-12l-12 12`, 4, EDGE);
    else {
      disc(pen, x - 2 * way, -4, mood === 'calm' ? 8.5 : 4.5, EDGE);
      disc(pen, x - 2 * way - 2.5, -7, mood === 'calm' ? 3 : 1.3, '#fff');
    }
    if (mood === 'worried') line(pen, `M${x - 11 * way} -23l${23 * way} 9`, 4.5, EDGE);
  }
});

/** Its middle is this far below the cannon's. */
export const CRADLE_AT = 34;
export const CRADLE = pictures<number>('cradle', 170, 76, (pen, seat) => {
  shape(pen, loop(0, 28, 82, 9), '#0c082a55');
  shape(
    pen,
    'M-66 26Q-62-4-46-22Q0 22 46-22Q62-4 66 26z',
    downwards(pen, -22, 26, ['#7a6fc2', '#352a70']),
    3.5,
  );
  for (const x of [-52, 52]) {
    shape(pen, loop(x, 14, 18), rounded(pen, x, 14, 18, ['#c98a4f', '#7a4424']), 3.5);
    line(pen, `M${x - 14} 14h28M${x} 0v28M${x - 10} 4l20 20m0-20l-20 20`, 2, '#4e2e1b');
    shape(pen, loop(x, 14, 6), SEAT_TONES[seat]![1], 2);
  }
});

const HATS: Readonly<Record<Scenery, (pen: Pen) => void>> = {
  meadow(pen) {
    for (let petal = 0; petal < 6; petal++)
      shape(
        pen,
        loop(-22 + 7 * Math.cos(petal * 1.047), -27 + 7 * Math.sin(petal * 1.047), 5),
        '#ff8fb1',
        1.5,
      );
    disc(pen, -22, -27, 4.5, '#ffd93b');
  },
  reef(pen) {
    line(pen, 'M-22 14Q-39 12-37-10V-38', 9, EDGE);
    line(pen, 'M-22 14Q-39 12-37-10V-38', 5, '#ff8330');
    shape(pen, 'M-15-17H19a11 12 0 0 1 0 24H9L2 1-5 7H-15a11 12 0 0 1 0-24z', '#9ff5ec55', 3.5, '#1487a6');
  },
  sawmill(pen) {
    shape(pen, 'M-29-16C-28-44 28-44 29-16z', '#d6384a', 3);
    shape(pen, 'M-28-23H28a5 5 0 0 1 0 10H-28a5 5 0 0 1 0-10z', '#fbeed5', 2.5);
  },
  cavern(pen) {
    shape(
      pen,
      'M-28-18C-28-48 28-48 28-18H36v5H-33v-5z',
      downwards(pen, -42, -13, ['#ffc56b', '#ee7d16']),
      3,
    );
    shape(pen, loop(4, -29, 8), '#fffbd6', 2.5);
  },
  stars(pen) {
    shape(
      pen,
      loop(0, -5, 39, 36),
      rounded(pen, 0, -5, 39, ['#ffffff11', '#bfe6ff11', '#bfe6ff77']),
      2.5,
      '#e2f4ff',
    );
    line(pen, 'M-30-14Q-26-30-10-35', 3.5, '#fff');
  },
};

const FUR = ['#fff', '#fff6ee', '#cdbfe0'];

/** Behind the next bubble, which may be as white as the rabbit. */
export const BOWL: Picture = {
  key: 'bowl',
  width: 54,
  height: 54,
  paint: (pen) => disc(pen, 0, 0, 25, EDGE),
};

/** They are drawn over the bubble that they hold. */
export const PAWS: Picture = {
  key: 'paws',
  width: 48,
  height: 40,
  paint: (pen) => shape(pen, loop(-13, -3, 7, 6) + loop(10, 14, 8, 5), FUR[1]!, 2.5),
};

/** It faces right, and stands on a point 70 below its middle. */
export function rabbit(scenery: Scenery, seat: number, mood: Mood): Picture {
  return {
    key: `rabbit ${scenery} ${seat} ${mood}`,
    width: 130,
    height: 170,
    paint(pen) {
      const fur = (x: number, y: number, across: number, down: number): void =>
        shape(pen, loop(x, y, across, down), rounded(pen, x, y, Math.max(across, down), FUR), 3);
      const droop = mood === 'sad' ? 1.35 : mood === 'worried' ? 0.65 : 0.17;
      for (const way of [-1, 1]) {
        const ear = (): void => {
          fur(0, -27, 10, 28);
          shape(pen, loop(0, -26, 4.5, 19), '#ffb3c7');
        };
        placed(pen, 11 * way, -22, mood === 'sad' ? 0.85 : 1, way * droop, ear);
      }
      fur(-26, 52, 9, 9);
      fur(0, 42, 24, 25);
      fur(-12, 65, 13, 6);
      fur(15, 65, 13, 6);
      slab(pen, -23, 16, 46, 14, 7, EDGE);
      shape(pen, 'M-14 24l-9 20 13 2 4-20z', SEAT_TONES[seat]![1], 2.5);
      slab(pen, -20.5, 18, 41, 9.5, 5, SEAT_TONES[seat]![1]);
      fur(0, -4, 31, 26);
      paintFace(pen, mood);
      HATS[scenery](pen);
    },
  };
}

function paintFace(pen: Pen, mood: Mood): void {
  for (const x of [-10, 15]) {
    if (mood === 'glad') line(pen, `M${x - 5} -3q5-9 10 0`, 3, EDGE);
    else if (mood === 'blinking' || mood === 'sad') line(pen, `M${x - 5} -5q5 5 10 0`, 3, EDGE);
    else {
      shape(pen, loop(x, -5, 4.5, 6), EDGE);
      disc(pen, x + 1, -7.5, 1.9, '#fff');
    }
  }
  shape(pen, loop(-18, 6, 5.5, 3.5) + loop(22, 6, 5, 3.5), '#ffb3c7');
  shape(pen, loop(3, 3, 3.2, 2.2), '#f2678f');
  if (mood === 'glad') shape(pen, 'M-4 8H10Q3 24-4 8z', '#c2304f', 2);
  else if (mood === 'worried') shape(pen, loop(3, 13, 3.5, 4), EDGE);
  else line(pen, mood === 'sad' ? 'M-3 14q6-7 12 0' : 'M-4 8q3.5 5 7 0q3.5 5 7 0', 2, EDGE);
  if (mood === 'worried' || mood === 'sad')
    shape(pen, `M${mood === 'sad' ? '-13 0' : '27-22'}q8 13 0 13t0-13z`, '#6fd0ff', 1.5);
}

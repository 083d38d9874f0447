// Each scenery has a creature of its own at the cannon. All are drawn about their middles, with a radius of some 38.
import { downwards, EDGE, glow, line, oval, rounded, shape, twice } from '../../../../ui/canvas/brush.ts';
import type { Ink, Pen } from '../../../../ui/canvas/pen.ts';
import { type Picture, pictures, type Surface } from '../../../../ui/canvas/picture.ts';
import type { Scenery } from '../../rules/setup.ts';

export type Mood = 'keen' | 'glad' | 'tense' | 'sad';

type Gunner = {
  readonly body: (pen: Pen, mood: Mood) => void;
  /** A bird's, in place of a mouth. */
  readonly beak?: true;
};

function head(pen: Pen, wide: number, high: number, colours: readonly [string, string, string]): void {
  oval(pen, 0, 0, wide + 2.2, high + 2.2, EDGE);
  oval(pen, 0, 0, wide, high, rounded(pen, 0, 0, wide, [colours[0], colours[1], colours[1], colours[2]]));
}

function inked(pen: Pen, path: string, ink: Ink): void {
  line(pen, path, 4.4, EDGE);
  shape(pen, path, ink);
}

function limb(pen: Pen, path: string, width: number, colour: string): void {
  line(pen, path, width + 4.4, EDGE);
  line(pen, path, width, colour);
}

/** Arms go up for joy, and down for sorrow. */
function raised(pen: Pen, mood: Mood, paint: () => void): void {
  twice(pen, () => {
    pen.rotate({ keen: 0, glad: -0.32, tense: -0.15, sad: 0.5 }[mood]);
    paint();
  });
}

const GUNNERS: Record<Scenery, Gunner> = {
  beach: {
    body(pen, mood) {
      twice(pen, () => limb(pen, 'M30 14q18 2 22 18M24 22q14 4 15 18', 5, '#e0442c'));
      raised(pen, mood, () => {
        limb(pen, 'M30 4q22 6 28-6', 7, '#e0442c');
        inked(
          pen,
          'M58 2C38-4 42-28 54-34L60-16 70-33C84-22 78 2 58 2z',
          rounded(pen, 60, -14, 22, ['#ffb494', '#f5573a', '#b82820']),
        );
      });
      head(pen, 42, 32, ['#ffb494', '#f5573a', '#a82020']);
      inked(pen, 'M-19-28Q-20-44 0-44T19-28Q0-33-19-28z', '#fffaf0');
      limb(pen, 'M-20-28Q0-34 20-28', 4, '#2c74d8');
    },
  },
  reef: {
    body(pen, mood) {
      twice(pen, () => limb(pen, 'M20 22q12 22 26 16q8-6 0-11', 9, '#a85ce8'));
      raised(pen, mood, () => limb(pen, 'M28 14q26 14 38-4q6-16-6-18q-7 0-6 7', 10, '#b86cf0'));
      head(pen, 38, 38, ['#f4d0ff', '#b86cf0', '#6428a8']);
      for (const [x, y, size] of [
        [-14, -28, 4],
        [2, -31, 3],
        [17, -26, 4.5],
      ] as const)
        oval(pen, x, y, size, size * 0.7, '#ffe0ffa0');
    },
  },
  forest: {
    beak: true,
    body(pen, mood) {
      raised(pen, mood, () =>
        inked(
          pen,
          'M28-12Q58-14 76 8Q64 12 60 9Q62 22 48 18Q46 30 28 22z',
          downwards(pen, -14, 28, ['#c88848', '#6c3c20']),
        ),
      );
      twice(pen, () => inked(pen, 'M12-30Q28-34 38-46Q40-28 32-16z', '#8c5428'));
      head(pen, 39, 36, ['#f0c080', '#b87434', '#643418']);
      twice(pen, () => oval(pen, 15, -5, 19, 20, '#ffeccc'));
      line(pen, 'M-18 22q4 5 8 0M-4 27q4 5 8 0M10 22q4 5 8 0', 2, '#ffeccc');
    },
  },
  peaks: {
    beak: true,
    body(pen, mood) {
      raised(pen, mood, () =>
        inked(pen, 'M30-4Q58-6 72 16Q50 26 28 18z', downwards(pen, -6, 24, ['#6478b8', '#2c3468'])),
      );
      head(pen, 38, 37, ['#8ca0dc', '#3c4884', '#1c2048']);
      shape(
        pen,
        'M0-12C-10-30-34-22-31 4Q-28 32 0 34Q28 32 31 4C34-22 10-30 0-12z',
        downwards(pen, -20, 34, ['#ffffff', '#d0dcf8']),
      );
      limb(pen, 'M-35-12C-32-50 32-50 35-12', 4, '#ffd45e');
      twice(pen, () =>
        inked(pen, 'M37-22a9 12 0 1 0 .1 0z', rounded(pen, 37, -10, 12, ['#ffb0b0', '#f0484c', '#a81c3c'])),
      );
    },
  },
  space: {
    body(pen, mood) {
      raised(pen, mood, () => {
        limb(pen, 'M30-14Q52-14 58-24', 3, '#78dc58');
        glow(pen, 60, -26, 20, '#ffec70');
        oval(pen, 60, -26, 6.5, 6.5, '#fff6b0');
      });
      head(pen, 37, 35, ['#e4ffb0', '#78dc58', '#248c4c']);
      inked(
        pen,
        'M-64 20Q-52 10-36 12Q-28 29 0 30Q28 29 36 12Q52 10 64 20Q50 42 0 42T-64 20z',
        downwards(pen, 10, 42, ['#f4f0ff', '#7c78b0']),
      );
      twice(pen, () =>
        [
          [48, 22],
          [26, 33],
        ].forEach(([x, y]) => oval(pen, x!, y!, 3.4, 3, '#ff4c9c')),
      );
    },
  },
};

const EYES = { apart: 28, y: -6, roll: 4.4 };

const moodsOf = (scenery: Scenery): ((mood: Mood) => Picture) =>
  pictures<Mood>(`gunner ${scenery}`, 176, 124, (pen, mood) => paintGunner(pen, scenery, mood));

/** Without their pupils, which move. */
export const GUNNER = {
  beach: moodsOf('beach'),
  reef: moodsOf('reef'),
  forest: moodsOf('forest'),
  peaks: moodsOf('peaks'),
  space: moodsOf('space'),
};

const PUPILS = pictures<number>('pupils', 48, 20, (pen, size) => {
  for (const x of [-EYES.apart / 2, EYES.apart / 2]) {
    oval(pen, x, 0, size, size, EDGE);
    oval(pen, x - size * 0.35, -size * 0.4, size * 0.36, size * 0.36, '#ffffff');
  }
});

/** `gaze` is in radians from straight down. Positive is to the right. */
export function putEyes(on: Surface, x: number, y: number, mood: Mood, gaze: number): void {
  if (mood === 'glad') return;
  on.put(
    PUPILS(mood === 'tense' ? 4.2 : 6.6),
    x + EYES.roll * Math.sin(gaze),
    y + EYES.y + EYES.roll * Math.cos(gaze),
  );
}

function paintGunner(pen: Pen, scenery: Scenery, mood: Mood): void {
  const { body, beak } = GUNNERS[scenery];
  body(pen, mood);
  twice(pen, () => oval(pen, 26, 10, 6.5, 4, '#ff608870'));
  twice(pen, () => eye(pen, EYES.apart / 2, mood));
  if (mood === 'sad') twice(pen, () => line(pen, 'M6-23L24-16', 3.4, EDGE));
  if (beak)
    inked(pen, mood === 'keen' || mood === 'sad' ? 'M-7 7Q0 3 7 7L0 17z' : 'M-8 6Q0 1 8 6L0 22z', '#ffb02c');
  else if (mood === 'tense') oval(pen, 0, 17, 5, 6.5, EDGE);
  else if (mood === 'glad') {
    inked(pen, 'M-11 10H11Q9 23 0 23T-11 10z', '#6c1430');
    oval(pen, 0, 20, 6, 3.4, '#ff8098');
  } else line(pen, mood === 'sad' ? 'M-8 19Q0 12 8 19' : 'M-9 13Q0 21 9 13', 3, EDGE);
}

function eye(pen: Pen, x: number, mood: Mood): void {
  if (mood === 'glad') return line(pen, `M${x - 8} -3q8 -14 16 0`, 4.2, EDGE);
  const size = mood === 'tense' ? 13.5 : 12;
  oval(pen, x, EYES.y, size + 1.6, size + 2.4, EDGE);
  oval(pen, x, EYES.y, size, size + 0.8, downwards(pen, -18, 8, ['#d8dcf0', '#ffffff', '#ffffff']));
}

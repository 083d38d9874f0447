import { downwards, glow, line, loop, placed, rounded, shape } from '../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring } from '../../../../ui/canvas/pen.ts';
import { pictures } from '../../../../ui/canvas/picture.ts';
import { type Bubble, INDESTRUCTIBLE, type Load } from '../../rules/bubbles.ts';
import { RADIUS } from '../../rules/grid.ts';

/** Each mark is a path round the bubble's middle and its colour. One with a `width` is a line. */
type Mark = readonly [path: string, colour: string, width?: number];
type Look = { readonly light: string; readonly body: string; readonly rim: string; readonly marks: Mark[] };

const WHITE = '#ffffff';
const GOLD = '#ffd54a';
const colour = (light: string, body: string, rim: string, ...marks: Mark[]): Look => ({
  light,
  body,
  rim,
  marks,
});
/** The powers share a dark glass and a gold rim, which no colour has. */
const power = (...marks: Mark[]): Look => colour('#5b4f9a', '#241b4d', GOLD, ...marks);

export const LOOKS: Readonly<Record<Bubble | Load, Look>> = {
  r: colour('#ff8f8f', '#e82f45', '#8e1127', ['M0 14C-23-1-11-19 0-7C11-19 23-1 0 14z', WHITE]),
  b: colour('#8cc8ff', '#2a78f0', '#143f9c', ['M0-16C5-7 11-2 11 4a11 11 0 0 1-22 0C-11-2-5-7 0-16z', WHITE]),
  o: colour('#ffd48a', '#ff9416', '#a85200', ['M0-15L14 10H-14z', '#7a3200']),
  g: colour('#97f0a6', '#1faa55', '#0b5e2e', [
    `${loop(0, -7, 7)}${loop(-7, 3, 7)}${loop(7, 3, 7)}M0 0l-4 15h8z`,
    WHITE,
  ]),
  m: colour(
    '#ffd0f1',
    '#f586d4',
    '#96327c',
    ['M-9-7V2a9 9 0 0 0 18 0V-7', '#57124a', 8],
    ['M-13-15h8v7h-8zM5-15h8v7h-8z', WHITE],
  ),
  y: colour('#fffbc2', '#f7e22e', '#958200', ['M0-15L12 0 0 15-12 0z', '#594d00']),
  p: colour('#c7a2ff', '#8445e6', '#451d8c', ['M5-14a14 14 0 1 0 8 21a13 13 0 0 1-8-21z', WHITE]),
  w: colour('#ffffff', '#dfe9f2', '#74849a', ['M-10-10h20v20h-20z', '#39465c']),
  B: power(
    [loop(-2, 4, 14), '#ff5a3c'],
    ['M5-6l5-6q3-4 7-1', '#ffe9c9', 3.5],
    [loop(17, -13, 4), GOLD],
    [loop(-7, -1, 3.5), '#ffc2b3'],
  ),
  L: power(['M5-21L-13 4H-2L-6 21 13-6H2z', '#7df3ff']),
  S: power(['M0-21L6-7 20-6 9 4 13 18 0 10-13 18-9 4-20-6-6-7z', GOLD]),
  '?': power(['M-9-8C-9-20 10-20 10-8C10-1 0-2 0 6', WHITE, 6], [loop(0, 16, 3.8), WHITE]),
  X: colour(
    '#77917f',
    '#3d5247',
    '#c9dccd',
    ['M-11-6h22l-2 22h-18zM-14-13h28v5h-28zM-5-17h10v5h-10z', '#e6f2e8'],
    ['M-4-1v12M4-1v12', '#3d5247', 2.5],
  ),
  '#': colour('#c4cad4', '#767f8f', '#2f3540', [
    'M-27-9h54M-27 9h54M0-27v18M-13-9v18M13-9v18M0 9v18',
    '#39404d',
    2.5,
  ]),
  '^': colour(
    '#41508f',
    '#1b2350',
    WHITE,
    ['M-8 4l-8 12 9-3zM8 4l8 12-9-3z', '#ff5a4f'],
    ['M-4 13l4 11 4-11z', GOLD],
    ['M0-24C11-13 10 2 7 13H-7C-10 2-11-13 0-24z', WHITE],
    [loop(0, -6, 4.5), '#2a78f0'],
  ),
};

const GLASS = RADIUS - 1;

/** About the origin, in field units. */
function paintBubble(pen: Pen, bubble: Bubble | Load): void {
  const { light, body, rim, marks } = LOOKS[bubble];
  const isPower = rim === GOLD || rim === WHITE;
  disc(pen, 0, 0, GLASS, rounded(pen, 0, 0, GLASS, [light, body, body, isPower ? '#0d0826' : rim]));
  // Light that has passed through the glass gathers at its foot.
  shape(pen, 'M-21 15A26 26 0 0 0 24 9A31 31 0 0 1-21 15z', `${light}bb`);
  if (isPower) glow(pen, 0, 0, GLASS, marks[0]![1], 0.6);
  const size = bubble === INDESTRUCTIBLE || isPower ? 0.96 : 0.86;
  for (const [drop, shadow] of [
    [2.4, `${isPower ? '#000000' : rim}88`],
    [0.6, undefined],
  ] as const) {
    placed(pen, 0, drop, size, 0, () => {
      for (const [path, ink, width] of marks) {
        if (width) line(pen, path, width, shadow ?? ink);
        else shape(pen, path, shadow ?? ink);
      }
    });
  }
  if (isPower) ring(pen, 0, 0, GLASS - 1.5, 3.5, rim);
  else ring(pen, 0, 0, GLASS - 0.5, 1.4, rim);
  shape(
    pen,
    'M-22-8C-21-31 21-31 22-8C12-17-12-17-22-8z',
    downwards(pen, -26, -8, ['#ffffff99', '#ffffff08']),
  );
  placed(pen, -14, -17, 1, -0.72, () => shape(pen, loop(0, 0, 6, 3.2), '#fffffff2'));
  disc(pen, -21, -8.5, 1.7, '#ffffffcc');
}

/** With its shadow. */
export const BUBBLE = pictures<Bubble | Load>('bubble', 70, 70, (pen, bubble) => {
  disc(pen, 1, 3, GLASS + 2, '#0c082a26');
  disc(pen, 1, 2.5, GLASS, '#0c082a44');
  paintBubble(pen, bubble);
});

/** A drop that flies from a pop, to the right. */
export const DROPLET = pictures<Bubble>('droplet', 30, 20, (pen, bubble) => {
  const { light, body } = LOOKS[bubble];
  shape(pen, 'M-14 0Q0-8 6-8a8 8 0 0 1 0 16Q0 8-14 0z', rounded(pen, 6, 0, 10, [WHITE, light, body]));
});

/** The skin of a bubble that has just burst. */
export const SKIN = pictures<Bubble>('skin', 76, 76, (pen, bubble) => {
  const { light } = LOOKS[bubble];
  disc(pen, 0, 0, 33, `${light}44`);
  ring(pen, 0, 0, 33, 7, light);
  ring(pen, 0, 0, 34, 2.5, WHITE);
});

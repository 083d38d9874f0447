// The frame round a board, and the machines in it.
import {
  downwards,
  EDGE,
  glow,
  line,
  loop,
  placed,
  rounded,
  shape,
  sideways,
} from '../../../../ui/canvas/brush.ts';
import { disc, type Pen, ring, slab } from '../../../../ui/canvas/pen.ts';
import { type Picture, pictures } from '../../../../ui/canvas/picture.ts';
import type { Design, Scenery } from '../../rules/design.ts';
import { SAW } from '../../rules/flight.ts';
import { FIELD, type Grid } from '../../rules/grid.ts';
import { SEAT_TONES } from './cannon.ts';

/** In field units. The rack holds the row that is to come. */
export const FRAME = { wall: 18, beam: 32, rack: 74, foot: 22 } as const;
export const DANGER = '#ff4d4d';

type Material = {
  readonly tones: readonly [light: string, body: string, shade: string];
  /** The pane behind the bubbles, as #rrggbb: how it tints what is seen through it, and its own colour. */
  readonly glass: readonly [tint: string, own: string];
  /** What grows on the walls, or is fixed to them. */
  readonly trim: (pen: Pen) => void;
};

const MATERIALS: Readonly<Record<Scenery, Material>> = {
  meadow: {
    tones: ['#f7d59a', '#cf9350', '#84502a'],
    glass: ['#3f9be8', '#0d3478'],
    trim(pen) {
      line(pen, 'M-9 22Q10 10 9-18', 4, '#2c8a3c');
      shape(pen, 'M2 10Q20 16 22-4Q6-6 2 10M6-6Q-12 0-16-18Q2-22 6-6', '#6fcf4f', 1.5, '#1f6b30');
      shape(pen, loop(3, 2, 5), '#ff8fb1', 1.5, '#fff');
    },
  },
  reef: {
    tones: ['#fff0e0', '#f5b0a0', '#b05f78'],
    glass: ['#6fb4f0', '#06245c'],
    trim: (pen) =>
      shape(pen, 'M0 12L-14-3Q-12-14 0-14T14-3zM0 12L-6-13M0 12L6-13', '#fffaf0', 1.8, '#b05f78'),
  },
  sawmill: {
    tones: ['#d99a5b', '#9c5a2e', '#54291e'],
    glass: ['#b0508f', '#3a1250'],
    trim(pen) {
      shape(pen, 'M-11-13h22v26h-22z', sideways(pen, -11, 11, ['#77738c', '#c9c6d9', '#56526b']), 2);
      for (const y of [-6, 6]) disc(pen, 0, y, 2.6, EDGE);
    },
  },
  cavern: {
    tones: ['#b9aef0', '#7062b8', '#352a70'],
    glass: ['#b8b0f0', '#0d0a33'],
    trim(pen) {
      glow(pen, 0, 0, 34, '#4fdcf2', 0.7);
      shape(pen, 'M0-17L10 0 0 17-10 0z', sideways(pen, -10, 10, ['#e2feff', '#4fdcf2', '#1c86c7']), 2);
    },
  },
  stars: {
    tones: ['#fff3b8', '#e6ad3c', '#8f5a1c'],
    glass: ['#c4c0f0', '#08082e'],
    trim: (pen) =>
      shape(pen, 'M0-15L4.5-5 15-4.5 7 3 9.5 13 0 7.5-9.5 13-7 3-15-4.5-4.5-5z', '#fffbe2', 2, '#8f5a1c'),
  },
};

/** All of a court that stands still. `seats` are those of its cannons, and are tinted if there is anyone to tell apart. */
export function paintCourt(
  pen: Pen,
  design: Design,
  scenery: Scenery,
  grid: Grid,
  seats: readonly number[],
): void {
  const {
    tones: [light, body, shade],
    glass: [tint, glass],
    trim,
  } = MATERIALS[scenery];
  const { left, right } = grid;
  const [width, top] = [right - left, design.mode ? -FRAME.rack + 6 : -FRAME.beam / 2];
  // Darkened alone, a bright scenery would turn grey.
  pen.globalCompositeOperation = 'multiply';
  slab(pen, left, top, width, FIELD.height - top, 0, downwards(pen, 700, FIELD.height, [tint, `${tint}30`]));
  pen.globalCompositeOperation = 'source-over';
  slab(
    pen,
    left,
    top,
    width,
    FIELD.height - top,
    0,
    downwards(pen, 0, FIELD.height, [`${glass}c8`, `${glass}a4`, `${glass}70`, `${glass}10`]),
  );
  for (const [index, seat] of design.cannons > 1 || design.mode === 'duel' ? seats.entries() : []) {
    const [tone, share] = [SEAT_TONES[seat]![1], width / seats.length];
    slab(
      pen,
      left + index * share,
      0,
      share,
      FIELD.height,
      0,
      downwards(pen, 600, FIELD.height, [`${tone}00`, `${tone}70`]),
    );
  }
  slab(
    pen,
    left,
    top,
    width,
    FIELD.height - top,
    0,
    sideways(pen, left, right, ['#0000003c', ...Array<string>(14).fill('#00000000'), '#0000003c']),
  );
  if (grid.hasSaw) paintTrack(pen, grid, design.chainsaw === 'blunt');

  for (const [x, way] of [
    [left - FRAME.wall / 2, 1],
    [right + FRAME.wall / 2, -1],
  ] as const) {
    placed(pen, x, 0, 1, 0, () => {
      shape(pen, `M-8 ${top}h16V${FIELD.height}h-16z`, sideways(pen, -8, 8, [body, light, body, shade]), 2.5);
      for (let y = 110; y < FIELD.height - 60; y += 150)
        placed(pen, -2 * way, y, 0.9 * way, 0, () => trim(pen));
    });
  }
  if (design.mode) bar(pen, left - FRAME.wall, top - 5, width + 2 * FRAME.wall, 12, scenery);
  bar(pen, left - FRAME.wall - 4, FIELD.height - 4, width + 2 * FRAME.wall + 8, FRAME.foot + 2, scenery);
}

function bar(pen: Pen, x: number, y: number, width: number, height: number, scenery: Scenery): void {
  const [light, body, shade] = MATERIALS[scenery].tones;
  slab(pen, x, y, width, height, Math.min(9, height / 2), EDGE);
  slab(
    pen,
    x + 2.5,
    y + 2.5,
    width - 5,
    height - 5,
    7,
    downwards(pen, y, y + height, [light, body, body, shade]),
  );
}

function paintTrack(pen: Pen, { left, right }: Grid, isBlunt: boolean): void {
  slab(pen, left, SAW.y - 7, right - left, 14, 0, EDGE);
  slab(pen, left, SAW.y - 4.5, right - left, 9, 0, isBlunt ? '#b9854f' : '#ffc928');
  for (let x = left + 6; x < right - 18; x += 30)
    shape(pen, `M${x} ${SAW.y + 5}l8-10h12l-8 10z`, isBlunt ? '#84502a' : EDGE);
}

/** What the bubbles hang from. */
export function beam(scenery: Scenery, width: number): Picture {
  const whole = width + 2 * FRAME.wall + 8;
  return {
    key: `beam ${scenery} ${width}`,
    width: whole,
    height: FRAME.beam + 8,
    paint(pen) {
      bar(pen, -whole / 2, -FRAME.beam / 2, whole, FRAME.beam, scenery);
      for (const way of [-1, 1])
        placed(pen, way * (whole / 2 - 22), 0, 0.8 * way, 0, () => MATERIALS[scenery].trim(pen));
    },
  };
}

/** One course of the wall that a lowered ceiling leaves above it. */
export function masonry(scenery: Scenery, width: number, height: number, isOdd: boolean): Picture {
  return {
    key: `masonry ${scenery} ${width} ${height} ${isOdd}`,
    width,
    height: height + 2,
    paint(pen) {
      const [, body, shade] = MATERIALS[scenery].tones;
      slab(pen, -width / 2, -height, width, 2 * height, 0, EDGE);
      for (let x = -width / 2 - (isOdd ? 60 : 0); x < width / 2; x += 120)
        slab(
          pen,
          x + 2,
          2 - height / 2,
          116,
          height - 4,
          6,
          downwards(pen, -height, height / 2, [body, shade]),
        );
    },
  };
}

/** The dotted line, from calm at 0 to alarming at 3. */
export function limitLine(width: number, alarm: number): Picture {
  return {
    key: `line ${width} ${alarm}`,
    width,
    height: 60,
    paint(pen) {
      if (alarm > 0)
        slab(
          pen,
          -width / 2,
          -30,
          width,
          60,
          0,
          downwards(pen, -30, 30, [`${DANGER}00`, `${DANGER}${2 * alarm + 1}0`, `${DANGER}00`]),
        );
      const tone = ['#ffffffaa', '#ffd9a8', '#ffa38a', '#ff6b6b'][alarm]!;
      for (let x = 10 - width / 2; x < width / 2; x += 20) disc(pen, x, 0, 2.6 + 0.5 * alarm, tone);
    },
  };
}

/** One for each shot before the ceiling comes down. */
export const LAMP = pictures<'lit' | 'last' | 'out'>('lamp', 44, 44, (pen, state) => {
  const tones = { lit: ['#eafff0', '#35d67a'], last: ['#ffe2d9', '#ff3030'], out: ['#4a3d66', '#241b40'] }[
    state
  ];
  if (state === 'last') glow(pen, 0, 0, 22, DANGER);
  shape(pen, loop(0, 0, 8.5), rounded(pen, 0, 0, 8.5, tones), 2.5);
});

/** 100 units long, to be stretched. */
export const GAUGE = pictures<string>('gauge', 100, 10, (pen, colour) =>
  slab(pen, -50, -5, 100, 10, 0, colour),
);

export const BLADE = pictures<'sharp' | 'blunt'>('blade', 72, 72, (pen, kind) => {
  const isSharp = kind === 'sharp';
  let teeth = '';
  for (let tooth = 0; tooth < 12; tooth++) {
    const at = (radius: number, more: number): string =>
      `${radius * Math.cos(((tooth + more) * Math.PI) / 6)} ${radius * Math.sin(((tooth + more) * Math.PI) / 6)}`;
    teeth += tooth === 0 ? `M${at(25, 0)}` : '';
    teeth += isSharp
      ? `L${at(SAW.radius + 3, 0.95)}L${at(25, 1)}`
      : `Q${at(SAW.radius + 8, 0.5)} ${at(25, 1)}`;
  }
  const steel = sideways(pen, -30, 30, ['#8f9ab5', '#fff', '#aab4cf', '#f0f4ff', '#7d87a6']);
  shape(pen, `${teeth}z`, isSharp ? steel : rounded(pen, 0, 0, 32, ['#f7d59a', '#cf9350']), 2.5);
  ring(pen, 0, 0, 20, 1.5, isSharp ? '#6d7796' : '#a66a36');
});

/** It does not turn with the blade. The sharp one scowls, and the blunt one dozes. */
export const HUB = pictures<'sharp' | 'blunt'>('hub', 44, 44, (pen, kind) => {
  const tones = kind === 'sharp' ? ['#ff9a8a', '#e0232b', '#8e1127'] : ['#d6f5b0', '#7cc25a', '#3f8040'];
  shape(pen, loop(0, 0, 17), rounded(pen, 0, 0, 17, tones), 2.5);
  if (kind === 'blunt') return line(pen, 'M-11-2q4 4 8 0M3-2q4 4 8 0M-3 8h6', 2.2, EDGE);
  shape(pen, 'M-12-7L-2-2Q-10 5-12-7M12-7L2-2Q10 5 12-7M-7 7H7L4 11H-4z', '#fff', 1.5);
});

/** A cell's content is one character. The last three colours came with imported levels, so the designer's palette usually leaves them out. */
export const Colour = {
  red: 'r',
  blue: 'b',
  orange: 'o',
  green: 'g',
  magnet: 'm',
  yellow: 'y',
  purple: 'p',
  white: 'w',
} as const;
export const Special = { bomb: 'B', lightning: 'L', star: 'S', mystery: '?', bin: 'X' } as const;
export const INDESTRUCTIBLE = '#';
export const EMPTY = '.';
/** It is loaded and fired, and never settles. */
export const ROCKET = '^';

export type Colour = (typeof Colour)[keyof typeof Colour];
export type Special = (typeof Special)[keyof typeof Special];
export type Power = typeof Special.bomb | typeof Special.lightning | typeof Special.star;
export type Bubble = Colour | Special | typeof INDESTRUCTIBLE;
export type Content = Bubble | typeof EMPTY;
export type Load = Colour | typeof ROCKET;

export const COLOURS: readonly Colour[] = Object.values(Colour);
const SPECIALS: readonly string[] = Object.values(Special);
const CONTENTS: readonly string[] = [...COLOURS, ...SPECIALS, INDESTRUCTIBLE, EMPTY];

export function isContent(sign: string): sign is Content {
  return CONTENTS.includes(sign);
}

export function isSpecial(sign: string): sign is Special {
  return SPECIALS.includes(sign);
}

/** Whether a cell stands between the players and the win. */
export function mustGo(content: Content): boolean {
  return content !== EMPTY && content !== INDESTRUCTIBLE;
}

/** Of a scene's `cells`, or of a design's rows. */
export function bubblesLeft(cells: string): number {
  let count = 0;
  for (const sign of cells) if (sign !== EMPTY && isContent(sign) && mustGo(sign)) count++;
  return count;
}

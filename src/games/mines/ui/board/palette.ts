const NAMES = [
  'frame',
  'frame-edge',
  'bed',
  'ground',
  'unopened',
  'cover',
  'cover-light',
  'cover-edge',
  'cover-hover',
  'pressed',
  'flag',

  'pole',
  'mark',
  'mine',
  'mine-shine',
  'mine-ground',
  'blast',
  'star',
] as const;

export type Palette = {
  readonly colour: (name: (typeof NAMES)[number]) => string;
  readonly number: (value: number) => string;
  readonly font: string;
};

/** The colours live in the style sheet, with the theme. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const read = (name: string): string => style.getPropertyValue(`--${name}`).trim();
  const colours = new Map(NAMES.map((name) => [name, read(`mines-${name}`)]));
  const numbers = read('mines-numbers').split(/\s+/);
  return {
    colour: (name) => colours.get(name)!,
    number: (value) => numbers[value - 1]!,
    font: read('font'),
  };
}

/** Millimetres, upright. */
export const PAPERS = { a4: [210, 297], letter: [215.9, 279.4], a3: [297, 420] } as const;
export type Paper = keyof typeof PAPERS;

export const PAPER_NAMES: readonly (readonly [Paper, string])[] = [
  ['a4', 'A4'],
  ['letter', 'Letter'],
  ['a3', 'A3'],
];

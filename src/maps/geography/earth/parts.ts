// What a map of a real place can do without. Coasts, lakes and great rivers are always there.

/** Each is surveyed, except that the labels of seas and regions are model-written. */
export const SURVEYED = ['relief', 'countries', 'towns', 'labels'] as const;
/** Worked out from the rest, and so only likely. */
export const INFERRED = ['roads', 'streams', 'forest', 'marsh', 'desert', 'ice'] as const;

export const PARTS = [...SURVEYED, ...INFERRED] as const;
export type Part = (typeof PARTS)[number];

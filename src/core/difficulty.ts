/** The grades of generated levels, of winnable deals and of daily challenges. Each game says what earns them. */
export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

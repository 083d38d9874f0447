// A game's built-in levels as a journey in chapters, with up to three stars to earn on each.

/** What a win must do for a star: score at least so much, or take at most so many moves. */
export type Mark = { readonly score: number } | { readonly moves: number };

export type Stage = {
  /** Its key in the game's `levels`. */
  readonly level: string;
  /** One short sentence, shown as the level begins: what is new in it, or how to go about it. */
  readonly teaches: string;
  /** Any win earns the first star. These earn the second and the third, and the play-tester sets them. */
  readonly marks: readonly [second: Mark, third: Mark];
};

export type Chapter<Scenery extends string = string> = {
  readonly name: string;
  /** The game's own word for what is painted behind it. */
  readonly scenery: Scenery;
  readonly stages: readonly Stage[];
};

export type Stars = 0 | 1 | 2 | 3;

/** As much of a play as its stars depend on. */
export type Attempt = {
  readonly won: boolean;
  readonly score: number;
  readonly moves: number;
  readonly assisted: boolean;
};

function meets(attempt: Attempt, mark: Mark): boolean {
  return 'score' in mark ? attempt.score >= mark.score : attempt.moves <= mark.moves;
}

/** A win with help earns the first star, so that nobody is stuck, and no more, so that the others mean something. */
export function starsOf(attempt: Attempt, { marks: [second, third] }: Pick<Stage, 'marks'>): Stars {
  if (!attempt.won) return 0;
  if (attempt.assisted || !meets(attempt, second)) return 1;
  return meets(attempt, third) ? 3 : 2;
}

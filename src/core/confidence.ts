/** Wilson's 95% interval, which holds even for a few games or a rate near 0 or 1. */
export function confidenceInterval(won: number, games: number): [number, number] {
  const z = 1.96;
  const middle = (won + (z * z) / 2) / (games + z * z);
  const half = (z * Math.sqrt((won * (games - won)) / games + (z * z) / 4)) / (games + z * z);
  return [Math.max(0, middle - half), Math.min(1, middle + half)];
}

/** The same where some games are undecided. Those count as lost at its foot, and as won at its top. */
export function intervalWithUndecided(won: number, undecided: number, games: number): [number, number] {
  return [confidenceInterval(won, games)[0], confidenceInterval(won + undecided, games)[1]];
}

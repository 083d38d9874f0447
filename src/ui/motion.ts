const reduced = matchMedia('(prefers-reduced-motion: reduce)');

/** For motion drawn by script. The theme's style sheet stills the rest. */
export function motionWanted(): boolean {
  return !reduced.matches;
}

import { PenPath } from './pen.ts';

/** Where an outline's 0,0 falls, and the length of one of its units. */
export type Placing = { readonly x: number; readonly y: number; readonly unit: number };

/** Reads the steps M, L, H, V, Q and Z of an SVG path, and `O x y radius` for a circle. A second radius makes an oval. */
export function outline(steps: string, { x, y, unit }: Placing): PenPath {
  const path = new PenPath();
  let [atX, atY] = [x, y];
  for (const [, step, rest] of steps.matchAll(/([A-Z])([^A-Z]*)/g)) {
    const numbers = (rest!.match(/-?[\d.]+/g) ?? []).map((each) => Number(each) * unit);
    const across = (): number => (atX = x + numbers.shift()!);
    const down = (): number => (atY = y + numbers.shift()!);
    if (step === 'Z') path.close();
    if (step === 'M') path.move(across(), down());
    while (numbers.length > 0) {
      if (step === 'H') path.line(across(), atY);
      else if (step === 'V') path.line(atX, down());
      else if (step === 'Q') path.curve(across(), down(), across(), down());
      else if (step === 'O') path.circle(across(), down(), numbers.shift()!, numbers.shift());
      else path.line(across(), down());
    }
  }
  return path;
}

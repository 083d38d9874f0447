import { type Below, oneOf } from '../../../core/random.ts';
import { type Colour, COLOURS, type Content, type Load, ROCKET } from './bubbles.ts';
import type { Choices } from './design.ts';

const ROCKET_ODDS = 10;

export function drawLoad({ rockets }: Choices, contents: readonly Content[], below: Below): Load {
  return below(ROCKET_ODDS) === 0 && rockets !== false ? ROCKET : drawColour(contents, below);
}

/** Evenly from those on the board. */
export function drawColour(contents: readonly Content[], below: Below): Colour {
  const present = COLOURS.filter((colour) => contents.includes(colour));
  return oneOf(present.length > 0 ? present : COLOURS.slice(0, 4), below);
}

/** The load itself, unless its colour has left the board and another has not. */
export function recoloured(load: Load, contents: readonly Content[]): Load {
  if (load === ROCKET || contents.includes(load)) return load;
  const count = (colour: Colour): number => contents.filter((content) => content === colour).length;
  return COLOURS.reduce((best, colour) => (count(colour) > count(best) ? colour : best), load);
}

import { type Below, oneOf, shuffled } from '../../../core/random.ts';
import { block, mirror, picture } from '../levels/drawing.ts';
import { type Colour, FIELD, type FieldObject, isPeg } from '../rules/objects.ts';
import type { Design } from '../rules/setup.ts';
import { CENTRE, type Groups, MOTIFS } from './motifs.ts';

const PEGS = { least: 55, most: 120 } as const;
const ORANGE_SHARE = { least: 0.13, most: 0.25 } as const;
// prettier-ignore
const ADJECTIVES = [
  'Amber', 'Breezy', 'Drifting', 'Golden', 'Hidden', 'Lazy', 'Misty', 'Moonlit',
  'Salty', 'Sandy', 'Silver', 'Sleepy', 'Sparkling', 'Summer', 'Sunny', 'Turquoise',
];

/** A level in all but its number of shots, or undefined if this attempt came out lopsided, bare or crowded. */
export function randomPattern(below: Below): Omit<Design, 'shots'> | undefined {
  const motif = oneOf(MOTIFS, below);
  const drawn = motif.draw(below);
  const blocks: FieldObject[] = drawn.flat().filter((object) => !isPeg(object));
  if (blocks.length === 0 && below(3) > 0) blocks.push(...ramps(below));
  const objects = picture(blocks, drawn.flat().filter(isPeg));
  const pegs = objects.filter(isPeg);
  if (pegs.length < PEGS.least || pegs.length > PEGS.most) return undefined;
  if (!pegs.every((peg) => twinOf(peg, pegs))) return undefined;

  const kept = new Set<FieldObject>(pegs);
  const groups = drawn.map((group) => group.filter((object) => kept.has(object)));
  const colours = paint(groups, below);
  if (!colours) return undefined;
  return {
    name: `${oneOf(ADJECTIVES, below)} ${oneOf(motif.nouns, below)}`,
    goal: below(3) === 0 ? 'orange' : 'score',
    objects: objects.map((object) =>
      isPeg(object) ? { ...object, kind: colours.get(object) ?? 'blue' } : object,
    ),
  };
}

/** They throw a ball that is falling beside the pattern back into it. */
function ramps(below: Below): FieldObject[] {
  return mirror(block(58, 880 + below(40), 120, 30 + below(11)));
}

/** Turns whole groups orange, and a pair of pegs green. */
function paint(groups: Groups, below: Below): Map<FieldObject, Colour> | undefined {
  const pegs = groups.flat();
  const colours = new Map<FieldObject, Colour>();
  for (const group of shuffled(groups, below)) {
    if (colours.size + group.length > ORANGE_SHARE.most * pegs.length) continue;
    for (const peg of group) colours.set(peg, 'orange');
    if (colours.size >= ORANGE_SHARE.least * pegs.length) break;
  }
  if (colours.size < ORANGE_SHARE.least * pegs.length) return undefined;

  const blues = pegs.filter((peg) => !colours.has(peg));
  // Far enough apart that one's blast does not set off the other.
  const green = shuffled(blues, below).find((peg) => peg.x < 320 && twinOf(peg, blues));
  return green && colours.set(green, 'green').set(twinOf(green, blues)!, 'green');
}

/** The peg's mirror image, or else the one opposite it through the centre. */
function twinOf({ x, y }: FieldObject, pegs: readonly FieldObject[]): FieldObject | undefined {
  const across = pegs.filter((other) => Math.abs(other.x + x - FIELD.width) <= 1);
  return (
    across.find((other) => Math.abs(other.y - y) <= 1) ??
    across.find((other) => Math.abs(other.y + y - 2 * CENTRE[1]) <= 1)
  );
}

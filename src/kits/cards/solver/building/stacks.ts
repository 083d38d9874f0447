// The parts of this search are closures that are made once, and copy what they use into constants: V8 then compiles
// those in, where it would look up a bundled module's own at every use. `Math.imul` keeps costs whole.
import * as lawful from '../laws.ts';
import type { Face, Laws } from '../laws.ts';
import type { Weights } from './weights.ts';

/**
 * The cards of a column, as one number. Each stack that a search meets is kept once, as a card on a shorter stack, with
 * all that is worth knowing of it. So a position is a short row of numbers, and a move leaves most of it alone. 0 is a space.
 */
export type Stack = number;

export type Stacks = {
  readonly begin: (laws: Laws, weights: Weights) => void;
  readonly isFull: () => boolean;
  /** The stack with one more card on it. */
  readonly put: (stack: Stack, face: Face) => Stack;
  /** The same, where the stack's top card is face down until it is uncovered. */
  readonly putOnHidden: (stack: Stack, face: Face) => Stack;
  /** What `put` would add to the cost. */
  readonly costOfPutting: (stack: Stack, face: Face) => number;
  readonly under: (stack: Stack) => Stack;
  readonly top: (stack: Stack) => Face;
  readonly length: (stack: Stack) => number;
  /** How many of its cards the rules let move together. */
  readonly movable: (stack: Stack) => number;
  /** How many lie in order on top. */
  readonly ordered: (stack: Stack) => number;
  /** A hash of which cards lie where they do not fit, or 0 if none does. Those of several stacks can be added up. */
  readonly misfits: (stack: Stack) => number;
  readonly endsInWholeSuit: (stack: Stack) => boolean;
  readonly cost: (stack: Stack) => number;
  /** Its faces of the first two suits, or of the last two, as a set. */
  readonly faces: (stack: Stack, half: number) => number;
  /** By face × 2 + half: those that may lie on it. */
  readonly children: Int32Array;
  readonly links: Uint8Array;
};

export function createStacks(): Stacks {
  const { FACES, FITS, IN_SUIT, JOINS, lowestBit, scramble, countBits } = lawful;
  const MOST = 1 << 21;
  /** More than one step can make. */
  const SPARE = 1024;
  // The words of a stack. Those that are one card longer form a list, from its CHILD and on by their SIBLING.
  const UNDER = 0;
  const SHAPE = 1;
  const ORDER = 2;
  const COST = 3;
  const CHILD = 4;
  const SIBLING = 5;
  const HELD = 6;
  const words = new Int32Array(8 * (MOST + SPARE));
  const links = new Uint8Array(FACES * FACES);
  const children = new Int32Array(2 * FACES);
  const parents = new Int32Array(2 * FACES);
  let laws: Laws | undefined;
  let weights: Weights;
  let size = 0;
  let movesAny = false;
  let ranks = 0;

  function begin(newLaws: Laws, newWeights: Weights): void {
    if (newLaws !== laws) learn((laws = newLaws));
    weights = newWeights;
    // A card alone has the number of its face.
    size = 1;
    while (size < FACES) make(0, size, 0);
  }

  function learn({ faces: pack, build, rules, links: newLinks }: Laws): void {
    links.set(newLinks);
    children.fill(0);
    parents.fill(0);
    for (const parent of pack) {
      for (const child of pack) {
        if (!(links[parent * FACES + child]! & FITS)) continue;
        children[2 * parent + (child >> 5)]! |= 1 << child;
        parents[2 * child + (parent >> 5)]! |= 1 << parent;
      }
    }
    movesAny = build?.groups === 'any';
    ranks = rules.foundations.kind === 'whole-suits' ? rules.pack.ranks : -1;
  }

  function put(stack: Stack, face: Face): Stack {
    if (stack === 0) return face;
    const first = words[(stack << 3) + CHILD]!;
    for (let child = first; child !== 0; child = words[(child << 3) + SIBLING]!)
      if (top(child) === face) return child;
    const made = make(stack, face, 0);
    words[(made << 3) + SIBLING] = first;
    words[(stack << 3) + CHILD] = made;
    return made;
  }

  function make(stack: Stack, face: Face, onHidden: number): Stack {
    const from = stack << 3;
    const at = size << 3;
    const link = onHidden ? 0 : links[(top(stack) << 6) | face]!;
    const canMove = link & JOINS || (movesAny && !onHidden) ? movable(stack) + 1 : 1;
    // How much of a whole suit it ends in, from the king down.
    const suitSoFar = onHidden ? 0 : words[from + SHAPE]! >> 20;
    const suit = (face & 15) === ranks ? 1 : suitSoFar > 0 && top(stack) === face + 1 ? suitSoFar + 1 : 0;
    const misfit = stack === 0 ? 0 : scramble((top(stack) << 6) | face) >> 8;
    words[at + UNDER] = stack;
    words[at + SHAPE] = face | ((length(stack) + 1) << 6) | (canMove << 13) | (suit << 20);
    words[at + ORDER] = link & FITS ? words[from + ORDER]! + 1 : ((misfits(stack) + misfit) << 7) | 1;
    words[at + COST] = cost(stack) + costOfPutting(stack, face) + Math.imul(onHidden, weights.hidden);
    words[at + CHILD] = 0;
    words[at + HELD] = words[from + HELD]!;
    words[at + HELD + 1] = words[from + HELD + 1]!;
    words[at + HELD + (face >> 5)]! |= 1 << face;
    return size++;
  }

  function costOfPutting(stack: Stack, face: Face): number {
    const height = face & 15;
    const own = weights.card + Math.imul(height, weights.cardRank);
    if (stack === 0)
      return own + (height === laws!.king ? weights.floorKing : Math.imul(13 - height, weights.floorRank));

    const link = links[(top(stack) << 6) | face]!;
    const low = faces(stack, 0);
    const high = faces(stack, 1);
    const lower = (1 << height) - 1;
    const ranksUnder = (low | high | ((low | high) >> 16)) & lower;
    const overOwn = (faces(stack, face >> 5) >> (face & 16)) & lower ? weights.overOwnSuit : 0;
    if (link & FITS) {
      const order = link & IN_SUIT ? Math.imul(-ordered(stack), weights.longRun) : weights.offSuit;
      return own + order + overOwn + (ranksUnder ? weights.fitsOverLower : 0);
    }

    let misfit =
      weights.misfit + Math.imul(height, weights.misfitRank) + Math.imul(length(stack), weights.misfitDepth);
    if (misfits(stack) === 0) misfit += weights.firstMisfit;
    if (height > (top(stack) & 15)) misfit += weights.rises;
    if (height === laws!.king) misfit += weights.misfitKing;
    if (ranksUnder)
      misfit += weights.overLower + Math.imul(height - lowestBit(ranksUnder), weights.overLowerBy);
    const parentsUnder = countBits(low & parents[2 * face]!) + countBits(high & parents[2 * face + 1]!);
    if (parentsUnder > 0) misfit += parentsUnder > 1 ? weights.overParents : weights.overParent;
    return own + misfit + overOwn;
  }

  function top(stack: Stack): Face {
    return words[(stack << 3) + SHAPE]! & 63;
  }

  function length(stack: Stack): number {
    return (words[(stack << 3) + SHAPE]! >> 6) & 127;
  }

  function movable(stack: Stack): number {
    return (words[(stack << 3) + SHAPE]! >> 13) & 127;
  }

  function ordered(stack: Stack): number {
    return words[(stack << 3) + ORDER]! & 127;
  }

  function misfits(stack: Stack): number {
    return words[(stack << 3) + ORDER]! >> 7;
  }

  function cost(stack: Stack): number {
    return words[(stack << 3) + COST]!;
  }

  function faces(stack: Stack, half: number): number {
    return words[(stack << 3) + HELD + half]!;
  }

  return {
    begin,
    isFull: () => size > MOST,
    put,
    putOnHidden: (stack, face) => make(stack, face, 1),
    costOfPutting,
    under: (stack) => words[(stack << 3) + UNDER]!,
    top,
    length,
    movable,
    ordered,
    misfits,
    endsInWholeSuit: (stack) => words[(stack << 3) + SHAPE]! >> 20 === ranks,
    cost,
    faces,
    children,
    links,
  };
}

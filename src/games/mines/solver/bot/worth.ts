// A small neural network that turns an outcome's signs into what it is worth.
import { WEIGHTS } from './weights.ts';

/** Weights are kept in thousandths, and the units' outputs add up to tenths of a usual outcome's worth. */
export const SCALE = { weight: 1000, worth: 0.1 };
/** Signs beyond this come from boards unlike any that the weights were fitted to. */
export const LARGEST_SIGN = 6;

/** Each unit is a weight for each sign, then a bias. The first counts as it is, and the others once above zero. */
const UNITS = WEIGHTS.units.map((unit) => Float64Array.from(unit));
const within = new Float64Array(UNITS[0]!.length - 1);

/** The chance of winning from an outcome, as a multiple of that from a usual one. */
export function worthOf(signs: readonly number[]): number {
  const { length } = within;
  for (let at = 0; at < length; at++)
    within[at] = Math.max(-LARGEST_SIGN, Math.min(LARGEST_SIGN, signs[at]!));
  let total = 0;
  for (let index = 0; index < UNITS.length; index++) {
    const unit = UNITS[index]!;
    let sum = unit[length]!;
    for (let at = 0; at < length; at++) sum += unit[at]! * within[at]!;
    total += WEIGHTS.outputs[index]! * (index === 0 ? sum : Math.max(0, sum));
  }
  return 1 + (total * SCALE.worth) / (SCALE.weight * SCALE.weight);
}

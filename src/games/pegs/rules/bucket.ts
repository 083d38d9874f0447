import { sine } from '../../../core/maths.ts';
import { FIELD } from './objects.ts';

/** It catches a ball whose centre comes down past `top` inside its mouth. */
export const BUCKET = { width: 140, top: 975, periodTicks: 360 } as const;

/** The middle of the bucket, which swings from wall to wall. */
export function bucketAt(ticks: number): number {
  return FIELD.width / 2 + ((FIELD.width - BUCKET.width) / 2) * sine((ticks * 360) / BUCKET.periodTicks);
}

import type { VNode } from 'preact';
import type { Seat } from '../../../core/contract.ts';
import { inkOn } from '../../counters/inks.ts';
import { HERALDRY } from './heraldry.ts';

type Props = {
  readonly sides: readonly { readonly colour: string }[];
  readonly seat: Seat;
  readonly size?: number;
};

export function Badge({ sides, seat, size = 22 }: Props): VNode {
  const [{ colour }, { badge, outline }] = [sides[seat]!, HERALDRY[seat]!];
  return (
    <svg width={size} height={size} viewBox="-62 -62 124 124" aria-hidden="true">
      <path d={outline} fill={colour} stroke="currentColor" stroke-opacity="0.5" stroke-width="5" />
      <path d={badge} fill={inkOn(colour)} transform="scale(3)" />
    </svg>
  );
}

import type { Seat } from '../../../core/contract.ts';
import type { Input } from './input.ts';
import type { Change } from './pieces.ts';
import type { Ending, Luck, Roll, Turn } from './scene.ts';

/** What a move did, secrets and all. */
export type Deed = {
  readonly move: number;
  readonly seat: Seat;
  readonly input: Input;
  readonly changes: readonly Change[];
  readonly roll?: Roll;
  readonly luck?: Luck;
  readonly turn?: { readonly before: Turn; readonly after: Turn };
  readonly takesBack?: Deed;
  /** It agreed to a result that had been proposed. */
  readonly agrees?: boolean;
  readonly ends?: Pick<Ending, 'winners' | 'reason'>;
};

// How a game ends: by agreement, on a referee's word, or when only one side has not resigned.
import type { Seat } from '../../../../core/contract.ts';
import { sameJson } from '../../../../core/json.ts';
import type { Deed } from '../deed.ts';
import type { InputOf } from '../input.ts';
import type { Scene } from '../scene.ts';
import { refereeOf, type Table } from '../table.ts';

export type Agreement = Pick<Scene, 'resigned' | 'proposal'>;

/** Only the sides that have `played` are asked, since the seats of the others may be empty. */
export function agreementAfter(
  { resigned, proposal }: Agreement,
  table: Table,
  played: readonly Seat[],
  seat: Seat,
  input: InputOf<'end' | 'play-on' | 'resign'>,
): Agreement & Pick<Deed, 'agrees' | 'ends'> {
  const others = [...table.sides.keys()].filter((side) => side !== seat && !resigned.includes(side));
  if (input.type === 'play-on') return { resigned, proposal: null };
  if (input.type === 'resign') {
    const agreement = { resigned: [...resigned, seat], proposal: null };
    return others.length > 1 ? agreement : { ...agreement, ends: { winners: others, reason: 'resigned' } };
  }
  const winners = input.winners.toSorted((a, b) => a - b);
  if (seat === refereeOf(table)) return { resigned, proposal: null, ends: { winners, reason: 'referee' } };
  const agrees = proposal !== null && sameJson(proposal.winners, winners);
  const awaited = others.filter((side) => (agrees ? proposal.awaited : played).includes(side));
  if (awaited.length > 0) return { resigned, proposal: { winners, awaited }, agrees };
  return { resigned, proposal: null, agrees, ends: { winners, reason: 'agreed' } };
}

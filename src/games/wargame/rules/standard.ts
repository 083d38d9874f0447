import { builtIn } from '../../../core/language.ts';
import type { FrozenMap } from '../../../maps/frozen/portable/frozen-map.ts';
import type { Kind, Tables } from './scenario.ts';

const KINDS: readonly Kind[] = (
  [
    ['infantry', builtIn('Infantry'), 4, 4, 4, 2],
    ['cavalry', builtIn('Cavalry'), 3, 2, 6, 3],
    ['artillery', builtIn('Artillery'), 6, 2, 3, 1],
  ] as const
).map(([id, name, attack, defence, movement, sight]) => {
  return { id, name, emblem: id, attack, defence, movement, sight, steps: 2, zone: true };
});

const ROUGH = new Map([
  ['hills', { cost: 2, defence: 1.5 }],
  ['mountain', { cost: 3, defence: 2 }],
]);

/** The tables that a scenario gets for whatever it leaves out. A map's own terrain is like plain, or like sea if it is water. */
export function standardRules({ terrains }: Pick<FrozenMap, 'terrains'>): Tables {
  return {
    kinds: KINDS,
    terrain: terrains.map(({ id, water }) => {
      return { id, ...(ROUGH.get(id) ?? { cost: water ? null : 1, defence: 1 }), hides: false };
    }),
    cover: { forest: { cost: 1, defence: 1.5, hides: true }, marsh: { cost: 2, defence: 1, hides: false } },
    settlements: { village: 1, town: 1.5, city: 1.5, capital: 1.5 },
    river: { cost: 1, attack: 0.5, zone: false },
    strait: { cost: 3, attack: 0.5, zone: false },
    road: { cost: 0.5 },
    railway: { trains: 3, range: 12 },
    zones: { stop: true, lock: true, blockRetreat: true },
    combat: {
      columns: ['1:2', '1:1', '2:1', '3:1', '4:1'],
      results: ['AAANR', 'AANRR', 'ANRRL', 'NNRLL', 'NRLLE', 'RLLEE'],
    },
    advance: 'never',
    fog: true,
    order: 'simultaneous',
    victory: { perStep: 1, suddenDeath: null },
  };
}

// Hexes that a phase, a choice or a rule picks out, tinted under the counters.
import { translated, t } from '../../../../core/language.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { actorsOf } from '../../planning/actors.ts';
import { unitOf } from '../../planning/places.ts';
import { forcesOf } from '../../rules/board/forces.ts';
import { groundOf } from '../../rules/board/ground.ts';
import { commandOf } from '../../rules/armies/leaders.ts';
import { phaseOf } from '../../rules/phases.ts';
import type { Option, Scene, Unit } from '../../rules/scene.ts';
import { CUT_OFF, supplyOf } from '../../rules/armies/supply.ts';
import { regionOn, shifted, type Tag, type Wash } from '../paint/board-picture.ts';
import { ATTACK, GOLD } from '../paint/colours.ts';

export type Marked = { readonly washes: readonly Wash[]; readonly tags: readonly Tag[] };

const NOTHING: Marked = { washes: [], tags: [] };
const [SUPPLY, COMMAND, EXIT] = ['#5b2a86', '#9a6a00', '#17703a'];

function washOf(scene: Scene, hexes: readonly HexId[], fill: string, edge: string, dashed = false): Wash {
  return { region: regionOn(lookupOf(scene.map), hexes), fill, edge, dashed };
}

/** With a word in the middle one of its hexes. */
function areaOf(scene: Scene, area: string, text: string, colour: string): Marked {
  const { hexes } = scene.rules.areas!.find(({ id }) => id === area)!;
  const middle = hexes[hexes.length >> 1];
  return {
    washes: [washOf(scene, hexes, `${colour}30`, colour, true)],
    tags: middle
      ? [{ text, at: shifted(lookupOf(scene.map).pointOf(middle), 0, -0.3), colour, size: 0.18 }]
      : [],
  };
}

export function exitsOf(scene: Scene): Marked[] {
  return (scene.rules.exits ?? []).map(({ side, area }) =>
    areaOf(scene, area, t('exit: {side}', { side: translated(scene.sides[side]!.name) }), EXIT),
  );
}

/** The units that could take an order, in a phase that is not for all of them. */
export function actorsMarked(scene: Scene): Marked {
  const { activity, kinds } = phaseOf(scene);
  if (!kinds && (activity === 'orders' || activity === 'move')) return NOTHING;
  const hexes = [...actorsOf(scene).values()].flatMap(({ hex, steps }) => (steps > 0 ? hex : []));
  return { washes: [washOf(scene, hexes, `${GOLD}70`, `${GOLD}c0`)], tags: [] };
}

/** It shades the hexes that are out of the side's supply, or out of its command. */
export function overlayOf(scene: Scene, overlay: 'supply' | 'command' | undefined): Marked[] {
  const [forces, side] = [forcesOf(scene), scene.seat];
  if (!overlay || side === null) return [];
  const [byHex, lacking, colour] =
    overlay === 'supply' ? [supplyOf(forces, side), CUT_OFF, SUPPLY] : [commandOf(forces, side), 0, COMMAND];
  const hexes = [...(byHex ?? [])].flatMap((value, hex) =>
    value === lacking ? forces.ground.idOf(hex) : [],
  );
  const sources =
    overlay === 'supply' ? scene.rules.supply!.sources.filter((each) => each.side === side) : [];
  return [
    { washes: [washOf(scene, hexes, `${colour}50`, colour)], tags: [] },
    ...sources.map(({ area }) => areaOf(scene, area, t('supply'), EXIT)),
  ];
}

/** The battle that waits, and the chooser's `options`, with the numbers of their keys. */
export function choiceMarked(scene: Scene, options: readonly Option[]): Marked {
  const { choice } = scene;
  if (!choice) return NOTHING;
  const homes = options.flatMap(({ unit }) => (unit === undefined ? [] : unitOf(scene, unit)!.hex));
  const numbers = new Map<HexId, number[]>();
  for (const option of options) {
    const hex =
      choice.about === 'retreat' ? option.hex : option.unit !== undefined && unitOf(scene, option.unit)!.hex;
    if (hex) numbers.set(hex, [...(numbers.get(hex) ?? []), choice.options.indexOf(option) + 1]);
  }
  const subjects = choice.about === 'retreat' && homes.length > 0 ? homes : choice.hex ? [choice.hex] : [];
  const offered = [...numbers.keys(), ...options.flatMap(({ hex }) => hex ?? [])];
  return {
    washes: [
      washOf(scene, subjects, `${ATTACK}90`, ATTACK),
      ...Array.from(new Set(offered), (hex) => washOf(scene, [hex], `${GOLD}c0`, COMMAND)),
    ],
    tags: Array.from(numbers, ([hex, keys]) => {
      const at = lookupOf(scene.map).pointOf(hex);
      const isTaken = forcesOf(scene).at[groundOf(scene).hexOf(hex)];
      return {
        text: keys.join(' '),
        at: isTaken ? shifted(at, -0.42, 0.02) : at,
        colour: '#ffffff',
        size: 0.26,
        vital: true,
      };
    }),
  };
}

/** How far guns fire from a hex, or a leader commands, and the hexes within that. */
export function rangeOf(scene: Scene, unit: Unit, from: HexId): { wash: Wash; hexes: HexId[] } | undefined {
  const ground = groundOf(scene);
  const { leader, range } = ground.kindOf(unit);
  const far = leader && scene.rules.command?.sides.includes(unit.side) ? leader.range : range;
  if (far === undefined) return undefined;
  const hexes: HexId[] = [];
  ground.eachWithin(ground.hexOf(from), far, (hex) => void hexes.push(ground.idOf(hex)));
  return { wash: washOf(scene, hexes, 'transparent', leader ? COMMAND : ATTACK, true), hexes };
}

// What follows the pointer and the selection. It has layers of its own, so that no counter is painted again for it.
import { computed, type ReadonlySignal } from '@preact/signals';
import { centreOf, type Point } from '../../../../kits/hex/index.ts';
import { LIGHT } from '../../../../maps/counters/inks.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { forcesOf } from '../../rules/forces.ts';
import type { Scene } from '../../rules/scene.ts';
import { type Arrow, between } from '../paint/arrows.ts';
import { hexagon, regionOf } from '../../../../maps/ui/table/outlines.ts';
import { ATTACK, GOLD } from '../paint/symbols.ts';
import { outlined, paintArrows, paintTags, shifted, type Tag } from '../paint/board-picture.ts';
import { near, type Painting } from '../../../../maps/ui/table/layer.ts';
import type { Controller } from './turn/controller.ts';
import { attackOn, type Plan } from './turn/orders.ts';
import { arrowsOf, oddsTag } from './pictures.ts';

const BY_TRAIN = '#3b3630';
const IN_ZONE = '#ffc9b8';
const FRACTIONS = new Map([
  [0.25, '¼'],
  [0.5, '½'],
  [0.75, '¾'],
]);

type Reach = {
  readonly region: Path2D;
  /** Of all that is marked. */
  readonly points: readonly Point[];
  readonly targets: readonly HexId[];
  readonly tags: readonly Tag[];
};

/** `pointedOut` is a hex that a lesson speaks of. */
export function marksOf(
  controller: Controller,
  pointedOut: ReadonlySignal<HexId | undefined>,
): Record<'under' | 'over', ReadonlySignal<Painting>> {
  const { lookup } = controller;
  const reaching = computed(() => controller.plan.value && reachOf(controller, controller.plan.value));
  const under = computed((): Painting => {
    const [reach, chosen] = [reaching.value, controller.plan.value?.unit.hex ?? controller.inspected.value];
    if (!chosen) return undefined;
    return near([lookup.pointOf(chosen), ...(reach?.points ?? [])], (pen) => {
      if (reach) {
        pen.fillStyle = '#fffcd870';
        pen.fill(reach.region, 'evenodd');
        // Sharp corners are quicker to paint than round ones.
        pen.lineJoin = 'miter';
        outlined(pen, reach.region, 0.06, GOLD);
      }
      const lit = (hex: HexId, colour: string): void => {
        pen.fillStyle = colour;
        pen.fill(hexagon(lookup.layout, lookup.pointOf(hex), 1.04));
      };
      for (const hex of reach?.targets ?? []) lit(hex, ATTACK);
      lit(chosen, controller.unitAt(chosen) ? GOLD : `${GOLD}80`);
    });
  });
  const over = computed((): Painting => {
    const [plan, reach, preview] = [controller.plan.value, reaching.value, controller.preview.value];
    const [pointer, lesson] = [controller.pointer.value, pointedOut.value];
    const spots = [pointer && centreOf(lookup.layout, pointer), lesson && lookup.pointOf(lesson)];
    const arrows = plan && preview && arrowsOf(plan.scene, plan.unit, preview, GOLD);
    return near(
      [
        ...(reach?.points ?? []),
        ...(arrows?.marches[0]?.points ?? []),
        ...spots.flatMap((spot) => spot || []),
      ],
      (pen, sight) => {
        if (pointer) outlined(pen, hexagon(lookup.layout, centreOf(lookup.layout, pointer)), 0.04, LIGHT);
        if (arrows) paintArrows(pen, sight, [...arrows.marches.map(fromCounter), ...arrows.attacks]);
        if (reach) paintTags(pen, sight, reach.tags);
        if (lesson) {
          const at = lookup.pointOf(lesson);
          paintArrows(pen, sight, [
            { points: [shifted(at, -1.15, -0.35), at], colour: GOLD, width: 0.22, short: 0.42 },
          ]);
        }
      },
    );
  });
  return { under, over };
}

/** This layer is above the counters, so an arrow must start at the edge of its own. */
function fromCounter(arrow: Arrow): Arrow {
  const [first, ...rest] = arrow.points;
  return { ...arrow, points: [between(first!, rest[0]!, 0.45), ...rest] };
}

function reachOf(controller: Controller, plan: Plan): Reach {
  const { scene, unit, others, reach } = plan;
  const { lookup } = controller;
  const empty = [...reach].filter(([hex]) => !controller.unitAt(hex));
  const attacks = enemiesBeside(scene, [unit.hex, ...reach.keys()]).flatMap(
    (hex) => attackOn(plan, hex) ?? [],
  );
  const targets = attacks.map(({ attack }) => attack!);
  return {
    region: regionOf(
      lookup.layout,
      [unit.hex, ...reach.keys()].map((hex) => lookup.hexOf(hex)),
    ),
    points: [unit.hex, ...reach.keys(), ...targets].map((hex) => lookup.pointOf(hex)),
    targets,
    tags: [
      ...empty.map(([hex, { cost, rail, contact }]) => ({
        text: rail ? 'rail' : costWords(cost),
        at: shifted(lookup.pointOf(hex), 0, 0.26),
        colour: rail ? BY_TRAIN : contact ? IN_ZONE : LIGHT,
        size: rail ? 0.17 : 0.21,
      })),
      ...attacks.map((order) => oddsTag(scene, [...others, order], order.attack!)),
    ],
  };
}

function costWords(cost: number): string {
  const fraction = FRACTIONS.get(cost % 1);
  return fraction ? `${Math.floor(cost) || ''}${fraction}` : String(cost);
}

function enemiesBeside(scene: Scene, hexes: readonly HexId[]): HexId[] {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const beside = hexes
    .map((id) => ground.hexOf(id))
    .flatMap((hex) => [...ground.beyond.subarray(6 * hex, 6 * hex + 6)]);
  return [...new Set(beside)].flatMap((hex) => forces.enemyAt(hex, scene.seat!)?.unit.hex ?? []);
}

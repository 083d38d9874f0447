// What follows the pointer and the selection. It has layers of its own, so that no counter is painted again for it.
import { computed, type ReadonlySignal } from '@preact/signals';
import { t } from '../../../../core/language.ts';
import { between, centreOf, type Point } from '../../../../kits/hex/index.ts';
import { LIGHT } from '../../../../maps/counters/inks.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { targetsOf } from '../../planning/actors.ts';
import { forecastOf } from '../../planning/index.ts';
import { frame } from '../../../../ui/canvas/pen.ts';
import { figureText } from '../../rule-book/chapter.ts';
import { hasBattles } from '../../rules/phases.ts';
import { forcesOf } from '../../rules/board/forces.ts';
import type { Scene } from '../../rules/scene.ts';
import type { Arrow } from '../paint/arrows.ts';
import { hexagon } from '../../../../maps/ui/table/outlines.ts';
import { ATTACK, GOLD } from '../paint/colours.ts';
import {
  outlined,
  paintArrows,
  paintTags,
  paintWash,
  regionOn,
  shifted,
  type Tag,
} from '../paint/board-picture.ts';
import { near, type Painting } from '../../../../maps/ui/table/layer.ts';
import type { Controller } from './turn/controller.ts';
import { attackOn, endOf, ordersWith, type Plan, planFor, standsAt } from './turn/orders.ts';
import { arrowsOf, oddsTag } from './pictures.ts';
import { rangeOf } from './washes.ts';

const REHEARSED = 6;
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
  const reaching = computed(() => controller.plan.value && marksOfReach(controller, controller.plan.value));
  const under = computed((): Painting => {
    const [reach, plan, inspected] = [reaching.value, controller.plan.value, controller.inspected.value];
    const chosen = plan ? standsAt(plan) : inspected;
    if (!chosen && !reach) return undefined;
    const units = plan ? [plan, ...plan.party].map(({ unit }) => unit) : controller.unitsAt(chosen!);
    const from = plan?.order.path ? endOf(plan.unit, plan.order) : chosen;
    const ranges = units.flatMap((unit) => (from && rangeOf(controller.scene, unit, from)) || []);
    const hexes = [...(chosen ? [chosen] : []), ...ranges.flatMap((range) => range.hexes)];
    return near([...hexes.map((hex) => lookup.pointOf(hex)), ...(reach?.points ?? [])], (pen) => {
      for (const { wash } of ranges) paintWash(pen, wash);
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
      if (chosen) lit(chosen, units.length > 0 ? GOLD : `${GOLD}80`);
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

/**
 * A phase's first selections would pay for tracing supply, pricing the ground and lettering each cost. This does that
 * beforehand, on a few units and out of sight. `scale` is pixels to the hex.
 */
export function rehearseReach(controller: Controller, scale: number): void {
  const { scene, ownUnits, draft } = controller;
  if (!draft.open.peek() || scale === 0) return;
  const pen = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('2d')!;
  frame(pen, { x: 0, y: 0, scale: scale * devicePixelRatio });
  const stride = Math.ceil(ownUnits.length / REHEARSED);
  for (const unit of ownUnits.filter((_, place) => place % stride === 0)) {
    const { tags } = marksOfReach(controller, planFor(scene, [unit], draft.orders.peek()));
    const unlike = new Map(tags.map((tag) => [tag.colour + tag.text, tag]));
    paintTags(pen, { box: controller.lookup.paper, scale, moving: false }, [...unlike.values()]);
  }
}

/** This layer is above the counters, so an arrow must start at the edge of its own. */
function fromCounter(arrow: Arrow): Arrow {
  const [first, ...rest] = arrow.points;
  return { ...arrow, points: [between(first!, rest[0]!, 0.45), ...rest] };
}

function marksOfReach(controller: Controller, plan: Plan): Reach {
  const { scene, unit, reach, places } = plan;
  const { lookup } = controller;
  const { at, ground } = forcesOf(scene);
  const empty = [...reach].filter(([hex]) => !at[ground.hexOf(hex)]);
  const home = standsAt(plan);
  const hexes = [...(home ? [home] : []), ...reach.keys(), ...places.keys()];
  const enemies = !hasBattles(controller.activity)
    ? []
    : ground.kindOf(unit).range
      ? [...new Set(hexes.flatMap((hex) => targetsOf(scene, unit, hex)))]
      : enemiesBeside(scene, hexes);
  const attacks = enemies.flatMap((hex) => attackOn(plan, hex) ?? []);
  const targets = attacks.map(({ attack }) => attack!);
  return {
    region: regionOn(lookup, hexes),
    points: [...hexes, ...targets].map((hex) => lookup.pointOf(hex)),
    targets,
    tags: [
      ...empty.map(([hex, { cost, rail, contact }]) => ({
        text: rail ? t('rail') : costWords(cost),
        at: shifted(lookup.pointOf(hex), 0, 0.26),
        colour: rail ? BY_TRAIN : contact ? IN_ZONE : LIGHT,
        size: rail ? 0.17 : 0.21,
      })),
      ...attacks.map((order) =>
        oddsTag(scene, forecastOf(scene, ordersWith(plan, order), order.attack!), order.attack!),
      ),
    ],
  };
}

function costWords(cost: number): string {
  const fraction = FRACTIONS.get(cost % 1);
  return fraction ? `${Math.floor(cost) || ''}${fraction}` : figureText(cost);
}

function enemiesBeside(scene: Scene, hexes: readonly HexId[]): HexId[] {
  const forces = forcesOf(scene);
  const { ground } = forces;
  const beside = hexes
    .map((id) => ground.hexOf(id))
    .flatMap((hex) => [...ground.beyond.subarray(6 * hex, 6 * hex + 6)]);
  return [...new Set(beside)].flatMap((hex) => forces.enemyAt(hex, scene.seat!)?.unit.hex ?? []);
}

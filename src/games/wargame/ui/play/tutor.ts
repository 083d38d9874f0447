// The tutorial's lessons. Each waits for the moment at which it helps, so they fit whatever the player does.
import { computed, signal } from '@preact/signals';
import { translated, t } from '../../../../core/language.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import type { Order, Scene, Unit } from '../../rules/scene.ts';
import { unitName } from '../words.ts';
import { attackOn, type Plan, planFor } from './turn/orders.ts';
import type { TurnFlow } from './turn/turn-flow.ts';

type Lesson = { readonly name: string; readonly text: string; readonly hex?: HexId | undefined };

type Situation = {
  readonly scene: Scene;
  readonly orders: readonly Order[];
  readonly plan: Plan | undefined;
  /** With no order yet. */
  readonly idle: readonly Unit[];
  readonly enemies: readonly Unit[];
};

/** The first that applies is shown. Each lasts for the turn in which it first was. */
const LESSONS: Readonly<Record<string, (now: Situation) => Omit<Lesson, 'name'> | false>> = {
  pick: ({ scene, orders, plan, idle }) =>
    scene.turn === 1 &&
    orders.length === 0 &&
    !plan && {
      text: t(
        'You lead {name}. Flags are worth points: take them by the end of turn {turns}. Start by picking one of your counters.',
        { name: translated(scene.sides[scene.seat!]!.name), turns: scene.turns },
      ),
      hex: idle[0]?.hex,
    },
  reach: ({ scene, orders, plan }) =>
    scene.turn === 1 &&
    orders.length === 0 &&
    plan !== undefined && {
      text: t(
        'It can reach the lit hexes, for the cost shown. Roads are quick, and hills and woods slow. Pick a hex on the way to a flag.',
      ),
    },
  others: ({ scene, orders, idle }) =>
    scene.turn === 1 &&
    orders.length > 0 &&
    orders.length < 3 &&
    idle.length > 0 && {
      text: t(
        'That arrow is an order. Nothing moves until you send them all, so you can change your mind. Now order the others.',
      ),
    },
  send: ({ scene, orders }) =>
    scene.turn === 1 &&
    orders.length > 0 && {
      text: t(
        'When you are happy with your arrows, press Send. The enemy writes its orders in secret too, and all move at once.',
      ),
    },
  battle: ({ scene, orders, plan }) =>
    orders.length === 0 &&
    !plan &&
    scene.reports.some(({ battles }) => battles.length > 0) && {
      text: t(
        'A battle! The odds and a die decided it: see the report. A counter with a dark band has lost a step, and fights at half strength.',
      ),
    },
  attack(now) {
    const [unit, enemy] = now.orders.some(({ attack }) => attack) ? [] : firstAttack(now);
    return (
      unit !== undefined && {
        text: now.plan
          ? t(
              'Enemies on red can be attacked, at the odds shown. Pick one: your unit marches up to it and attacks.',
            )
          : t('The enemy is within reach. To attack, pick {unit} and then the enemy.', {
              unit: unitName(now.scene, unit),
            }),
        hex: now.plan ? enemy?.hex : unit.hex,
      }
    );
  },
  combine: ({ orders }) =>
    orders.filter(({ attack }) => attack).length === 1 && {
      text: t(
        'Attacks on one hex add up. Send a second unit against it: aim for 2:1 or better. Towns, hills and woods help the defender.',
      ),
    },
  fog: ({ scene, orders, plan }) =>
    scene.turn > 1 &&
    orders.length === 0 &&
    !plan && {
      text: t(
        'Shaded hexes are out of your sight, and may hide the enemy. Cavalry sees furthest, so send it ahead.',
      ),
    },
  zones: ({ plan }) =>
    plan !== undefined &&
    [...plan.reach.values()].some(({ contact }) => contact) && {
      text: t(
        'Pink costs mark hexes beside an enemy. A march stops there, and cannot slip from one such hex into another.',
      ),
    },
  sighting: ({ scene, plan }) =>
    !plan &&
    scene.sightings.length > 0 && {
      text: t('A faded counter is where an enemy was last seen, and when. It may have moved since.'),
    },
  last: ({ scene }) =>
    scene.turn === scene.turns && {
      text: t(
        'The last turn. A flag belongs to whoever last stood on it, and each enemy step destroyed counts too.',
      ),
    },
};

export class Tutor {
  readonly on = signal(false);
  readonly lesson = computed((): Lesson | undefined => {
    const { controller, playback } = this.#flow;
    if (!this.on.value || playback.beat.value || !controller.draft.due.value) return undefined;
    const [{ scene }, orders] = [controller, controller.draft.orders.value];
    const now = {
      scene,
      orders,
      plan: controller.plan.value,
      idle: controller.ownUnits.filter(({ id }) => !orders.some(({ unit }) => unit === id)),
      enemies: scene.units.filter(({ side }) => side !== scene.seat),
    };
    for (const [name, teach] of Object.entries(LESSONS)) {
      const isDue =
        !this.#dismissed.value.includes(name) && (this.#taughtIn.get(name) ?? scene.turn) === scene.turn;
      const lesson = isDue && teach(now);
      if (!lesson) continue;
      this.#taughtIn.set(name, scene.turn);
      return { name, ...lesson };
    }
    return undefined;
  });
  readonly #flow: TurnFlow;
  readonly #dismissed = signal<readonly string[]>([]);
  readonly #taughtIn = new Map<string, number>();

  constructor(flow: TurnFlow) {
    this.#flow = flow;
  }

  dismiss(): void {
    this.#dismissed.value = [...this.#dismissed.peek(), this.lesson.peek()?.name ?? ''];
  }
}

function firstAttack({ scene, orders, plan, idle, enemies }: Situation): [Unit?, Unit?] {
  for (const unit of enemies.length === 0 ? [] : plan ? [plan.unit] : idle) {
    const trial = plan ?? planFor(scene, [unit], orders);
    const enemy = enemies.find(({ hex }) => attackOn(trial, hex));
    if (enemy) return [unit, enemy];
  }
  return [];
}

// The panel for a selected unit, and for a hex that is looked at.
import { ArrowRightLeft, Footprints, LogOut, Plus, Shield, Swords, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { translated, t } from '../../../../../core/language.ts';
import { sentences, withCommas } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { sentence } from '../../../../../ui/words.ts';
import { targetsOf } from '../../../planning/actors.ts';
import { sceneAfterMarches, sceneAtBattle } from '../../../planning/index.ts';
import { withStops } from '../../../rule-book/chapter.ts';
import { forcesOf } from '../../../rules/board/forces.ts';
import { allowanceOf, handicapsOf } from '../../../rules/armies/handicaps.ts';
import type { Activity } from '../../../rules/mechanics.ts';
import { hasBattles, hasMarches } from '../../../rules/phases.ts';
import { shiftsAt, totalShift } from '../../../rules/combat/shifts.ts';

import { groundOf } from '../../../rules/board/ground.ts';
import { strengthOf } from '../../../rules/combat/odds.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';
import { Counter } from '../../counter.tsx';
import { lacksOf, lackWords, objectiveWords, orderWords, traitsOf, unitName } from '../../words.ts';
import { isPhased } from '../phase-words.ts';
import { idleAgainst } from '../turn/selecting.ts';
import type { Controller } from '../turn/controller.ts';
import { type Aim, costOf, endOf, exitFor, ordersWith, type Plan } from '../turn/orders.ts';
import { Odds } from './odds.tsx';

const AIMS = {
  march: [Footprints, t('March'), t('Pick a hex to march to, even one that a friend is leaving.')],
  attack: [
    Swords,
    t('Attack', undefined, 'to attack'),
    t('Pick a hex to attack, even one that the enemy has yet to reach.'),
  ],
  also: [Plus, t('Add a hex'), t('Pick another hex for the same attack.')],
  swap: [ArrowRightLeft, t('Swap'), t('Pick a friend to change places with.')],
} as const;

const PROMPTS: Partial<Record<Activity, string>> = {
  orders: t('Pick a lit hex, or an enemy.'),
  fight: t('Pick an enemy on red.'),
};

type Ordering = { readonly controller: Controller; readonly plan: Plan };

export function OrderCard({ controller, plan, preview }: Ordering & { preview: Order | undefined }): VNode {
  const { scene, unit, reach, places } = plan;
  const [order, aim] = [preview ?? plan.order, controller.aim.value];
  const { path = [], attack, place } = order;
  const isStuck = reach.size + places.size === 0 && !hasBattles(controller.activity);
  const prompt =
    controller.activity === 'replace' && unit.steps > 0
      ? t('It can take a step.')
      : isStuck
        ? t('It has nowhere to go.')
        : (PROMPTS[controller.activity] ?? t('Pick a lit hex.'));
  return (
    <div class="war-card">
      <Stack controller={controller} plan={plan} />
      <p class="war-order">
        <strong>
          {aim && order === plan.order
            ? AIMS[scene.deployable ? 'swap' : aim][2]
            : Object.keys(order).length === 1
              ? prompt
              : sentence(orderWords(scene, order))}
        </strong>{' '}
        <small>{notesOf(plan, order)}</small>
      </p>
      <Verbs controller={controller} plan={plan} />
      {attack && <Odds scene={scene} orders={ordersWith(plan, order)} hex={attack} />}
      {(unit.steps > 0 || place) && (
        <Ground controller={controller} hex={attack ?? place ?? path.at(-1) ?? unit.hex} />
      )}
    </div>
  );
}

function notesOf(plan: Plan, order: Order): string {
  const { scene, unit, reach } = plan;
  const { path = [], rail, attack, exit } = order;
  if (path.length === 0) return '';
  const [forces, end] = [forcesOf(scene), endOf(unit, order)];
  const route = reach.get(end);
  const allowance = allowanceOf(forces.pieces.get(unit.id)!, handicapsOf(forces, scene.turn)) / 100;
  const cost = costOf(scene, unit, path);
  const isCompelled = scene.rules.combat.compulsory && groundOf(scene).kindOf(unit).attack > 0;
  return sentences(
    !rail &&
      (cost > allowance && isPhased(scene.rules)
        ? t('One hex is all it can go.')
        : t('{cost, number} of its {allowance, number} movement.', { cost, allowance })),
    route?.blocked &&
      !exit &&
      (scene.rules.stacking?.pass ? t('There will be no room there.') : t('A friend will be in the way.')),
    route?.contact &&
      !attack &&
      (isCompelled ? t('It ends beside the enemy, and must attack.') : t('It ends beside the enemy.')),
    ...(exit ? [] : lacksAfter(plan, order)).map((lack) =>
      lack === 'supply' ? t('It ends out of supply.') : t('It ends out of command.'),
    ),
  );
}

/** Friends and leaders count where their own orders take them. */
function lacksAfter(plan: Plan, order: Order): string[] {
  const { scene, unit } = plan;
  if (!scene.rules.supply && !scene.rules.command) return [];
  return lacksOf(sceneAfterMarches(scene, ordersWith(plan, order)), { ...unit, hex: endOf(unit, order) });
}

/** Only what the phase allows. */
function Verbs({ controller, plan }: Ordering): VNode {
  const { scene, unit, order, party } = plan;
  const { activity } = controller;
  const widens =
    scene.rules.combat.severalHexes && order.attack && targetsOf(scene, unit, endOf(unit, order)).length > 1;
  const aims: (false | undefined | '' | Aim)[] = [
    (hasMarches(activity) || activity === 'rail' || activity === 'deploy') && 'march',
    activity === 'orders' && 'attack',
    widens && 'also',
  ];
  return (
    <div class="war-verbs">
      {aims.map((aim) => {
        if (!aim) return null;
        const [Icon, label] = AIMS[activity === 'deploy' ? 'swap' : aim];
        return (
          <button
            key={aim}
            type="button"
            class="button plain"
            aria-pressed={controller.aim.value === aim}
            onClick={() => controller.toggleAim(aim)}
          >
            <Icon size={18} />
            {label}
          </button>
        );
      })}
      {activity === 'replace' && unit.steps > 0 && (
        <Button icon={Plus} disabled={order.restore === true} onClick={() => controller.restore(unit)}>
          {t('Add a step')}
        </Button>
      )}
      {exitFor(plan) && (
        <Button icon={LogOut} disabled={order.exit === true} onClick={() => controller.leaveMap()}>
          {t('Exit', undefined, 'to leave the map')}
        </Button>
      )}
      <Button
        icon={Shield}
        disabled={[plan, ...party].every((each) => Object.keys(each.order).length === 1)}
        onClick={() => controller.hold([plan, ...party].map((each) => each.unit))}
      >
        {activity === 'deploy' || activity === 'replace' ? t('Take back') : t('Hold')}
      </Button>
    </div>
  );
}

/** A unit by itself has a heading. In a stack each has a button, which takes it along or leaves it behind. */
function Stack({ controller, plan: { scene, unit, order, party } }: Ordering): VNode {
  const stack = unit.steps > 0 ? controller.commandedAt(order.place ?? unit.hex) : [];
  const drop = (): void => controller.drop();
  if (stack.length < 2) return <Heading scene={scene} unit={unit} onClose={drop} />;
  const held = [unit, ...party.map((each) => each.unit)];
  return (
    <Title onClose={drop}>
      <div class="war-stack" role="group" aria-label={t('Stack')}>
        {stack.map((each) => (
          <button
            key={each.id}
            type="button"
            aria-pressed={held.includes(each)}
            onClick={() => controller.toggle(each)}
          >
            <Counter armies={scene} face={each} size={46} />
            <span class="user-text">
              <span translate={false}>{unitName(scene, each)}</span>{' '}
              <small>{withCommas(lacksOf(scene, each).map(lackWords))}</small>
            </span>
          </button>
        ))}
      </div>
    </Title>
  );
}

export function HexCard({ controller, hex }: { controller: Controller; hex: HexId }): VNode {
  const { scene, lookup } = controller;
  const [unit, ...rest] = controller.unitsAt(hex);
  const orders = controller.draft.orders.value;
  const later = controller.draft.open.value ? sceneAtBattle(scene, orders) : undefined;
  const idle = controller.draft.open.value ? idleAgainst(scene, hex, orders).length : 0;
  const sighting = unit
    ? undefined
    : scene.sightings.filter((each) => each.hex === hex).toSorted((a, b) => b.turn - a.turn)[0];
  const coming = scene.reinforcements.filter((each) => each.hex === hex);
  const shown = unit ?? sighting;
  return (
    <div class="war-card">
      {shown ? (
        <Heading scene={scene} unit={shown} onClose={() => controller.drop()} />
      ) : (
        <Title onClose={() => controller.drop()}>
          <h2 translate={false}>{lookup.placeName(hex)}</h2>
        </Title>
      )}
      {sighting && <p>{t('Last seen here in turn {turn}.', { turn: sighting.turn })}</p>}
      {rest.map((each) => (
        <Heading key={each.id} scene={scene} unit={each} />
      ))}
      {idle > 0 && (
        <Button icon={Swords} onClick={() => controller.attackWithAll(hex)}>
          {orders.some(({ attack }) => attack === hex)
            ? t('Attack with {count, plural, one {# more unit} other {# more units}}', { count: idle })
            : t('Attack with {count, plural, one {# unit} other {# units}}', { count: idle })}
        </Button>
      )}
      {controller.draft.open.value && <Odds scene={later ?? scene} orders={later ? [] : orders} hex={hex} />}
      <Ground controller={controller} hex={hex} />
      {coming.map((each) => (
        <p key={each.id}>
          {t('{name} arrives for turn {turn}.', { name: unitName(scene, each), turn: each.turn })}
        </p>
      ))}
    </div>
  );
}

function Title({
  children,
  onClose,
}: {
  children: ComponentChildren;
  onClose: (() => void) | undefined;
}): VNode {
  return (
    <div class="war-title">
      {children}
      {onClose && <IconButton icon={X} label={t('Put down')} onClick={onClose} />}
    </div>
  );
}

/** A removed unit is shown as it would come back. */
export function faceOf(unit: Unit): Unit {
  return unit.steps > 0 ? unit : { ...unit, steps: 1 };
}

function Heading({ scene, unit, onClose }: { scene: Scene; unit: Unit; onClose?: () => void }): VNode {
  const kind = groundOf(scene).kindOf(unit);
  const face = faceOf(unit);
  const { attack, defence } = strengthOf(kind, face.steps);
  const values = [
    t('Attack {attack}', { attack }),
    t('defence {defence}', { defence }),
    t('move {movement}', { movement: kind.movement }),
    t('sight {sight}', { sight: kind.sight }),
    t('{left} of {steps, plural, one {# step} other {# steps}}', { left: face.steps, steps: kind.steps }),
    ...traitsOf(scene, unit),
  ];
  return (
    <Title onClose={onClose}>
      <Counter armies={scene} face={face} size={60} />
      <div>
        <h2 class="user-text">
          <span translate={false}>{unitName(scene, unit)}</span>{' '}
          <small>
            {unit.side === scene.seat
              ? unit.name && translated(kind.name)
              : translated(scene.sides[unit.side]!.name)}
          </small>
        </h2>
        <small>{withCommas(values.map((value) => value.replaceAll(' ', '\u00a0')))}</small>
      </div>
    </Title>
  );
}

function Ground({ controller: { scene, lookup }, hex }: { controller: Controller; hex: HexId }): VNode {
  const ground = groundOf(scene);
  const place = ground.hexOf(hex);
  const shelter = ground.shelter[place]! / 100;
  const shift = -totalShift(shiftsAt(ground, place, []));
  const facts = [
    t('{name}: {what}', { name: lookup.placeName(hex), what: lookup.groundName(hex) }),
    shelter !== 1 && t('Defence ×{shelter, number}', { shelter }),
    shift > 0 && t('{count, plural, one {# column} other {# columns}} to the defender', { count: shift }),
    ground.hides[place] === 1 && scene.rules.fog && t('Hides units'),
    objectiveWords(scene, hex),
    lookup.remarks(hex),
  ];
  return <small class="user-text">{sentence(withStops(facts))}</small>;
}

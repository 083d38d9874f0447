// The panel for a selected unit, and for a hex that is looked at.
import { Footprints, Shield, Swords, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { counted } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Button, IconButton } from '../../../../../ui/widgets/button.tsx';
import { forecastOf } from '../../../planning/index.ts';
import { groundOf } from '../../../rules/ground.ts';
import { strengthOf } from '../../../rules/odds.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';
import { Counter } from '../../pieces.tsx';
import { outcomeWords } from '../../../rule-book/charts.ts';
import { chancesOf, objectiveWords, orderWords, unitName } from '../../words.ts';
import type { Controller } from '../turn/controller.ts';
import { costOf, type Plan } from '../turn/orders.ts';

const AIMS = {
  march: [Footprints, 'March', 'Pick a hex to march to, even one that a friend is leaving.'],
  attack: [Swords, 'Attack', 'Pick a hex to attack, even one that the enemy has yet to reach.'],
} as const;

export function OrderCard({
  controller,
  plan,
  preview,
}: {
  controller: Controller;
  plan: Plan;
  preview: Order | undefined;
}): VNode {
  const { scene, unit, others, reach } = plan;
  const [order, aim] = [preview ?? plan.order, controller.aim.value];
  const { path = [], rail, attack } = order;
  const route = reach.get(path.at(-1) ?? '');
  const cost = `${costOf(scene, unit, path)} of its ${groundOf(scene).kind(unit.kind).movement} movement.`;
  const notes = [
    path.length > 0 && !rail && cost,
    route?.blocked && 'A friend will be in the way.',
    route?.contact && !attack && 'It ends beside the enemy.',
  ].filter(Boolean);
  const idle = path.length === 0 && !attack;
  return (
    <div class="war-card">
      <Heading scene={scene} unit={unit} onClose={() => controller.drop()} />
      <p class="war-order">
        <strong>
          {aim && order === plan.order
            ? AIMS[aim][2]
            : idle
              ? 'Pick a lit hex, or an enemy.'
              : `${orderWords(scene, order)}.`}
        </strong>{' '}
        <small>{notes.join(' ')}</small>
      </p>
      <div class="war-verbs">
        {(['march', 'attack'] as const).map((each) => {
          const [Icon, label] = AIMS[each];
          return (
            <button
              key={each}
              type="button"
              class="button plain"
              aria-pressed={aim === each}
              onClick={() => controller.toggleAim(each)}
            >
              <Icon size={18} />
              {label}
            </button>
          );
        })}
        <Button
          icon={Shield}
          disabled={!plan.order.path && !plan.order.attack}
          onClick={() => controller.hold(unit)}
        >
          Hold
        </Button>
      </div>
      {attack && <Odds scene={scene} orders={[...others, order]} hex={attack} />}
      <Ground controller={controller} hex={attack ?? path.at(-1) ?? unit.hex} />
    </div>
  );
}

export function HexCard({ controller, hex }: { controller: Controller; hex: HexId }): VNode {
  const { scene, lookup } = controller;
  const unit = controller.unitAt(hex);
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
          <h2>{lookup.placeName(hex)}</h2>
        </Title>
      )}
      {sighting && <p>Last seen here in turn {sighting.turn}.</p>}
      <Odds scene={scene} orders={controller.draft.orders.value} hex={hex} />
      <Ground controller={controller} hex={hex} />
      {coming.map((each) => (
        <p key={each.id}>
          {unitName(scene, each)} arrives for turn {each.turn}.
        </p>
      ))}
    </div>
  );
}

function Title({ children, onClose }: { children: ComponentChildren; onClose: () => void }): VNode {
  return (
    <div class="war-title">
      {children}
      <IconButton icon={X} label="Put down" onClick={onClose} />
    </div>
  );
}

function Heading({ scene, unit, onClose }: { scene: Scene; unit: Unit; onClose: () => void }): VNode {
  const kind = groundOf(scene).kind(unit.kind);
  const { attack, defence } = strengthOf(kind, unit.steps);
  const values = [
    `Attack ${attack}`,
    `defence ${defence}`,
    `move ${kind.movement}`,
    `sight ${kind.sight}`,
    `${unit.steps} of ${counted(kind.steps, 'step')}`,
  ];
  return (
    <Title onClose={onClose}>
      <Counter armies={scene} face={unit} size={60} />
      <div>
        <h2 class="user-text">
          {unitName(scene, unit)}{' '}
          <small>{unit.side === scene.seat ? unit.name && kind.name : scene.sides[unit.side]!.name}</small>
        </h2>
        <small>{values.map((value) => value.replaceAll(' ', '\u00a0')).join(', ')}</small>
      </div>
    </Title>
  );
}

function Odds({ scene, orders, hex }: { scene: Scene; orders: readonly Order[]; hex: HexId }): VNode | null {
  const forecast = forecastOf(scene, orders, hex);
  if (!forecast) return null;
  const chances = chancesOf(scene, forecast);
  return (
    <div class="war-odds" role="group" aria-label="Odds">
      <p>
        <strong>{scene.rules.combat.columns[forecast.column]}</strong> {forecast.attack} against{' '}
        {forecast.defence}, with {counted(forecast.attackers.length, 'unit')}, if it stays
      </p>
      <div class="war-bar" aria-hidden="true">
        {chances.map(({ outcome: { letter }, faces }) => (
          <span key={letter} data-result={letter} style={{ flex: faces }} />
        ))}
      </div>
      <ul>
        {chances.map(({ outcome, chance }) => (
          <li key={outcome.letter} data-result={outcome.letter}>
            <strong>{chance}</strong> {outcome.name}
            <small>{outcomeWords(outcome)}</small>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Ground({ controller: { scene, lookup }, hex }: { controller: Controller; hex: HexId }): VNode {
  const ground = groundOf(scene);
  const place = ground.hexOf(hex);
  const shelter = ground.shelter[place]! / 100;
  const facts = [
    `${lookup.placeName(hex)}: ${lookup.groundName(hex).toLowerCase()}`,
    shelter !== 1 && `Defence ×${shelter}`,
    ground.hides[place] === 1 && scene.rules.fog && 'Hides units',
    objectiveWords(scene, hex),
    lookup.remarks(hex),
  ];
  return <small class="user-text">{facts.filter(Boolean).join('. ')}.</small>;
}

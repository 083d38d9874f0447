import { batch, computed, signal } from '@preact/signals';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Messages } from '../../../../../ui/coach/messages.tsx';
import type { Room } from '../../../../../ui/contract.ts';
import { forecastOf, reachOf } from '../../../planning/index.ts';
import { forcesOf } from '../../../rules/forces.ts';
import { faultsOf } from '../../../rules/refuse.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';
import { type MapLookup, lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { forecastWords, objectiveWords, orderWords, refusalWords, unitName, unitWords } from '../../words.ts';
import { DraftOrders } from './draft-orders.ts';
import { attackOn, drawnTo, endOf, marchTo, type Plan } from './orders.ts';
import type { LocalSeats } from './local-seats.ts';
import { SOUNDS } from './sounds.ts';

type Aim = 'march' | 'attack';

/** A person at the map, picking counters and hexes. The mouse, a finger and the keys all come through here. */
export class Controller {
  readonly lookup: MapLookup;
  readonly draft: DraftOrders;
  readonly messages = new Messages();
  readonly selected = signal<number | undefined>(undefined);
  /** A hex that is being looked at, while no unit is selected. */
  readonly inspected = signal<HexId | undefined>(undefined);
  /** Under the mouse, or the keys' cursor. */
  readonly pointer = signal<Hex | undefined>(undefined);
  /** Says what the next hex is for, where what stands in it would mislead: a friend who will leave, or nobody yet. */
  readonly aim = signal<Aim | undefined>(undefined);
  /** The order that a drag has drawn so far. */
  readonly drawn = signal<Order | undefined>(undefined);

  readonly plan = computed((): Plan | undefined => {
    const scene = this.#localSeats.scene.value;
    const unit = forcesOf(scene).pieces.get(this.selected.value ?? NaN)?.unit;
    if (!unit || unit.side !== scene.seat || !this.draft.open.value) return undefined;
    const orders = this.draft.orders.value;
    const order = orders.find((each) => each.unit === unit.id) ?? { unit: unit.id };
    const others = orders.filter((each) => each !== order);
    return { scene, unit, order, others, reach: reachOf(scene, unit.id, others) };
  });

  /** The order that the selected unit would get if the pointer were pressed, or let go. */
  readonly preview = computed(() => {
    const [plan, pointer] = [this.plan.value, this.pointer.value];
    return this.drawn.value ?? (plan && pointer && this.#orderFor(plan, this.lookup.idOf(pointer)));
  });

  readonly #localSeats: LocalSeats;
  readonly #room: Pick<Room, 'announce' | 'sound'>;
  /** The unit that was last selected. */
  #last: number | undefined;

  constructor(localSeats: LocalSeats, room: Pick<Room, 'announce' | 'sound'>) {
    this.#localSeats = localSeats;
    this.#room = room;
    this.lookup = lookupOf(localSeats.scene.peek().map);
    this.draft = new DraftOrders(localSeats);
  }

  get scene(): Scene {
    return this.#localSeats.scene.value;
  }

  get ownUnits(): Unit[] {
    const { units, seat } = this.scene;
    return units.filter(({ side }) => side === seat);
  }

  unitAt(hex: HexId): Unit | undefined {
    const forces = forcesOf(this.scene);
    return forces.at[forces.ground.hexOf(hex)]?.unit;
  }

  /** The side's unit that stands in a hex, or else the one whose arrow ends there. */
  commandedAt(hex: HexId): Unit | undefined {
    if (!this.draft.open.value) return undefined;
    const bound = this.draft.orders.value.find(({ path }) => path?.at(-1) === hex);
    const unit = this.unitAt(hex) ?? (bound && forcesOf(this.scene).pieces.get(bound.unit)?.unit);
    return unit?.side === this.scene.seat ? unit : undefined;
  }

  /** With `adds`, the hex goes on the end of the path so far. */
  pick(hex: HexId, adds = false): void {
    const plan = this.plan.peek();
    const order = plan && (adds ? drawnTo(plan, hex) : this.#orderFor(plan, hex));
    const unit = this.commandedAt(hex);
    if (order) this.#give(plan, order, adds);
    else if (plan && (this.aim.peek() ?? (!unit && this.unitAt(hex))))
      this.#refuse('That is out of reach this turn.');
    else if (unit && unit.id !== plan?.unit.id) this.select(unit);
    else if (plan || this.inspected.peek() === hex) this.drop();
    else this.inspect(hex);
  }

  select(unit: Unit): void {
    if (!this.draft.open.peek()) return this.inspect(unit.hex);
    this.#focusOn(unit.id, undefined);
    const { scene, order, reach } = this.plan.peek()!;
    this.#room.sound(SOUNDS.select);
    this.#room.announce(
      `Selected ${unitWords(scene, unit)}. ${orderWords(scene, order)}. ${reach.size} hexes in reach.`,
    );
  }

  inspect(hex: HexId): void {
    this.#focusOn(undefined, hex);
    this.#room.announce(this.describe(hex));
  }

  drop(): void {
    this.#focusOn(undefined, undefined);
  }

  toggleAim(aim: Aim): void {
    this.aim.value = this.aim.peek() === aim ? undefined : aim;
  }

  /** Gives that kind of order, whatever stands in the hex. */
  aimAt(aim: Aim, hex: HexId): void {
    if (!this.plan.peek()) return this.#refuse('First pick one of your units.');
    this.aim.value = aim;
    this.pick(hex);
    this.aim.value = undefined;
  }

  hold(unit: Unit): void {
    this.draft.give({ unit: unit.id });
    this.#room.announce(`${unitName(this.scene, unit)}: holds.`);
  }

  /** The next or the previous of the side's units, those with no order first. */
  neighbour(by: 1 | -1): Unit | undefined {
    const ordered = new Set(this.draft.orders.peek().map(({ unit }) => unit));
    const own = by > 0 ? this.ownUnits : this.ownUnits.toReversed();
    const start = own.findIndex(({ id }) => id === this.#last) + 1;
    const round = [...own.slice(start), ...own.slice(0, start)];
    return round.slice(0, -1).find(({ id }) => !ordered.has(id)) ?? round[0];
  }

  beginDrawing(unit: Unit, from: HexId): void {
    this.select(unit);
    this.drawn.value = from === unit.hex ? { unit: unit.id } : this.plan.peek()!.order;
  }

  /** A drag that ends on an enemy attacks it. */
  drawTo(hex: HexId): void {
    const [plan, drawn] = [this.plan.peek(), this.drawn.peek()];
    if (!plan || !drawn) return;
    const { attack: _, ...order } = drawn;
    const towards = this.#isEnemy(hex) ? attackOn : drawnTo;
    this.drawn.value = towards({ ...plan, order }, hex) ?? order;
  }

  finishDrawing(): void {
    const [plan, drawn] = [this.plan.peek(), this.drawn.peek()];
    this.drawn.value = undefined;
    if (plan && drawn) this.#give(plan, drawn, false);
  }

  /** All that a hex means just now, for a screen reader. */
  describe(hex: HexId): string {
    const { scene, lookup } = this;
    const [unit, plan] = [this.unitAt(hex), this.plan.peek()];
    const sighting = scene.sightings.findLast((each) => each.hex === hex);
    const [route, order] = [plan?.reach.get(hex), plan && this.#orderFor(plan, hex)];
    const forecast = forecastOf(
      scene,
      plan && order ? [...plan.others, order] : this.draft.orders.peek(),
      hex,
    );
    return [
      `${lookup.placeName(hex)}: ${lookup.groundName(hex)}`,
      unit
        ? unitWords(scene, unit)
        : sighting && `Seen here in turn ${sighting.turn}: ${unitWords(scene, sighting)}`,
      objectiveWords(scene, hex),
      route && (route.rail ? 'In reach by train' : `In reach, for ${route.cost}`),
      forecast && `Attack: ${forecastWords(scene, forecast)}`,
    ]
      .filter(Boolean)
      .join('. ');
  }

  #isEnemy(hex: HexId): boolean {
    const unit = this.unitAt(hex);
    return unit !== undefined && unit.side !== this.scene.seat;
  }

  #orderFor(plan: Plan, hex: HexId): Order | undefined {
    const aim = this.aim.value ?? (this.#isEnemy(hex) ? 'attack' : this.unitAt(hex) ? undefined : 'march');
    return aim && (aim === 'attack' ? attackOn : marchTo)(plan, hex);
  }

  #give({ scene, unit, others }: Plan, order: Order, goesOn: boolean): void {
    const fault = faultsOf(scene, [...others, order]).find((each) => each.unit === unit.id);
    if (fault) return this.#refuse(refusalWords(fault.reason));
    const forecast = order.attack && forecastOf(scene, [...others, order], order.attack);
    const end = endOf(unit, order);
    const mayAttack = scene.units.some(
      ({ side, hex }) => side !== unit.side && this.lookup.areNeighbours(hex, end),
    );
    batch(() => {
      this.draft.give(order);
      if (forecast) this.#focusOn(undefined, order.attack);
      else this.#focusOn(goesOn || mayAttack ? unit.id : undefined, undefined);
    });
    this.#room.sound(order.attack ? SOUNDS.target : SOUNDS.order);
    const odds = forecast ? ` ${forecastWords(scene, forecast)}.` : '';
    this.#room.announce(`${unitName(scene, unit)}: ${orderWords(scene, order)}.${odds}`);
  }

  #focusOn(unit: number | undefined, hex: HexId | undefined): void {
    this.#last = unit ?? this.#last;
    batch(() => {
      this.selected.value = unit;
      this.inspected.value = hex;
      this.aim.value = this.drawn.value = undefined;
    });
  }

  #refuse(text: string): void {
    this.messages.say({ text, kind: 'passing' });
    this.#room.sound(SOUNDS.refused);
  }
}

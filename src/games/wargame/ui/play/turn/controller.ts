import { batch, computed, signal } from '@preact/signals';
import { t } from '../../../../../core/language.ts';
import { listed } from '../../../../../core/words.ts';
import type { Hex } from '../../../../../kits/hex/index.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { Messages } from '../../../../../ui/coach/messages.tsx';
import type { Room } from '../../../../../ui/contract.ts';
import { actorsOf } from '../../../planning/actors.ts';
import { forecastOf } from '../../../planning/index.ts';
import { sceneAsPlaced } from '../../../planning/places.ts';
import { forcesOf } from '../../../rules/board/forces.ts';
import type { Activity } from '../../../rules/mechanics.ts';
import { hasBattles, phaseOf } from '../../../rules/phases.ts';
import { faultsOf } from '../../../rules/referee/refuse.ts';
import type { Order, Scene, Unit } from '../../../rules/scene.ts';
import { type MapLookup, lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { refusalWords } from '../../refusal-words.ts';
import { unitName } from '../../words.ts';
import { optionWords } from '../phase-words.ts';
import { Choosing } from './choosing.ts';
import { DraftOrders } from './draft-orders.ts';
import {
  type Aim,
  alsoOn,
  orderAt,
  attackOn,
  drawnTo,
  endOf,
  exitFor,
  hasEnemyNear,
  ordersSwapping,
  ordersWith,
  placeAt,
  type Plan,
  planFor,
} from './orders.ts';
import type { LocalSeats } from './local-seats.ts';
import { givenWords, hexWords, selectionWords } from './hex-words.ts';
import { actorsAt, idleAgainst, nextOf, ranked, unitAfter, unordered } from './selecting.ts';
import { SOUNDS } from './sounds.ts';

/** A person at the map, picking counters and hexes. The mouse, a finger and the keys all come through here. */
export class Controller {
  readonly lookup: MapLookup;
  readonly draft: DraftOrders;
  readonly choosing: Choosing;
  readonly messages = new Messages();
  /** A unit, or several of one stack that take an order together. */
  readonly selected = signal<readonly number[]>([]);
  readonly overlay = signal<'supply' | 'command' | undefined>(undefined);
  /** A hex that is being looked at, while no unit is selected. */
  readonly inspected = signal<HexId | undefined>(undefined);
  /** Under the mouse, or the keys' cursor. */
  readonly pointer = signal<Hex | undefined>(undefined);
  /** Says what the next hex is for, where what stands in it would mislead: a friend who will leave, or nobody yet. */
  readonly aim = signal<Aim | undefined>(undefined);
  /** The order that a drag has drawn so far. */
  readonly drawn = signal<Order | undefined>(undefined);

  /** The scene, with the units where the orders so far deploy them. */
  readonly board = computed(() => sceneAsPlaced(this.scene, this.draft.orders.value));

  readonly plan = computed((): Plan | undefined => {
    const { scene } = this;
    const units = this.selected.value.flatMap((id) => actorsOf(scene).get(id) ?? []);
    if (units.length === 0 || !this.draft.open.value) return undefined;
    return planFor(scene, ranked(this.scene, units), this.draft.orders.value);
  });

  /** The order that the selected unit would get if the pointer were pressed, or let go. */
  readonly preview = computed(() => {
    const [plan, pointer] = [this.plan.value, this.pointer.value];
    return this.drawn.value ?? (plan && pointer && orderAt(plan, this.lookup.idOf(pointer), this.aim.value));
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
    this.choosing = new Choosing(localSeats, (code) =>
      this.#refuse(
        code === 'offline' ? t('No connection. Choose again when you are back.') : refusalWords(code),
      ),
    );
  }

  get scene(): Scene {
    return this.#localSeats.scene.value;
  }

  get activity(): Activity {
    return phaseOf(this.scene).activity;
  }

  /** While orders can be given, only those that could take one. */
  get ownUnits(): Unit[] {
    const { scene } = this;
    return this.draft.open.value
      ? [...actorsOf(scene).values()]
      : scene.units.filter(({ side }) => side === scene.seat);
  }

  unitsAt(hex: HexId): Unit[] {
    const forces = forcesOf(this.board.value);
    return forces.stackAt(forces.ground.hexOf(hex)).map(({ unit }) => unit);
  }

  /** Those in a hex that could take an order, or else those whose arrows end there. */
  commandedAt(hex: HexId): Unit[] {
    return this.draft.open.value ? actorsAt(this.scene, this.unitsAt(hex), hex, this.draft.orders.value) : [];
  }

  /** With `adds`, the hex goes on the end of the path so far, or into the attack. */
  pick(hex: HexId, adds = false): void {
    if (this.choosing.choice.peek()) return this.#pickOption(hex);
    const plan = this.plan.peek();
    const extend = this.#isEnemy(hex) && this.scene.rules.combat.severalHexes ? alsoOn : drawnTo;
    const order =
      plan && (adds && !this.#isPlacing ? extend(plan, hex) : orderAt(plan, hex, this.aim.peek()));
    const stack = this.commandedAt(hex);
    const [needy] = this.activity === 'replace' ? unordered(stack, this.draft.orders.peek()) : [];
    if (order) this.#give(plan, order, adds);
    else if (plan && (this.aim.peek() ?? (this.#isEnemy(hex) && hasBattles(this.activity))))
      this.#refuse(t('That is out of reach this turn.'));
    else if (needy) this.restore(needy);
    else if (stack.length > 0) this.#pickFrom(stack);
    else if (this.inspected.peek() === hex || (plan && this.unitsAt(hex).length === 0)) this.drop();
    else this.inspect(hex);
  }

  select(...units: readonly Unit[]): void {
    if (!this.draft.open.peek() || !actorsOf(this.scene).has(units[0]!.id))
      return this.inspect(units[0]!.hex);
    this.#focusOn(units, undefined);

    this.#room.sound(SOUNDS.select);
    this.#room.announce(selectionWords(this.plan.peek()!, units));
  }

  /** Takes a unit of the selected stack along, or leaves it behind. Units are placed one at a time. */
  toggle(unit: Unit): void {
    const rest = this.selected
      .peek()
      .flatMap((id) => (id === unit.id ? [] : (actorsOf(this.scene).get(id) ?? [])));
    const isLeft = this.selected.peek().includes(unit.id);
    const units = this.#isPlacing ? [unit] : isLeft ? rest : [...rest, unit];
    if (units.length > 0) this.select(...units);
  }

  inspect(hex: HexId): void {
    this.#focusOn([], hex);
    this.#room.announce(this.describe(hex));
  }

  drop(): void {
    this.#focusOn([], undefined);
    this.choosing.widen();
  }

  toggleAim(aim: Aim): void {
    this.aim.value = this.aim.peek() === aim ? undefined : aim;
  }

  /** Gives that kind of order, whatever stands in the hex. */
  aimAt(aim: Aim, hex: HexId): void {
    if (!this.plan.peek()) return this.#refuse(t('First pick one of your units.'));
    this.aim.value = aim;
    this.pick(hex);
    this.aim.value = undefined;
  }

  hold(units: readonly Unit[]): void {
    const orders = this.draft.orders.peek().filter(({ unit }) => !units.some(({ id }) => id === unit));
    // A unit that goes back to where it stood may take the place of one that was deployed there.
    const crowded = this.activity === 'deploy' ? faultsOf(this.scene, orders).map(({ unit }) => unit) : [];
    this.draft.replace(orders.filter(({ unit }) => !crowded.includes(unit)));
    this.#room.announce(
      t('{units}: holds.', { units: listed(units.map((unit) => unitName(this.scene, unit))) }),
    );
  }

  restore(unit: Unit): void {
    this.#give(
      planFor(this.scene, [unit], this.draft.orders.peek()),
      { unit: unit.id, restore: true },
      false,
    );
  }

  leaveMap(): void {
    const plan = this.plan.peek();
    const order = plan && exitFor(plan);
    if (order) this.#give(plan, order, false);
    else this.#refuse(plan ? t('No exit is in reach.') : t('First pick one of your units.'));
  }

  attackWithAll(attack: HexId): void {
    const orders = idleAgainst(this.scene, attack, this.draft.orders.peek()).map(({ id }) => ({
      unit: id,
      attack,
    }));
    if (orders.length === 0 || !this.draft.open.peek())
      return this.#refuse(t('No unit without an order can attack that.'));
    this.draft.replace([...this.draft.orders.peek(), ...orders]);
    this.#room.sound(SOUNDS.target);
    this.inspect(attack);
  }

  toggleOverlay(overlay: 'supply' | 'command'): void {
    if (this.scene.rules[overlay]) this.overlay.value = this.overlay.peek() === overlay ? undefined : overlay;
  }

  /** The next or the previous of the side's units, those with no order first. */
  neighbour(by: 1 | -1): Unit | undefined {
    return unitAfter(
      by > 0 ? this.ownUnits : this.ownUnits.toReversed(),
      this.#last,
      this.draft.orders.peek(),
    );
  }

  beginDrawing(from: HexId): void {
    const stack = this.commandedAt(from);
    if (!stack.some(({ id }) => this.selected.peek().includes(id))) this.#pickFrom(stack);
    const { unit, order } = this.plan.peek()!;
    this.drawn.value = from === unit.hex && !this.#isPlacing ? { unit: unit.id } : order;
  }

  /** A drag that ends on an enemy attacks it. */
  drawTo(hex: HexId): void {
    const [plan, drawn] = [this.plan.peek(), this.drawn.peek()];
    if (!plan || !drawn) return;
    const { attack: _, also: _also, exit: _exit, ...order } = drawn;
    const towards = this.#isPlacing ? placeAt : this.#isEnemy(hex) ? attackOn : drawnTo;
    this.drawn.value = towards({ ...plan, order }, hex) ?? order;
  }

  finishDrawing(): void {
    const [plan, drawn] = [this.plan.peek(), this.drawn.peek()];
    this.drawn.value = undefined;
    if (plan && drawn) this.#give(plan, drawn, false);
  }

  describe(hex: HexId): string {
    const plan = this.plan.peek();
    const order = plan && orderAt(plan, hex, this.aim.peek());
    const orders = order ? ordersWith(plan, order) : this.draft.orders.peek();
    return hexWords(this.scene, hex, {
      units: this.unitsAt(hex),
      orders,
      plan,
      options: this.choosing.options.peek(),
    });
  }

  get #isPlacing(): boolean {
    return this.activity === 'deploy' || this.activity === 'replace';
  }

  #isEnemy(hex: HexId): boolean {
    return this.unitsAt(hex).some(({ side }) => side !== this.scene.seat);
  }

  #pickFrom(stack: readonly Unit[]): void {
    const units = nextOf(stack, this.selected.peek(), this.draft.orders.peek());
    if (units.length > 0) this.select(...(this.#isPlacing ? units.slice(0, 1) : units));
    else this.drop();
  }

  #pickOption(hex: HexId): void {
    const left = this.choosing.pick(hex);
    this.#focusOn([], undefined);
    if (left === 0) return this.inspect(hex);
    this.#room.sound(left === 1 ? SOUNDS.order : SOUNDS.select);
    const options = this.choosing.options.peek().map((option) => optionWords(this.scene, option));
    if (left > 1)
      this.#room.announce(t('Which one? {options}.', { options: listed(options, 'disjunction') }));
  }

  #give(plan: Plan, order: Order, goesOn: boolean): void {
    const { scene, unit, party } = plan;
    const orders = ordersSwapping(plan, order, this.commandedAt(order.place ?? unit.hex)[0]);
    const [fault] = faultsOf(scene, orders);
    if (fault) return this.#refuse(refusalWords(fault.reason));
    const forecast = order.attack && forecastOf(scene, orders, order.attack);
    const units = [unit, ...party.map((member) => member.unit)];
    const mayAttack =
      this.activity === 'orders' && !order.exit && hasEnemyNear(scene, unit, endOf(unit, order));
    const exit = order.exit ? undefined : exitFor({ ...plan, order, reach: new Map() });
    batch(() => {
      this.draft.replace(orders);
      if (forecast && !(goesOn && scene.rules.combat.severalHexes)) this.#focusOn([], order.attack);
      else this.#focusOn(goesOn || mayAttack || exit ? units : [], undefined);
    });
    this.#room.sound(order.attack ? SOUNDS.target : SOUNDS.order);

    this.#room.announce(givenWords(scene, units, order, forecast || undefined));
  }

  #focusOn(units: readonly Unit[], hex: HexId | undefined): void {
    this.#last = units[0]?.id ?? this.#last;
    batch(() => {
      if (units.length + this.selected.peek().length > 0) this.selected.value = units.map(({ id }) => id);
      this.inspected.value = hex;
      this.aim.value = this.drawn.value = undefined;
    });
  }

  #refuse(text: string): void {
    this.messages.say({ text, kind: 'passing' });
    this.#room.sound(SOUNDS.refused);
  }
}

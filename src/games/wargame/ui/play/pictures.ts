// What lies on the map while orders are being given.
import { translated, t } from '../../../../core/language.ts';
import { between } from '../../../../kits/hex/index.ts';
import { DARK } from '../../../../maps/counters/inks.ts';
import type { HexId } from '../../../../maps/frozen/portable/frozen-map.ts';
import { type Forecast, forecastsOf, hexesInSight, sceneAtBattle } from '../../planning/index.ts';
import { forcesOf } from '../../rules/board/forces.ts';
import type { Battle, Order, Report, Scene, Unit } from '../../rules/scene.ts';
import { lookupOf } from '../../../../maps/frozen/lookup.ts';
import type { Arrow } from '../paint/arrows.ts';
import { slotsOf } from '../paint/stacks.ts';
import { lacksOf } from '../words.ts';
import { ATTACK, GOLD } from '../paint/colours.ts';
import { type BoardPicture, type Figure, regionOn, shifted, type Tag } from '../paint/board-picture.ts';
import { outcomeOf } from '../../rules/combat/outcomes.ts';
import { type Account, accountsOf, fateOf } from './reports/battles.ts';
import { endOf } from './turn/orders.ts';

/** With more battles than this, their tags would bury a map that is seen from afar. */
const MOST_VITAL = 12;

const LACKING = { supply: '#5b2a86', command: '#4a443c' };
/** An attack that compulsory combat adds. */
const COMPELLED = '#d9730d';

const sights = new WeakMap<readonly Unit[], Path2D>();

/** Where the side sees, with these units. Undefined if there is no fog to draw. */
export function seenBy(scene: Scene, units: readonly Unit[]): Path2D | undefined {
  if (scene.clear) return undefined;
  let seen = sights.get(units);
  if (!seen) sights.set(units, (seen = regionOn(lookupOf(scene.map), hexesInSight({ ...scene, units }))));
  return seen;
}

/** `openReports` are the reports whose marches and battles are traced on it. */
export function pictureOf(
  scene: Scene,
  orders: readonly Order[],
  openReports: readonly Report[],
): BoardPicture {
  const lookup = lookupOf(scene.map);
  const figure = (face: Unit): Figure => ({ face, at: lookup.pointOf(face.hex) });
  const { pieces } = forcesOf(scene);
  const occupied = new Set(scene.units.map(({ hex }) => hex));
  const latest = new Map(scene.sightings.toSorted((a, b) => a.turn - b.turn).map((each) => [each.hex, each]));
  const sightings = [...latest.values()].filter(({ hex }) => !occupied.has(hex));
  const standing = orders.filter(({ unit }) => pieces.has(unit));
  const arrows = standing.map((order) => arrowsOf(scene, pieces.get(order.unit)!.unit, order));
  const battles = battlesOf(scene, orders);
  const soonest = new Map(
    (scene.ending ? [] : scene.reinforcements)
      .toSorted((a, b) => b.turn! - a.turn!)
      .map((each) => [each.hex, each]),
  );
  return {
    seen: seenBy(scene, scene.units),
    objectives: scene.objectives,
    figures: [
      ...sightings.map((each) => ({ ...figure(each), opacity: 0.5, size: 0.85 })),
      ...figuresOf(scene),
    ],
    marches: [
      ...openReports.flatMap((report) => trailsOf(scene, report)),
      ...arrows.flatMap(({ marches }) => marches),
    ],
    attacks: [...arrows.flatMap(({ attacks }) => attacks), ...battles.arrows],
    tags: [
      ...sightings.map(({ hex, turn }) => ({
        text: t('turn {turn}', { turn }),
        at: shifted(lookup.pointOf(hex), 0, 0.36),
        colour: '#6b6258',
        size: 0.17,
      })),
      ...Array.from(soonest.values(), ({ hex, side, turn = 1 }) => ({
        text: t('+ turn {turn}', { turn: Math.max(turn, scene.turn + 1) }),
        at: shifted(lookup.pointOf(hex), 0, occupied.has(hex) ? 0.5 : 0),
        colour: scene.sides[side]!.colour,
        size: 0.17,
      })),
      ...lackTags(scene),
      ...standing
        .filter(({ exit, restore }) => exit ?? restore)
        .map((order) => ({
          text: order.exit ? t('leaves') : '+1',
          at: shifted(lookup.pointOf(endOf(pieces.get(order.unit)!.unit, order)), 0, -0.42),
          colour: GOLD,
        })),
      ...fateTags(
        scene,
        openReports.flatMap((report) => accountsOf(scene, report)),
        scene.units,
      ),
      ...battles.tags,
    ],
  };
}

function figuresOf({ map, rules, units }: Scene): Figure[] {
  const lookup = lookupOf(map);
  const slots = slotsOf(rules.stacking ? units : [], rules.kinds);
  const depthOf = ({ id }: Unit): number => slots.get(id)?.depth ?? 0;
  return (slots.size > 0 ? units.toSorted((a, b) => depthOf(b) - depthOf(a)) : units).map((face) => {
    const [at, slot] = [lookup.pointOf(face.hex), slots.get(face.id)];
    return slot ? { face, at: shifted(at, slot.x, slot.y), size: slot.size } : { face, at };
  });
}

/** Under each stack that is out of supply, or else out of command. */
function lackTags(scene: Scene): Tag[] {
  if (!scene.rules.supply && !scene.rules.command) return [];
  return [...new Map(scene.units.map((unit) => [unit.hex, unit])).values()].flatMap((unit) => {
    const [lack] = lacksOf(scene, unit);
    const at = shifted(lookupOf(scene.map).pointOf(unit.hex), 0, 0.46);
    return lack
      ? { text: lack === 'supply' ? t('no supply') : t('no leader'), at, colour: LACKING[lack], size: 0.15 }
      : [];
  });
}

/** The odds of each battle that the orders lead to, and an arrow for each attack in it that nobody ordered. */
function battlesOf(scene: Scene, orders: readonly Order[]): { tags: Tag[]; arrows: Arrow[] } {
  const { awaited, ready } = scene.standings[scene.seat ?? -1] ?? {};
  if (!awaited && !ready) return { tags: [], arrows: [] };
  const later = sceneAtBattle(scene, orders);
  const forecasts = later ? forecastsOf(later, []) : forecastsOf(scene, orders);
  const { pieces } = forcesOf(later ?? scene);
  const byUnit = new Map(later ? [] : orders.map((order) => [order.unit, order]));
  const fought = new Set(forecasts.flatMap(({ hexes }) => hexes));
  const empty = new Set(orders.flatMap(({ attack }) => (attack && !fought.has(attack) ? attack : [])));
  const compelled = ({ attackers, hexes }: Forecast): Arrow[] => {
    const aimed = new Set(attackers.flatMap((id) => targetsIn(byUnit.get(id))));
    return attackers.flatMap((id) => {
      const order = byUnit.get(id);
      const from = endOf(pieces.get(id)!.unit, order ?? {});
      const added = hexes.filter((hex) => !order?.attack || !aimed.has(hex));
      return added
        .filter((hex) => lookupOf(scene.map).areNeighbours(from, hex))
        .map((hex) => thrust(scene, from, hex));
    });
  };
  return {
    tags: [
      ...forecasts.flatMap((forecast) =>
        forecast.hexes.map((hex) => ({
          ...oddsTag(scene, forecast, hex),
          ...(later && { colour: COMPELLED }),
        })),
      ),
      ...Array.from(empty, (hex) => oddsTag(scene, undefined, hex)),
    ],
    arrows: forecasts.flatMap(compelled).map((arrow) => ({ ...arrow, colour: COMPELLED, width: 0.06 })),
  };
}

function targetsIn(order: Order | undefined): HexId[] {
  return order?.attack ? [order.attack, ...(order.also ?? [])] : [];
}

export function arrowsOf(
  scene: Scene,
  unit: Unit,
  order: Order,
  colour = scene.sides[unit.side]!.colour,
): { marches: Arrow[]; attacks: Arrow[] } {
  const lookup = lookupOf(scene.map);
  const { path = [], rail = false, attack } = order;
  const points = [unit.hex, ...path].map((hex) => lookup.pointOf(hex));
  return {
    marches:
      path.length > 0 ? [{ points, colour, width: 0.13, short: attack ? 0 : -0.12, dashed: rail }] : [],
    attacks: targetsIn(order).map((hex) => thrust(scene, endOf(unit, order), hex)),
  };
}

/** In a battle for several hexes, a unit strikes at those beside it. */
export function thrustsOf(scene: Scene, from: HexId, hexes: readonly HexId[]): Arrow[] {
  const beside = hexes.filter((hex) => lookupOf(scene.map).areNeighbours(from, hex));
  return (beside.length > 0 ? beside : hexes.slice(0, 1)).map((hex) => thrust(scene, from, hex));
}

/** Fire from afar is dashed. */
function thrust(scene: Scene, from: HexId, to: HexId): Arrow {
  const lookup = lookupOf(scene.map);
  const [start, end] = [lookup.pointOf(from), lookup.pointOf(to)];
  const isAfar = !lookup.areNeighbours(from, to) && scene.rules.kinds.some(({ range }) => range);
  const points = [between(start, end, isAfar ? 0.15 : 0.3), end];
  return { points, colour: ATTACK, width: 0.11, short: 0.27, dashed: isAfar };
}

/** The column of the combat table, or a question mark for a hex with no enemy in it yet. */
export function oddsTag(scene: Scene, forecast: Forecast | undefined, hex: HexId): Tag {
  const at = lookupOf(scene.map).pointOf(hex);
  return forecast
    ? {
        text: scene.rules.combat.columns[forecast.column]!,
        at: shifted(at, 0.22, -0.42),
        colour: ATTACK,
        size: 0.25,
      }
    : { text: '?', at, colour: ATTACK, size: 0.25 };
}

/** What the die said, over the hex that was fought for. */
export function resultTag(scene: Scene, { hex, result }: Battle, size = 0.2): Tag {
  const at = shifted(lookupOf(scene.map).pointOf(hex), 0, -0.46);
  const { name, defender } = outcomeOf(scene.rules.combat, result);
  return {
    text: translated(name),
    at,
    colour: defender.loses === 0 && defender.retreats === 0 ? DARK : GOLD,
    size,
  };
}

/**
 * What came of battles, once the units stand as given. A word over a counter is true of that counter: it follows a
 * unit that retreated, and gives way to "Won" where the winner has advanced.
 */
export function fateTags(scene: Scene, accounts: readonly Account[], units: readonly Unit[]): Tag[] {
  if (accounts.length === 0) return [];
  const hexes = new Map(units.map(({ id, hex }) => [id, hex]));
  const occupied = new Set(hexes.values());
  const tags = new Map<HexId, Tag>();
  const put = (battle: Battle, hex: HexId, text: string): void =>
    void tags.set(hex, {
      ...resultTag(scene, { ...battle, hex }),
      text,
      vital: accounts.length <= MOST_VITAL,
    });
  for (const { battle, advanced } of accounts)
    for (const { unit, to } of advanced) if (hexes.get(unit.id) === to) put(battle, to, t('Won'));
  for (const account of accounts) {
    const { word, unit } = fateOf(account);
    const hex = hexes.get(unit.id) ?? (occupied.has(unit.hex) ? undefined : unit.hex);
    if (hex && tags.get(hex)?.text !== t('Destroyed')) put(account.battle, hex, word);
  }
  return [...tags.values()];
}

/** A thin line for each stretch of a march that was seen. */
function trailsOf(scene: Scene, { rounds, retreats, advances }: Report): Arrow[] {
  const lookup = lookupOf(scene.map);
  const { pieces } = forcesOf(scene);
  const trails = new Map<number, HexId[]>();
  for (const { unit, from, to } of [...rounds, retreats, advances].flatMap(({ moves }) => moves)) {
    const trail = trails.get(unit);
    trails.set(unit, trail?.at(-1) === from ? [...trail, to] : [from, to]);
  }
  return [...trails].flatMap(([unit, hexes]) => {
    const side = pieces.get(unit)?.side;
    if (side === undefined) return [];
    const { colour } = scene.sides[side]!;
    return { points: hexes.map((hex) => lookup.pointOf(hex)), colour, width: 0.05, short: 0.36, faint: true };
  });
}

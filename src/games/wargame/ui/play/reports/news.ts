// A report in sentences.
import type { Seat } from '../../../../../core/contract.ts';
import { translated, t } from '../../../../../core/language.ts';
import { listed } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { hasBattles, phaseOf } from '../../../rules/phases.ts';
import type { Halt, Report, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import { type Account, accountsOf, hexesOf, accountWords } from './battles.ts';
import { changesOf } from './phase-reports.ts';

/** Lesser news, of which several items are folded under one line: "3 units stopped short". */
type Topic = 'arrived' | 'took replacements' | 'were sighted' | 'stopped short' | 'made no attack';

/** `side` is whose badge it carries. */
export type Item = {
  readonly side: Seat;
  readonly hex: HexId;
  readonly headline: string;
  readonly detail?: string;
  readonly account?: Account;
  readonly topic?: Topic;
};

const HALTS: Readonly<Record<Halt['reason'], string>> = {
  enemy: t('An enemy stood in its way.'),
  zone: t('It met an enemy zone of control.'),
  clash: t('An enemy made for the same hex.'),
  friend: t('A friend stood in its way.'),
};

/** What befell a unit, and where. */
const HEADLINES = {
  destroyed: (name, place) => t('{name} was destroyed at {place}', { name, place }),
  hit: (name, place) => t('{name} lost a step at {place}', { name, place }),
  retreated: (name, place) => t('{name} retreated to {place}', { name, place }),
  left: (name, place) => t('{name} left the map at {place}', { name, place }),
  restored: (name, place) => t('{name} got a step back at {place}', { name, place }),
  returned: (name, place) => t('{name} came back at {place}', { name, place }),
  arrived: (name, place) => t('{name} arrived at {place}', { name, place }),
  sighted: (name, place) => t('{name} was sighted at {place}', { name, place }),
  stopped: (name, place) => t('{name} stopped at {place}', { name, place }),
  lapsed: (name, place) => t('{name} made no attack on {place}', { name, place }),
  unplaced: (name, place) => t('{name} could not be placed at {place}', { name, place }),
} satisfies Record<string, (name: string, place: string) => string>;

/** What matters most comes first. It is worded only as far as it is read. */
function* newsOf(scene: Scene, report: Report): Generator<Item> {
  const lookup = lookupOf(scene.map);
  const changes = changesOf(report);
  const { activity } = phaseOf({ ...report, rules: scene.rules });
  const appeared = new Map(changes.flatMap((change) => change.appeared).map((unit) => [unit.id, unit]));
  const before = new Map(report.before.map((unit) => [unit.id, unit]));
  // A unit that failed to come back was never on the map.
  const unitOf = (id: number): Unit | undefined =>
    before.get(id) ?? appeared.get(id) ?? scene.fallen?.find((unit) => unit.id === id);
  const name = (id: number): string => (unitOf(id) ? unitName(scene, unitOf(id)!) : t('A unit'));
  const item = (
    id: number,
    hex: HexId,
    happened: keyof typeof HEADLINES,
    more?: Pick<Item, 'detail' | 'topic'>,
  ): Item => ({
    side: unitOf(id)?.side ?? scene.seat ?? 0,
    hex,
    headline: HEADLINES[happened](name(id), lookup.placeName(hex)),
    ...more,
  });

  for (const { hex, to } of report.captures) {
    const { points } = scene.objectives.find((objective) => objective.hex === hex)!;
    const headline = t('{side} took {place}, worth {points, plural, one {# point} other {# points}}', {
      side: translated(scene.sides[to]!.name),
      place: lookup.placeName(hex),
      points,
    });
    yield { side: to, hex, headline };
  }
  const accounts = accountsOf(scene, report);
  for (const account of accounts) {
    const { side, hex, attackers, sums } = account.battle;
    const unseen = sums?.attackers.some(({ unit }) => unit === null);
    const names = [
      ...attackers.map(name),
      ...(unseen ? [attackers.length > 0 ? t('unseen guns') : t('Unseen guns')] : []),
    ];
    const defenders = account.defenders.map(({ unit }) => name(unit.id));
    const more = hexesOf(account.battle).length - 1;
    const first = lookup.placeName(hex);
    const headline = t(
      '{attackers} {count, plural, one {attacked} other {attacked}} {defenders} at {place}',
      {
        attackers: sums ? few(names) : listed(names),
        count: names.length,
        defenders: few(defenders),
        place:
          more > 0
            ? t('{place} and {more, plural, one {# more hex} other {# more hexes}}', { place: first, more })
            : first,
      },
    );
    yield { side, hex, headline, detail: accountWords(scene, account), account };
  }

  // With more than two sides, a side may see what came of battles that it did not fight.
  const lots = accounts.flatMap(({ attackers, defenders }) => [...defenders, ...attackers]);
  const told = new Map(lots.flatMap(({ unit, loss }) => (loss ? [[unit.id, loss.left]] : [])));
  const beaten = new Set(lots.flatMap(({ unit, retreat }) => (retreat ? unit.id : [])));
  for (const { unit, hex, steps } of report.combat.losses)
    if (told.get(unit) !== steps) yield item(unit, hex, steps === 0 ? 'destroyed' : 'hit');
  for (const { unit, hex, steps } of report.retreats.losses)
    if (!beaten.has(unit))
      yield item(unit, hex, steps === 0 ? 'destroyed' : 'hit', {
        detail: t('It had nowhere to retreat to.'),
      });
  for (const { unit, to } of report.retreats.moves) if (!beaten.has(unit)) yield item(unit, to, 'retreated');

  // Only a unit that nothing could hide is known to have left the map.
  const isPlain = (id: number): boolean => scene.clear || unitOf(id)?.side === scene.seat;
  const ends = new Map(report.rounds.flatMap(({ moves }) => moves.map(({ unit, to }) => [unit, to])));
  for (const id of report.rounds.flatMap(({ vanished }) => vanished).filter(isPlain))
    yield item(id, ends.get(id) ?? unitOf(id)!.hex, 'left');

  const replaced = new Set(activity === 'replace' ? report.rounds.flatMap((round) => round.appeared) : []);
  for (const unit of appeared.values()) {
    const { id, hex } = unit;
    if (replaced.has(unit) && (before.has(id) || isPlain(id)))
      yield item(id, hex, before.has(id) ? 'restored' : 'returned', {
        topic: 'took replacements',
      });
    else if (before.has(id)) continue;
    else if (isPlain(id)) yield item(id, hex, 'arrived', { topic: 'arrived' });
    else yield item(id, hex, 'sighted', { topic: 'were sighted' });
  }
  for (const { unit, hex, reason } of report.halts)
    yield item(unit, hex, 'stopped', { detail: HALTS[reason], topic: 'stopped short' });
  for (const { unit, hex } of report.lapsed) {
    const detail = t('After the march there was no enemy there within reach.');
    yield hasBattles(activity)
      ? item(unit, hex, 'lapsed', { detail, topic: 'made no attack' })
      : item(unit, hex, 'unplaced', { detail: t('The hex was taken.') });
  }
}

/** Stacks and several hexes can bring a dozen units to a battle. Its sums name them all. */
function few(names: readonly string[]): string {
  return listed(
    names.length > 3 ? [...names.slice(0, 2), t('{count} more', { count: names.length - 2 })] : names,
  );
}

export function firstNews(scene: Scene, reports: readonly Report[], most: number): Item[] {
  const items: Item[] = [];
  for (const report of reports) {
    for (const item of newsOf(scene, report)) if (items.push(item) === most) return items;
  }
  return items;
}

/** Each weighty item by itself, and after them the lesser ones by topic. */
export function folded(items: readonly Item[]): (readonly Item[])[] {
  const topics = [...new Set(items.flatMap(({ topic }) => topic ?? []))];
  return [
    ...items.flatMap((item) => (item.topic ? [] : [[item]])),
    ...topics.map((topic) => items.filter((item) => item.topic === topic)),
  ];
}

// A report in sentences.
import type { Seat } from '../../../../../core/contract.ts';
import { counted } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { listed } from '../../../../../ui/words.ts';
import { hasBattles, phaseOf } from '../../../rules/phases.ts';
import type { Halt, Report, Scene, Unit } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import { type Account, accountsOf, hexesOf, lossWords, outcomeWords } from './battles.ts';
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
  enemy: 'An enemy stood in its way.',
  zone: 'It met an enemy zone of control.',
  clash: 'An enemy made for the same hex.',
  friend: 'A friend stood in its way.',
};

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
  const name = (id: number): string => (unitOf(id) ? unitName(scene, unitOf(id)!) : 'A unit');
  const item = (id: number, hex: HexId, happened: string, more?: Pick<Item, 'detail' | 'topic'>): Item => ({
    side: unitOf(id)?.side ?? scene.seat ?? 0,
    hex,
    headline: `${name(id)} ${happened} ${lookup.placeName(hex)}`,
    ...more,
  });

  for (const { hex, to } of report.captures) {
    const { points } = scene.objectives.find((objective) => objective.hex === hex)!;
    const headline = `${scene.sides[to]!.name} took ${lookup.placeName(hex)}, worth ${counted(points, 'point')}`;
    yield { side: to, hex, headline };
  }
  const accounts = accountsOf(scene, report);
  for (const account of accounts) {
    const { side, hex, attackers, sums } = account.battle;
    const unseen = sums?.attackers.some(({ unit }) => unit === null);
    const names = [
      ...attackers.map(name),
      ...(unseen ? [attackers.length > 0 ? 'unseen guns' : 'Unseen guns'] : []),
    ];
    const defenders = account.defenders.map(({ unit }) => name(unit.id));
    const more = hexesOf(account.battle).length - 1;
    const place = lookup.placeName(hex) + (more > 0 ? ` and ${more} more ${more > 1 ? 'hexes' : 'hex'}` : '');
    const headline = `${sums ? few(names) : listed(names)} attacked ${few(defenders)} at ${place}`;
    yield { side, hex, headline, detail: outcomeWords(scene, account), account };
  }

  // With more than two sides, a side may see what came of battles that it did not fight.
  const lots = accounts.flatMap(({ attackers, defenders }) => [...defenders, ...attackers]);
  const told = new Map(lots.flatMap(({ unit, loss }) => (loss ? [[unit.id, loss.left]] : [])));
  const beaten = new Set(lots.flatMap(({ unit, retreat }) => (retreat ? unit.id : [])));
  for (const { unit, hex, steps } of report.combat.losses)
    if (told.get(unit) !== steps) yield item(unit, hex, `${lossWords(steps)} at`);
  for (const { unit, hex, steps } of report.retreats.losses)
    if (!beaten.has(unit))
      yield item(unit, hex, `${lossWords(steps)} at`, { detail: 'It had nowhere to retreat to.' });
  for (const { unit, to } of report.retreats.moves)
    if (!beaten.has(unit)) yield item(unit, to, 'retreated to');

  // Only a unit that nothing could hide is known to have left the map.
  const isPlain = (id: number): boolean => scene.clear || unitOf(id)?.side === scene.seat;
  const ends = new Map(report.rounds.flatMap(({ moves }) => moves.map(({ unit, to }) => [unit, to])));
  for (const id of report.rounds.flatMap(({ vanished }) => vanished).filter(isPlain))
    yield item(id, ends.get(id) ?? unitOf(id)!.hex, 'left the map at');

  const replaced = new Set(activity === 'replace' ? report.rounds.flatMap((round) => round.appeared) : []);
  for (const unit of appeared.values()) {
    const { id, hex } = unit;
    if (replaced.has(unit) && (before.has(id) || isPlain(id)))
      yield item(id, hex, before.has(id) ? 'got a step back at' : 'came back at', {
        topic: 'took replacements',
      });
    else if (before.has(id)) continue;
    else if (isPlain(id)) yield item(id, hex, 'arrived at', { topic: 'arrived' });
    else yield item(id, hex, 'was sighted at', { topic: 'were sighted' });
  }
  for (const { unit, hex, reason } of report.halts)
    yield item(unit, hex, 'stopped at', { detail: HALTS[reason], topic: 'stopped short' });
  for (const { unit, hex } of report.lapsed) {
    const detail = 'After the march there was no enemy there within reach.';
    yield hasBattles(activity)
      ? item(unit, hex, 'made no attack on', { detail, topic: 'made no attack' })
      : item(unit, hex, 'could not be placed at', { detail: 'The hex was taken.' });
  }
}

/** Stacks and several hexes can bring a dozen units to a battle. Its sums name them all. */
function few(names: readonly string[]): string {
  return listed(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names);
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

// A report in sentences.
import type { Seat } from '../../../../../core/contract.ts';
import { counted } from '../../../../../core/words.ts';
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { listed } from '../../../../../ui/words.ts';
import type { Halt, Report, Scene } from '../../../rules/scene.ts';
import { lookupOf } from '../../../../../maps/frozen/lookup.ts';
import { unitName } from '../../words.ts';
import { type Account, accountsOf, lossWords, outcomeWords } from './battles.ts';

/** Lesser news, of which several items are folded under one line: "3 units stopped short". */
type Topic = 'arrived' | 'were sighted' | 'stopped short' | 'made no attack';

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
  const changes = [...report.rounds, report.combat, report.retreats, report.advances, report.arrivals];
  const appeared = new Map(changes.flatMap((change) => change.appeared).map((unit) => [unit.id, unit]));
  const before = new Map(report.before.map((unit) => [unit.id, unit]));
  const name = (id: number): string => unitName(scene, before.get(id) ?? appeared.get(id)!);
  const item = (id: number, hex: HexId, happened: string, more?: Pick<Item, 'detail' | 'topic'>): Item => ({
    side: (before.get(id) ?? appeared.get(id)!).side,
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
    const { side, hex, attackers, defender } = account.battle;
    const headline = `${listed(attackers.map(name))} attacked ${name(defender)} at ${lookup.placeName(hex)}`;
    yield { side, hex, headline, detail: outcomeWords(scene, account), account };
  }

  // With more than two sides, a side may see what came of battles that it did not fight.
  const losses = accounts.flatMap(({ attackerLoss, defenderLoss }) =>
    [attackerLoss ?? [], defenderLoss ?? []].flat(),
  );
  const told = new Map(losses.map(({ unit, left }) => [unit.id, left]));
  const beaten = new Set(accounts.flatMap(({ defender, retreat }) => (retreat ? defender.id : [])));
  for (const { unit, hex, steps } of report.combat.losses)
    if (told.get(unit) !== steps) yield item(unit, hex, `${lossWords(steps)} at`);
  for (const { unit, hex, steps } of report.retreats.losses)
    if (!beaten.has(unit))
      yield item(unit, hex, `${lossWords(steps)} at`, { detail: 'It had nowhere to retreat to.' });
  for (const { unit, to } of report.retreats.moves)
    if (!beaten.has(unit)) yield item(unit, to, 'retreated to');

  for (const { id, side, hex } of appeared.values()) {
    if (before.has(id)) continue;
    yield side === scene.seat || scene.clear
      ? item(id, hex, 'arrived at', { topic: 'arrived' })
      : item(id, hex, 'was sighted at', { topic: 'were sighted' });
  }
  for (const { unit, hex, reason } of report.halts)
    yield item(unit, hex, 'stopped at', { detail: HALTS[reason], topic: 'stopped short' });
  for (const { unit, hex } of report.lapsed) {
    const detail = 'After the march there was no enemy there within reach.';
    yield item(unit, hex, 'made no attack on', { detail, topic: 'made no attack' });
  }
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

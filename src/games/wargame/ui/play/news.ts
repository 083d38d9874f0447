// A report in sentences.
import type { Seat } from '../../../../core/contract.ts';
import { counted } from '../../../../core/words.ts';
import { listed } from '../../../../ui/words.ts';
import type { HexId } from '../../rules/scenario.ts';
import type { Halt, Report, Scene } from '../../rules/scene.ts';
import { chartOf } from '../chart.ts';
import { RESULT_WORDS, unitName } from '../words.ts';

/** `side` is whose badge it carries. */
export type Item = {
  readonly side: Seat;
  readonly hex: HexId;
  readonly headline: string;
  readonly detail?: string;
};

const HALTS: Readonly<Record<Halt['reason'], string>> = {
  enemy: 'An enemy stood in its way.',
  zone: 'It met an enemy zone of control.',
  clash: 'An enemy made for the same hex.',
  friend: 'A friend stood in its way.',
};

/** What matters most comes first. It is worded only as far as it is read. */
function* newsOf(scene: Scene, report: Report): Generator<Item> {
  const chart = chartOf(scene.map);
  const changes = [...report.rounds, report.combat, report.retreats, report.advances, report.arrivals];
  const appeared = new Map(changes.flatMap((change) => change.appeared).map((unit) => [unit.id, unit]));
  const before = new Map(report.before.map((unit) => [unit.id, unit]));
  const name = (id: number): string => unitName(scene, before.get(id) ?? appeared.get(id)!);
  const item = (id: number, hex: HexId, happened: string, detail?: string): Item => ({
    side: (before.get(id) ?? appeared.get(id)!).side,
    hex,
    headline: `${name(id)} ${happened} ${chart.placeName(hex)}`,
    ...(detail && { detail }),
  });

  for (const { hex, to } of report.captures) {
    const { points } = scene.objectives.find((objective) => objective.hex === hex)!;
    const headline = `${scene.sides[to]!.name} took ${chart.placeName(hex)}`;
    yield { side: to, hex, headline, detail: `It is worth ${counted(points, 'point')}.` };
  }
  for (const { side, hex, attackers, defender, attack, defence, column, die, result } of report.battles) {
    const odds = `${attack} against ${defence} is ${scene.rules.combat.columns[column]}`;
    yield {
      side,
      hex,
      headline: `${listed(attackers.map(name))} attacked ${name(defender)} at ${chart.placeName(hex)}`,
      detail: `${odds}, and the die showed ${die}. ${RESULT_WORDS[result][1]}.`,
    };
  }
  for (const { unit, hex, steps } of report.combat.losses)
    if (steps === 0) yield item(unit, hex, 'was destroyed at');
  for (const { unit, hex, steps } of report.retreats.losses)
    yield item(unit, hex, steps > 0 ? 'lost a step at' : 'was destroyed at', 'It had nowhere to retreat to.');
  for (const { id, side, hex } of appeared.values()) {
    if (before.has(id)) continue;
    yield item(id, hex, side === scene.seat || scene.clear ? 'arrived at' : 'was sighted at');
  }
  for (const { unit, hex, reason } of report.halts) yield item(unit, hex, 'stopped at', HALTS[reason]);
  for (const { unit, hex } of report.lapsed)
    yield item(unit, hex, 'made no attack on', 'After the march there was no enemy there within reach.');
}

export function firstNews(scene: Scene, reports: readonly Report[], most: number): Item[] {
  const items: Item[] = [];
  for (const report of reports) {
    for (const item of newsOf(scene, report)) if (items.push(item) === most) return items;
  }
  return items;
}

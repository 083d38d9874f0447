// A report as a run of beats, each of which can say what is on the map at any moment of it.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import type { Objective } from '../../../rules/scenario.ts';
import type { Battle, Change, Report, Scene, Unit } from '../../../rules/scene.ts';

export type Beat = {
  readonly kind: 'orders' | 'march' | 'battle' | 'losses' | 'retreat' | 'advance' | 'capture' | 'arrival';
  readonly ms: number;
  readonly report: Report;
  /** As they stand when it begins. */
  readonly units: readonly Unit[];
  readonly objectives: readonly Objective[];
  readonly change: Change;
  /** Those being fought, and those whose results are already on the map. */
  readonly battles: readonly Battle[];
  readonly fought: readonly Battle[];
  /** What the camera should not miss. */
  readonly focus: readonly HexId[];
};

const STILL: Change = { moves: [], losses: [], appeared: [], vanished: [] };
const MS = {
  orders: 450,
  round: 340,
  march: 2600,
  battle: 1400,
  losses: 750,
  retreat: 450,
  capture: 900,
  arrival: 600,
};
/** With more battles than this, several are shown at once. */
const MOST_BATTLE_BEATS = 6;

export function beatsOf(scene: Scene, report: Report): Beat[] {
  const beats: Beat[] = [];
  let units = report.before;
  let fought: readonly Battle[] = [];
  let objectives = objectivesBefore(scene, report.phase);
  const add = (kind: Beat['kind'], ms: number, more: Partial<Beat> = {}): void => {
    beats.push({
      kind,
      ms,
      report,
      units,
      objectives,
      change: STILL,
      battles: [],
      fought,
      focus: [],
      ...more,
    });
  };
  const addChange = (kind: Beat['kind'], ms: number, change: Change, focus: readonly HexId[] = []): void => {
    if (Object.values(change).every((list) => list.length === 0)) return;
    add(kind, ms, { change, focus });
    units = changed(units, [change]);
  };

  add('orders', MS.orders);
  for (const round of report.rounds)
    addChange('march', Math.min(MS.round, MS.march / report.rounds.length), round);
  const inOrder = report.battles.toSorted((a, b) => Number(a.hex) - Number(b.hex));
  const together = Math.ceil(inOrder.length / MOST_BATTLE_BEATS);
  for (let first = 0; first < inOrder.length; first += together) {
    const battles = inOrder.slice(first, first + together);
    add('battle', MS.battle, { battles, focus: battles.map(({ hex }) => hex) });
    fought = [...fought, ...battles];
  }
  const fields = inOrder.map(({ hex }) => hex);
  addChange('losses', MS.losses, report.combat, fields);
  addChange('retreat', MS.retreat, report.retreats, fields);
  addChange('advance', MS.retreat, report.advances, fields);
  objectives = objectivesBefore(scene, report.phase + 1);
  if (report.captures.length > 0)
    add('capture', MS.capture, { focus: report.captures.map(({ hex }) => hex) });
  addChange('arrival', MS.arrival, report.arrivals);
  return beats;
}

export function lengthOf(scene: Scene, reports: readonly Report[]): number {
  return reports.flatMap((report) => beatsOf(scene, report)).reduce((sum, { ms }) => sum + ms, 0);
}

/** The last turn's reports. At the end a scene has every turn's. */
export function latestReports({ reports, rules, sides }: Scene): readonly Report[] {
  return reports.slice(rules.order === 'alternating' ? -sides.length : -1);
}

/** The units in sight after these changes. */
export function changed(units: readonly Unit[], changes: readonly Change[]): Unit[] {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const { moves, losses, appeared, vanished } of changes) {
    for (const { unit, to } of moves) byId.set(unit, { ...byId.get(unit)!, hex: to });
    for (const { unit, steps } of losses) byId.set(unit, { ...byId.get(unit)!, steps });
    for (const unit of vanished) byId.delete(unit);
    for (const unit of appeared) byId.set(unit.id, unit);
  }
  return [...byId.values()].filter(({ steps }) => steps > 0);
}

/** The scene as it stood after a report. Only a finished game has reports from before its last turn. */
export function sceneAfter(scene: Scene, report: Report | undefined): Scene {
  if (!report || !scene.ending || report.phase === scene.reports.at(-1)?.phase) return scene;
  const { before, rounds, combat, retreats, advances, arrivals, phase } = report;
  const units = changed(before, [...rounds, combat, retreats, advances, arrivals]);
  return { ...scene, units, objectives: objectivesBefore(scene, phase + 1) };
}

/** Takes back the captures since then. */
function objectivesBefore({ objectives, reports }: Scene, phase: number): Objective[] {
  const since = reports.filter((report) => report.phase >= phase).flatMap(({ captures }) => captures);
  const owners = new Map(since.toReversed().map(({ hex, from }) => [hex, from]));
  return objectives.map((each) => (owners.has(each.hex) ? { ...each, owner: owners.get(each.hex)! } : each));
}

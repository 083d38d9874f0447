// A report as a run of beats, each of which can say what is on the map at any moment of it.
import type { HexId } from '../../../../../maps/frozen/portable/frozen-map.ts';
import { phaseOf } from '../../../rules/phases.ts';
import type { Objective } from '../../../rules/scenario.ts';
import type { Battle, Change, Report, Scene, Unit } from '../../../rules/scene.ts';
import { unitsAfter, changesOf } from './phase-reports.ts';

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
    units = unitsAfter(units, [change]);
  };

  const { activity } = phaseOf({ ...report, rules: scene.rules });
  if (activity === 'orders' && !report.continues) add('orders', MS.orders);
  for (const round of report.rounds)
    if (activity === 'replace') addChange('arrival', MS.arrival, round);
    else if (activity === 'deploy') addChange('march', MS.arrival, round);
    else addChange('march', Math.min(MS.round, MS.march / report.rounds.length), round);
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

/** The scene as it stood after a report. Only a finished game has reports from before its last turn. */
export function sceneAfter(scene: Scene, report: Report | undefined): Scene {
  if (!report || !scene.ending || report.phase === scene.reports.at(-1)?.phase) return scene;
  const units = unitsAfter(report.before, changesOf(report));
  return { ...scene, units, objectives: objectivesBefore(scene, report.phase + 1) };
}

/** Takes back the captures since then. */
function objectivesBefore({ objectives, reports }: Scene, phase: number): Objective[] {
  const since = reports.filter((report) => report.phase >= phase).flatMap(({ captures }) => captures);
  const owners = new Map(since.toReversed().map(({ hex, from }) => [hex, from]));
  return objectives.map((each) => (owners.has(each.hex) ? { ...each, owner: owners.get(each.hex)! } : each));
}

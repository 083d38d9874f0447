// A phase that waited for choices is reported in parts. The page tells it as one.
import type { Change, Report, Scene, Unit } from '../../../rules/scene.ts';
import { phasesOf } from '../../../rules/phases.ts';

const whole = new WeakMap<Scene['reports'], readonly Report[]>();

/** A report for each phase, with the number of its last part. */
export function wholeReports(scene: Pick<Scene, 'reports'>): readonly Report[] {
  let reports = whole.get(scene.reports);
  if (!reports) whole.set(scene.reports, (reports = reportsSince(scene, 0)));
  return reports;
}

/** What has happened from this number on. The first may go on from a choice, and then has the units as they stood. */
export function reportsSince({ reports }: Pick<Scene, 'reports'>, phase: number): Report[] {
  const told: Report[] = [];
  for (const [place, part] of reports.entries()) {
    if (part.phase < phase) continue;
    if (!part.continues) told.push(part);
    else if (told.length > 0) told.push(joined(told.pop()!, part));
    else {
      const earlier = reports.slice(0, place);
      const parts = earlier.slice(earlier.findLastIndex(({ continues }) => !continues));
      told.push({ ...part, before: unitsAfter(parts[0]!.before, parts.flatMap(changesOf)) });
    }
  }
  return told;
}

/** A turn's worth of reports, up to the last. At the end a scene has every turn's. */
export function latestReports(scene: Scene): readonly Report[] {
  const reports = wholeReports(scene).slice(-phasesOf(scene).length);
  const { turn, step } = reports.at(-1) ?? {};
  // Some of a scenario's own phases may have been skipped.
  return step === undefined
    ? reports
    : reports.filter((each) => each.turn === turn || (each.turn === turn! - 1 && each.step! > step));
}

export function changesOf({ rounds, combat, retreats, advances, arrivals }: Report): Change[] {
  return [...rounds, combat, retreats, advances, arrivals];
}

/** The units in sight after these changes. */
export function unitsAfter(units: readonly Unit[], changes: readonly Change[]): Unit[] {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const { moves, losses, appeared, vanished } of changes) {
    for (const { unit, to } of moves) byId.set(unit, { ...byId.get(unit)!, hex: to });
    for (const { unit, steps } of losses) byId.set(unit, { ...byId.get(unit)!, steps });
    for (const unit of vanished) byId.delete(unit);
    for (const unit of appeared) byId.set(unit.id, unit);
  }
  return [...byId.values()].filter(({ steps }) => steps > 0);
}

function joined(first: Report, next: Report): Report {
  return {
    ...first,
    phase: next.phase,
    combat: bothOf(first.combat, next.combat),
    retreats: bothOf(first.retreats, next.retreats),
    advances: bothOf(first.advances, next.advances),
    captures: next.captures,
    arrivals: next.arrivals,
  };
}

/** A unit that came into sight in the first appears as the second left it. */
function bothOf(first: Change, next: Change): Change {
  const fresh = new Set(first.appeared.map(({ id }) => id));
  const isFresh = ({ unit }: { unit: number }): boolean => fresh.has(unit);
  const losses = [...first.losses, ...next.losses.filter((loss) => !isFresh(loss))];
  return {
    moves: [...first.moves, ...next.moves.filter((move) => !isFresh(move))],
    losses: [...new Map(losses.map((loss) => [loss.unit, loss])).values()],
    appeared: unitsAfter(first.appeared, [
      { ...next, moves: next.moves.filter(isFresh), losses: next.losses.filter(isFresh) },
    ]),
    vanished: [...first.vanished, ...next.vanished],
  };
}

// What the bot notices about a guess, and about a position that it may lead to. Each sign is scaled to vary by about
// one. The weights are fitted to these very signs, so a change here needs a new fit: see scripts/mines-bot/fit.ts.
import { type Cell, columnOf, rowOf } from '../../rules/grid.ts';
import type { ChanceMap } from './chance-map.ts';
import { BELOW } from '../logic/fifty-fifty.ts';
import { distance, SAFE } from '../logic/position.ts';

/** What is left to do. A guess is judged by how it changes these. */
export type Survey = {
  readonly logLayouts: number;
  readonly regions: number;
  readonly outside: number;
  readonly outsideChance: number;
  /** The cells and mines that are not yet certain. */
  unknown: number;
  mines: number;
  /** The doubtful cells beside numbers, and how many of those are on the board's edge. */
  frontier: number;
  onEdge: number;
  /** Their variances added up: all, those of cells that can tell nothing, and those of regions with a fixed count. */
  doubt: number;
  muteDoubt: number;
  fixedDoubt: number;
  fiftyFifties: number;
  /** How many of them are likely to make good guesses. */
  openings: number;
  /** The safety of the best two groups that tell something, and the best that allow for what a cell may bring. */
  safest: number;
  nextSafest: number;
  bestToSettle: number;
  bestToRead: number;
};

/** The cells that are proved safe and not yet open. */
type Progress = {
  mute: number;
  telling: number;
  /** Those that tell of doubtful cells alone. */
  enclosed: number;
  fresh: number;
  /** The chances that none settles its neighbours, and that none is of much use. */
  noneSettles: number;
  noneReads: number;
};

const RIGHT = 4;

export function surveyOf(map: ChanceMap): Survey {
  const { position, count } = map;
  const survey: Survey = {
    logLayouts: count.logLayouts,
    regions: count.regions.length,
    outside: count.outside,
    outsideChance: count.outsideChance,
    unknown: position.unknown,
    mines: position.minesLeft,
    frontier: 0,
    onEdge: 0,
    doubt: 0,
    muteDoubt: 0,
    fixedDoubt: 0,
    fiftyFifties: 0,
    openings: 0,
    safest: 0.5,
    nextSafest: 0.5,
    bestToSettle: 0.5,
    bestToRead: 0.5,
  };
  for (const { groups, isFixed } of count.regions) {
    for (const { cells, chance } of groups) {
      if (chance > 0 && chance < 1) addDoubtful(survey, map, cells, chance, isFixed);
      else {
        survey.unknown -= cells.length;
        survey.mines -= chance * cells.length;
      }
    }
  }
  return survey;
}

function addDoubtful(
  survey: Survey,
  map: ChanceMap,
  cells: readonly Cell[],
  chance: number,
  isFixed: boolean,
): void {
  const { near, cells: offTheBoard } = map.position;
  const safety = 1 - chance;
  const doubt = chance * safety;
  const oneOfTwo = cells.length === 2 ? 2 * Math.min(chance, safety) : 2.4 * doubt;
  survey.frontier += cells.length;
  survey.doubt += cells.length * doubt;
  if (isFixed) survey.fixedDoubt += cells.length * doubt;
  let anyTells = false;
  for (const cell of cells) {
    if (near[cell * 8] === offTheBoard || near[cell * 8 + 7] === offTheBoard) survey.onEdge++;
    // Twins touch the same numbers, so they are in one group.
    for (const twin of cells) {
      if (twin === near[cell * 8 + RIGHT]) survey.fiftyFifties += oneOfTwo * map.walledIn(cell, RIGHT);
      if (twin === near[cell * 8 + BELOW]) survey.fiftyFifties += oneOfTwo * map.walledIn(cell, BELOW);
    }
    const { tells, readable, settles } = map.prospectOf(cell);
    if (!tells) {
      survey.muteDoubt += doubt;
      continue;
    }
    anyTells = true;
    survey.openings += safety * safety * readable;
    survey.bestToSettle = Math.max(survey.bestToSettle, safety * (0.8 + 0.2 * settles));
    survey.bestToRead = Math.max(survey.bestToRead, safety * (0.8 + 0.2 * readable));
  }
  if (!anyTells) return;
  survey.nextSafest = Math.max(survey.nextSafest, Math.min(survey.safest, safety));
  survey.safest = Math.max(survey.safest, safety);
}

/** Of the position's learnt cells, only those from `since` on can be safe and not yet open. */
function progressOf(map: ChanceMap, since: number): Progress {
  const { learnt, states } = map.position;
  const progress = { mute: 0, telling: 0, enclosed: 0, fresh: 0, noneSettles: 1, noneReads: 1 };
  const add = (cell: Cell): void => {
    const { tells, fresh, settles, readable } = map.prospectOf(cell);
    progress[tells ? 'telling' : 'mute']++;
    if (!tells) return;
    if (fresh === 0) progress.enclosed++;
    progress.fresh += fresh;
    progress.noneSettles *= 1 - Math.min(1, settles);
    progress.noneReads *= 1 - 0.7 * readable;
  };
  for (let at = since; at < learnt.length; at++) if (states[learnt[at]!] === SAFE) add(learnt[at]!);
  for (const { cells, chance } of map.count.groups) if (chance === 0) cells.forEach(add);
  return progress;
}

/** The signs of the position that a guess has led to. The guess is the position's learnt cell number `since`. */
export function signsOfOutcome(map: ChanceMap, before: Survey, since: number): number[] {
  const { width, cells } = map.position;
  const after = surveyOf(map);
  const progress = progressOf(map, since);
  const corners = [0, width - 1, cells - width, cells - 1].filter((cell) => map.isFresh(cell)).length;
  const hasOutside = after.outside > 0;
  return [
    (after.logLayouts - before.logLayouts) / 2,
    (after.frontier - before.frontier) / 4,
    after.doubt - before.doubt,
    (after.muteDoubt - before.muteDoubt) * 3,
    (after.fiftyFifties - before.fiftyFifties) * 5,
    (after.onEdge - before.onEdge) / 2,
    (after.mines - before.mines) / 2,
    (after.unknown - before.unknown) / 4,
    after.regions - before.regions,
    after.fixedDoubt - before.fixedDoubt,
    after.openings - before.openings,
    (after.outsideChance - before.outsideChance) * after.outside,
    progress.telling > 0 ? 1 : 0,
    Math.log1p(progress.telling),
    Math.log1p(progress.mute),
    Math.log1p(progress.enclosed),
    Math.log1p(progress.fresh) / 2,
    progress.noneSettles * 2,
    progress.noneReads * 2,
    (1 - after.safest) * 6,
    (1 - after.nextSafest) * 6,
    (1 - after.bestToSettle) * 6,
    (1 - after.bestToRead) * 6,
    Math.min(0.5, hasOutside ? after.outsideChance : 1) * 6,
    Math.min(corners, 2) / 2,
    Math.min(1 - after.safest, hasOutside ? after.outsideChance : 1) * 6 * progress.noneReads,
  ];
}

/** The signs of the guess itself. `unavoidable` is the part of its risk that a 50/50 would force anyway. */
export function signsOfGuess(map: ChanceMap, cell: Cell, unavoidable: number): number[] {
  const { position, count } = map;
  const column = columnOf(position, cell);
  const row = rowOf(position, cell);
  const across = Math.min(column, position.width - 1 - column);
  const down = Math.min(row, position.height - 1 - row);
  const isFresh = map.isFresh(cell);
  const gap = isFresh
    ? count.groups.reduce((least, { cells }) => Math.min(least, distance(position, cell, cells[0]!)), 32)
    : 0;
  const { fresh, doubtful } = map.prospectOf(cell);
  return [
    map.at(cell) * 6,
    unavoidable * 20,
    map.twinRisk(cell) * 20,
    Number(isFresh),
    Math.log1p(gap) / 2,
    Number(Math.min(across, down) === 0),
    Number(Math.min(across, down) === 1),
    Number(across + down === 0),
    1 / (1 + Math.max(across, down) / 2),
    fresh / 3,
    doubtful / 3,
    // How far the game has gone.
    Math.min(count.outside / 200, 2.5),
    Math.min(Math.log1p(count.logLayouts) / 2, 3),
    Math.min(Math.log1p(count.groups.length) / 2, 2.5),
  ];
}

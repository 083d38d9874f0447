// Rough answers about single cells, from the chances round them. They treat the cells as independent, which they
// are not, so they serve only to choose among guesses.
import { lowestBit } from '../../../../core/maths.ts';
import { type Cell, LAST_CELL } from '../../rules/grid.ts';
import { MINE } from '../../rules/minefield.ts';
import { type Count, ROUNDING } from '../logic/count.ts';
import { TWIN_SIDES, WALLS } from '../logic/fifty-fifty.ts';
import { type Position, UNKNOWN } from '../logic/position.ts';

/** What opening a cell may bring. */
export type Prospect = {
  /** Its unknown neighbours that touch no number, and those that do and are still in doubt. */
  fresh: number;
  doubtful: number;
  /** Whether it can show more than one number. */
  tells: boolean;
  /** The chance that it tells something and no fresh neighbour is a mine. */
  readable: number;
  /** The chance that its number settles all its neighbours. */
  settles: number;
};

// Working space, by cell. A chance counts only if it has the latest map's stamp.
const chances = new Float64Array(LAST_CELL + 2);
const stamps = new Float64Array(LAST_CELL + 2);
let stamp = 0;
const prospect: Prospect = { fresh: 0, doubtful: 0, tells: false, readable: 0, settles: 0 };

/** A counted position's chances, by cell. Each map lasts only until the next is made. */
export class ChanceMap {
  readonly position: Position;
  readonly count: Count;

  constructor(position: Position, count: Count) {
    this.position = position;
    this.count = count;
    stamp++;
    for (const { cells, chance } of count.groups) {
      for (const cell of cells) {
        chances[cell] = chance;
        stamps[cell] = stamp;
      }
    }
  }

  /** Whether a cell is unknown and touches no number. */
  isFresh(cell: Cell): boolean {
    return stamps[cell] !== stamp && this.position.states[cell] === UNKNOWN;
  }

  /** The chance of a mine. Off the board counts as one. */
  at(cell: Cell): number {
    const { states, cells } = this.position;
    if (states[cell] === UNKNOWN) return stamps[cell] === stamp ? chances[cell]! : this.count.outsideChance;
    return states[cell] === MINE || cell === cells ? 1 : 0;
  }

  /** The answer lasts only until the next is asked for. */
  prospectOf(cell: Cell): Readonly<Prospect> {
    const { near, around } = this.position;
    const { outsideChance } = this.count;
    let fresh = 0;
    let doubtful = 0;
    let freshClear = 1;
    let doubtfulClear = 1;
    let allMines = 1;
    let mines = 0;
    for (let rest = around[cell]!; rest !== 0; rest &= rest - 1) {
      const other = near[cell * 8 + lowestBit(rest)]!;
      const chance = chances[other]!;
      if (stamps[other] !== stamp) {
        fresh++;
        freshClear *= 1 - outsideChance;
        allMines *= outsideChance;
      } else if (chance > 0 && chance < 1) {
        doubtful++;
        mines += chance;
        doubtfulClear *= 1 - chance;
        allMines *= chance;
      }
    }
    // A whole number of mines on average nearly always means the same number in every layout.
    const isFixed = Math.abs(mines - Math.round(mines)) < ROUNDING;
    prospect.fresh = fresh;
    prospect.doubtful = doubtful;
    prospect.tells = fresh > 0 || !isFixed;
    prospect.readable = prospect.tells ? freshClear : 0;
    prospect.settles = isFixed ? prospect.readable : freshClear * doubtfulClear + allMines;
    return prospect;
  }

  /** The chance that all the cells that could tell this one from its neighbour on one side are mines. */
  walledIn(cell: Cell, side: number): number {
    const { near } = this.position;
    const twin = near[cell * 8 + side]!;
    let chance = 1;
    for (let wall = 0; wall < 3 && chance > 0; wall++) {
      chance *= this.at(near[cell * 8 + WALLS[side]![wall]!]!);
      chance *= this.at(near[twin * 8 + WALLS[7 - side]![wall]!]!);
    }
    return chance;
  }

  /** The chance that a cell is the mine of a 50/50. */
  twinRisk(cell: Cell): number {
    const { near, states } = this.position;
    const chance = this.at(cell);
    let walled = 0;
    for (const side of TWIN_SIDES) {
      const twin = near[cell * 8 + side]!;
      if (states[twin] === UNKNOWN && this.at(twin) === chance) walled += this.walledIn(cell, side);
    }
    return walled * chance * (1 - chance);
  }
}

import type { Rules, Seat } from 'pastimery';

/** How many counters are in each row. */
export type Setup = readonly number[];
/** `row` counts from 0, and `leave` is how many counters stay in it. */
export type Input = { readonly row: number; readonly leave: number } | 'resign';
/** `you` is the seat that is shown this, or null for a spectator. */
export type Scene = Readonly<State> & { readonly you: Seat | null };
type State = { rows: number[]; turn: number; winner: Seat | null };

export const SEAT_NAMES = ['North', 'South'];
export const MOST = { rows: 5, counters: 7 };

export const moverOf = ({ turn }: { turn: number }): Seat => turn % 2;

// Pastimery knows this error by its name. Importing its own class would bundle every built-in game.
export const badInput = (message: string): Error => Object.assign(new Error(message), { name: 'BadInput' });

export function isWhole(raw: unknown, least: number, most: number): raw is number {
  return typeof raw === 'number' && Number.isInteger(raw) && raw >= least && raw <= most;
}

export const rules: Rules<Setup, Input, Scene, State> = {
  version: 1,
  parseSetup(raw) {
    const isRow = (count: unknown): boolean => isWhole(count, 1, MOST.counters);
    if (Array.isArray(raw) && isWhole(raw.length, 1, MOST.rows) && raw.every(isRow)) return [...raw];
    throw badInput(`a setup is 1 to ${MOST.rows} rows of 1 to ${MOST.counters} counters`);
  },
  parseInput(raw) {
    if (raw === 'resign') return raw;
    const { row, leave } = Object(raw);
    if (isWhole(row, 0, MOST.rows) && isWhole(leave, 0, MOST.counters)) return { row, leave };
    throw badInput('an input is a row and the counters to leave in it, or "resign"');
  },
  seats: () => 2,
  start: (setup) => ({ rows: [...setup], turn: 0, winner: null }),
  scene: (state, seat) => ({ ...state, rows: [...state.rows], you: seat }),
  refuse(scene, input) {
    if (scene.you !== moverOf(scene)) return 'not-your-turn';
    return input === 'resign' || input.leave < (scene.rows[input.row] ?? 0) ? undefined : 'takes-nothing';
  },
  apply(state, seat, input) {
    if (input === 'resign') state.winner = 1 - seat;
    else state.rows[input.row] = input.leave;
    if (state.rows.every((count) => count === 0)) state.winner = seat;
    state.turn++;
  },
  outcome: ({ winner }) => (winner === null ? undefined : { winners: [winner], score: 0 }),
};

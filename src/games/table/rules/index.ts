import type { Rules } from '../../../core/contract.ts';
import type { Input } from './input.ts';
import { parseInput, parseSetup, parseSignal } from './parse/index.ts';
import { refuse } from './moves/refuse.ts';
import type { Scene } from './scene.ts';
import { seatNames, type Setup } from './table.ts';
import { Tabletop } from './tabletop.ts';

export const rules: Rules<Setup, Input, Scene, Tabletop> = {
  version: 1,
  parseSetup,
  parseInput,
  seats: ({ table }) => seatNames(table).length,
  start: (setup) => Tabletop.start(setup),
  scene: (tabletop, seat) => tabletop.scene(seat),
  refuse,
  apply: (tabletop, seat, input) => tabletop.apply(seat, input),
  outcome: (tabletop) => tabletop.outcome,
  history: {
    copy: (tabletop) => tabletop.copy(),
    lines: (tabletop, seat, from, to) => tabletop.lines(seat, from, to),
  },
  signals: {
    parse: parseSignal,
    shown: (tabletop, from, to, signal) => tabletop.shown(from, to, parseSignal(signal)),
  },
};

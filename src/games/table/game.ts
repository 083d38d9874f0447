import type { Game } from '../../core/contract.ts';
import { designTable } from '../../core/design.ts';
import { t } from '../../core/language.ts';
import { newKey } from '../../kits/chance/secret-key.ts';
import { printing } from './print/parts.ts';
import { rules } from './rules/index.ts';
import type { Input } from './rules/input.ts';
import { parseTable } from './rules/parse/index.ts';
import type { Scene } from './rules/scene.ts';
import { refereeOf, seatNames, type Setup, type Table } from './rules/table.ts';
import { TABLES } from './tables/index.ts';

/** It is the same design whichever set-up is played, with a referee or without. */
function nameOf(table: Table): string {
  return designTable(table.name, { ...table, setup: undefined, referee: undefined }, undefined);
}

export const game: Game<Table, Setup, Input, Scene> = {
  id: 'table',
  rules: [rules],
  // Taking a move back is itself a move, which all can see.
  undo: false,
  // The end of a game shows its key, and so every die of a second try.
  oneTry: true,
  levels: TABLES,
  parseLevel: parseTable,
  pictured: true,
  deal: (table, below) => ({ key: newKey(below), table }),
  dealsAtOnce: () => true,
  levelOf: ({ table }) => table,
  table: ({ table }) => nameOf(table),
  tableOfLevel: nameOf,
  // The players say who won, so it sets no record.
  rank: () => undefined,
  printing,
  modules: {
    called: t('a VASSAL module'),
    names: /\.(vmod|vmdx|vsav|vlog)$/i,
    async load() {
      const { LARGEST_MODULE, readModule } = await import('./formats/vassal/read.ts');
      return { maxBytes: LARGEST_MODULE, read: readModule };
    },
  },
  seatNames: ({ table }) => seatNames(table),
  openEnded: {
    spareSeats: ({ table }) => [refereeOf(table) ?? []].flat(),
    forEmptySeat: ({ proposal }, seat) =>
      proposal?.awaited.includes(seat) ? { type: 'end', winners: proposal.winners } : undefined,
  },
};

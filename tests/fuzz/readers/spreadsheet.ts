// The table designer's spreadsheet of counters.
import { decodeText } from '../../../src/core/files/text.ts';
import { parseTable } from '../../../src/games/table/rules/parse/index.ts';
import { blankTable } from '../../../src/games/table/ui/designer/state/edits.ts';
import { readSpreadsheet } from '../../../src/games/table/ui/designer/reading/spreadsheet.ts';
import { stocked } from '../../../src/games/table/ui/designer/state/stocking.ts';
import { unlessRefused } from '../trial.ts';

export const SPREADSHEET = {
  name: 'spreadsheet of counters',
  samples: [
    'Name,Side,Symbol,Values,Count\nGuard,Blue,infantry,4-3,2\n"Ney, M.",Red,,1-6,1\n',
    'Name\tColour\nScout\t#a0b0c0\n',
  ],
  read: (bytes) => readSpreadsheet(decodeText(bytes), blankTable()),
  use({ designs }) {
    // The designer refuses more than a table can hold. What it takes must be sound.
    const added = unlessRefused(() => stocked(blankTable(), designs, 'tray'));
    if (added) parseTable(added.table);
  },
};

// Counters and cards from a spreadsheet: a row of headings, and then a row for each.
import { BadInput, quote } from '../../../../../core/bad-input.ts';
import { t } from '../../../../../core/language.ts';
import { listed, trimmedName } from '../../../../../core/words.ts';
import { type CounterFace, FACE_LIMITS } from '../../../../../maps/counters/portable/face.ts';
import { LIMITS, type Table } from '../../../rules/table.ts';
import { patched, USUAL } from '../state/edits.ts';
import { type Design, placeNamed } from '../state/stocking.ts';
import { cellsOf, columnLetters, DELIMITERS, placeOf } from './cells.ts';
import { colourOf, countOf, figuresOf, lengthOf, plain, shapeOf, symbolOf, unitSizeOf } from './values.ts';

/** Each column, and the other headings that it goes by. */
const HEADINGS = {
  name: 'unit,unit name,title,counter,card,designation',
  side: 'owner,player,nation,nationality,faction',
  count: 'quantity,qty,copies,how many',
  symbol: 'type,unit type,icon',
  size: 'unit size,echelon',
  figures: 'values,factors,strength,stats',
  attack: 'att,atk,combat',
  defence: 'defense,def',
  movement: 'move,mov,ma,mp',
  reduced: 'reduced figures,back figures,back',
  'reduced attack': 'back attack',
  'reduced defence': 'reduced defense,back defence,back defense',
  'reduced movement': 'reduced move,back movement',
  'back name': '',
  'back symbol': '',
  'back colour': 'back color',
  'back text': '',
  colour: 'color,background',
  ink: 'text colour,text color',
  'symbol colour': 'symbol color',
  left: '',
  right: '',
  text: 'description,effect',
  shape: '',
  width: '',
  height: '',
  group: 'formation',
  deck: '',
  cup: '',
  place: 'hex,location,setup,set up,start',
};
type Column = keyof typeof HEADINGS;

const isColumn = (name: string): name is Column => Object.hasOwn(HEADINGS, name);
const COLUMNS = new Map(
  Object.keys(HEADINGS)
    .filter(isColumn)
    .flatMap((column) =>
      [column, ...HEADINGS[column].split(',').filter(Boolean)].map(
        (heading) => [plain(heading), column] as const,
      ),
    ),
);
export const MOST_CHARACTERS = 1024 * 1024;
const MOST_FAULTS = 8;
/** A title and some notes may stand above the headings. */
const LAST_HEAD_ROW = 20;

/** `notes` say what was left out. If there are `faults`, the designs are not all there. */
export type Reading = { readonly designs: Design[]; readonly notes: string[]; readonly faults: string[] };

/** A unit in brackets, as in `Width (mm)`, is no part of the heading. */
function columnOf(heading: string): Column | undefined {
  return COLUMNS.get(plain(heading.replace(/\(mm\)/i, '')));
}

/** Throws `BadInput` if it is no such spreadsheet at all. */
export function readSpreadsheet(text: string, table: Table): Reading {
  const { rows, head, delimiter } = headed(text);
  const headings = rows[head]!.map((cell) => cell.trim());
  const columns = new Map<Column, number>();
  for (const [at, heading] of headings.entries()) {
    const column = columnOf(heading);
    if (column === undefined) continue;
    if (columns.has(column))
      throw new BadInput(
        t('{cell}: {heading} means the same as column {column}. Rename or remove one', {
          cell: placeOf(head, at),
          heading: quote(heading),
          column: columnLetters(columns.get(column)!),
        }),
      );
    columns.set(column, at);
  }

  const reading: Reading = { designs: [], notes: [], faults: [] };
  const [known, unread] = [new Set(columns.values()), new Set<number>()];
  for (let row = head + 1; row < rows.length && reading.faults.length < MOST_FAULTS; row++) {
    const cells = rows[row]!.map((cell) => trimmedName(cell).normalize());
    const filled = cells.flatMap((cell, at) => (cell === '' ? [] : at));
    if (filled.every((at) => cells[at] === headings[at])) continue;
    if (
      /^(grand |sub)?totals?:?$/i.test(cells[filled[0]!]!) ||
      !filled.some((at) => known.has(at) && !/^[`=_*-]+$/.test(cells[at]!))
    ) {
      reading.notes.push(t('Row {row} is no counter, and is left out.', { row: row + 1 }));
      continue;
    }
    try {
      if (delimiter !== '\t' && filled.at(-1)! >= headings.length)
        throw new BadInput(
          t('{cell}: it has no heading. Put a cell with "{delimiter}" in quotation marks', {
            cell: placeOf(row, filled.at(-1)!),
            delimiter,
          }),
        );
      for (const at of filled) if (!known.has(at)) unread.add(at);
      reading.designs.push(designOf(cellReader(cells, row, columns, headings), table));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      reading.faults.push(error.message);
    }
    if (reading.designs.length > LIMITS.kinds)
      throw new BadInput(
        t('row {row}: a table has at most {kinds} kinds of counter', { row: row + 1, kinds: LIMITS.kinds }),
      );
  }
  if (reading.designs.length + reading.faults.length === 0)
    throw new BadInput(t('there are no rows under the headings in row {head}', { head: head + 1 }));
  if (unread.size > 0) {
    const names = [...unread]
      .slice(0, MOST_FAULTS)
      .map((at) => `${columnLetters(at)}${headings[at] ? ` (${quote(headings[at])})` : ''}`);
    reading.notes.unshift(t('Left out, as no heading of ours: column {names}.', { names: listed(names) }));
  }
  return reading;
}

/** The delimiter and the row that give the most headings. */
function headed(text: string): { rows: string[][]; head: number; delimiter: string } {
  if (text.length > MOST_CHARACTERS) throw new BadInput(t('it is larger than the limit of 1 MB'));
  const lines = text.split(/\r\n?|\n/, LAST_HEAD_ROW);
  const headingsIn = (cells: readonly string[]): number =>
    new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size;
  const scores = DELIMITERS.map((each) => Math.max(...lines.map((line) => headingsIn(line.split(each)))));
  const delimiter = DELIMITERS[scores.indexOf(Math.max(...scores))]!;
  const rows = cellsOf(text, delimiter);
  const counts = rows.slice(0, LAST_HEAD_ROW).map(headingsIn);
  const head = counts.indexOf(Math.max(...counts));
  if (counts[head]! < 2 && !rows[head]!.some((cell) => plain(cell) === 'name'))
    throw new BadInput(
      t(
        'it has no row of headings. Copy that too: it names the columns, such as Name, Side, Symbol and Figures',
      ),
    );
  return { rows, head, delimiter };
}

/** Gives undefined for an empty cell. `read` throws `BadInput`, to which this adds the row and the column. */
type Cell = <T>(column: Column, read: (text: string) => T) => T | undefined;

function cellReader(
  cells: readonly string[],
  row: number,
  columns: ReadonlyMap<Column, number>,
  headings: readonly string[],
): Cell {
  return (column, read) => {
    const at = columns.get(column);
    // An apostrophe, or ="…", is how people keep a spreadsheet from reading 4-3-6 as a date.
    const text = at === undefined ? '' : (cells[at] ?? '').replace(/^'(?=[\d=+(-])|^="(.*)"$/s, '$1');
    if (at === undefined || text === '') return undefined;
    try {
      if (/^(#(REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|ERROR!|#{2,})|Err:\d+)$/.test(text))
        throw new BadInput(t('is the spreadsheet’s own error. Mend it there'));
      return read(text);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      throw new BadInput(`${placeOf(row, at)} (${headings[at]}): ${quote(text)} ${error.message}`);
    }
  };
}

function upTo(most: number, lines = false): (text: string) => string {
  return (text) => {
    if (text.length > most) throw new BadInput(t('is too long: the limit is {most} characters', { most }));
    return lines ? text : text.replaceAll(/\s+/g, ' ');
  };
}

function designOf(cell: Cell, table: Table): Design {
  const deck = cell('deck', upTo(LIMITS.name));
  const cup = cell('cup', (text) =>
    deck ? refuse(t('is a cup, and the row has a deck too')) : upTo(LIMITS.name)(text),
  );
  const pile = deck
    ? ({ type: 'deck', name: deck } as const)
    : cup
      ? ({ type: 'cup', name: cup } as const)
      : undefined;
  const shape = cell('shape', shapeOf) ?? (deck ? 'card' : undefined);
  const name = cell('name', upTo(FACE_LIMITS.name));
  const factors = ['attack', 'defence', 'movement'] as const;
  const factorOf = (column: Column): string | undefined => cell(column, (text) => upTo(6)(figuresOf(text)));
  const figuresIn = (column: Column): string | undefined =>
    cell(column, (text) => upTo(FACE_LIMITS.figures)(figuresOf(text)));
  const joined = (parts: (string | undefined)[]): string | undefined =>
    parts.filter(Boolean).join('-') || undefined;

  const front = patched<CounterFace>(
    {},
    {
      shape,
      colour: cell('colour', colourOf),
      ink: cell('ink', colourOf),
      symbol: cell('symbol', symbolOf),
      symbolColour: cell('symbol colour', colourOf),
      unitSize: cell('size', unitSizeOf),
      name,
      figures: figuresIn('figures') ?? joined(factors.map(factorOf)),
      left: cell('left', upTo(FACE_LIMITS.corner)),
      right: cell('right', upTo(FACE_LIMITS.corner)),
      text: cell('text', upTo(FACE_LIMITS.text, true)),
    },
  );
  const lessened = factors.map((factor) => factorOf(`reduced ${factor}`));
  const reduced =
    figuresIn('reduced') ??
    (lessened.some(Boolean)
      ? joined(factors.map((factor, at) => lessened[at] ?? factorOf(factor)))
      : undefined);
  const own = patched<CounterFace>(
    {},
    {
      name: cell('back name', upTo(FACE_LIMITS.name)),
      symbol: cell('back symbol', symbolOf),
      colour: cell('back colour', colourOf),
      text: cell('back text', upTo(FACE_LIMITS.text, true)),
    },
  );
  const plainBack = patched<CounterFace>({}, { shape, colour: front.colour });
  const back = reduced
    ? { ...front, figures: reduced, reduced: true, ...own }
    : Object.keys(own).length > 0 && { ...plainBack, ...own };

  const width = cell('width', lengthOf);
  const usual =
    shape === 'card'
      ? USUAL.card
      : { width: USUAL.counter, height: USUAL.counter * (shape === 'hex' ? 0.866 : 1) };
  return {
    name:
      name ??
      ([cell('symbol', String), front.figures].filter(Boolean).join(' ').slice(0, LIMITS.name) ||
        t('Counter')),
    width: width ?? usual.width,
    height:
      cell('height', lengthOf) ??
      Math.max(1, Math.round((10 * usual.height * (width ?? usual.width)) / usual.width) / 10),
    faces: back ? [front, back] : [front],
    count: cell('count', countOf) ?? 1,
    side: cell('side', upTo(LIMITS.name)),
    group: cell('group', upTo(LIMITS.name)),
    pile,
    place: cell('place', (text) =>
      pile
        ? refuse(
            t('is a place, and the row has a {type, select, deck {deck} other {cup}} too', {
              type: pile.type,
            }),
          )
        : (placeNamed(table, text) ??
          refuse(t('is no place on this table’s boards. Give a cell’s number, a town or a box'))),
    ),
  };
}

function refuse(why: string): never {
  throw new BadInput(why);
}

import { describe, expect, test } from 'vitest';
import { parseTable } from '../../../rules/parse/index.ts';
import { placeName } from '../../../rules/places.ts';
import { blankTable } from '../state/edits.ts';
import { stocked } from '../state/stocking.ts';
import { chartRows } from './cells.ts';
import { boxesCut } from './cutting.ts';
import { paired } from './pairing.ts';
import { readSpreadsheet } from './spreadsheet.ts';

const read = (text: string) => readSpreadsheet(text, blankTable());
const pasted = (table, text: string) =>
  parseTable(stocked(table, readSpreadsheet(text, table).designs, 'tray').table);

describe('a spreadsheet', () => {
  test.each([
    ['Excel’s clipboard', 'Name\tCount\tFigures\tText\r\n"Old" Guard\t2\t6-4\t"Elite,\nsay ""no"""\r\n'],
    ['Google Sheets’ clipboard', 'Name\tCount\tFigures\tText\n"Old" Guard\t2\t6-4\t"Elite,\nsay ""no"""'],
    ['a CSV file', '\uFEFFname,qty,Values,TEXT\r\n"""Old"" Guard",2.0,\'6-4,"Elite,\r\nsay ""no"""\r\n'],
    [
      'a German one',
      'sep=;\nMy army;;;\n;;;\nName;Count;Figures;Text\n"""Old"" Guard";2,00;="6-4";"Elite,\nsay ""no"""\n;;;\nTotal;2;;',
    ],
  ])('is read from %s', (_, text) => {
    const { designs, faults } = read(text);
    expect(faults).toEqual([]);
    expect(designs).toMatchObject([
      { name: '"Old" Guard', count: 2, faces: [{ figures: '6-4', text: 'Elite,\nsay "no"' }] },
    ]);
  });

  test('takes the words and marks that designers use, and says what it leaves out', () => {
    const { designs, notes } = read(
      'Unit\tType\tEchelon\tAttack\tDefense\tMove\tReduced attack\tColor\tWidth (mm)\tSource\n7 Pz\tArmor\txx\t8\t6\t10\t4\t#A0B\t12,7\tp. 4',
    );
    const front = {
      name: '7 Pz',
      symbol: 'armour',
      unitSize: 'division',
      colour: '#aa00bb',
      figures: '8-6-10',
    };
    expect(designs).toMatchObject([
      { width: 12.7, height: 12.7, faces: [front, { ...front, figures: '4-6-10', reduced: true }] },
    ]);
    expect(notes).toEqual([expect.stringContaining('column J ("Source")')]);
  });

  test.each([
    ['Symbol', 'infantery', 'is no symbol'],
    ['Count', '2.5', 'should be a whole number'],
    ['Figures', '04/03/2006', 'is a date'],
    ['Figures', '04-Jun', 'is a date'],
    ['Colour', 'bleu', 'is no colour'],
    ['Size', '15', 'is no size of unit'],
    ['Place', '9999', 'is no place'],
    ['Side', '#REF!', 'is the spreadsheet’s own error'],
    ['Left', 'Much too long', 'is too long'],
  ])('names the row and column of a %s such as %s', (heading, cell, cause) => {
    const { faults } = read(`Name\t${heading}\nGuard\n\nLine\t${cell}`);
    expect(faults).toEqual([expect.stringContaining(`row 4, column B (${heading}): "${cell}" ${cause}`)]);
  });

  test.each([
    ['Guard\t6-4\nLine\t4-4', 'no row of headings'],
    ['Name\tFigures\n', 'no rows under the headings'],
    ['Name,Colour,Color\nGuard,red,red', 'row 1, column C: "Color" means the same as column B'],
    ['Name,Text\nGuard,"Elite', 'row 2, column B: its quotation mark is never closed'],
    [`Name\tCount\n${'A\t1\n'.repeat(5001)}`, 'at most 5000'],
  ])('that cannot be read is refused with its cause: %#', (text, cause) => {
    expect(() => read(text)).toThrow(cause);
  });

  const ARMY =
    'Name,Side,Count,Figures,Hex,Deck\nGuard,French,1,6-4,310,\nLine,French,3,4-4,,\nJäger,Prussian,2,2-5,,\nRain,,4,,,Weather';

  test('gives a table its sides, a deck, trays and a set-up', () => {
    const { sides, boards, piles, setups } = pasted(blankTable(), ARMY);
    expect(sides.map(({ name }) => name)).toEqual(['French', 'Prussian']);
    expect(piles).toMatchObject([{ name: 'Weather', contents: [{ kind: 'rain', count: 4 }] }]);
    expect(setups[0].pieces.map(({ kind, place }) => `${kind} ${placeName(boards, place)}`)).toEqual([
      'guard 0310',
      ...Array(3).fill('line French counters'),
      ...Array(2).fill('jager Prussian counters'),
    ]);
  });

  test('that is pasted again changes what differs, and adds nothing', () => {
    const first = pasted(blankTable(), ARMY);
    expect(JSON.stringify(pasted(first, ARMY.replace('6-4', '7-4')))).toBe(
      JSON.stringify(first).replace('6-4', '7-4'),
    );
  });
});

test('a chart’s cells are parted by tabs or bars, and its rows are made even', () => {
  const rows = [
    ['', '1:1', '2:1'],
    ['1', 'AE', ''],
  ];
  expect([chartRows('\t1:1\t2:1\t\r\n1\tAE\r\n'), chartRows('| 1:1 | 2:1\n\n1 | AE')]).toEqual([rows, rows]);
});

describe('pictures', () => {
  const pairs = (names: string, pairing = 'names') =>
    paired(
      names.split(' ').map((name) => ({ name })),
      pairing,
    ).map(({ name, front, back }) => [name, front.name, back?.name].join(' ').trim());

  test('are paired with their backs by name', () => {
    expect(
      pairs(
        'guard_b.png guard_f.png Line.PNG lineBack.jpg club.png clu.png 10a.png 10b.png 9.png 9-back.png lone-back.png',
      ),
    ).toEqual([
      '9 9.png 9-back.png',
      '10 10a.png 10b.png',
      'clu clu.png',
      'club club.png',
      'guard guard_f.png guard_b.png',
      'Line Line.PNG lineBack.jpg',
      'lone-back lone-back.png',
    ]);
    expect(pairs('ace.png back.png two.png')).toEqual(['ace ace.png back.png', 'two two.png back.png']);
    expect(pairs('s10.png s9.png s8.png', 'turns')).toEqual(['s8 s8.png s9.png', 's10 s10.png']);
  });

  test('of cards that share a back give it to their new deck', () => {
    const [ace, two, back] = ['a', '2', 'b'].map((digit) => ({ picture: `sha256-${digit.repeat(64)}` }));
    const card = { name: 'Card', width: 63, height: 88, count: 1, pile: { type: 'deck', name: 'Deck' } };
    const designs = [ace, two].map((front) => ({ ...card, faces: [front, back] }));
    const { kinds, piles } = parseTable(stocked(blankTable(), designs, 'tray').table);
    expect([kinds.map(({ faces }) => faces), piles[0].back]).toEqual([[[ace], [two]], back]);
  });

  test('of a sheet are cut between its margins and gaps, and their backs from the other edge', () => {
    const sheet = { width: 140, height: 60 };
    const cuts = { columns: 2, rows: 1, left: 10, right: 26, top: 4, bottom: 6, gap: 4 };
    const box = { y: 4, width: 50, height: 50 };
    expect(boxesCut(sheet, cuts)).toEqual([
      { ...box, x: 10 },
      { ...box, x: 64 },
    ]);
    expect(boxesCut(sheet, cuts, true)).toEqual([
      { ...box, x: 80 },
      { ...box, x: 26 },
    ]);
  });
});

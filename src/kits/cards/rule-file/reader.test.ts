import { expect, test } from 'vitest';
import { writeLevelFile } from '../../../core/files/level-file.ts';
import { BUILT_IN } from '../built-in/index.ts';
import { ownLevel } from '../ruled-level.ts';
import { readRuleFile } from './file.ts';
import { problemsOf } from './problems.ts';
import { parseDraftRules, parseRuleFile } from './reader.ts';

/** A built-in file with some fields set, each by its path. */
function changed(id, changes) {
  const file = structuredClone(BUILT_IN.get(id));
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((part, key) => part[key], file)[keys.at(-1)] = value;
  }
  return file;
}

function faultOf(read) {
  try {
    read();
  } catch (error) {
    return error;
  }
  throw new Error('it was read');
}

test.each([
  // One field by itself.
  ['golf', { name: ' ' }, 'name', 'one line of 1 to 40 characters'],
  ['golf', { name: 'a\nb' }, 'name', 'one line'],
  ['golf', { tableu: {} }, 'tableu', 'is not a field here'],
  ['golf', { 'tableau.kind': 'rows' }, 'tableau.kind', 'should be columns or shape'],
  ['golf', { 'stock.to': undefined }, 'stock.to', 'should be waste, columns or foundation'],
  ['golf', { foundations: undefined }, 'foundations', 'is missing'],
  ['golf', { 'foundations.first': 'AS2' }, 'foundations.first', 'a card, such as AS, or dealt'],
  ['golf', { 'tableau.columns': Array(21).fill(1) }, 'tableau.columns', 'a list of 1 to 20'],
  ['golf', { 'tableau.columns.2': 1.5 }, 'tableau.columns.2', 'a whole number from 0 to 26'],
  ['pyramid', { 'tableau.rows.0': '..x' }, 'tableau.rows.0', 'with o for a card'],
  ['pyramid', { 'scoring.draw': 1 }, 'scoring.draw', 'from -10000 to 0'],
  ['yukon', { 'tableau.build.suit': 'red' }, 'tableau.build.suit', 'any or same-suit or'],
  // Too few cards, or too many.
  ['yukon', { 'pack.suits': ['H', 'S'] }, 'tableau.columns', 'the deal needs 52, and the pack has 26'],
  ['yukon', { 'pack.copies': 2 }, 'stock', 'leaves 52 cards of the 104 over'],
  ['yukon', { stock: { to: 'waste' } }, 'stock', 'would be empty'],
  ['spider-4', { 'pack.copies': 3 }, 'pack.copies', 'makes 156 cards, and the most is 104'],
  ['canfield', { 'reserve.cards': 50 }, 'reserve.cards', 'the deal needs 55'],
  ['pyramid', { 'pack.suits': ['S', 'H'] }, 'tableau.rows', 'the deal needs 28'],
  ['golf', { 'tableau.columns': Array(7).fill(0) }, 'tableau.columns', 'deals no cards'],
  // No way to win.
  ['black-hole', { 'foundations.wrap': false }, 'foundations.wrap', 'must take 52 cards, and can take 49'],
  [
    'black-hole',
    { 'foundations.wrap': false, 'foundations.direction': 'up' },
    'foundations.wrap',
    'can take 13',
  ],
  ['simple-simon', { 'tableau.build': null }, 'foundations.kind', 'no way to win'],
  ['scorpion', { 'tableau.build.suit': 'alternate-colours' }, 'tableau.build.suit', 'no way to win'],
  ['scorpion', { 'tableau.build.direction': 'up' }, 'tableau.build.direction', 'no way to win'],
  ['pyramid', { 'foundations.total': 10 }, 'foundations.total', 'It should be 13 or 14'],
  [
    'pyramid',
    { 'foundations.total': 14, 'pack.suits': ['C', 'D', 'H'], win: 'all-home' },
    'foundations.total',
    'no way to win',
  ],
  [
    'pyramid',
    { tableau: { kind: 'columns', columns: [9] }, stock: { to: 'columns' } },
    'tableau.columns',
    'never has two free cards',
  ],
  [
    'spider-4',
    { 'tableau.columns.0': 0, 'tableau.faceDown.0': 0, 'tableau.spaces': 'none' },
    'stock.ontoSpaces',
    'never dealt',
  ],
  [
    'spider-4',
    { 'tableau.columns': [2, 0, 0], 'tableau.faceDown': [0, 0, 0] },
    'stock.ontoSpaces',
    'never dealt',
  ],
  // Contradictions.
  ['golf', { 'pack.suits': ['C', 'D', 'H', 'H'] }, 'pack.suits', 'names a suit twice'],
  ['golf', { 'tableau.faceDown': [1] }, 'tableau.faceDown', 'has 1 figure for 7 columns'],
  ['golf', { 'tableau.faceDown.3': 5 }, 'tableau.faceDown.3', 'no card face up in column 4'],
  ['golf', { 'tableau.spaces': 'waste' }, 'tableau.spaces', 'there is no waste'],
  ['golf', { foundations: { kind: 'suits' } }, 'stock.to', 'one-pile'],
  [
    'golf',
    { 'foundations.first': 'AS', 'pack.suits': ['C', 'D', 'H'] },
    'foundations.first',
    'not in the pack',
  ],
  ['canfield', { 'foundations.started': true }, 'foundations.started', 'known before the deal'],
  ['canfield', { 'stock.open': true }, 'stock.open', 'one card at a time'],
  ['canfield', { foundations: { kind: 'pairs' } }, 'tableau.build', 'cannot go with pairs'],
  ['canfield', { 'pack.suits': ['C', 'S'] }, 'tableau.build.suit', 'the pack has only one'],
  ['yukon', { 'tableau.build.groups': 'suit-run' }, 'tableau.build.groups', 'no card can go on its own suit'],
  ['seahaven', { 'cells.count': 1 }, 'cells.filled', 'more than there are cells'],
  ['pyramid', { 'tableau.rows.1': 'oo' }, 'tableau.rows.1', 'two cards that overlap'],
  ['pyramid', { stock: { to: 'columns' } }, 'stock.to', 'the tableau is a shape'],
  ['klondike-1', { 'scoring.back': -5 }, 'scoring.back', 'could score for ever'],
])('%s with %j is refused, by the field at fault', (id, changes, field, cause) => {
  const { name, path, message } = faultOf(() => parseRuleFile(changed(id, changes)));
  expect([name, path.join('.')]).toEqual(['BadInput', field]);
  expect(message).toContain(`"${field}" `);
  expect(message).toContain(cause);
});

test('a draft is read whatever its problems, and they are all listed', () => {
  const draft = parseDraftRules(changed('seahaven', { 'cells.count': 1, 'pack.copies': 2 }));
  expect(problemsOf(draft).map(({ path }) => path.join('.'))).toEqual(['cells.filled', 'stock']);
});

test('files that say the same give the same JSON, and that reads as itself', () => {
  const short = {
    foundations: { kind: 'suits' },
    tableau: { columns: [13, 13], kind: 'columns' },
    name: ' Two ',
    format: 1,
    pack: { suits: ['S', 'H'] },
  };
  const rules = parseRuleFile(short);
  expect(rules).toMatchObject({
    name: 'Two',
    pack: { copies: 1, suits: ['H', 'S'], ranks: 13 },
    stock: null,
  });
  expect(JSON.stringify(parseRuleFile(JSON.parse(JSON.stringify(rules))))).toBe(JSON.stringify(rules));
});

const golf = BUILT_IN.get('golf');
const text = JSON.stringify(golf, null, 2);

test.each([
  ['as Windows saves it', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['as a level', Buffer.from(writeLevelFile('patience', ownLevel(golf, 'shuffled')))],
])('a file is read %s', (_, bytes) => expect(readRuleFile(bytes)).toEqual(golf));

test.each([
  ['{\n"format": 1,\n"name": 5\n}', 'line 3: "name" should be'],
  ['{"format": 2, "suits": 9}', 'made by a newer Pastimery'],
  ['{"name": "Golf"}', 'it has no format number'],
  ['[]', 'it is not a file of rules'],
  [text.slice(0, 90), 'cut off before the end'],
  [text.padEnd(70_000), 'larger than the limit of 64 KB'],
])('a bad file is refused with the cause: %#', (bad, cause) => {
  expect(() => readRuleFile(Buffer.from(bad))).toThrow(cause);
});

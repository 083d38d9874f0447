import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { worldXml, wxx } from '../../../tests/support/foreign-maps.ts';
import { loadGame } from '../../games/index.ts';
import { identify } from './identify.ts';

const GAMES = ['mines', 'klondike', 'freecell', 'patience', 'pegs', 'bubbles', 'wargame'];
const released = (name) => readFileSync(`tests/releases/0.1.0/${name}`);
const read = (content) => identify(new File([content], 'file'), GAMES, loadGame);
const sorted = (bytes) =>
  JSON.stringify(
    Object.fromEntries(Object.entries(JSON.parse(bytes)).toSorted(([a], [b]) => (a < b ? -1 : 1))),
  );

const CARDS = Array.from('A23456789TJQK').flatMap((rank) => Array.from('CDHS', (suit) => rank + suit));
function lines(...lengths) {
  const deck = [...CARDS];
  return [
    ...lengths.map((length) => deck.splice(0, length).join(' ')),
    deck[0] ? `Stock: ${deck.join(' ')}` : '',
  ].join('\n');
}
const YUKON = readFileSync('src/kits/cards/built-in/yukon.json', 'utf8');
const BUBBLES = ['1 1 2 2 3 3 4 4', '1 1 2 2 3 3 4', ...Array(4).fill('- - - - - - - -\n- - - - - - -')].join(
  '\n',
);

test.each([
  ['an export', released('export.json'), 'export'],
  ['a profile’s export, with its fields in another order', sorted(released('profile.json')), 'export'],
  ['a scenario', released('wargame.level.json'), 'levels wargame'],
  [
    'a level in UTF-16',
    Buffer.from(`\uFEFF${String(released('pegs.level.json'))}`, 'utf16le'),
    'levels pegs',
  ],
  ['a recording', released('klondike.recording.json'), 'recording'],
  ['a .hexmap', released('map.hexmap'), 'map'],
  ['a Text Mapper map', '0101 forest\n0102 water "Lake"', 'map'],
  ['a Wesnoth map', 'Gg, Gg, Gg\nGg, Ww, Gg\nGg, Gg, Gg', 'map'],
  ['a Worldographer map', wxx(worldXml([[1]])), 'map'],
  ['a Minesweeper grid', '..*\n...\n*..', 'board mines'],
  ['a FreeCell board', lines(7, 7, 7, 7, 6, 6, 6, 6), 'levels freecell'],
  ['a Klondike board', lines(1, 2, 3, 4, 5, 6, 7), 'levels klondike'],
  ['a file of rules', YUKON, 'levels patience'],
  ['a Frozen Bubble file', BUBBLES, 'levels bubbles'],
])('%s is known by its content alone', async (_, content, expected) => {
  const { found } = await read(content);
  expect(found.map(({ is, game }) => [is, game].join(' ').trim())).toEqual([expected]);
});

test.each([
  ['', 'it is empty'],
  [released('pegs.level.json').subarray(0, -20), 'cut off'],
  [released('mines.recording.json').subarray(0, -20), 'cut off'],
  [String(released('pegs.level.json')).replace('"pegs"', '"chess"'), 'chess'],
  [YUKON.replace('"kings"', '"queens"'), /^line 10\b.*tableau\.spaces/],
  [YUKON.replace('[1, 6,', '[9, 6,'), /tableau\.columns/],
  [YUKON.slice(0, -20), 'cut off'],
  [released('club.backup'), 'for the pastimery command'],
])('a file of ours that cannot be opened is refused with its cause: %#', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test('a GeoPackage is not taken for a server’s database', async () => {
  await expect(read(`SQLite format 3${'\0'.repeat(53)}GPKG`)).rejects.toThrow('it is a GeoPackage');
});

test('for any other file, each reader says why not', async () => {
  const { found, refusals } = await read('Dear Ann,\nhow are you?');
  expect([found, refusals.map(({ game }) => game)]).toEqual([
    [],
    ['mines', 'klondike', 'freecell', 'patience', 'bubbles', undefined],
  ]);
});

// A small real job for each command. IN stands for a file that holds `input`, OUT.* for one to write, DIR for a
// folder to make and DATA for a server's. `loads` names the large parts that it has a use for.
import { readFileSync } from 'node:fs';
import { writeLevelFile } from '../../src/core/files/level-file.ts';
import { writeBoard } from '../../src/games/freecell/formats/board.ts';
import { TABLES } from '../../src/games/table/tables/index.ts';
import { designWith } from '../support/bubbles.ts';
import { dealt } from '../support/freecell.ts';
import { fordModule } from '../support/vassal.ts';
import { scenarioWith } from '../support/wargame.ts';

const fileOf = (path) => readFileSync(`tests/${path}`);

const { columns, stock } = JSON.parse(fileOf('recordings/klondike/draw-three-won-by-hand.json')).setup;
const RULES = readFileSync('src/kits/cards/built-in/eight-off.json');
const hexmap = fileOf('stored/map-1.hexmap');
const INFO = 'title columns rows orientation hexes variants';
const LEVEL = 'level verdict difficulty';
const STORE = 'maps server';

export const JOBS = {
  backup: { words: 'OUT.backup --data DATA', fields: 'players', loads: 'server' },
  restore: {
    words: 'IN --data DIR',
    input: '{"kind":"pastimery-backup","format":1,"migrations":1}\n{"table":"players"}\n{"rows":0}\n',
    fields: 'players',
    loads: 'server',
  },
  sync: { words: 'OUT.sync --data DATA', fields: 'sent received', loads: STORE },
  'players list': { words: '--data DATA', fields: 'id name', loads: STORE },
  'players add': { words: 'Ben --data DATA', fields: 'id recoveryCode', loads: STORE },
  'players recover': { words: 'PLAYER --data DATA', fields: 'id recoveryCode', loads: STORE },
  'host-link': { words: '--data DATA', fields: 'hostLink', loads: 'server' },
  remove: { words: 'player PLAYER --data DATA', fields: 'removed id', loads: STORE },
  verify: {
    words: 'IN',
    input: fileOf('recordings/mines/easy-won.json'),
    fields: 'file game won score ms assisted',
    loads: 'mines',
  },
  'mines stats': { words: 'IN', input: '..*\n...\n', fields: 'width height mines bbbv openings' },
  'mines odds': { words: 'IN', input: '{"mines":1,"rows":["??","11"]}\n'.repeat(40), fields: 'p' },
  'mines generate': { words: '0x9x9/0xA --count 3 --start 0x1,2 --seed 16', fields: 'rows start' },
  'mines bot': { words: '9x9/20 --games 40 --seed 16 --record DIR', fields: 'games won' },
  'freecell deal': { words: '0x269', fields: 'deal columns' },
  'freecell solve': { words: 'IN', input: writeBoard(dealt(1).piles), fields: 'verdict moves' },
  'klondike solve': {
    words: 'IN',
    input: JSON.stringify({ tableau: columns, stock, draw: 3 }),
    fields: 'id verdict solution',
  },
  'patience list': { words: '--json', fields: 'id name' },
  'patience deal': { words: 'IN --count 2 --seed 16', input: RULES, fields: 'columns cells' },
  'patience solve': { words: 'IN --count 4 --seed 16 --record DIR', input: RULES, fields: 'columns verdict' },
  'pegs playtest': { words: 'IN --record DIR', input: fileOf('stored/level-1.json'), fields: LEVEL },
  'bubbles playtest': {
    words: 'IN --record DIR',
    input: writeLevelFile('bubbles', designWith(['rr'])),
    fields: LEVEL,
  },
  'bubbles import': {
    words: 'IN -o DIR',
    input: '1 1 1 1 1 1 1 1\n - - - - - - -\n'.repeat(5),
    fields: 'level bubbles file',
  },
  'map info': { words: 'IN', input: hexmap, fields: INFO },
  'map set': { words: 'IN 0101 terrain=sea', input: hexmap, fields: 'hex field value', inPlace: true },
  'map symbols': { words: 'harbour', fields: 'id name group' },
  'map merge': { words: 'IN -o OUT.hexmap', input: hexmap, fields: 'conflicts' },
  'map import': { words: 'IN -o OUT.hexmap', input: '0101 forest\n', fields: `${INFO} warnings` },
  'map export': { words: 'IN -o OUT.csv', input: hexmap, fields: 'files' },
  'map from-geo': {
    words: '--center 0x1,-0x1 --km 0xA --size 0x4x4 --land IN -o OUT.hexmap',
    input: '{"type":"Polygon","coordinates":[[[0,0],[2,0],[2,-2],[0,-2]]]}',
    fields: `${INFO} scaleError`,
  },
  'nine-bit decode': { words: '--from parmrk IN', input: 'AB', fields: 'words', takesEmpty: true },
  'table import': {
    words: 'IN -o OUT.json',
    input: Buffer.from(fordModule()),
    fields: 'boards pieces warnings',
    loads: 'table',
  },
  'table print': {
    words: 'IN -o OUT.pdf --parts counters',
    input: writeLevelFile('table', TABLES.lesson),
    fields: 'output pages warnings',
  },
  'wargame simulate': {
    words: 'IN --sides random,random --games 4 --seed 16 --record DIR',
    input: writeLevelFile('wargame', scenarioWith(['0101 infantry', '0202 infantry'], { size: 4, turns: 2 })),
    fields: 'winner turns',
  },
};

/** A start of the built command is dear, and these are much like one that gets it. */
export const NOT_STARTED = [
  'restore',
  'players add',
  'players recover',
  'host-link',
  'remove',
  'freecell deal',
  'patience list',
  'patience deal',
  'mines bot',
  'map set',
  'map symbols',
  'map merge',
  'table print',
];

/** These run until they are stopped, or need a serial port. They have tests of their own. */
export const WITHOUT_JOBS = ['serve', 'nine-bit send', 'nine-bit listen', 'nine-bit selftest'];

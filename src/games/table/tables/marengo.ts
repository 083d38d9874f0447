import { builtIn } from '../../../core/language.ts';
import { pointNamed } from '../rules/places.ts';
import { parseTable } from '../rules/parse/index.ts';
import map from './marengo.json' with { type: 'json' };

const SIDES = [
  { id: 'france', name: builtIn('France'), colour: '#2f5fb3' },
  { id: 'austria', name: builtIn('Austria'), colour: '#b08a2e' },
];
const SIZE = { width: 17, height: 17 };
const LOOKS: Readonly<Record<string, object>> = {
  france: { colour: '#3563b0', symbolColour: '#f4efe2' },
  austria: { colour: '#f5f0e1', symbolColour: '#e9c24a' },
};

/** A side, a hex, a symbol, a name, strength and movement. */
const ARMIES = [
  ['france', '0105', 'infantry', 'Lannes', 4, 4],
  ['france', '0005', 'infantry', 'Victor', 4, 4],
  ['france', '0005', 'guard', builtIn('Guard'), 3, 4],
  ['france', '0104', 'cavalry', 'Murat', 2, 6],
  ['france', '0003', 'artillery', 'Marmont', 3, 3],
  ['france', '0002', 'infantry', 'Desaix', 4, 4],
  ['france', '0501', 'infantry', 'Moncey', 3, 4],
  ['france', '0508', 'garrison', 'Masséna', 2, 2],
  ['austria', '0307', 'infantry', 'Haddik', 4, 3],
  ['austria', '0308', 'infantry', 'Kaim', 4, 3],
  ['austria', '0408', 'infantry', 'Ott', 4, 3],
  ['austria', '0608', 'guard', 'Morzin', 5, 3],
  ['austria', '0210', 'cavalry', 'Elsnitz', 3, 5],
  ['austria', '0407', 'cavalry', 'O’Reilly', 2, 5],
  ['austria', '0606', 'infantry', 'Vukassovich', 2, 3],
  ['austria', '0906', 'artillery', builtIn('Reserve'), 3, 2],
] as const;

const RUMOURS = [
  ['france', '0302'],
  ['france', '0107'],
  ['austria', '0505'],
  ['austria', '0707'],
] as const;

const TOWNS = [
  [builtIn('Turin'), 'austria'],
  [builtIn('Milan'), 'austria'],
  [builtIn('Verona'), 'austria'],
  [builtIn('Genoa'), 'france'],
] as const;

const CARDS = [
  ['forced-march', builtIn('Forced march'), 'arrow', builtIn('One stack moves 2 more.'), 3],
  ['charge', builtIn('Charge'), 'swords', builtIn('Add 2 to an attack with cavalry in it.'), 2],
  ['spy', builtIn('Spy'), 'target', builtIn('The enemy reveals one stack.'), 2],
  ['rally', builtIn('Rally'), 'flag', builtIn('Flip one reduced unit back to full strength.'), 2],
  ['earthworks', builtIn('Earthworks'), 'trench', builtIn('Take 1 from an attack on you.'), 2],
  ['lost-orders', builtIn('Lost orders'), 'hourglass', builtIn('One enemy stack stays put this turn.'), 1],
] as const;

const DAYS = [
  builtIn('14 May'),
  builtIn('20 May'),
  builtIn('26 May'),
  builtIn('2 June'),
  builtIn('8 June'),
  builtIn('14 June'),
];

const BOARDS = [
  { type: 'map', id: 'map', name: builtIn('Northern Italy'), hexSize: 22, map },
  {
    type: 'track',
    id: 'turns',
    name: builtIn('Turns'),
    boxes: DAYS,
    boxSize: 22,
    columns: 3,
    colour: '#f4ecd6',
  },
  {
    type: 'track',
    id: 'towns',
    name: builtIn('Towns'),
    boxes: TOWNS.map(([name]) => name),
    boxSize: 22,
    columns: 4,
    colour: '#f4ecd6',
  },
  {
    type: 'tray',
    id: 'french-losses',
    name: builtIn('French losses'),
    width: 66,
    height: 56,
    colour: '#c9d6ec',
  },
  {
    type: 'tray',
    id: 'austrian-losses',
    name: builtIn('Austrian losses'),
    width: 66,
    height: 56,
    colour: '#eee0b4',
  },
  { type: 'tray', id: 'played', name: builtIn('Cards played'), width: 66, height: 56, colour: '#cfd9bf' },
];
const { boards } = parseTable({ name: 'Boards', sides: SIDES, boards: BOARDS });

function at(name: string, board = boards[0]!): object {
  return { board: board.id, ...pointNamed(board, name) };
}

function idOf(name: string): string {
  return name
    .normalize('NFD')
    .toLowerCase()
    .replaceAll(/[^a-z]/g, '');
}

const FURNITURE = [
  { kind: 'turn', place: at(DAYS[0]!, boards[1]) },
  ...TOWNS.map(([town, side]) => ({
    kind: 'flag',
    place: at(town, boards[2]),
    face: side === 'france' ? 0 : 1,
  })),
];
const UNITS = ARMIES.map(([, hex, , name]) => ({ kind: idOf(name), place: at(hex) }));

/** The history is model-written and approximate. */
export const marengo = {
  name: builtIn('Marengo, 1800'),
  about: builtIn(
    'Austria holds northern Italy, and is starving Genoa out. Bonaparte has six turns to bring an army over the Alps behind it. A skirmish for two, in half an hour.',
  ),
  sides: SIDES,
  turns: DAYS,
  boards: BOARDS,
  charts: [
    {
      id: 'rules',
      name: builtIn('Rules'),
      text: [
        builtIn(
          'France plays first. In your turn, draw a card, move any of your units, make your attacks, and end the turn. Play a card whenever it applies. France also rolls the weather at the start of each turn: in rain, every unit moves 1 less.',
        ),
        builtIn(
          'A unit shows its strength, and then its movement. Pay for each hex that it enters by the terrain chart; it may always move one hex. It stops next to an enemy, and never enters an enemy’s hex. At most three units end in one hex.',
        ),
        builtIn(
          'Any units next to an enemy hex may attack it together, each once a turn. Both sides reveal them. Take the defenders’ strength from the attackers’, apply the terrain, and roll on the combat chart. To lose a step, flip a unit, or move a reduced one to its tray. A stack that cannot retreat to an empty or friendly hex loses another step.',
        ),
        builtIn(
          'In the fog of war, the set-up is known to both, so each side may first hide two of its counters, exchange their places or not, and mask them again. A rumour moves like infantry, and is removed once it is revealed. At the end of your turn, mask your units that are not next to an enemy.',
        ),
        builtIn(
          'When you take a town, flip its flag on the Towns track. After 14 June, France wins if it holds three of Turin, Milan, Verona and Genoa. Two is a draw, and otherwise Austria wins.',
        ),
      ].join('\n\n'),
    },
    {
      id: 'combat',
      name: builtIn('Combat'),
      text: builtIn(
        'Find the column for the attackers’ strength less the defenders’. A: an attacker loses a step. X: each side loses a step. R: the defenders retreat one hex. L: they lose a step and retreat.',
      ),
      rows: [
        [
          builtIn('Die'),
          builtIn('−1 or less'),
          builtIn('0 to 1'),
          builtIn('2 to 3'),
          builtIn('4 to 5'),
          builtIn('6 or more'),
        ],
        ...['1|A|A|A|X|R', '2|A|A|X|R|R', '3|A|X|R|R|L', '4|X|R|R|L|L', '5|X|R|L|L|L', '6|R|L|L|L|L'].map(
          (row) => row.split('|'),
        ),
      ],
    },
    {
      id: 'terrain',
      name: builtIn('Terrain'),
      rows: [
        [builtIn('Terrain'), builtIn('To enter'), builtIn('Defenders’ strength')],
        [builtIn('Plain'), '1', ''],
        [builtIn('Hills, forest or marsh'), '2', '+1'],
        [builtIn('Mountain'), '3', '+2'],
        [builtIn('Along a road'), '1', ''],
        [builtIn('Across a river'), builtIn('1 more, unless by road'), builtIn('+1 if all attack across it')],
        [builtIn('Town or city'), builtIn('As its ground'), '+1'],
        [builtIn('Sea or lake'), builtIn('Never'), ''],
      ],
    },
  ],
  kinds: [
    ...ARMIES.map(([side, , symbol, name, strength, movement]) => {
      const face = { ...LOOKS[side], symbol, name };
      const faces = [
        { ...face, figures: `${strength}-${movement}` },
        { ...face, figures: `${Math.ceil(strength / 2)}-${movement}`, reduced: true },
      ];
      return { id: idOf(name), name, side, ...SIZE, faces };
    }),
    ...SIDES.map(({ id }) => ({
      id: `rumour-${id}`,
      name: builtIn('Rumour'),
      side: id,
      ...SIZE,
      faces: [{ ...LOOKS[id], symbol: 'cloud', name: builtIn('Rumour') }],
    })),
    {
      id: 'flag',
      name: builtIn('Flag'),
      width: 13,
      height: 13,
      faces: SIDES.map(({ colour }) => ({
        shape: 'round',
        colour: '#fffaf0',
        symbol: 'flag',
        symbolColour: colour,
      })),
    },
    {
      id: 'turn',
      name: builtIn('Turn marker'),
      width: 13,
      height: 13,
      faces: [{ shape: 'round', colour: '#f2c94c', symbol: 'hourglass' }],
    },
    ...CARDS.map(([id, name, symbol, text]) => ({
      id,
      name,
      width: 32,
      height: 45,
      faces: [{ shape: 'card', colour: '#fbf5e6', name, symbol, text }],
    })),
  ],
  markers: [
    { id: 'fought', name: builtIn('Fought'), face: { shape: 'round', colour: '#fffaf0', symbol: 'swords' } },
  ],
  dice: [
    { id: 'combat', name: builtIn('Combat') },
    {
      id: 'weather',
      name: builtIn('Weather'),
      colour: '#cfe4f2',
      faces: [
        builtIn('Fair'),
        builtIn('Fair'),
        builtIn('Fair'),
        builtIn('Fair'),
        builtIn('Rain'),
        builtIn('Rain'),
      ],
    },
  ],
  piles: [
    {
      id: 'fortunes',
      name: builtIn('Fortunes of war'),
      type: 'deck',
      back: { shape: 'card', colour: '#6e2a24', symbol: 'crown' },
      contents: CARDS.map(([kind, , , , count]) => ({ kind, count })),
    },
  ],
  setups: [
    { id: 'open', name: builtIn('In the open'), pieces: [...FURNITURE, ...UNITS] },
    {
      id: 'fog',
      name: builtIn('Fog of war'),
      pieces: [
        ...FURNITURE,
        ...[...UNITS, ...RUMOURS.map(([side, hex]) => ({ kind: `rumour-${side}`, place: at(hex) }))].map(
          (piece) => ({ ...piece, cover: 'masked' }),
        ),
      ],
    },
  ],
};

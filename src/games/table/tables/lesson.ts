import { builtIn } from '../../../core/language.ts';
import { HEX_PITCH, type Point } from '../../../kits/hex/index.ts';

const [BLUE, RED, INK] = ['#3d6db5', '#b8402f', '#33281c'];
/** Millimetres: a panel, the gap round it, and between the centres of its hexes. */
const [WIDTH, HEIGHT, GAP, STEP] = [104, 84, 5, 19];
const COLUMNS = 5;

const PANELS = [
  [builtIn('1. Move'), builtIn('Drag a counter to the gold hex.\nIt leaves a trail until you clear it.')],
  [builtIn('2. Stack'), builtIn('Press the stack to fan it out.\nTake one counter off, or drag them all.')],
  [
    builtIn('3. Flip and mark'),
    builtIn('Choose the counter, and flip it.\nThen turn it, label it or give it a marker.'),
  ],
  [
    builtIn('4. Keep a secret'),
    builtIn('Red’s counter is masked. Mask yours,\nor hide it, and Red is told no more.'),
  ],
  [
    builtIn('5. Roll and draw'),
    builtIn('Roll the dice, and draw a card into\nyour hand. Then play it here.'),
  ],
  [
    builtIn('6. Look back'),
    builtIn('Move, and take the move back.\nThen open the log, and step through it.'),
  ],
] as const;

function cornerOf(panel: number): Point {
  return { x: GAP + (panel % 3) * (WIDTH + GAP), y: GAP + Math.floor(panel / 3) * (HEIGHT + GAP) };
}

function centreOf(panel: number, column: number, row: number): Point {
  const { x, y } = cornerOf(panel);
  return { x: x + WIDTH / 2 + (column - 2) * STEP * HEX_PITCH, y: y + 42 + (row + (column % 2) / 2) * STEP };
}

function on(panel: number, column: number, row: number): object {
  return { board: 'lesson', ...centreOf(panel, column, row) };
}

function unit(id: string, name: string, side: string, symbol: string, figures: readonly string[]): object {
  const colour = side === 'blue' ? BLUE : RED;
  const faces = figures.map((each, step) => ({
    colour,
    symbol,
    figures: each,
    ...(step > 0 && { reduced: true }),
  }));
  return { id, name, side, faces };
}

const CARDS = [
  ['forced-march', builtIn('Forced march'), 'arrow', builtIn('One counter moves twice.')],
  ['ambush', builtIn('Ambush'), 'swords', builtIn('Reveal a hidden counter. It strikes first.')],
  ['rain', builtIn('Rain'), 'cloud', builtIn('The guns stay where they are.')],
  ['rally', builtIn('Rally'), 'flag', builtIn('Flip a reduced counter back.')],
] as const;

export const lesson = {
  name: builtIn('First steps'),
  about: builtIn(
    'Six things to try, in five minutes. The table knows no rules, so nothing that you do here is wrong.',
  ),
  sides: [
    { id: 'blue', name: builtIn('Blue'), colour: BLUE },
    { id: 'red', name: builtIn('Red'), colour: RED },
  ],
  boards: [
    {
      type: 'plain',
      id: 'lesson',
      name: builtIn('Lesson'),
      width: 3 * (WIDTH + GAP) + GAP,
      height: 2 * (HEIGHT + GAP) + GAP,
      colour: '#cdbb94',
      areas: PANELS.map((_, panel) => {
        const { x, y } = cornerOf(panel);
        const cells = Array.from({ length: 2 * COLUMNS }, (__, index) => ({
          column: index % COLUMNS,
          row: Math.floor(index / COLUMNS),
          name: `${panel + 1}${'ABCDEFGHIJ'[index]}`,
          colour: panel === 0 && index === COLUMNS - 1 ? '#f2c94c' : '#dde5b6',
        }));
        const grid = {
          type: 'hex',
          ...centreOf(panel, 0, 0),
          dx: STEP * HEX_PITCH,
          dy: STEP,
          lines: '#8d9468',
          cells,
        };
        const outline = [
          { x, y },
          { x: x + WIDTH, y },
          { x: x + WIDTH, y: y + HEIGHT },
          { x, y: y + HEIGHT },
        ];
        return { name: '', outline, colour: '#f8f2e2', grid };
      }),
      captions: PANELS.flatMap(([title, text], panel) => {
        const { x, y } = cornerOf(panel);
        return [
          { text: title, x: x + WIDTH / 2, y: y + 9, size: 7, colour: '#7a2e1f' },
          { text, x: x + WIDTH / 2, y: y + 22, size: 4.5, colour: INK },
        ];
      }),
    },
    { type: 'track', id: 'turns', name: builtIn('Turns'), boxes: ['1', '2', '3', '4', '5', '6'], columns: 6 },
    { type: 'tray', id: 'losses', name: builtIn('Losses'), width: 100, height: 24 },
  ],
  charts: [
    {
      id: 'rules',
      name: builtIn('Rules'),
      text: [
        builtIn(
          'There are none. A table holds the pieces, keeps the secrets, rolls the dice and writes the log. You and the other players bring the rules, as you would to a table of wood.',
        ),
        builtIn(
          'Try the six panels in turn. When you have done, end the game: the table then shows its key, and checks every roll and draw against it.',
        ),
      ].join('\n\n'),
    },
  ],
  kinds: [
    unit('foot', builtIn('Blue foot'), 'blue', 'infantry', ['4-3', '2-3']),
    unit('horse', builtIn('Blue horse'), 'blue', 'cavalry', ['3-5', '1-5']),
    unit('guns', builtIn('Blue guns'), 'blue', 'artillery', ['5-2', '3-2']),
    unit('red-foot', builtIn('Red foot'), 'red', 'infantry', ['4-3', '2-3']),
    unit('red-guard', builtIn('Red guard'), 'red', 'guard', ['6-3', '3-3']),
    {
      id: 'turn',
      name: builtIn('Turn marker'),
      faces: [{ shape: 'round', colour: '#f2c94c', symbol: 'hourglass' }],
    },
    {
      id: 'trench',
      name: builtIn('Trench'),
      endless: true,
      faces: [{ colour: '#e8d9b0', symbol: 'trench' }],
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
    { id: 'shaken', name: builtIn('Shaken'), face: { shape: 'round', colour: '#fff1c2', symbol: 'blast' } },
    { id: 'leader', name: builtIn('Leader'), face: { shape: 'round', colour: '#fffaf0', symbol: 'star' } },
  ],
  dice: [{ id: 'dice', name: builtIn('Two dice'), count: 2 }],
  piles: [
    {
      id: 'events',
      name: builtIn('Events'),
      type: 'deck',
      back: { shape: 'card', colour: '#35563f', symbol: 'crown' },
      contents: CARDS.map(([kind]) => ({ kind, count: 2 })),
    },
  ],
  setups: [
    {
      id: 'lesson',
      name: builtIn('Lesson'),
      pieces: [
        { kind: 'horse', place: on(0, 0, 1) },
        { kind: 'foot', place: on(0, 0, 0) },
        ...['guns', 'horse', 'foot'].map((kind) => ({ kind, place: on(1, 1, 0) })),
        { kind: 'guns', place: on(2, 2, 0) },
        { kind: 'foot', place: on(3, 1, 0) },
        { kind: 'red-guard', place: on(3, 3, 0), cover: 'masked' },
        { kind: 'horse', place: on(5, 1, 0) },
        { kind: 'red-foot', place: on(5, 4, 1) },
        { kind: 'turn', place: { board: 'turns', x: 10, y: 10 } },
      ],
    },
  ],
};

import { builtIn } from '../../../core/language.ts';
import { HEX_PITCH, OUTLINE, type Point } from '../../../kits/hex/index.ts';

/** There is no j. */
const FILES = 'abcdefghikl';
/** Millimetres between centres, and the middle of the board. */
const STEP = 24;
const MIDDLE = { x: 137, y: 157 };
const TONES = ['#f6dcb0', '#a9713f', '#d7a66b'];
const [WHITE, BLACK] = ['#fffaf0', '#2b2420'];

const ARMY = {
  king: 'g1',
  queen: 'e1',
  rook: 'c1 i1',
  bishop: 'f1 f2 f3',
  knight: 'd1 h1',
  pawn: 'b1 c2 d3 e4 f5 g4 h3 i2 k1',
};

function ranksOf(file: number): number {
  return 11 - Math.abs(file - 5);
}

/** In half cells, from the top of the middle file. */
function depthOf(file: number, rank: number): number {
  return 23 - 2 * rank - Math.abs(file - 5);
}

function pointAt(file: number, rank: number): Point {
  return {
    x: MIDDLE.x + (file - 5) * STEP * HEX_PITCH,
    y: MIDDLE.y + ((depthOf(file, rank) - 11) * STEP) / 2,
  };
}

const CELLS = Array.from(FILES).flatMap((letter, file) =>
  Array.from({ length: ranksOf(file) }, (_, index) => {
    const depth = depthOf(file, index + 1);
    return { column: file, row: depth >> 1, name: `${letter}${index + 1}`, colour: TONES[depth % 3] };
  }),
);

const FRAME = OUTLINE.pointy.map(({ x, y }) => ({
  x: Math.round(MIDDLE.x + 262 * x),
  y: Math.round(MIDDLE.y + 262 * y),
}));

const SIDES = [
  { id: 'white', name: builtIn('White'), colour: '#b9ae98' },
  { id: 'black', name: builtIn('Black'), colour: BLACK },
];

const NAMES: Readonly<Record<string, string>> = {
  king: builtIn('King'),
  queen: builtIn('Queen'),
  rook: builtIn('Rook'),
  bishop: builtIn('Bishop'),
  knight: builtIn('Knight'),
  pawn: builtIn('Pawn'),
};
const lettering = { size: 5.5, colour: '#f6dcb0' };

export const chess = {
  name: builtIn('Hexagonal chess'),
  about: builtIn(
    'Władysław Gliński’s chess of 1936, on 91 cells of three colours, with a third bishop and a ninth pawn.',
  ),
  sides: SIDES,
  boards: [
    {
      type: 'plain',
      id: 'board',
      name: builtIn('Board'),
      width: 2 * MIDDLE.x,
      height: 2 * MIDDLE.y,
      colour: '#5f7f66',
      areas: [{ name: '', outline: FRAME, grid: 'board', colour: '#4a2f1d' }],
      grid: {
        type: 'hex',
        x: pointAt(0, 1).x,
        y: MIDDLE.y - 5.5 * STEP,
        dx: STEP * HEX_PITCH,
        dy: STEP,
        lines: '#4a2f1d',
        cells: CELLS,
      },
      captions: Array.from(FILES).flatMap((letter, index) => {
        // The ranks bend, and end on the left edge or the top left one.
        const end = pointAt(Math.max(0, index - 5), index + 1);
        return [
          { text: letter, ...pointAt(index, 0.28), ...lettering },
          { text: String(index + 1), x: end.x - 0.64 * STEP, y: end.y - 0.37 * STEP, ...lettering },
        ];
      }),
    },
    { type: 'tray', id: 'taken', name: builtIn('Taken'), width: 92, height: 200, colour: '#6f8467' },
  ],
  charts: [
    {
      id: 'rules',
      name: builtIn('Rules'),
      text: [
        builtIn(
          'White begins, and checkmate wins. A side that is stalemated gets a quarter of the point, and the other three quarters. There is no castling.',
        ),
        builtIn(
          'A straight step crosses an edge of a cell. A diagonal step leaves by a corner, runs between two cells whether or not they are occupied, and lands on the same colour.',
        ),
        builtIn(
          'To capture, move the other piece to the tray. To promote, remove the pawn and take a piece from the supply.',
        ),
      ].join('\n\n'),
      rows: [
        [builtIn('Piece'), builtIn('How it moves')],
        [builtIn('King'), builtIn('One step, straight or diagonal.')],
        [builtIn('Queen'), builtIn('As a rook or a bishop.')],
        [builtIn('Rook'), builtIn('Any number of straight steps in a line.')],
        [builtIn('Bishop'), builtIn('Any number of diagonal steps in a line.')],
        [builtIn('Knight'), builtIn('Two straight steps, then one more after a turn of 60°. It jumps.')],
        [
          builtIn('Pawn'),
          builtIn(
            'One step up its file, or two from the starting cell of any pawn of its side. It is promoted at the end of any file.',
          ),
        ],
        [
          builtIn('Pawn, capturing'),
          builtIn('One straight step forward to the left or right. It may capture in passing.'),
        ],
      ],
    },
  ],
  kinds: SIDES.flatMap((side) =>
    Object.keys(ARMY).map((symbol) => ({
      id: `${side.id}-${symbol}`,
      name: NAMES[symbol],
      side: side.id,
      group: side.name,
      width: 20,
      height: 20,
      faces: [
        side.id === 'white'
          ? { shape: 'round', colour: '#efe4cc', symbol, symbolColour: WHITE }
          : { shape: 'round', colour: '#7a685a', symbol, symbolColour: BLACK },
      ],
      endless: symbol !== 'king' && symbol !== 'pawn',
    })),
  ),
  setups: [
    {
      id: 'glinski',
      name: builtIn('Gliński’s set-up'),
      pieces: SIDES.flatMap(({ id }) =>
        Object.entries(ARMY).flatMap(([symbol, cells]) =>
          cells.split(' ').map((cell) => {
            const [file, rank] = [FILES.indexOf(cell[0]!), Number(cell.slice(1))];
            const point = pointAt(file, id === 'white' ? rank : ranksOf(file) + 1 - rank);
            return { kind: `${id}-${symbol}`, place: { board: 'board', ...point } };
          }),
        ),
      ),
    },
  ],
};

import { builtIn } from '../../../core/language.ts';
import { HEX_PITCH, type Point } from '../../../kits/hex/index.ts';

const SIDE = 11;
/** Millimetres between centres, and the centre of a1. */
const [STEP, LEFT, TOP] = [20, 44, 31];
const [BLACK, WHITE] = ['#26221f', '#f7f3ea'];
const FILES = 'abcdefghijk';
const ALONG = Array.from({ length: SIDE }, (_, index) => index);

function pointAt(file: number, rank: number): Point {
  return { x: LEFT + (file + rank / 2) * STEP, y: TOP + rank * STEP * HEX_PITCH };
}

const [NEAR, FAR] = [-1.2, SIDE + 0.2];
const CORNERS = [pointAt(NEAR, NEAR), pointAt(FAR, NEAR), pointAt(FAR, FAR), pointAt(NEAR, FAR)].map(
  ({ x, y }) => ({
    x: Math.round(x),
    y: Math.round(y),
  }),
);

function stone(side: string, name: string, colour: string): object {
  const faces = [{ shape: 'round', symbol: 'stone', colour }];
  return { id: `${side}-stone`, name, side, width: 17, height: 17, faces, endless: true, copies: 61 };
}

export const hex = {
  name: builtIn('Hex'),
  about: builtIn(
    'Join your two edges with a chain of stones. It takes a minute to learn, and it cannot end in a draw.',
  ),
  sides: [
    { id: 'black', name: builtIn('Black'), colour: BLACK },
    { id: 'white', name: builtIn('White'), colour: '#b9ae98' },
  ],
  boards: [
    {
      type: 'plain',
      id: 'board',
      name: builtIn('Board'),
      width: 2 * LEFT + 1.5 * (SIDE - 1) * STEP,
      height: Math.round(2 * TOP + (SIDE - 1) * STEP * HEX_PITCH),
      colour: '#5f7f66',
      grid: {
        type: 'hex',
        layout: { orientation: 'pointy', parity: 'odd' },
        x: LEFT,
        y: TOP,
        dx: STEP,
        dy: STEP * HEX_PITCH,
        lines: '#6b4a26',
        cells: ALONG.flatMap((rank) =>
          ALONG.map((file) => ({
            column: file + (rank >> 1),
            row: rank,
            name: `${FILES[file]}${rank + 1}`,
            colour: '#e4bf7f',
          })),
        ),
      },
      // Each edge is a quarter of the frame, which the cells lie on.
      areas: CORNERS.map((corner, index) => ({
        name: '',
        outline: [corner, CORNERS[(index + 1) % 4], pointAt(5, 5)],
        grid: 'board',
        colour: index % 2 === 0 ? BLACK : WHITE,
      })),
      captions: ALONG.flatMap((line) =>
        [-0.88, SIDE - 0.12].flatMap((edge) => [
          { text: FILES[line], ...pointAt(line, edge), size: 5, colour: WHITE },
          { text: String(line + 1), ...pointAt(edge, line), size: 5, colour: BLACK },
        ]),
      ),
    },
  ],
  charts: [
    {
      id: 'rules',
      name: builtIn('Rules'),
      text: [
        builtIn(
          'Black begins. In your turn, take a stone from the supply and put it on any empty cell. Stones never move, and are never taken.',
        ),
        builtIn(
          'Black wins by joining the two black edges with an unbroken chain of black stones, and White by joining the two white edges. A corner cell belongs to both of its edges.',
        ),
        builtIn(
          'The first move is a strong one, so White may answer it by swapping: remove the black stone, and put a white one on its mirror image, with letter and number exchanged. So c2 becomes b3. Then it is Black’s turn.',
        ),
        builtIn('Piet Hein invented the game in 1942, and John Nash found it again in 1948.'),
      ].join('\n\n'),
    },
  ],
  kinds: [stone('black', builtIn('Black stone'), BLACK), stone('white', builtIn('White stone'), WHITE)],
  setups: [{ id: 'empty', name: builtIn('Empty board') }],
};

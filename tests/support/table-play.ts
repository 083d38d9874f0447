// A small table with one of everything, and ways to play on it.
import { Play } from '../../src/core/play.ts';
import { oneOf, sample, seededRandom } from '../../src/core/random.ts';
import { game } from '../../src/games/table/game.ts';
import { piecesOf, SERIES } from '../../src/games/table/rules/scene.ts';

export const [RED, BLUE, REFEREE] = [0, 1, 2];

/** A square of the field, as on a chessboard but from the top: `A1` to `H8`. */
export const at = (name) => ({
  board: 'field',
  x: 20 * (name.charCodeAt(0) - 65) + 10,
  y: 20 * name[1] - 10,
});
export const TRAY = { board: 'tray', x: 20, y: 20 };

const counter = (id, side) => ({
  id,
  name: id,
  ...(side && { side }),
  faces: [{ figures: '4' }, { figures: '2', reduced: true }],
});
const card = (id) => ({ id, name: id, width: 30, height: 40, faces: [{ shape: 'card', name: id }] });
const each = (ids) => ids.map((kind) => ({ kind }));
const CARDS = ['Ace', 'Deuce', 'Knave', 'Trey'];
const CHITS = ['Fog', 'Gale', 'Hail'];

export function tableWith(pieces, more = {}) {
  return {
    name: 'Test',
    sides: [
      { id: 'red', name: 'Red', colour: '#cc0000' },
      { id: 'blue', name: 'Blue', colour: '#0000cc' },
    ],
    referee: true,
    boards: [
      {
        type: 'plain',
        id: 'field',
        name: 'Field',
        width: 160,
        height: 160,
        grid: { type: 'square', x: 10, y: 10, dx: 20, dy: 20, numbering: { column: { style: 'letters' } } },
      },
      { type: 'tray', id: 'tray', name: 'Reserve', width: 80, height: 40 },
      { type: 'track', id: 'score', name: 'Score', boxes: ['0', '1', '2'] },
    ],
    kinds: [
      ...['Guards', 'Hussars', 'Sappers', 'Spy', 'Ghost'].map((id) => counter(id, 'red')),
      ...['Lancers', 'Militia', 'Rifles'].map((id) => counter(id, 'blue')),
      ...CHITS.map((id) => counter(id)),
      ...CARDS.map(card),
      { ...counter('Trench'), endless: true },
    ],
    markers: [{ id: 'shaken', name: 'Shaken', face: {} }],
    dice: [
      { id: 'dice', name: 'Dice', count: 2 },
      { id: 'wind', name: 'Wind', faces: ['North', 'South', 'Calm'] },
    ],
    piles: [
      { id: 'deck', name: 'Deck', type: 'deck', contents: each(CARDS) },
      { id: 'cup', name: 'Cup', type: 'cup', contents: each(CHITS) },
    ],
    // Such as `Guards A1 masked`.
    setups: [
      {
        id: 'start',
        name: 'Start',
        pieces: pieces.map((text) => {
          const [kind, square, cover] = text.split(' ');
          return { kind, place: at(square), ...(cover && { cover }) };
        }),
      },
    ],
    ...more,
  };
}

export const SECRETIVE = tableWith([
  'Guards A1 masked',
  'Hussars A1 masked',
  'Sappers B2',
  'Spy C3 hidden',
  'Lancers H8',
  'Militia G8 masked',
  'Rifles G7 hidden',
]);

export const playOn = (table, seed = 1) =>
  new Play(game, game.deal(game.parseLevel(table), seededRandom(seed)));

/** A random input of any type. Few of them end the game. */
export function suggest(scene, below) {
  const pick = (...choices) => oneOf(choices, below);
  const all = piecesOf(scene);
  const pieces = sample(all, Math.min(all.length, 1 + below(3)), below).map(({ id }) => id);
  const place = () => ({ board: oneOf(scene.table.boards, below).id, x: below(60), y: below(60) });
  const cover = () => pick({}, {}, { cover: pick('masked', 'hidden', 'down') });
  const to = () => pick(place(), { hand: below(scene.hands.length) });
  const idOf = (list) => (list.length > 0 ? oneOf(list, below).id : 'none');
  const [pile, { supply, markers, dice }] = [idOf(scene.table.piles), scene.table];
  if (below(150) === 0) return pick({ type: 'resign' }, { type: 'end', winners: [0] }, { type: 'play-on' });
  const others = [
    { type: 'add', kind: supply[0] ?? 'none', to: to(), ...cover() },
    { type: 'draw', pile, count: 1 + below(2), to: to(), ...cover() },
    { type: 'shuffle', pile },
    { type: 'roll', die: idOf(dice), secret: below(2) === 0 },
    pick({ type: 'clear-trails' }, { type: 'end-turn' }, { type: 'bookmark', text: 'Here' }),
    { type: 'take-back', move: Number(scene.takeBack) || 0 },
  ];
  if (pieces.length === 0 || below(3) === 0) return pick(...others);
  const handling = pick(
    { type: 'move', to: [place()] },
    { type: 'move', to: pieces.map(place), ...cover() },
    { type: 'take', hand: below(scene.hands.length) },
    { type: 'restack', to: pick('top', 'bottom') },
    { type: 'flip' },
    { type: 'turn', by: pick(60, -90) },
    { type: 'label', text: `note${scene.moves}.` },
    { type: 'mark', marker: idOf(markers), on: below(3) > 0 },
    { type: 'cover', cover: pick('masked', 'hidden', 'down') },
    pick({ type: 'reveal' }, { type: 'mix' }),
    pick({ type: 'remove' }, { type: 'put', pile, to: pick('top', 'bottom', 'shuffled') }),
  );
  return { ...handling, pieces };
}

/** The same play, but Red has three more hidden counters, listed first, and moves one of them along with each move. */
export function haunted(recording) {
  const ghosts = 3;
  const { table } = recording.setup;
  const [opening] = table.setups;
  const ghost = { kind: 'Ghost', place: TRAY, cover: 'hidden' };
  const setups = [{ ...opening, pieces: [...Array(ghosts).fill(ghost), ...opening.pieces] }];
  const log = recording.log.map(([time, seat, input], move) => {
    if (!input.pieces) return [time, seat, input];
    const pieces = input.pieces.map((id) => (Math.floor(id / SERIES) === RED + 1 ? id + ghosts : id));
    if (seat !== RED || input.type !== 'move' || input.cover) return [time, seat, { ...input, pieces }];
    const to = [{ ...TRAY, x: move % 80 }, ...pieces.map((_, index) => input.to[index] ?? input.to[0])];
    return [time, seat, { ...input, pieces: [SERIES + 1 + (move % ghosts), ...pieces], to }];
  });
  return { ...recording, setup: { ...recording.setup, table: { ...table, setups } }, log };
}

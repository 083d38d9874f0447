import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { at, BLUE, playOn, RED, REFEREE, tableWith, TRAY } from '../../../../../tests/support/table-play.ts';
import { worded } from '../../../../core/language.ts';
import { diff } from '../../../../protocol/patch.ts';
import { checkLuck } from './luck.ts';
import { marksOf, pieceOf, piecesOf, trailOf } from '../scene.ts';
import { turnPhrase } from '../log/words.ts';

/** A play, whose `make` fails the test if the move is refused, and returns what the log says to the mover. */
function begin(pieces = ['Guards A1', 'Hussars A1', 'Lancers H8'], more = {}, seed = 1) {
  const play = playOn(tableWith(pieces, more), seed);
  const make = (seat, input) => {
    expect(play.send(seat, input)).toBeUndefined();
    const [line] = play.lines(seat, play.moves - 1, play.moves);
    return line && worded(line.told);
  };
  const kinds = (seat = REFEREE) => piecesOf(play.scene(seat)).map(({ kind }) => kind);
  return { play, make, kinds, piece: (id) => pieceOf(play.scene(REFEREE), id) };
}

const move = (pieces, ...squares) => ({ type: 'move', pieces, to: squares.map(at) });
const draw = (pile, count, hand = RED) => ({ type: 'draw', pile, count, to: { hand } });

describe('counters', () => {
  test('snap to a cell or a box, lie where they are put in a tray, and stay on their board', () => {
    const { make, piece } = begin();
    const drop = (to, free = false) => [
      make(RED, { type: 'move', pieces: [1], to: [to], free }),
      piece(1).x,
      piece(1).y,
    ];
    expect(drop({ board: 'field', x: 44, y: 79 })).toEqual(['Red moves Guards from A1 to C4.', 50, 70]);
    expect(drop({ board: 'field', x: 44.44, y: 79 }, true)).toEqual(['Red moves Guards at C4.', 44.4, 79]);
    expect(drop({ board: 'score', x: 59, y: 1 })).toEqual([
      'Red moves Guards from C4 to 2 on Score.',
      50,
      10,
    ]);
    expect(drop({ ...TRAY, x: 900 })).toEqual(['Red moves Guards from 2 on Score to Reserve.', 80, 20]);
  });

  test('move several at once, and stack in the order in which they come', () => {
    const { make, kinds } = begin();
    expect(make(RED, move([2, 1], 'H8'))).toBe('Red moves Guards and Hussars from A1 to H8.');
    expect(kinds()).toEqual(['Lancers', 'Hussars', 'Guards']);
    make(RED, { type: 'restack', pieces: [1], to: 'bottom' });
    expect(kinds()).toEqual(['Guards', 'Lancers', 'Hussars']);
    expect(make(RED, move([1, 2], 'B1', 'B2'))).toBe(
      'Red moves Guards from H8 to B1 and Hussars from H8 to B2.',
    );
  });

  test('flip, turn, and take labels and markers', () => {
    const { make, piece } = begin();
    const inputs = [
      { type: 'flip' },
      { type: 'turn', by: -60 },
      { type: 'label', text: ' Old ' },
      { type: 'mark', marker: 'shaken' },
    ];
    expect(inputs.map((input) => make(RED, { ...input, pieces: [1] }))).toEqual([
      'Red reduces Guards at A1.',
      'Red turns Guards at A1 60° anticlockwise.',
      'Red labels Guards at A1 “Old”.',
      'Red puts Shaken on Guards “Old” at A1.',
    ]);
    expect(piece(1)).toMatchObject({ face: 1, angle: 300, label: 'Old', markers: ['shaken'] });
    for (const input of [
      { type: 'flip' },
      { type: 'turn', by: 60 },
      { type: 'label', text: '' },
      { type: 'mark', marker: 'shaken', on: false },
    ])
      make(RED, { ...input, pieces: [1] });
    expect(piece(1)).toEqual({ id: 1, kind: 'Guards', face: 0, ...at('A1'), z: 1 });
  });

  test('leave a trail of their last eight places until it is cleared', () => {
    const { make, piece } = begin();
    const squares = ['A2', 'A3', 'A4', 'A5', 'A6', 'A7', 'A8', 'B8', 'C8'];
    for (const square of squares) make(RED, move([1], square));
    make(RED, { type: 'end-turn' });
    expect(trailOf(piece(1))).toEqual(
      squares
        .slice(0, 8)
        .map(at)
        .map(({ x, y }) => ({ x, y })),
    );
    expect([make(BLUE, { type: 'clear-trails' }), trailOf(piece(1))]).toEqual(['Blue clears a trail.', []]);
  });

  test('come from the supply without end, if their kind is in it, and are removed', () => {
    const { play, make, kinds } = begin([]);
    for (let count = 0; count < 3; count++) make(RED, { type: 'add', kind: 'Trench', to: at('B2') });
    expect(play.send(RED, { type: 'add', kind: 'Guards', to: at('B2') })).toBe('not-in-supply');
    expect(make(BLUE, { type: 'remove', pieces: [1, 3] })).toBe('Blue removes 2 × Trench from B2.');
    expect(kinds()).toEqual(['Trench']);
  });

  test('that two players take at once go to the first, and a player does not race their own moves', () => {
    const { play, make, piece } = begin();
    make(RED, { ...move([1], 'B1'), seen: 0 });
    expect(play.send(BLUE, { ...move([2, 1], 'C1'), seen: 0 })).toBe('taken-meanwhile');
    make(BLUE, { ...move([2], 'C1'), seen: 0 });
    make(RED, { ...move([1], 'B2'), seen: 0 });
    expect([piece(1), piece(2)]).toMatchObject([at('B2'), at('C1')]);
    make(BLUE, { ...move([1], 'C1'), seen: 3 });
  });
});

describe('chance', () => {
  const word = (text) => createHash('sha256').update(text).digest().readUInt32BE(0);

  test('each roll and draw is what the manual’s recipe gives', () => {
    const { play, make, kinds } = begin([]);
    const { key } = play.setup;
    const [a, b] = [0, 1].map((index) => (word(`${key}|0|${index}`) % 6) + 1);
    expect(make(RED, { type: 'roll', die: 'dice', plus: -1 })).toBe(
      `Red rolls Dice: ${a} + ${b} (−1) = ${a + b - 1}.`,
    );
    make(RED, draw('deck', 4));
    const left = ['Ace', 'Deuce', 'Knave', 'Trey'];
    expect(kinds()).toEqual(
      [0, 1, 2, 3].flatMap((index) => left.splice(word(`${key}|1|${index}`) % left.length, 1)),
    );
    expect(play.scene(null).game).toBe(createHash('sha256').update(key).digest('hex'));
  });

  test('a deck keeps its top and its bottom until it is shuffled, and others see only how many a hand holds', () => {
    const contents = ['Trey', 'Ace', 'Knave'].map((kind) => ({ kind }));
    const { play, make, kinds } = begin(['Deuce A1', 'Fog A1'], {
      piles: [{ id: 'deck', name: 'Deck', type: 'deck', ordered: true, contents }],
    });
    make(BLUE, { type: 'put', pieces: [1], pile: 'deck', to: 'bottom' });
    make(BLUE, { type: 'put', pieces: [2], pile: 'deck', to: 'top' });
    expect(play.send(RED, draw('deck', 6))).toBe('too-few');
    make(RED, draw('deck', 5));
    expect([kinds(RED), kinds(BLUE)]).toEqual([['Fog', 'Trey', 'Ace', 'Knave', 'Deuce'], []]);
    expect(play.scene(BLUE)).toMatchObject({ piles: [0], hands: [5, 0, 0] });
    expect(worded(play.lines(BLUE, 2, 3)[0].told)).toBe('Red draws 5 cards from Deck into hand.');
  });

  test('what was last put into a cup, or shuffled into a deck, is no likelier to come out', () => {
    for (const [pile, size] of [
      ['cup', 4],
      ['deck', 5],
    ]) {
      const { play, make } = begin(['Guards A1']);
      let again = 0;
      for (let round = 0; round < 300; round++) {
        const [held] = piecesOf(play.scene(RED));
        play.send(RED, { type: 'put', pieces: [held.id], pile, to: 'top' });
        if (pile === 'deck') play.send(RED, { type: 'shuffle', pile });
        make(RED, draw(pile, 1));
        if (piecesOf(play.scene(RED))[0].kind === held.kind) again++;
      }
      // Three standard deviations.
      expect(Math.abs(again - 300 / size)).toBeLessThan(23);
    }
  });

  test('the check at the end finds another key, a changed die, a changed card, and a log that said otherwise', () => {
    const { play, make } = begin([]);
    make(RED, { type: 'roll', die: 'dice' });
    make(RED, draw('deck', 2));
    make(REFEREE, { type: 'end', winners: [RED] });
    const [scene, lines] = [play.scene(RED), play.lines(RED, 0, 3)];
    expect(checkLuck(scene, lines)).toEqual({ fair: true, rolls: 2, draws: 2 });
    const frauds = [
      (copy) => (copy.scene.game = '0'.repeat(64)),
      (copy) => (copy.scene.ending.luck[2].rolled = [7, 7]),
      (copy) => (copy.scene.ending.luck[3].drawn = lines[1].drawn.toReversed()),
      (copy) => (copy.lines[0].roll.rolled = [7, 7]),
      (copy) => (copy.lines[1].drawn = ['Ace', 'Ace']),
    ];
    for (const [index, fraud] of frauds.entries()) {
      const copy = JSON.parse(JSON.stringify({ scene, lines }));
      fraud(copy);
      expect(checkLuck(copy.scene, index < 3 ? [] : copy.lines).fair).toBe(false);
    }
  });
});

describe('taking back', () => {
  test('goes through one’s own moves from the latest, is logged, and is not done twice by two presses', () => {
    const { play, make, piece } = begin();
    const start = piece(1);
    make(RED, move([1], 'B1'));
    make(RED, { type: 'remove', pieces: [1] });
    make(BLUE, move([3], 'H7'));
    make(RED, { type: 'take-back', move: 1 });
    expect(play.send(RED, { type: 'take-back', move: 1 })).toBe('not-the-last');
    expect(make(RED, { type: 'take-back', move: 0 })).toBe('Taken back: Red moves Guards from A1 to B1.');
    expect([piece(1), piece(3).y, play.scene(RED).takeBack]).toEqual([start, 130, 'nothing-to-take-back']);
  });

  test.each([
    [{ type: 'roll', die: 'dice' }, 'rolled'],
    [draw('cup', 1), 'drawn'],
    [{ type: 'shuffle', pile: 'deck' }, 'drawn'],
    [{ type: 'reveal', pieces: [2] }, 'shown'],
    [{ type: 'cover', pieces: [3], cover: 'masked' }, 'shown'],
    [{ type: 'take', pieces: [1], hand: BLUE }, 'given'],
  ])('stops at %j', (input, refusal) => {
    const { play, make } = begin(['Guards A1', 'Hussars B1 masked', 'Fog C1 down']);
    make(RED, move([1], 'A2'));
    make(RED, input);
    expect([0, 1].map((number) => play.send(RED, { type: 'take-back', move: number }))).toEqual([
      refusal,
      refusal,
    ]);
  });

  test('waits while someone else has moved the counter on', () => {
    const { play, make } = begin();
    make(RED, move([1], 'B1'));
    make(BLUE, move([1], 'C1'));
    expect(play.send(RED, { type: 'take-back', move: 0 })).toBe('changed-since');
    make(BLUE, { type: 'take-back', move: 1 });
    make(RED, { type: 'take-back', move: 0 });
  });
});

test('turns go round the sides, and are marked in the log with the bookmarks', () => {
  const { play, make } = begin([], { turns: ['May', 'June'] });
  const first = { type: 'end-turn', turn: { number: 1, side: RED } };
  make(RED, first);
  expect(play.send(RED, first)).toBe('turn-over');
  make(BLUE, { type: 'bookmark', text: 'Look' });
  expect(make(BLUE, { type: 'end-turn' })).toBe('Blue ends the turn. Turn 2, June: Red.');
  const marks = () =>
    marksOf(play.scene(null)).map(
      (mark) => `${mark.move} ${mark.text ?? worded(turnPhrase(play.scene(null).table, mark.turn))}`,
    );
  expect(marks()).toEqual(['0 Turn 1, May: Blue', '1 Look', '2 Turn 2, June: Red']);
});

describe('a game ends', () => {
  test('when every side that has played agrees on the result', () => {
    const { play, make } = begin();
    make(BLUE, move([3], 'H7'));
    make(RED, { type: 'end', winners: [RED] });
    make(RED, { type: 'end', winners: [RED] });
    expect(make(BLUE, { type: 'end', winners: [] })).toBe('Blue proposes a draw.');
    make(RED, { type: 'play-on' });
    make(RED, { type: 'end', winners: [] });
    expect([play.outcome, play.scene(null).proposal]).toEqual([undefined, { winners: [], awaited: [BLUE] }]);
    expect(make(BLUE, { type: 'end', winners: [] })).toBe('Blue agrees to a draw. The game is over: a draw.');
    expect(play.outcome.winners).toEqual([]);
  });

  test('when all sides but one have resigned, who meanwhile have no turn and no say', () => {
    const sides = [...tableWith([]).sides, { id: 'green', name: 'Green', colour: '#00cc00' }];
    const { play, make } = begin([], { sides });
    make(BLUE, { type: 'resign' });
    expect(make(RED, { type: 'end-turn' })).toBe('Red ends the turn. Turn 1: Green.');
    expect(play.send(BLUE, { type: 'end', winners: [BLUE] })).toBe('not-playing');
    make(RED, { type: 'resign' });
    expect(play.outcome.winners).toEqual([2]);
  });
});

test('among 2,000 counters, a move’s patch is under 1 KB however long the game has been', () => {
  const squares = Array.from({ length: 64 }, (_, index) => 'ABCDEFGH'[index % 8] + (1 + (index >> 3)));
  const { play } = begin(Array.from({ length: 2000 }, (_, index) => `Guards ${squares[index % 64]}`));
  let largest = 0;
  for (let count = 0; count < 1500; count++) {
    const before = play.scene(BLUE);
    play.send(RED, move([1 + ((count * 17) % 100) * 20], squares[(count * 7) % 64]));
    largest = Math.max(largest, diff(before, play.scene(BLUE)).length);
  }
  expect([play.moves, largest > 100, largest < 1000]).toEqual([1500, true, true]);
});

test.each([
  [{ type: 'jump' }, /"type" should be move or take/],
  [{ type: 'move', pieces: [], to: [TRAY] }, '"pieces" should be a list of 1 to 500'],
  [{ type: 'roll', die: 'dice', count: 51 }, '"count" should be a whole number from 1 to 50'],
])('the malformed input %j names its fault', (input, fault) => {
  expect(() => begin().play.send(RED, input)).toThrow(fault);
});

test.each([
  [{ kinds: [] }, '"setups.0.pieces.0.kind" is "Guards", which is no kind of this table'],
  [{ setup: 'other' }, '"setup" is "other", which is no set-up of this table'],
  [
    {
      dice: [
        { id: 'a', name: 'A' },
        { id: 'a', name: 'B' },
      ],
    },
    '"dice.1.id" repeats "a"',
  ],
  [
    { boards: [{ type: 'tray', id: 'field', name: 'Small', width: 5, height: 5 }] },
    '"setups.0.pieces.0.place" is off "Small"',
  ],
  [{ boards: [{ type: 'globe' }] }, '"boards.0.type" should be map or plain or tray or track'],
])('a table with %j names its fault', (more, fault) => {
  expect(() => begin(['Guards A1'], { piles: [], ...more })).toThrow(fault);
});

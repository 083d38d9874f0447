import { expect, test } from 'vitest';
import {
  at,
  BLUE,
  haunted,
  playOn,
  RED,
  REFEREE,
  SECRETIVE,
  suggest,
  tableWith,
} from '../../../../tests/support/table-play.ts';
import { worded } from '../../../core/language.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../game.ts';
import { checkLuck } from './moves/luck.ts';
import { kindOf, pieceOf, piecesOf, recentLines } from './scene.ts';

const SEEDS = Array.from({ length: 8 }, (_, seed) => seed);
const idOf = (play, kind) => piecesOf(play.scene(REFEREE)).find((piece) => piece.kind === kind).id;
const told = (play, seat) => JSON.stringify([play.scene(seat), play.lines(seat, play.moves - 1, play.moves)]);
const texts = (play, seat) => play.lines(seat, 0, play.moves).map(({ told: line }) => worded(line));

/** Makes random moves that do not end the game, and calls `visit` at the start and after each. */
function wander(seed, visit = () => {}) {
  const [play, below] = [playOn(SECRETIVE, seed), seededRandom(`moves ${seed}`)];
  visit(play);
  while (play.moves < 80) {
    const seat = below(5) % 3;
    const input = suggest(play.scene(seat), below);
    if (!['end', 'resign'].includes(input.type) && !play.send(seat, input)) visit(play);
  }
  return play;
}

test('a seat is told no kind and no label until it has had a right to see it, and is told each then', () => {
  let withheld = 0;
  for (const seed of SEEDS) {
    const shown = new Map([RED, BLUE, null].map((seat) => [seat, new Set(['Trench'])]));
    wander(seed, (play) => {
      const truth = piecesOf(play.scene(REFEREE));
      const kinds = SECRETIVE.kinds.map(({ id }) => id);
      const labels = truth.flatMap(({ label }) => label ?? []);
      for (const [seat, known] of shown) {
        for (const { kind, label, cover, keeper } of truth)
          if (!cover || keeper === seat) known.add(kind).add(label);
        const text = told(play, seat);
        const secrets = [...kinds, ...labels, play.setup.key].filter((word) => !known.has(word));
        expect(secrets.filter((secret) => text.includes(secret))).toEqual([]);
        expect(kinds.filter((kind) => known.has(kind) && !text.includes(kind))).toEqual([]);
        withheld += secrets.length;
      }
    });
  }
  expect(withheld).toBeGreaterThan(5000);
});

test('no id, height, count or line tells how many counters a side has hidden, or that it moves them', () => {
  for (const seed of SEEDS) {
    const seen = [];
    const play = wander(seed, (now) => seen.push([told(now, BLUE), told(now, null)]));
    const { setup, log } = haunted(play.recording());
    const twin = new Play(game, setup);
    expect([told(twin, BLUE), told(twin, null)]).toEqual(seen[0]);
    for (const [, seat, input] of log) {
      expect(twin.send(seat, input)).toBeUndefined();
      expect([told(twin, BLUE), told(twin, null)]).toEqual(seen[twin.moves]);
    }
    expect(told(twin, RED)).not.toBe(told(play, RED));
  }
});

test('stepping back shows each seat just what it saw then, even after the end has shown everything', () => {
  const seen = [];
  const play = wander('back', (now) => seen.push([RED, BLUE, null].map((seat) => now.scene(seat))));
  const log = texts(play, BLUE);
  play.send(REFEREE, { type: 'end', winners: [] });
  for (const moves of [80, 0, 41, 40, 79])
    expect([RED, BLUE, null].map((seat) => play.sceneAfter(seat, moves))).toEqual(seen[moves]);
  expect(texts(play, BLUE).slice(0, -1)).toEqual(log);
  expect(piecesOf(play.scene(BLUE))).toEqual(piecesOf(play.scene(REFEREE)));
  expect(checkLuck(play.scene(BLUE), play.lines(BLUE, 0, 81)).fair).toBe(true);
});

test('whatever can be taken back is restored exactly, for every seat', () => {
  const standing = (play) =>
    [RED, BLUE, REFEREE, null].map((seat) => {
      const { pieces, count, hands, piles, turn } = play.scene(seat);
      return JSON.stringify({ pieces, count, hands, piles, turn });
    });
  const types = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const [play, below] = [playOn(SECRETIVE, seed), seededRandom(seed)];
    while (play.moves < 80 && !play.outcome) {
      const [seat, before, move] = [below(3), standing(play), play.moves];
      const input = suggest(play.scene(seat), below);
      if (play.send(seat, input) || play.scene(seat).takeBack !== move || below(3) === 0) continue;
      expect(play.send(seat, { type: 'take-back', move })).toBeUndefined();
      expect(standing(play)).toEqual(before);
      types.add(input.type);
    }
  }
  expect(types).toEqual(
    new Set('add clear-trails cover end-turn flip label mark move remove restack take turn'.split(' ')),
  );
});

test('the order in which a designer listed masked counters tells nothing', () => {
  const [one, other] = [
    ['Guards A1 masked', 'Hussars B2 masked', 'Sappers C3'],
    ['Guards B2 masked', 'Sappers C3', 'Hussars A1 masked'],
  ].map((pieces) => playOn(tableWith(pieces)));
  expect(other.scene(BLUE)).toEqual(one.scene(BLUE));
});

test.each([
  ['set out', ['Guards A1 masked', 'Hussars A1 masked'], undefined],
  ['masked together', ['Guards A1', 'Hussars A1'], { type: 'cover', cover: 'masked' }],
  ['mixed', ['Guards A1 masked', 'Hussars B1 masked'], { type: 'mix' }],
])('of two counters that are %s, either may have the lower id or lie on top', (_, pieces, input) => {
  const table = game.parseLevel(tableWith(pieces));
  const orders = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const play = playOn(table, seed);
    if (input) play.send(RED, { ...input, pieces: [1, 2] });
    const [low, high] = piecesOf(play.scene(RED));
    orders.add(`${low.kind} ${low.id} ${high.id}`);
  }
  const ids = input ? '3 4' : '1 2';
  expect(orders).toEqual(new Set([`Guards ${ids}`, `Hussars ${ids}`]));
});

test('a counter that comes out of hiding has a new id and no trail', () => {
  const play = playOn(tableWith(['Spy A1']));
  play.send(RED, { type: 'cover', pieces: [1], cover: 'hidden' });
  for (const square of ['B2', 'C3'])
    play.send(RED, { type: 'move', pieces: [idOf(play, 'Spy')], to: [at(square)] });
  expect(piecesOf(play.scene(BLUE))).toEqual([]);
  play.send(RED, { type: 'cover', pieces: [idOf(play, 'Spy')], cover: 'masked' });
  const [mask] = piecesOf(play.scene(BLUE));
  expect([mask.id, mask.trail, kindOf(play.scene(BLUE), mask.kind).faces[0].colour]).toEqual([
    2,
    undefined,
    '#cc0000',
  ]);
  expect(texts(play, BLUE)).toEqual(['Red hides Spy at A1.', 'Red sets down a masked counter at C3.']);
});

test('others may push a masked counter or take it off, but not look under its mask', () => {
  const play = playOn(tableWith(['Guards A1 masked', 'Spy B2 hidden']));
  const tries = [
    { type: 'reveal' },
    { type: 'flip' },
    { type: 'label', text: 'x' },
    { type: 'take', hand: BLUE },
    { type: 'cover', cover: 'masked' },
    { type: 'cover', cover: 'down' },
    { type: 'move', to: [at('A2')], cover: 'hidden' },
    { type: 'put', pile: 'deck' },
  ];
  expect(tries.map((input) => play.send(BLUE, { ...input, pieces: [1] }))).toEqual(
    tries.map(() => 'not-yours'),
  );
  // A guess at a hidden counter's id is answered like any wrong id.
  const guesses = [idOf(play, 'Spy'), idOf(play, 'Spy') + 1];
  expect(guesses.map((id) => play.send(BLUE, { type: 'remove', pieces: [id] }))).toEqual([
    'no-such-piece',
    'no-such-piece',
  ]);
  play.send(BLUE, { type: 'move', pieces: [1], to: [at('A2')] });
  play.send(BLUE, { type: 'remove', pieces: [1] });
  expect(texts(play, BLUE)).toEqual([
    'Blue moves a masked counter from A1 to A2.',
    'Blue removes a masked counter from A2.',
  ]);
  expect(texts(play, RED)).toEqual(['Blue moves Guards from A1 to A2.', 'Blue removes Guards from A2.']);
});

test('a flip under a mask is not seen, and outlasts the taking back of another side’s move', () => {
  const play = playOn(tableWith(['Guards A1 masked']));
  play.send(BLUE, { type: 'move', pieces: [1], to: [at('A2')] });
  const before = JSON.stringify(play.scene(BLUE));
  play.send(RED, { type: 'flip', pieces: [1] });
  expect(JSON.stringify(play.scene(BLUE))).toBe(before.replace('"moves":1', '"moves":2'));
  play.send(BLUE, { type: 'take-back', move: 0 });
  expect(pieceOf(play.scene(RED), 1)).toMatchObject({ ...at('A1'), face: 1 });
});

test('a referee sees all, and hides a counter for its own side or from everyone', () => {
  const play = playOn(tableWith(['Guards A1', 'Lancers B2']));
  play.send(REFEREE, { type: 'cover', pieces: [1], cover: 'hidden' });
  play.send(REFEREE, { type: 'cover', pieces: [2], cover: 'hidden', keeper: REFEREE });
  const kinds = [RED, BLUE, REFEREE].map((seat) => piecesOf(play.scene(seat)).map(({ kind }) => kind));
  expect(kinds).toEqual([['Guards'], [], ['Guards', 'Lancers']]);
  expect(
    play.send(RED, { type: 'cover', pieces: [idOf(play, 'Guards')], cover: 'masked', keeper: BLUE }),
  ).toBe('referee-only');
});

test('a secret roll is known to have been made, but not why or what it showed', () => {
  const play = playOn(tableWith([]));
  play.send(RED, { type: 'roll', die: 'wind', secret: true, reason: 'ambush' });
  expect([play.scene(BLUE).roll, texts(play, BLUE)]).toEqual([null, ['Red rolls Wind in secret.']]);
  for (const seat of [RED, REFEREE])
    expect(recentLines(play.scene(seat)).map((line) => ({ ...line, text: worded(line.told) }))).toMatchObject(
      [{ text: expect.stringMatching(/for “ambush”: (North|South|Calm)\.$/), secret: true }],
    );
});

test('a drag is shown only to those who see what is dragged', () => {
  const play = playOn(tableWith(['Guards A1 masked', 'Spy B2 hidden']));
  const [spy, to] = [idOf(play, 'Spy'), at('C3')];
  const shown = (seat, ...pieces) => play.signalShown(RED, seat, { pointer: to, drag: { pieces, to } });
  expect(shown(BLUE, 1, spy).drag.pieces).toEqual([1]);
  expect([shown(BLUE, spy), shown(null, spy, 1)]).toEqual([{}, {}]);
  expect(shown(REFEREE, spy, 1).drag.pieces).toEqual([spy, 1]);
});

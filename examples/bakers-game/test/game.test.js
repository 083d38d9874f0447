import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Play } from 'pastimery';
import { DECK } from 'pastimery/cards';
import { conformance } from 'pastimery/testing';
import { game } from '../index.js';

/** A random legal move of a top card. */
function suggest(scene, below) {
  const moves = scene.piles
    .flatMap(({ up }) => up.slice(-1))
    .flatMap((card) => scene.piles.map(({ name }) => ({ kind: 'move', card, to: name })))
    .filter((move) => !game.rules[0].refuse(scene, move));
  return moves.length > 0 ? moves[below(moves.length)] : { kind: 'resign' };
}

const pinned = [JSON.parse(readFileSync(new URL('won.json', import.meta.url), 'utf8'))];

// No card is hidden, so there is no twin to make.
for (const { name, run } of conformance(game, { suggest, twin: null, pinned })) await test(name, run);

await test('columns build down by suit, and only a run of one suit moves together', () => {
  // From the left, the columns end 3S AS, 3H AH, 3D AD, 3C AC, 4S 2S, 4H 2H, 4D 2D and 4C 2C.
  const play = new Play(game, { level: 'shuffled', deck: DECK.toReversed() });
  const move = (card, to) => play.send(0, { kind: 'move', card, to });
  assert.equal(move('AS', 'column-5'), 'wrong-suit');
  assert.equal(move('AS', 'column-4'), undefined);
  assert.equal(move('AS', 'column-0'), 'not-next-down');
  assert.equal(move('4S', 'column-0'), 'not-a-run');
  assert.equal(move('2S', 'cell-0'), 'one-at-a-time');
  assert.equal(move('2S', 'column-0'), undefined);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Play } from 'pastimery';
import { conformance } from 'pastimery/testing';
import { game } from '../index.js';

const suggest = ({ rows }, below) => ({ row: below(rows.length), leave: below(7) });
const pinned = [JSON.parse(readFileSync(new URL('won.json', import.meta.url), 'utf8'))];

for (const { name, run } of conformance(game, { suggest, twin: null, pinned })) await test(name, run);

await test('the seats take turns, and whoever takes the last counter wins', () => {
  const play = new Play(game, [1, 2]);
  assert.equal(play.send(1, { row: 0, leave: 0 }), 'not-your-turn');
  assert.equal(play.send(0, { row: 1, leave: 2 }), 'takes-nothing');
  assert.equal(play.send(0, { row: 1, leave: 0 }), undefined);
  assert.equal(play.send(1, { row: 0, leave: 0 }), undefined);
  assert.deepEqual(play.outcome.winners, [1]);
});

await test('with best play, the first seat wins 3-4-5 and loses 1-3-5-7', () => {
  const winners = [
    [3, 4, 5],
    [1, 3, 5, 7],
  ].map((rows) => {
    const play = new Play(game, rows);
    for (let seat = 0; !play.outcome; seat = 1 - seat)
      assert.equal(play.send(seat, game.choose(play.scene(seat))), undefined);
    return play.outcome.winners;
  });
  assert.deepEqual(winners, [[0], [1]]);
});

import { expect, test } from 'vitest';
import { Play } from '../../src/core/play.ts';
import { game } from '../../src/games/pegs/game.ts';
import { designWith, peg } from '../support/peg-boards.ts';
import { newStore, pinned, serve } from './clubs.ts';

const club = await serve(...(await newStore('SQLite')));
const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];

test.concurrent('in a duel the turn passes as the ball comes down, a deadline shoots, and the computer answers', async () => {
  const level = designWith([peg('blue', 200, 900), peg('blue', 780, 120)], { duel: true, shots: 1 });
  const { code } = (await ann.call('POST', 'matches', { game: 'pegs', level, turnSeconds: 1 })).body;
  const player = await club.join(code, ann);
  await player.act({ do: 'seat-computer', place: 1, strength: 'gentle' });
  const { scene } = await player.until(({ match }) => match.turn === 2);
  expect(scene.sides[0]).toMatchObject({ shotsLeft: 0, score: 0 });
  await player.until((sight) => sight.scene.shotsFired === 2);
});

test.concurrent('plays under both versions of the rules share a table, and either can publish a level', async () => {
  const old = pinned('pegs/crab');
  const fresh = game.playtester.solve(old.setup);
  expect([old.version, fresh.version]).toEqual([1, 2]);
  await ann.call('POST', 'recordings', old);
  await bo.call('POST', 'recordings', fresh);
  const { body } = await club.call('GET', `scores/pegs?table=${encodeURIComponent(game.table(old.setup))}`);
  expect(body.entries).toHaveLength(2);

  const { id } = (await ann.call('POST', 'levels', { recording: old })).body;
  expect((await club.call('GET', `levels/${id}/solution`)).body.version).toBe(1);
  expect((await bo.call('POST', 'levels', { recording: fresh })).body.id).toBe(id);
});

test.concurrent('a level for one that was played to its end and lost cannot be published', async () => {
  const play = new Play(game, designWith([peg('blue', 780, 120)], { shots: 1 }));
  play.send(0, { aim: 0 });
  play.advance(5000);
  const { body } = await ann.call('POST', 'levels', { recording: play.recording() });
  expect([play.outcome.winners, body.message]).toEqual([[], expect.stringContaining('does not win')]);
});

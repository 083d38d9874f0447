import { expect, test } from 'vitest';
import { gather, newStore, serve } from './clubs.ts';

const club = await serve(...(await newStore('SQLite')));

test('in a bubble duel each fires on a board of their own, and no seed is sent', async () => {
  const [ann, bo] = await Promise.all([club.signUp('Ann'), club.signUp('Bo')]);
  const code = await gather([ann, bo], { game: 'bubbles', level: { mode: 'duel' } });
  const wire = [];
  const [, second] = await Promise.all([
    club.join(code, ann),
    club.join(code, bo, (text) => wire.push(text)),
  ]);
  await second.send({ aim: 900 });
  const { scene } = await second.until((sight) => sight.scene.boards[0].ticks > 10);
  expect(scene.boards.map(({ cannons }) => cannons[0].fired)).toEqual([0, 1]);
  expect(wire.join()).toContain('nextRow');
  expect(wire.join()).not.toMatch(/seed|"opening":/);
});

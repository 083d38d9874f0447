import { afterEach, expect, test, vi } from 'vitest';
import { crowdedMove, crowdedTable } from '../../../../tests/drivers/pictured-table.ts';
import { newBrowser } from '../../../../tests/support/browser-storage.ts';
import { Play } from '../../../core/play.ts';
import { seededRandom } from '../../../core/random.ts';
import { game } from '../../../games/table/game.ts';
import { PlayStore } from './play-store.ts';
import { toSavedPlay } from './saved-play.ts';

afterEach(() => vi.restoreAllMocks());

const LABEL = { id: 'p', playedAt: 1, givenUp: false, challenge: null };

function tab() {
  const [play, below] = [
    new Play(game, { key: '0'.repeat(32), table: crowdedTable(10) }),
    seededRandom('moves'),
  ];
  return (moves, stamps, notes) => {
    while (play.moves < moves) expect(play.send(0, crowdedMove(10, below))).toBeUndefined();
    return {
      play: toSavedPlay(play, LABEL, [], notes),
      stamp: stamps.at(-1),
      follows: stamps,
      hasOnlyGrown: true,
    };
  };
}

test('a save of a log that only grows writes neither the setup nor the earlier moves, and reads back whole', async () => {
  newBrowser();
  const [store, saveAt] = [new PlayStore(), tab()];
  await store.save(saveAt(150, ['150']));
  const put = vi.spyOn(IDBObjectStore.prototype, 'put');
  let last = '150';
  for (const moves of [151, 199, 200, 201, 650, 651, 651, 1000, 1001]) {
    const save = saveAt(moves, [last, (last = `${moves}`)], moves === 651 ? { zoom: 2 } : undefined);
    expect(await store.save(save)).toBe('saved');
    expect((await new PlayStore().get('p')).play).toEqual(save.play);
  }
  expect(put.mock.lastCall[0].recording).toMatchObject({ setup: null, log: { length: 1 } });
});

test('another tab’s moves are still kept apart, and a whole write leaves no old page behind', async () => {
  newBrowser();
  const [store, one, other] = [new PlayStore(), tab(), tab()];
  await store.save(one(5, ['a']));
  await store.save(one(9, ['a', 'b']));
  expect(await store.save(other(7, ['a', 'c']))).toBe('branched');
  const lengths = () =>
    Promise.all(['p', 'c'].map(async (id) => (await store.get(id)).play.recording.log.length));
  expect(await lengths()).toEqual([9, 7]);
  await store.merge([one(12, []).play]);
  expect(await lengths()).toEqual([12, 7]);
});

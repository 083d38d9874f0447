import { openDB } from 'idb';
import { beforeEach, describe, expect, test } from 'vitest';
import { fillDisk } from '../../../../tests/support/browser-storage.ts';
import { Account, deviceOf, level } from '../../../../tests/support/devices.ts';
import { seededRandom } from '../../../core/random.ts';
import { loadGame } from '../../../games/index.ts';
import { LevelStore } from '../../base/storage/level-store.ts';
import { ServerFault } from '../../base/client/transport.ts';
import { heldLevels } from './held-levels.ts';
import { inTurn } from './ledger.ts';
import { adopt, markTheRest, setAside, takeAway } from './owning.ts';

let ann;
beforeEach(() => {
  ann = new Account('ann');
});
const device = () => deviceOf(ann);

async function inTurns(...devices) {
  for (const one of devices) expect(await one.sync()).toEqual([]);
}

const WIN = 'open 2, open 4';
const fail = (status) => {
  throw new ServerFault(status, 'no');
};

describe('two devices', () => {
  test('get each other’s plays and levels, enter a win once, and then have nothing to say', async () => {
    const [phone, laptop] = [device(), device()];
    await phone.play('won', WIN);
    await phone.play('helped', WIN, { assisted: true });
    await phone.play('dared', WIN, { challenge: { rival: null } });
    await laptop.play('begun', '');
    await laptop.draw('a', 1);
    await inTurns(phone, laptop, phone);
    for (const one of [phone, laptop])
      expect([await one.plays(), one.levels()]).toEqual([
        ['begun 1', 'dared 3', 'helped 3', 'won 3 ranked'],
        [1],
      ]);
    expect(ann.scores).toEqual([1000]);
    ann.requests = [];
    await inTurns(phone, laptop);
    expect(ann.requests).toEqual(['GET me/belongings', 'GET me/belongings']);
  });

  test('pass a game back and forth, with its undo, its giving up and its win', async () => {
    const [phone, laptop] = [device(), device()];
    await phone.play('p', 'open 2');
    await inTurns(phone, laptop);
    await laptop.play('p', '');
    await inTurns(laptop, phone);
    expect(await phone.plays()).toEqual(['p 1']);
    await phone.with(({ plays }) => plays.setGivenUp('p', true));
    await inTurns(phone, laptop);
    expect(await laptop.plays()).toEqual(['p 1 given up']);
    await laptop.play('p', WIN, { ms: 2000 });
    await inTurns(laptop, phone);
    expect([await phone.plays(), ann.scores]).toEqual([['p 3 ranked'], [2000]]);
  });

  test.each([
    ['the first to arrive keeps its record', WIN, 'open 1', ['branch 2', 'p 3 ranked']],
    ['a stray move costs no record', 'flag 1', WIN, ['branch 2', 'p 3 ranked']],
    ['a win after a loss elsewhere is assisted', 'open 1', WIN, ['branch 3', 'p 2']],
    ['one that only went further replaces the other', 'flag 1', 'flag 1, flag 3', ['p 3']],
  ])('that both played on keep every move: %s', async (_, first, second, expected) => {
    const [phone, laptop] = [device(), device()];
    await phone.play('p', '');
    await inTurns(phone, laptop);
    await phone.play('p', first);
    await laptop.play('p', second);
    await inTurns(phone, laptop, phone);
    expect([await phone.plays(), await laptop.plays()]).toEqual([expected, expected]);
  });

  test('follow a level’s deletion, unless the other has edited it, and keep both of two edits', async () => {
    const [phone, laptop] = [device(), device()];
    for (const id of ['gone', 'edited late', 'edited early', 'both'])
      await phone.draw(id.replace(' ', '-'), 1);
    await inTurns(phone, laptop);
    for (const id of ['gone', 'edited-late']) await phone.erase(id);
    await laptop.draw('edited-late', 2);
    await phone.draw('edited-early', 3);
    await laptop.erase('edited-early');
    await phone.draw('both', 4);
    await laptop.draw('both', 5);
    await inTurns(phone, laptop, phone);
    for (const one of [phone, laptop]) expect(one.levels()).toEqual([5, 4, 3, 2]);
  });

  test('end the same and lose no last edit, whatever they do and whichever answers go missing', async () => {
    const below = seededRandom(Number(process.env.SEED ?? 8));
    const devices = [device(), device(), device()];
    // An edit may only be lost by being edited or erased on a device that could see it.
    const living = new Set();
    ann.after = () => below(4) === 0 && fail(0);
    for (let edit = 1; edit <= 120; edit++) {
      const [one, id, act] = [devices[below(3)], `level${below(3)}`, below(6)];
      if (act < 3) await one.sync().catch((error) => error instanceof ServerFault || Promise.reject(error));
      else {
        living.delete(one.with(({ levels }) => levels.get(id)?.savedAt));
        if (act === 3) await one.erase(id);
        else if (await one.draw(id, edit)) living.add(edit);
      }
    }
    ann.after = () => {};
    await inTurns(...devices, ...devices);
    expect(devices[0].levels()).toEqual(expect.arrayContaining([...living]));
    expect(living.size).toBeGreaterThan(2);
    for (const one of devices) expect(one.levels()).toEqual(devices[0].levels());
  });

  test('merge a change that arrives between one’s pull and its push', async () => {
    const phone = device();
    await phone.draw('a', 1);
    ann.before = (method) =>
      method === 'POST' && ann.rows.size === 0 && ann.put('level', 'a', { format: 1, ...level('a', 2) });
    await inTurns(phone);
    const laptop = device();
    await inTurns(laptop);
    expect(laptop.levels()).toEqual([2, 1]);
  });
});

test('an upload whose answer was lost is not taken for another device’s edit', async () => {
  const phone = device();
  await phone.draw('a', 1);
  ann.after = (method) => method === 'POST' && fail(0);
  await expect(phone.sync()).rejects.toThrow('no');
  ann.after = () => {};
  await phone.draw('a', 2);
  await inTurns(phone);
  expect([phone.levels(), ann.rows.size]).toEqual([[2], 1]);
});

test('a server restored from a backup gets back all that it lacks, and rolls nothing back', async () => {
  const phone = device();
  await phone.play('p', '');
  await inTurns(phone);
  const backup = { rows: new Map(ann.rows), revision: ann.revision, scores: [] };
  await phone.play('p', WIN);
  await phone.draw('a', 1);
  await inTurns(phone);
  Object.assign(ann, backup, { epoch: 'second' });
  const laptop = device();
  await inTurns(phone, laptop);
  expect([await laptop.plays(), laptop.levels(), ann.scores]).toEqual([['p 3 ranked'], [1], [1000]]);
});

test('what is damaged or newer holds nothing up, is not overwritten, and is read by a later release', async () => {
  const phone = device();
  await phone.draw('newer', 1);
  ann.put('level', 'newer', { format: 2 });
  ann.put('play', 'damaged', { format: 1, id: 'damaged' });
  ann.put('level', 'illegal', { format: 1, ...level('illegal', 1), level: { name: 7 } });
  ann.put('level', 'foreign', { format: 1, ...level('foreign', 3), game: 'skittles' });
  ann.put('trophy', 'of-a-later-kind', {});
  ann.put('level', 'good', { format: 1, ...level('good', 2) });
  const snags = await phone.sync();
  expect(snags.map(({ why }) => why).join('\n')).toMatch(
    /newer Pastimery.*\n.*missing\nthe name.*\n.*skittles/,
  );
  expect([phone.levels(), ann.rows.get('level newer').body]).toEqual([[2, 1], { format: 2 }]);
  expect(await phone.sync({ release: 'next', loadGame: () => loadGame('pegs') })).toHaveLength(3);
  expect(await phone.with(({ levels }) => levels.all())).toHaveLength(3);
});

test('a game that does not download fails the round, rather than the play that needs it', async () => {
  ann.put('level', 'a', { format: 1, ...level('a', 1) });
  const phone = device();
  await expect(phone.sync({ loadGame: () => fail(0) })).rejects.toThrow('no');
  await inTurns(phone);
  expect(phone.levels()).toEqual([1]);
});

test('what is too large or refused holds nothing up, and is not sent again until the player asks', async () => {
  const phone = device();
  for (const pegs of [1, 2, 3, 4, 5]) await phone.draw(`level${pegs}`, pegs);
  await phone.with(({ levels }) => levels.put({ ...level('huge', 0), level: 'x'.repeat(5_000_000) }));
  await phone.play('removed', WIN);
  ann.before = (_, route, body) =>
    route === 'recordings' ? fail(410) : body?.changes.some(({ key }) => key === 'level3') && fail(413);
  expect((await phone.sync()).map(({ why }) => why).toSorted((a, b) => a.localeCompare(b))).toEqual([
    'it is larger than the limit of 4 MB',
    'no',
  ]);
  expect(ann.rows.size).toBe(5);
  Object.assign(ann, { requests: [], before: () => {} });
  expect([(await phone.sync()).length, ann.requests]).toEqual([2, ['GET me/belongings']]);
  expect([(await phone.sync({ thorough: true })).length, ann.rows.size, ann.scores]).toEqual([1, 6, []]);
});

test.each([429, 503, 0])(
  'what a busy server answers with %i is not refused, and goes later',
  async (status) => {
    const phone = device();
    await phone.play('won', WIN);
    for (const busy of ['me/belongings', 'recordings']) {
      ann.before = (_, route) => route === busy && fail(status);
      await expect(phone.sync()).rejects.toThrow('no');
    }
    ann.before = () => {};
    await inTurns(phone);
    expect([ann.rows.size, ann.scores]).toEqual([1, [1000]]);
  },
);

test('a play and a score that were refused under an earlier release are sent again unasked', async () => {
  const phone = device();
  const refuse = (refused) => (_, route) => {
    if (route === refused) throw new ServerFault(422, 'it takes longer than the limit of 10 seconds');
  };
  await phone.play('scored', WIN);
  ann.before = refuse('recordings');
  await phone.sync();
  await phone.play('unsent', WIN, { ms: 2000 });
  ann.before = refuse('me/belongings');
  expect([(await phone.sync()).length, ann.rows.size, ann.scores]).toEqual([2, 1, []]);
  ann.before = () => {};
  expect([await phone.sync({ release: 'next' }), ann.rows.size, ann.scores.length]).toEqual([[], 2, 2]);
});

test('a level that went with the browser’s storage, or never fitted in it, is not deleted from the profile', async () => {
  const [phone, laptop] = [device(), device()];
  await phone.draw('a', 1);
  await inTurns(phone);
  await phone.erase('a');
  await phone.sync({ session: 'after signing in again' });
  expect(phone.levels()).toEqual([1]);

  const full = fillDisk(0, 'levels');
  expect(await laptop.sync()).toEqual([{ kind: 'level', why: 'this device’s storage is full' }]);
  full.mockRestore();
  await laptop.sync({ level: heldLevels(new LevelStore()) });
  expect(ann.rows.get('level a').body).not.toBeNull();
});

test('on a shared device each profile gets only its own, until its player claims the rest', async () => {
  const [tablet, ben] = [device(), new Account('ben')];
  const keys = ({ rows }) => [...rows.keys()].toSorted((a, b) => a.localeCompare(b));
  await tablet.play('anns', WIN);
  await inTurns(tablet);
  await tablet.draw('anns-offline', 1);
  await tablet.with((site) => markTheRest(site, 'ann', false));

  await tablet.with((site) => markTheRest(site, 'ben', true));
  await tablet.play('bens', WIN, { ms: 2000 });
  await tablet.sync({ account: ben });
  expect([keys(ben), ben.scores]).toEqual([['play bens'], [2000]]);

  await tablet.with((site) => markTheRest(site, 'ann', true));
  await tablet.sync({ session: 'again' });
  expect([keys(ann), ann.scores]).toEqual([['level anns-offline', 'play anns'], [1000]]);

  await tablet.play('unsent', '');
  await tablet.with((site) => takeAway(site, 'ann'));
  expect([await tablet.plays(), tablet.levels()]).toEqual([['bens 3 ranked', 'unsent 1'], []]);
  await tablet.sync({ session: 'once more' });
  expect([await tablet.plays(), tablet.levels()]).toEqual([
    ['anns 3 ranked', 'bens 3 ranked', 'unsent 1'],
    [1],
  ]);

  await tablet.with(async (site) => adopt('ann', await setAside(site, 'ann')));
  await tablet.sync({ session: 'once more' });
  expect(keys(ann)).toContain('play bens');
});

test('only one tab has the turn, and one that dies with it does not keep it', async () => {
  device();
  expect(await inTurn('one', async () => [await inTurn('two', async () => 'both')])).toEqual([undefined]);
  expect(await inTurn('two', async () => 'then')).toBe('then');
  await (await openDB('pastimery.club')).put('turn', { holder: 'dead', until: Date.now() - 1 }, 'turn');
  expect(await inTurn('two', async () => 'after')).toBe('after');
});

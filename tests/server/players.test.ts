import { gunzipSync } from 'node:zlib';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { linesOf, pastimery } from '../support/command.ts';
import { DATABASES, minesWonAt, newFolder, newStore, pinned, serve } from './clubs.ts';

describe.each(DATABASES)('on %s', async (kind) => {
  const store = await newStore(kind);
  const club = await serve(...store, '--log-level', 'debug');
  const signIn = (code) => club.call('POST', 'devices', { code });
  const as = ({ body }) => caller(club.address, body.token);

  test('a link code signs in one more device, once, however it is typed', async () => {
    const ann = await club.signUp('Ann');
    const { code } = (await ann.call('POST', 'me/link-code')).body;
    const second = await signIn(
      ` ${code.toLowerCase().replace('-', ' – ').replaceAll('0', 'o').replaceAll('1', 'l')}\n`,
    );
    expect(second).toMatchObject({ status: 201, body: { id: ann.id, name: 'Ann' } });
    expect((await as(second)('GET', 'me')).body).toMatchObject({ id: ann.id, devices: 2 });
    expect((await signIn(code)).status).toBe(403);

    await as(second)('DELETE', 'me/devices/others');
    expect([(await ann.call('GET', 'me')).status, (await as(second)('GET', 'me')).status]).toEqual([
      401, 200,
    ]);
  });

  test('a recovery code works until it is replaced', async () => {
    const bo = await club.signUp('Bo');
    expect((await signIn(bo.recoveryCode)).body.id).toBe(bo.id);
    const { recoveryCode } = (await bo.call('POST', 'me/recovery-code')).body;
    expect([(await signIn(bo.recoveryCode)).status, (await signIn(recoveryCode)).status]).toEqual([403, 201]);
  });

  test('neither the database nor the log holds a secret', async () => {
    const cy = await club.signUp('Cy');
    const { code } = (await cy.call('POST', 'me/link-code')).body;
    const file = `${newFolder()}/backup`;
    pastimery(['backup', file, ...store]);
    const all = gunzipSync(readFileSync(file)).toString();
    expect([all.includes(cy.id), club.log().includes('"route":"/api/me/link-code"')]).toEqual([true, true]);
    for (const secret of [cy.token, cy.recoveryCode, code].flatMap((text) => [
      text,
      text.replaceAll('-', ''),
    ]))
      expect(all + club.log()).not.toContain(secret);
    for (const line of club.log().trimEnd().split('\n')) expect(JSON.parse(line)).toHaveProperty('level');
  });

  test.each(['<img src=x onerror=alert(1)>', "Robert'); drop table players; --", '=1+1', 'سارة 👩‍🚀'])(
    'the name %s stays as it is',
    async (name) => expect((await (await club.signUp(name)).call('GET', 'me')).body.name).toBe(name),
  );

  test.each([
    [{ name: '' }, 422, '1 to 40 characters'],
    [{ name: 'x'.repeat(41) }, 422, '1 to 40 characters'],
    [{ name: 'a\0b' }, 422, 'control character'],
    [{ name: 'a\u202Eb' }, 422, 'control character'],
    [{ name: '\u200B' }, 422, 'nothing in it'],
    [{ name: '\u3164\u2800' }, 422, 'nothing in it'],
    [{ name: 7 }, 400, '"name" should be text'],
    [{}, 400, '"name" is missing'],
    ['{"name":', 400, 'not valid JSON'],
  ])('signing up with %j is refused', async (body, status, cause) => {
    expect(await club.call('POST', 'players', body)).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  });

  test('belongings reach the player alone, in order, and a device cannot overwrite what it has not seen', async () => {
    const [di, other] = [await club.signUp('Di'), await club.signUp('Ed')];
    const change = async (...changes) => (await di.call('POST', 'me/belongings', { changes })).body.revisions;
    const level = { kind: 'level', key: 'a' };
    expect(
      await change(
        { ...level, after: 0, body: { name: 'NUL \0 😀' } },
        { kind: 'play', key: 'a', after: 0, body: [1] },
      ),
    ).toEqual([1, 2]);
    expect(await change({ ...level, after: 0, body: 'stale' })).toEqual([null]);
    expect((await di.call('GET', 'me/belongings')).body.belongings[0].body).toEqual({ name: 'NUL \0 😀' });
    const [deleted] = await change({ ...level, after: 1, body: null });
    expect((await di.call('GET', 'me/belongings?after=2')).body).toMatchObject({
      belongings: [{ ...level, revision: deleted, body: null }],
      more: false,
    });
    expect((await other.call('GET', 'me/belongings')).body.belongings).toEqual([]);

    await change(
      ...Array.from({ length: 200 }, (_, key) => ({ kind: 'play', key: `p${key}`, after: 0, body: key })),
    );
    const first = (await di.call('GET', 'me/belongings')).body;
    const second = (await di.call('GET', `me/belongings?after=${first.belongings.at(-1).revision}`)).body;
    expect([first.belongings.length, first.more, second.belongings.length, second.more]).toEqual([
      200,
      true,
      2,
      false,
    ]);
  });

  test('a player can export everything, and deleting the profile leaves no trace but its id', async () => {
    const flo = await club.signUp('Florentina');
    const { id } = (await flo.call('POST', 'recordings', minesWonAt(987_654))).body;
    await flo.call('POST', 'levels', { recording: pinned('pegs/crab') });
    await flo.call('POST', 'links', { target: 'play/mines#challenge=1.Florentina' });
    await flo.call('POST', 'me/belongings', {
      changes: [{ kind: 'level', key: 'k', after: 0, body: 'Florentina’s' }],
    });
    expect((await flo.call('GET', 'me/export')).body).toMatchObject({
      player: { name: 'Florentina' },
      belongings: [{ body: 'Florentina’s' }],
      recordings: [{ id, recording: minesWonAt(987_654) }],
      levels: [{ level: { name: 'Crab' } }],
      links: [{ target: 'play/mines#challenge=1.Florentina' }],
    });

    expect((await flo.call('DELETE', 'me')).status).toBe(204);
    expect([(await flo.call('GET', 'me')).status, (await signIn(flo.recoveryCode)).status]).toEqual([
      401, 403,
    ]);
    const file = `${newFolder()}/backup`;
    pastimery(['backup', file, ...store]);
    const all = gunzipSync(readFileSync(file)).toString();
    expect([/Florentina|987654|Crab/.test(all), all.split(flo.id).length - 1]).toEqual([false, 1]);
  });
});

test('with sign-up closed, the operator adds players, lets them back in, and removes what they posted', async () => {
  const store = await newStore('SQLite');
  const club = await serve(...store, '--sign-up', 'closed');
  const operate = (...words) => pastimery([...words, ...store, '--json']);
  expect(await club.call('POST', 'players', { name: 'Gil' })).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining('closed') },
  });

  const [{ id }] = linesOf(operate('players', 'add', 'Gil'));
  const [{ recoveryCode }] = linesOf(operate('players', 'recover', id));
  const call = caller(club.address, (await club.call('POST', 'devices', { code: recoveryCode })).body.token);
  const score = (await call('POST', 'recordings', minesWonAt(5))).body.id;
  const level = (await call('POST', 'levels', { recording: pinned('pegs/crab') })).body.id;

  operate('remove', 'score', `${club.address}replay#recording=${score}`);
  operate('remove', 'level', level.toLowerCase());
  expect((await call('GET', 'scores/mines/tables')).body.tables).toEqual([]);
  expect((await call('GET', `levels/${level}`)).status).toBe(404);
  // The player's devices would otherwise upload it again.
  expect((await call('POST', 'recordings', minesWonAt(5))).status).toBe(410);

  // All that is left is the note of each of the two removals.
  expect(linesOf(operate('players', 'list'))).toMatchObject([{ id, name: 'Gil', storedBytes: 2 * 400 }]);
  operate('remove', 'player', id);
  expect((await call('GET', 'me')).status).toBe(401);
  expect(operate('remove', 'player', id)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no player'),
  });
});

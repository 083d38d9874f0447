import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { caller } from '../drivers/club-client.ts';
import { submission } from '../../src/games/wargame/planning/index.ts';
import { order, scenarioWith } from '../support/wargame.ts';
import { DATABASES, gather, newStore, serve } from './clubs.ts';

const orders = (scene, texts, ready) => submission(scene, texts.map(order), ready);

describe.each(DATABASES)('on %s', async (kind) => {
  const store = await newStore(kind);
  let club = await serve(...store);
  const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
  const war = (red) =>
    gather([ann, bo], {
      game: 'wargame',
      level: scenarioWith(['0101 infantry', red], { turns: 3 }),
    });

  test('what a side and an onlooker receive is the same, byte for byte, wherever unseen enemies are and whatever they do', async () => {
    async function received(red, ...redOrders) {
      const code = await war(red);
      const wires = [[], []];
      const enemy = await club.join(code, bo);
      // Who is present is told a moment later, so that is settled before anything is compared.
      await club.join(code, ann);
      await enemy.until(({ match }) => match.places.every(({ present }) => present));
      const blue = await club.join(code, ann, (text) => wires[0].push(text));
      const onlooker = await club.join(code, undefined, (text) => wires[1].push(text));
      // A page sends a draft with each order.
      for (const draft of redOrders.slice(1))
        expect(await enemy.send(orders(enemy.sight.scene, [draft], false))).toBeUndefined();
      expect(await enemy.send(orders(enemy.sight.scene, redOrders))).toBeUndefined();
      expect(await blue.send(orders(blue.sight.scene, ['101 0102']), { id: 'blue' })).toBeUndefined();
      await onlooker.until(({ scene }) => scene.turn === 2);
      // What names this one match differs, and the times.
      const { scene } = blue.sight;
      const text = wires.flat().join('\n').replaceAll(code, '').replaceAll(scene.game, '');
      return text.replaceAll(/"(clock|time|startsAt)":\[?\d+/g, '');
    }
    const one = await received('0909 infantry', '201 0908');
    expect(one).toContain('"0102"');
    expect(
      await received('1003 cavalry; 0810 artillery; turn 2: 1111 infantry', '201 1004 1005', '202 0811'),
    ).toBe(one);
    expect(await received('0103 infantry')).not.toBe(one);
  });

  test('a host who only watches, and whoever gave up, still have the match in their lists', async () => {
    const cy = await club.signUp('Cy');
    const code = await gather([cy], {
      game: 'wargame',
      level: scenarioWith(['0101 infantry', '0909 infantry']),
    });
    const act = (player, action) => player.call('POST', `matches/${code}/actions`, action);
    await act(cy, { do: 'vacate', place: 0 });
    for (const player of [ann, bo]) await act(player, { do: 'sit' });
    await act(bo, { do: 'give-up' });
    const lists = await Promise.all([cy, ann, bo].map((player) => player.call('GET', 'me/matches')));
    expect(lists.map(({ body }) => body.matches.find((match) => match.code === code))).toMatchObject([
      { role: 'host', others: ['Ann', 'Bo'], gone: ['Bo'], yourTurn: false },
      { role: 'player', gone: ['Bo'], yourTurn: true },
      { role: 'gave-up', gone: [], yourTurn: false },
    ]);
  });

  test('orders sent over HTTP outlast a restart in mid-turn, and repeated, foreign and late ones get a reason', async () => {
    const code = await war('0909 infantry');
    const ask = (player, ...request) => caller(club.address, player.token)(...request);
    const sceneOf = async (player) => (await ask(player, 'GET', `matches/${code}`)).body.scene;
    const send = async (player, input) =>
      (await ask(player, 'POST', `matches/${code}/inputs`, { input })).body.refusal;
    const [blue, red] = [await sceneOf(ann), await sceneOf(bo)];
    const march = orders(blue, ['101 0102 0103']);
    expect([await send(ann, march), await send(ann, march), await send(bo, march)]).toEqual([
      undefined,
      'repeated',
      'wrong-side',
    ]);
    expect(await send(bo, orders(red, ['101 0100']))).toBe('not-your-unit:101');

    await club.stop('SIGKILL');
    club = await serve(...store);
    expect(await send(bo, orders(red, []))).toBeUndefined();
    expect(await sceneOf(ann)).toMatchObject({ turn: 2, units: [{ id: 101, hex: '0103' }] });
    expect(await send(ann, { ...march, revision: 9 })).toBe('turn-resolved');

    // The key to the dice comes out only at the end, and is the one that was promised.
    await send(bo, { type: 'resign' });
    const { ending, game } = await sceneOf(ann);
    expect([ending.winner, createHash('sha256').update(ending.key).digest('hex'), game]).toEqual([
      0,
      blue.game,
      blue.game,
    ]);
    expect(JSON.stringify([blue, red])).not.toContain(ending.key);
  });

  test('the computer takes a side, and at the deadline a draft counts as orders', async () => {
    const ask = caller(club.address, ann.token);
    const level = scenarioWith(['0101 infantry', '0909 cavalry'], {
      turns: 2,
      objectives: [{ hex: '0906', points: 5, owner: null }],
    });
    const { code } = (await ask('POST', 'matches', { game: 'wargame', level, turnSeconds: 4 })).body;
    const blue = await club.join(code, ann);
    expect(blue.sight.match.places.map(({ name }) => name)).toEqual(['blue', 'red']);
    const seat = (strength) =>
      ask('POST', `matches/${code}/actions`, { do: 'seat-computer', place: 1, strength });
    expect(JSON.stringify((await seat('genius')).body)).toContain('strengths are hard, normal, easy');
    await blue.act({ do: 'seat-computer', place: 1, strength: 'normal' });
    expect(blue.sight.match.places[1]).toMatchObject({ computer: true, strength: 'normal' });
    await blue.send(orders(blue.sight.scene, ['101 0102'], false));
    await blue.until(({ match }) => match.turn === 2 && !match.places[1].awaited);
    await blue.send(orders(blue.sight.scene, []));
    expect(blue.sight.scene).toMatchObject({
      ending: { winner: 1 },
      units: [{ hex: '0102' }, { hex: '0906' }],
    });
  });

  test('the computer makes its own choices in battle, and the match goes on', async () => {
    const ask = caller(club.address, ann.token);
    const level = scenarioWith(['0505 cavalry; 0000 infantry', '0504 artillery; 0506 artillery'], {
      objectives: [{ hex: '0505', points: 5, owner: 0 }],
      rules: { order: 'alternating', advance: 'choice', combat: { columns: ['1:1'], results: ['E'] } },
    });
    const { code } = (await ask('POST', 'matches', { game: 'wargame', level })).body;
    const blue = await club.join(code, ann);
    await blue.act({ do: 'seat-computer', place: 1 });
    await blue.send(submission(blue.sight.scene, []));
    await blue.until(({ scene }) => scene.turn === 2);
    expect(blue.sight.scene.objectives[0].owner).toBe(1);
    expect(blue.sight.scene.reports.some(({ continues }) => continues)).toBe(true);
  });
});

import { expect, test } from 'vitest';
import { worded } from '../../src/core/language.ts';
import { piecesOf } from '../../src/games/table/rules/scene.ts';
import { at, tableWith } from '../support/table-play.ts';
import { gather, newStore, serve } from './clubs.ts';

const club = await serve(...(await newStore('SQLite')));
const [ann, bo] = [await club.signUp('Ann'), await club.signUp('Bo')];
const seat = (pieces, more) =>
  gather([ann, bo], { game: 'table', level: tableWith(pieces, { referee: false, ...more }) });

test('what a side and an onlooker receive is the same, byte for byte, whatever the other side has masked, hidden or in hand', async () => {
  async function received(reds, card, square) {
    const piles = [{ id: 'deck', name: 'Deck', type: 'deck', contents: [{ kind: card, count: 3 }] }];
    const code = await seat(['Lancers H8', ...reds], { piles });
    const wires = [[], []];
    const red = await club.join(code, ann);
    const others = [];
    for (const [index, player] of [bo, undefined].entries())
      others.push(await club.join(code, player, (text) => wires[index].push(text)));
    const kept = (cover) =>
      piecesOf(red.sight.scene)
        .filter((piece) => piece.cover === cover)
        .map(({ id }) => id);
    const inputs = [
      () => ({ type: 'move', pieces: kept('hidden'), to: [at(square)] }),
      () => ({ type: 'label', pieces: kept('masked'), text: `To ${square}` }),
      () => ({ type: 'move', pieces: [...kept('hidden'), kept('masked')[0]], to: [at('D4')] }),
      () => ({ type: 'draw', pile: 'deck', count: 2, to: { hand: 0 } }),
      () => ({ type: 'move', pieces: kept('hand').slice(1), to: [at('E5')], cover: 'masked' }),
      () => ({ type: 'roll', die: 'dice', secret: true, reason: square }),
      () => ({ type: 'cover', pieces: kept('hidden').slice(-1), cover: 'masked' }),
    ];
    for (const [made, input] of inputs.entries()) {
      expect(await red.send(input())).toBeUndefined();
      for (const other of others) await other.until(({ scene }) => scene.moves > made);
    }
    for (const [index, other] of others.entries()) {
      other.socket.send(JSON.stringify({ type: 'past', id: 'past', inputs: 1 }));
      other.socket.send(JSON.stringify({ type: 'lines', id: 'lines', from: 0, count: 7 }));
      await expect
        .poll(() => wires[index].filter((text) => text.includes('"recalled"')), { timeout: 10_000 })
        .toHaveLength(2);
    }
    // What names this one match differs, and the times.
    const text = wires.flat().join('\n').replaceAll(code, '').replaceAll(red.sight.scene.game, '');
    return text.replaceAll(/"(clock|time|startsAt)":\[?\d+/g, '');
  }
  const one = await received(['Guards A1 masked', 'Hussars B1 masked', 'Spy C3 hidden'], 'Ace', 'C4');
  const { lines } = JSON.parse(one.split('\n').find((text) => text.includes('"id":"lines"')));
  expect(worded(lines[0].told)).toBe('Red moves a masked counter from A1 to D4.');
  expect(one).not.toMatch(/Guards|Hussars|Spy|Ace|C4/);
  const others = ['Ghost F2 hidden', 'Spy B1 masked', 'Guards F3 hidden', 'Sappers A1 masked'];
  expect(await received(others, 'Knave', 'G6')).toBe(one);
  expect(await received(['Guards A2 masked', 'Hussars B1 masked', 'Spy C3 hidden'], 'Ace', 'C4')).not.toBe(
    one,
  );
});

test('two players who take one counter at once get one outcome', async () => {
  const code = await seat(['Guards A1']);
  const players = await Promise.all([ann, bo].map((player) => club.join(code, player)));
  const places = [at('B2'), at('C3')];
  const answers = await Promise.all(
    players.map((player, index) => player.send({ type: 'move', pieces: [1], to: [places[index]], seen: 0 })),
  );
  expect(answers.filter(Boolean)).toEqual(['taken-meanwhile']);
  for (const { sight } of players)
    expect(piecesOf(sight.scene)).toMatchObject([places[answers.indexOf(undefined)]]);
});

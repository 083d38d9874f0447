import { expect, test } from 'vitest';
import { Chat } from './match/chat.ts';
import { Outbox } from './relays/outbox.ts';
import { Sight } from './referee/visit.ts';

test('a crowd with one sight has its patch worked out once, and a newcomer among them still gets the whole', () => {
  let looks = 0;
  const scene = {
    get count() {
      looks++;
      return 2;
    },
  };
  const [before, chat] = [{ scene: { count: 1 } }, new Chat('CODE', [])];
  const sight = new Sight({ scene });
  const sent = [before, before, undefined, before, undefined].map(
    (view) => JSON.parse(sight.updateFor({ view, answers: [] }, chat, 0)).patch,
  );
  const [patch, whole] = [{ scene: { count: [2] } }, [{ scene: { count: 2 } }]];
  expect([sent, looks]).toEqual([[patch, patch, whole, patch, whole], 2]);
});

test('an outbox sends a text once for all who get it, unless that would change someone’s order', () => {
  let posted;
  const outbox = new Outbox(
    (mailings) => (posted = mailings.map(({ text, to }) => [text, to.join()].join(' to '))),
  );
  for (const [id, text] of ['1a', '2a', '3b', '3a', '1b', '1b']) outbox.add(id, text);
  outbox.flush();
  expect(posted).toEqual(['a to 1,2', 'b to 3,1', 'a to 3', 'b to 1']);
});

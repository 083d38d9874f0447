import { expect, test } from 'vitest';
import { Chat } from './chat.ts';

const say = (chat, playerId, now) =>
  chat.add({ playerId, place: 0, after: 0, ticket: `t${now}` }, 'Hello', now);

test('a player may say ten lines in twenty seconds, which holds nobody else up', () => {
  const chat = new Chat('CODE', []);
  for (let line = 0; line < 10; line++) {
    expect(chat.isTooFast('ann', 1000 * line)).toBe(false);
    say(chat, 'ann', 1000 * line);
  }
  expect([
    chat.isTooFast('ann', 19_000),
    chat.isTooFast('bo', 19_000),
    chat.isTooFast('ann', 20_500),
  ]).toEqual([true, false, false]);
});

test('only the last 2,000 lines are kept, in memory and in the database', () => {
  const chat = new Chat('CODE', []);
  for (let now = 1; now <= 2005; now++) say(chat, 'ann', now);
  expect([JSON.parse(chat.since(undefined)).lines.length, chat.takeUnsaved().chat.keptFrom]).toEqual([
    2000, 6,
  ]);
});

import { expect, test } from 'vitest';
import { Tickets } from './tickets.ts';

test('each of the last 64 tickets is known again, and no new one is taken for a repeat', () => {
  const tickets = new Tickets();
  const mistaken = [];
  for (let nth = 0; nth < 50_000; nth++) {
    if (tickets.has(`move-${nth}`)) mistaken.push(nth);
    tickets.add(`move-${nth}`);
  }
  expect(mistaken).toEqual([]);
  expect([49_935, 49_936, 49_999].map((nth) => tickets.has(`move-${nth}`))).toEqual([false, true, true]);
});

// Who gets memory, and which connections are closed for holding it.
import { Socket } from 'node:net';
import { expect, test, vi } from 'vitest';
import { Connections } from './connections.ts';
import { Shares } from './shares.ts';

function sharesOf(size) {
  const [shares, states] = [new Shares(size), {}];
  const take = (name, bytes) => {
    const share = shares.take(name[0], bytes);
    states[name] = 'waits';
    share.granted.then(
      () => (states[name] = 'holds'),
      ({ statusCode }) => (states[name] = statusCode),
    );
    return share;
  };
  return { shares, take, look: () => Promise.resolve().then(() => ({ ...states })) };
}

test('one address gets half of the memory at most, and whoever holds least goes next', async () => {
  const { take, look, shares } = sharesOf(100);
  const [first] = ['a1', 'a2', 'a3', 'b1', 'b2', 'c1'].map((name) => take(name, 25));
  expect(await look()).toEqual({
    a1: 'holds',
    a2: 'holds',
    a3: 'waits',
    b1: 'holds',
    b2: 'holds',
    c1: 'waits',
  });
  first.giveUp();
  expect([await look(), shares.heldBytes]).toMatchObject([{ a3: 'waits', c1: 'holds' }, 100]);
});

test('a share larger than all is held alone, and one that waits for twenty seconds is told to try later', async () => {
  vi.useFakeTimers();
  const { take, look } = sharesOf(100);
  const [small, huge] = [take('a', 10), take('b', 300)];
  take('c', 10);
  expect(await look()).toEqual({ a: 'holds', b: 'waits', c: 'waits' });
  small.giveUp();
  vi.advanceTimersByTime(20_000);
  take('d', 10);
  expect(await look()).toMatchObject({ b: 'holds', c: 503, d: 'waits' });
  huge.resize(90);
  expect(await look()).toMatchObject({ d: 'holds' });
  vi.useRealTimers();
});

/** A connection whose figures the test sets. */
class Line extends Socket {
  writableLength = 0;
  bytesWritten = 0;
  bytesRead = 0;
  resetAndDestroy() {
    return this.destroy();
  }
}

function watching(mostHeld, count) {
  const connections = new Connections(mostHeld);
  const sockets = Array.from({ length: count }, () => new Line());
  for (const socket of sockets) connections.add(socket);
  let now = 0;
  const closedAfter = (seconds, eachSecond = () => {}) => {
    for (let second = 0; second < seconds; second++) {
      eachSecond();
      connections.look((now += 1000));
    }
    return sockets.map(({ destroyed }) => destroyed);
  };
  return { connections, sockets, closedAfter };
}

test('a connection that reads nothing for twenty seconds is closed, but not a slow one or an idle one', () => {
  const { sockets, closedAfter } = watching(1e9, 3);
  const [deaf, slow] = sockets;
  for (const socket of [deaf, slow]) Object.assign(socket, { writableLength: 5000, bytesWritten: 5000 });
  const trickle = () => slow.writableLength--;
  expect(closedAfter(20, trickle)).toEqual([false, false, false]);
  expect(closedAfter(60, trickle)).toEqual([true, false, false]);
});

test('a slow sender is closed only while others wait for its share', () => {
  const { connections, sockets, closedAfter } = watching(1e9, 2);
  let isWanted = false;
  for (const socket of sockets) connections.hurry(socket, () => isWanted);
  const send = () => [100, 40_000].forEach((bytes, at) => (sockets[at].bytesRead += bytes));
  expect(closedAfter(30, send)).toEqual([false, false]);
  isWanted = true;
  expect(closedAfter(30, send)).toEqual([true, false]);
});

test('when all together hold too much, the longest stalled go first, and unfinished messages count', () => {
  const { connections, sockets, closedAfter } = watching(1000, 4);
  Object.assign(sockets[0], { writableLength: 10, bytesWritten: 10 });
  Object.assign(sockets[1], { writableLength: 400, bytesWritten: 400 });
  closedAfter(3);
  Object.assign(sockets[2], { writableLength: 500, bytesWritten: 500 });
  expect(closedAfter(1)).toEqual([false, false, false, false]);
  vi.spyOn(performance, 'now').mockReturnValueOnce(4000);
  connections.received(sockets[3], 400);
  expect(sockets.map(({ destroyed }) => destroyed)).toEqual([false, true, false, false]);
});

test('a long message counts once for a crowd, and another is refused until there is room', () => {
  const { connections, sockets, closedAfter } = watching(1000, 6);
  const [message, other, late] = [new Uint8Array(400), new Uint8Array(400), sockets[5]];
  const sent = sockets.slice(0, 5).map((socket) => {
    Object.assign(socket, { writableLength: 400, bytesWritten: 400 });
    return connections.roomFor(socket, message);
  });
  expect(closedAfter(8)).not.toContain(true);
  expect(connections.roomFor(late, other)).toBeUndefined();
  for (const [index, giveBack] of sent.slice(1).entries()) {
    sockets[index + 1].writableLength = 0;
    giveBack();
  }
  // The one that reads nothing now keeps another waiting.
  expect(closedAfter(7)).toEqual([true, false, false, false, false, false]);
  sent[0]();
  expect(connections.roomFor(late, other)).toBeTypeOf('function');
});

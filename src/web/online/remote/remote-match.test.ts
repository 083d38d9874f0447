import { afterEach, beforeEach, expect, test, vi } from 'vitest';

let remote;
let sockets;

class Socket extends EventTarget {
  static OPEN = 1;
  sent = [];

  constructor() {
    super();
    sockets.push(this);
  }

  open() {
    this.readyState = Socket.OPEN;
    this.dispatchEvent(new Event('open'));
  }

  send(text) {
    const { type, action } = JSON.parse(text);
    this.sent.push(action?.do ?? type);
  }

  close() {}
}

beforeEach(async () => {
  const location = new URL('http://games.test/');
  const page = { document: { baseURI: location.href }, location, window: globalThis, addEventListener() {} };
  for (const [name, value] of Object.entries({ ...page, WebSocket: Socket })) vi.stubGlobal(name, value);
  const { RemoteMatch } = await import('./remote-match.ts');
  vi.useFakeTimers();
  sockets = [];
  remote = new RemoteMatch('ABCDEF');
});

afterEach(() => {
  remote.close();
  vi.useRealTimers();
});

test('what is asked before the first sight has come is sent, and only once', () => {
  void remote.act({ do: 'sit' });
  sockets[0].open();
  void remote.act({ do: 'start' });
  remote.follow(1);
  expect(sockets[0].sent).toEqual(['hello', 'sit', 'start', 'follow']);
});

test('a socket that opens and then brings nothing is replaced', () => {
  sockets[0].open();
  vi.advanceTimersByTime(15_000);
  expect(sockets).toHaveLength(1);
  vi.advanceTimersByTime(15_000);
  expect(sockets).toHaveLength(2);
});

test('the removal of a racer is not sent again, since another may now have that number', async () => {
  sockets[0].open();
  const removed = remote.act({ do: 'vacate', place: 1 });
  void remote.act({ do: 'start' });
  remote.connection.restart();
  sockets[1].open();
  expect(sockets[1].sent).toEqual(['hello', 'start']);
  expect(await removed).toBe('offline');
});

import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { Connections } from './connections.ts';
import { FrameWriter } from './frames.ts';

test('texts of any length and script arrive as text and in order, and the short ones of a round in one write', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    client.terminate();
    server.close();
  });
  const got = [];
  client.on('message', (data, isBinary) => got.push(isBinary ? null : Buffer.from(data).toString()));
  const [socket, { socket: line }] = await once(server, 'connection');
  const [writer, write] = [new FrameWriter(socket, line, new Connections(1e6)), vi.spyOn(line, 'write')];

  const short = ['', 'a'.repeat(125), 'b'.repeat(126), 'é'.repeat(63), '😀 أهلا', '語'.repeat(8192)];
  for (const text of short) writer.send(text);
  await expect.poll(() => got, { timeout: 60_000 }).toEqual(short);
  expect(write).toHaveBeenCalledOnce();

  const mixed = ['first', 'c'.repeat(70_000), 'between', Buffer.from('bytes ü'), 'last'];
  for (const text of mixed) writer.send(text);
  await expect.poll(() => got.slice(short.length), { timeout: 60_000 }).toEqual(mixed.map(String));
});

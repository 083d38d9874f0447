// Clients that send too much or read nothing, for tests and benchmarks of a server on this machine.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect, type Socket } from 'node:net';
import { json } from 'node:stream/consumers';

/** Unlike `fetch`, it makes no copy of the body. Resolves to the status and the message. */
export async function upload(
  address: string,
  token: string,
  [method, route]: readonly [string, string],
  body: Uint8Array,
): Promise<{ status: number; message?: string }> {
  const sent = request(`${address}api/${route}`, { method, headers: { authorization: `Bearer ${token}` } });
  const [response] = await once(sent.end(body), 'response');
  sent.on('error', () => {});
  return Object.assign({ status: response.statusCode }, response.statusCode >= 400 && (await json(response)));
}

/** Sends the head of a request, and neither sends nor reads anything more unless it is told to. */
export function stalled(
  address: string,
  start: string,
  headers: Record<string, string | number> = {},
): Socket {
  const { hostname, port, host } = new URL(address);
  const lines = Object.entries({ host, ...headers }).map(([name, value]) => `${name}: ${value}\r\n`);
  const socket = connect(Number(port), hostname).pause();
  socket.on('error', () => {}).write(`${start} HTTP/1.1\r\n${lines.join('')}\r\n`);
  return socket;
}

/** The head of a PNG of one pixel, and then zeros. */
export function hollowPng(bytes: number, mark = 0): Buffer {
  const file = Buffer.alloc(bytes);
  file.write('89504e470d0a1a0a0000000d494844520000000100000001', 'hex');
  file.writeUInt32BE(mark, bytes - 4);
  return file;
}

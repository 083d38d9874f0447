import { signal } from '@preact/signals';
import type { About } from '../../../protocol/players.ts';
import { lapse } from './signed-out.ts';
import { profile } from './profile.ts';
import { askHost } from './server.ts';
import { answerOf, type Method, send, ServerFault, unreached } from './transport.ts';

export { ServerFault };

/** What a busy server has said to each request that is waiting to be sent again. */
export const delays = signal<readonly ServerFault[]>([]);

/** Sends JSON or bytes to a route under `api/`, by default as this device's player. Rejects with a `ServerFault`. */
export async function request(
  method: Method,
  route: string,
  body?: unknown,
  token = profile.peek()?.token,
): Promise<Response> {
  let delay: ServerFault | undefined;
  const onBusy = (fault?: ServerFault): void => {
    delays.value = [...delays.peek().filter((other) => other !== delay), ...(fault ? [fault] : [])];
    delay = fault;
  };
  try {
    return await send({ base: document.baseURI, token, onBusy }, method, route, body);
  } catch (error) {
    if (error instanceof ServerFault && error.status === 401) lapse(token);
    throw error;
  } finally {
    if (delay) onBusy();
  }
}

/** The same, for a route that answers with JSON. Its type is in `protocol`. */
export async function ask<Answer>(
  method: Method,
  route: string,
  body?: unknown,
  token?: string,
): Promise<Answer> {
  return answerOf(await request(method, route, body, token));
}

/** Resolves to undefined on a file host. Rejects while offline, and then asks again next time. */
export async function findServer(): Promise<About | undefined> {
  const about = (await askHost()) ?? unreached();
  return about.server ? about : undefined;
}

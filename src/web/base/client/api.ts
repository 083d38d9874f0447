import { signal } from '@preact/signals';
import { BadInput } from '../../../core/bad-input.ts';
import { t } from '../../../core/language.ts';
import type { About } from '../../../protocol/players.ts';
import type { Proof } from '../../../protocol/scores.ts';
import { noteSignedOut } from './signed-out.ts';
import { profile } from './profile.ts';
import { askHost } from '../host.ts';
import { answerOf, type Method, send, ServerFault, failUnreachable } from './transport.ts';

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
    if (error instanceof ServerFault && error.status === 401) noteSignedOut(token);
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
  const about = (await askHost()) ?? failUnreachable();
  return about.server ? about : undefined;
}

export function tableRoute(gameId: string, table: string, proof: Proof, limit: number, by?: string): string {
  const query = new URLSearchParams({ table, proof, limit: String(limit), ...(by && { by }) });
  return `scores/${gameId}?${query.toString()}`;
}

/** For a page that is no use without one. */
export async function needServer(): Promise<void> {
  if (!(await findServer()))
    throw new BadInput(t('it needs a Pastimery server, and this copy of the site has none'));
}

/** Fetches what a page's address names. `missing` is what to say if the server does not have it. */
export async function fetchFromServer(route: string, missing: string): Promise<Response> {
  await needServer();
  return request('GET', route).catch((error: unknown) => {
    // What the host has removed will not come by trying again.
    if (error instanceof ServerFault && error.status === 410) throw new BadInput(error.message);
    throw error instanceof ServerFault && [400, 404].includes(error.status) ? new BadInput(missing) : error;
  });
}

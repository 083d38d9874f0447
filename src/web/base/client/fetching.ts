import { BadInput } from '../../../core/bad-input.ts';
import type { Proof } from '../../../protocol/scores.ts';
import { findServer, request, ServerFault } from './api.ts';

export function tableRoute(gameId: string, table: string, proof: Proof, limit: number): string {
  return `scores/${gameId}?${new URLSearchParams({ table, proof, limit: String(limit) }).toString()}`;
}

/** For a page that is no use without one. */
export async function needServer(): Promise<void> {
  if (!(await findServer()))
    throw new BadInput('it needs a Pastimery server, and this copy of the site has none');
}

/** Fetches what a page's address names. `missing` is what to say if the server does not have it. */
export async function fetchFromServer(route: string, missing: string): Promise<Response> {
  await needServer();
  return request('GET', route).catch((error: unknown) => {
    throw error instanceof ServerFault && [400, 404].includes(error.status) ? new BadInput(missing) : error;
  });
}

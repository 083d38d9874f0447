import type { About } from '../../protocol/players.ts';
import { profile } from './profile.ts';

/** A request that failed. The status is 0 if no answer came. */
export class ServerFault extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

const PATIENCE_MS = 30_000;
const SLOWEST_BYTES_A_MS = 50;
const OUT_OF_REACH = 'the server cannot be reached';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Sends JSON or bytes to a route under `api/`, by default as this device's player. Rejects with a `ServerFault`. */
export async function request(
  method: Method,
  route: string,
  body?: unknown,
  token = profile.peek()?.token,
): Promise<Response> {
  const bytes = body instanceof Uint8Array ? new Blob([new Uint8Array(body)]) : undefined;
  const response = await fetch(`api/${route}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body:
      body === undefined ? null : (bytes ?? new Blob([JSON.stringify(body)], { type: 'application/json' })),
    signal:
      method === 'GET'
        ? null
        : AbortSignal.timeout(PATIENCE_MS + Math.round((bytes?.size ?? 0) / SLOWEST_BYTES_A_MS)),
  }).catch(() => {
    throw new ServerFault(0, OUT_OF_REACH);
  });
  if (response.ok) return response;
  // A proxy's own error is not JSON.
  const { message = OUT_OF_REACH } = await response.json().catch(() => ({}));
  throw new ServerFault(response.status, message);
}

/** The same, for a route that answers with JSON. Its type is in `protocol`. */
export async function ask<Answer>(
  method: Method,
  route: string,
  body?: unknown,
  token?: string,
): Promise<Answer> {
  return (await request(method, route, body, token)).json().catch(() => {
    throw new ServerFault(0, OUT_OF_REACH);
  });
}

let found: Promise<About | undefined> | undefined;

/** Resolves to undefined on a file host. Rejects while offline, and then asks again next time. */
export function findServer(): Promise<About | undefined> {
  return (found ??= fetch('club.json')
    .then((response) => response.json())
    .then((about: About) => (about.server ? about : undefined))
    .catch(() => {
      found = undefined;
      throw new ServerFault(0, OUT_OF_REACH);
    }));
}

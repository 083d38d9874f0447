// A program's way to a server, for tests and benchmarks.
import { WebSocket } from 'ws';

// oxlint-disable-next-line typescript/no-explicit-any -- callers check what they get.
type Unchecked = any;
type Reply = { readonly status: number; readonly body: Unchecked; readonly headers: Headers };
export type Call = (method: string, route: string, body?: unknown) => Promise<Reply>;
export type Player = {
  readonly id: string;
  readonly name: string;
  readonly token: string;
  readonly recoveryCode: string;
  readonly call: Call;
};

/** Calls routes under `api/`. A body that is text or bytes goes as it is. */
export function caller(address: string, token?: string): Call {
  return async (method, route, body) => {
    const response = await fetch(`${address}api/${route}`, {
      method,
      headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) },
      body:
        body === undefined
          ? null
          : typeof body === 'string'
            ? body
            : body instanceof Uint8Array
              ? new Uint8Array(body)
              : JSON.stringify(body),
    });
    const text = await response.text();
    return {
      status: response.status,
      body: text === '' ? undefined : JSON.parse(text),
      headers: response.headers,
    };
  };
}

export async function signUp(address: string, name: string): Promise<Player> {
  const { status, body } = await caller(address)('POST', 'players', { name });
  if (status !== 201) throw new Error(`Signing up gave ${status}: ${body.message}`);
  return { ...body, call: caller(address, body.token) };
}

/** Makes a profile that is a host, by the key of the server's link. */
export async function signUpHost(address: string, key: string | undefined, name: string): Promise<Player> {
  const { status, body } = await caller(address)('POST', 'hosts', { key, name });
  if (status !== 200) throw new Error(`Becoming the host gave ${status}: ${body.message}`);
  return { ...body, call: caller(address, body.token) };
}

/** Resolves once it is open, and rejects with the status if it is refused. */
export function openSocket(
  address: string,
  route: string,
  headers: Record<string, string> = {},
): Promise<WebSocket> {
  const socket = new WebSocket(`${address.replace(/^http/, 'ws')}api/${route}`, { headers });
  return new Promise((resolve, reject) => socket.once('open', () => resolve(socket)).on('error', reject));
}

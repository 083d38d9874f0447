// Requests as both the page and its workers make them.

/** A request that failed. The status is 0 if no answer came. */
export class ServerFault extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

const PATIENCE_MS = 30_000;
const SLOWEST_BYTES_A_MS = 50;
export const OUT_OF_REACH = 'the server cannot be reached';

export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
/** `base` is the site's address. A GET may take as long as it likes, unless `downloadMs` is given. */
export type Caller = {
  readonly base: string;
  readonly token: string | undefined;
  readonly downloadMs?: number;
};

export async function send(
  { base, token, downloadMs }: Caller,
  method: Method,
  route: string,
  body?: unknown,
): Promise<Response> {
  const content =
    body instanceof Uint8Array
      ? new Blob([new Uint8Array(body)])
      : body === undefined
        ? null
        : new Blob([JSON.stringify(body)], { type: 'application/json' });
  const patienceMs =
    method === 'GET' ? downloadMs : PATIENCE_MS + Math.round((content?.size ?? 0) / SLOWEST_BYTES_A_MS);
  const response = await fetch(`${base}api/${route}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: content,
    signal: patienceMs === undefined ? null : AbortSignal.timeout(patienceMs),
  }).catch(unreached);
  if (response.ok) return response;
  // A proxy's own error is not JSON.
  const { message = response.status === 413 ? 'it is larger than this server takes' : OUT_OF_REACH } =
    await response.json().catch(() => ({}));
  throw new ServerFault(response.status, message);
}

export function answerOf<Answer>(response: Response): Promise<Answer> {
  return response.json().catch(unreached);
}

export function unreached(): never {
  throw new ServerFault(0, OUT_OF_REACH);
}

// Requests as both the page and its workers make them.
import { catalogue, type Phrase, t, worded } from '../../../core/language.ts';

/** A request that failed. The status is 0 if no answer came. */
export class ServerFault extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    // The server's own words for a 401 are about tokens, which only programs know of.
    super(status === 401 ? t('this device has been signed out. Sign in again to go on') : message);
    this.status = status;
  }

  /** Whether the same request may well work later. */
  get passing(): boolean {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

/** A busy server answers late, and a request that is dropped and sent again only adds to its work. */
const PATIENCE_MS = 120_000;
const SLOWEST_BYTES_A_MS = 50;
/** With these the server says that it has not done what was asked, and may have room later. */
const BUSY = [429, 503];
/** `inAll` outlasts a rate limit's minute. */
const WAIT_MS = { first: 500, longest: 10_000, inAll: 120_000 };
export const UNREACHABLE = t('the server cannot be reached');

export type Said = { readonly message: string; readonly phrase?: Phrase | undefined };
export type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
export type Caller = {
  /** The site's address. */
  readonly base: string;
  readonly token: string | undefined;
  /** Without it, a GET may take as long as it likes. */
  readonly downloadMs?: number;
  /** Called before each wait for a busy server. */
  readonly onBusy?: (fault: ServerFault) => void;
};

/** While the server is busy, it waits and asks again. Rejects with a `ServerFault`. */
export async function send(caller: Caller, method: Method, route: string, body?: unknown): Promise<Response> {
  const content = contentOf(body);
  for (let waited = 0, backoff = WAIT_MS.first; ; backoff = Math.min(WAIT_MS.longest, backoff * 2)) {
    const response = await sendOnce(caller, method, route, content);
    if (response.ok) return response;
    const fault = await faultOf(response);
    // Spread out, or a whole class would come back in the same instant.
    const wait = (Number(response.headers.get('retry-after')) * 1000 || 0) + backoff * (0.5 + Math.random());
    waited += wait;
    if (!BUSY.includes(fault.status) || waited > WAIT_MS.inAll) throw fault;
    caller.onBusy?.(fault);
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

function contentOf(body: unknown): Blob | null {
  if (body instanceof Uint8Array) return new Blob([new Uint8Array(body)]);
  return body === undefined ? null : new Blob([JSON.stringify(body)], { type: 'application/json' });
}

function sendOnce(
  { base, token, downloadMs }: Caller,
  method: Method,
  route: string,
  content: Blob | null,
): Promise<Response> {
  const patienceMs =
    method === 'GET' ? downloadMs : PATIENCE_MS + Math.round((content?.size ?? 0) / SLOWEST_BYTES_A_MS);
  return fetch(`${base}api/${route}`, {
    method,
    headers: token ? { authorization: `Bearer ${token}` } : {},
    body: content,
    signal: patienceMs === undefined ? null : AbortSignal.timeout(patienceMs),
  }).catch(failUnreachable);
}

async function faultOf(response: Response): Promise<ServerFault> {
  // A proxy's own error is not JSON.
  const {
    message = response.status === 413 ? t('it is larger than this server takes') : UNREACHABLE,
    phrase,
  } = await response.json().catch(() => ({}));
  return new ServerFault(response.status, await wordsOf({ message, phrase }));
}

/** What a server has said, in the player's language. A newer server may say what this page has only the English of. */
export async function wordsOf({ message, phrase }: Said): Promise<string> {
  if (!phrase || !catalogue || catalogue.language === 'en') return message;
  await catalogue.load('faults').catch(() => undefined);
  return catalogue.byEnglish.has(phrase.code) ? worded(phrase) : message;
}

export function answerOf<Answer>(response: Response): Promise<Answer> {
  return response.json().catch(failUnreachable);
}

export function failUnreachable(): never {
  throw new ServerFault(0, UNREACHABLE);
}

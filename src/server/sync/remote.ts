import * as z from 'zod/mini';
import { about, BadInput, checkSize, messageOf } from '../../core/bad-input.ts';
import { parser } from '../../core/parser.ts';
import { Refused } from '../base/refused.ts';
import { mapParcel, mapSummary } from '../maps/exchange.ts';
import type { Installation } from './installation.ts';
import {
  digests,
  MAX_SYNC_BYTES,
  packOf,
  picturesIn,
  receipt,
  type Shipment,
  shipment,
  stamps,
} from './parcels.ts';

type Body = string | Uint8Array<ArrayBuffer>;

/** An installation that is reached over HTTP, at the address of its home page. It counts the bytes that pass. */
export function remoteInstallation(
  address: string,
  token: string,
): Installation & { readonly traffic: { bytes: number } } {
  const traffic = { bytes: 0 };
  const base = new URL(address);
  base.pathname = base.pathname.replace(/\/?$/, '/');

  /** A body is JSON, or a pack. */
  async function ask(route: string, body?: Body): Promise<Buffer> {
    const [status, bytes] = await fetch(new URL(`api/sync/${route}`, base), {
      ...(body && { method: 'POST', body }),
      headers: {
        authorization: `Bearer ${token}`,
        'content-type': typeof body === 'object' ? 'application/octet-stream' : 'application/json',
      },
      // The token is for this address alone.
      redirect: 'manual',
    })
      .then(async (response) => [response.status, await bodyOf(response)] as const)
      .catch((error: unknown) => {
        if (error instanceof BadInput) throw about('the other server’s answer', [], error);
        const cause = error instanceof Error && error.cause ? error.cause : error;
        throw new Error(`${base.origin} cannot be reached (${messageOf(cause)}). Run it again to carry on`, {
          cause,
        });
      });
    traffic.bytes += Buffer.byteLength(body ?? '') + bytes.length;
    if (status === 401) throw new BadInput('the token is refused. Give the other server’s --operator-token');
    if (status === 404 || status === 405 || (status >= 300 && status < 400)) throw noServer();
    if (status !== 200) {
      const reason = /"message":"(.*?)"/.exec(bytes.toString())?.[1] ?? 'no reason';
      // A proxy that tires of waiting for a busy server answers in its place.
      throw new Refused(
        status === 502 || status === 504 ? 503 : status,
        `the other server answered ${status}: ${reason}. Run it again to carry on`,
      );
    }
    return bytes;
  }

  async function call<Answer>(route: string, answer: z.ZodMiniType<Answer>, body?: Body): Promise<Answer> {
    const text = (await ask(route, body)).toString();
    if (!/^([[{]|null)/.test(text)) throw noServer();
    return parser(answer)(jsonOf(text));
  }

  async function givePictures(keys: readonly string[]): Promise<Shipment> {
    const parcels = picturesIn(await ask('give-pictures', JSON.stringify({ keys })));
    const last = parcels.at(-1);
    return { parcels, count: last ? keys.indexOf(last.id) + 1 : keys.length };
  }

  return {
    traffic,
    digests: (kind) => call('digests', digests, JSON.stringify({ kind })),
    stamps: (kind, buckets) => call('stamps', stamps, JSON.stringify({ kind, buckets })),
    give: (kind, keys) =>
      kind === 'pictures' ? givePictures(keys) : call('give', shipment, JSON.stringify({ kind, keys })),
    take: (parcels) =>
      parcels[0]?.kind === 'pictures'
        ? call('take-pictures', receipt, packOf(parcels))
        : call('take', receipt, JSON.stringify({ parcels })),
    maps: () => call('maps', z.array(mapSummary)),
    giveMap: (ours, theirs) => call('give-map', z.nullable(mapParcel), JSON.stringify({ ours, theirs })),
    takeMap: (parcel) => call('take-map', receipt, JSON.stringify(parcel)),
  };
}

function noServer(): BadInput {
  return new BadInput('there is no Pastimery server at that very address. Give that of its home page');
}

async function bodyOf({ body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    checkSize((size += chunk.length), MAX_SYNC_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error('the other server’s answer is damaged. Run it again to carry on', { cause });
  }
}

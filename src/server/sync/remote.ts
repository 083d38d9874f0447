import * as z from 'zod/mini';
import { about, BadInput, checkSize, messageOf } from '../../core/bad-input.ts';
import { parser } from '../../core/parser.ts';
import { Refused } from '../base/refused.ts';
import { mapParcel, mapSummary } from '../maps/exchange.ts';
import type { Installation } from './installation.ts';
import { digests, MAX_SYNC_BYTES, receipt, shipment, stamps } from './parcels.ts';

/** An installation that is reached over HTTP, at the address of its home page. It counts the bytes that pass. */
export function remoteInstallation(
  address: string,
  token: string,
): Installation & { readonly traffic: { bytes: number } } {
  const traffic = { bytes: 0 };
  const base = new URL(address);
  base.pathname = base.pathname.replace(/\/?$/, '/');

  async function call<Answer>(
    route: string,
    answer: z.ZodMiniType<Answer>,
    request?: object,
  ): Promise<Answer> {
    const body = request && JSON.stringify(request);
    const [status, text] = await fetch(new URL(`api/sync/${route}`, base), {
      ...(body && { method: 'POST', body }),
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      // The token is for this address alone.
      redirect: 'manual',
    })
      .then(async (response) => [response.status, await textOf(response)] as const)
      .catch((error: unknown) => {
        if (error instanceof BadInput) throw about('the other server’s answer', [], error);
        const cause = error instanceof Error && error.cause ? error.cause : error;
        throw new Error(`${base.origin} cannot be reached (${messageOf(cause)}). Run it again to carry on`, {
          cause,
        });
      });
    traffic.bytes += Buffer.byteLength(body ?? '') + Buffer.byteLength(text);
    if (status === 401) throw new BadInput('the token is refused. Give the other server’s --operator-token');
    if (
      status === 404 ||
      status === 405 ||
      (status >= 300 && status < 400) ||
      (status === 200 && !/^([[{]|null)/.test(text))
    )
      throw new BadInput('there is no Pastimery server at that very address. Give that of its home page');
    if (status !== 200) {
      const reason = /"message":"(.*?)"/.exec(text)?.[1] ?? 'no reason';
      // A proxy that tires of waiting for a busy server answers in its place.
      throw new Refused(
        status === 502 || status === 504 ? 503 : status,
        `the other server answered ${status}: ${reason}. Run it again to carry on`,
      );
    }
    return parser(answer)(jsonOf(text));
  }

  return {
    traffic,
    digests: (kind) => call('digests', digests, { kind }),
    stamps: (kind, buckets) => call('stamps', stamps, { kind, buckets }),
    give: (kind, keys) => call('give', shipment, { kind, keys }),
    take: (parcels) => call('take', receipt, { parcels }),
    maps: () => call('maps', z.array(mapSummary)),
    giveMap: (ours, theirs) => call('give-map', z.nullable(mapParcel), { ours, theirs }),
    takeMap: (parcel) => call('take-map', receipt, parcel),
  };
}

async function textOf({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    checkSize((size += chunk.length), MAX_SYNC_BYTES);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error('the other server’s answer is damaged. Run it again to carry on', { cause });
  }
}

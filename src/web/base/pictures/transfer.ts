// Pictures on their way between this device and its server. The page and its workers both use it.
import { PACK, packed, unpacked } from '../../../protocol/pictures.ts';
import { answerOf, failUnreachable, type Method, ServerFault } from '../client/transport.ts';
import { absentOf, keepPictures, type KeptPicture, keptPictures, sizesOf } from './database.ts';

export type Request = (method: Method, route: string, body?: unknown) => Promise<Response>;

/** Well under what proxies usually allow. */
const UPLOAD_BYTES = 512 * 1024;

/** Sends those that the server lacks. Resolves to how many are neither there nor here. */
export async function sendPictures(
  request: Request,
  ids: readonly string[],
  signal?: AbortSignal,
): Promise<number> {
  if (ids.length === 0) return 0;
  const lacking = (await answerOf<{ ids: string[] }>(await request('POST', 'pictures/offers', { ids }))).ids;
  const sizes = await sizesOf(lacking);
  for (const batch of batchesOf(sizes, UPLOAD_BYTES)) {
    signal?.throwIfAborted();
    const files = (await keptPictures(batch)).map(({ bytes }) => bytes);
    if (files.length === 1) await request('POST', 'pictures', files[0]);
    else if (files.length > 1) await request('POST', 'pictures/packs', packed(files));
  }
  return lacking.length - sizes.size;
}

/** Fetches and keeps those that this device lacks, as far as the server has them. */
export async function gatherPictures(
  request: Request,
  ids: readonly string[],
  signal?: AbortSignal,
): Promise<void> {
  const absent = await absentOf(ids);
  for (let from = 0; from < absent.length; from += PACK.pictures) {
    for await (const pictures of fetchPictures(request, absent.slice(from, from + PACK.pictures))) {
      await keepPictures(pictures);
      signal?.throwIfAborted();
    }
  }
}

/** Of at most a pack's worth of ids: the small pictures together, and then each large one. */
export async function* fetchPictures(
  request: Request,
  ids: readonly string[],
): AsyncGenerator<KeptPicture[]> {
  let left = ids;
  while (left.length > 1) {
    const asked = left;
    const files = unpacked(await bytesOf(await request('POST', 'pictures/requests', { ids: asked })));
    left = asked.filter((_, index) => !files[index]?.length);
    if (left.length === asked.length) break;
    yield files.flatMap((bytes, index) => (bytes.length > 0 ? { id: asked[index]!, bytes } : []));
  }
  for (const id of left) {
    try {
      yield [{ id, bytes: await bytesOf(await request('GET', `pictures/${id}`)) }];
    } catch (error) {
      if (!(error instanceof ServerFault && error.status === 404)) throw error;
    }
  }
}

/** Each has no more than a pack's worth, and no more than `most` bytes unless it is one picture. */
export function batchesOf(sizes: ReadonlyMap<string, number>, most: number): string[][] {
  const batches: string[][] = [];
  let bytes = Infinity;
  for (const [id, size] of sizes) {
    if (bytes + size > most || batches.at(-1)?.length === PACK.pictures) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)!.push(id);
    bytes += size;
  }
  return batches;
}

async function bytesOf(response: Response): Promise<Uint8Array> {
  return new Uint8Array(await response.arrayBuffer().catch(failUnreachable));
}

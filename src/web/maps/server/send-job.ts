// The worker's part in sending a closed map's edits.
import { type Caller, send, ServerFault } from '../../base/client/transport.ts';
import { mapOf } from '../storage/edits.ts';
import { type Edit, readMap } from '../storage/store.ts';
import { Courier, type Noted } from './courier.ts';
import type { Link } from './links.ts';

/** What others have done is not stored, so that the editor can say what came in when the map is next opened. */
export async function sendMap(
  id: string,
  pending: readonly Edit[],
  link: Link,
  caller: Caller,
): Promise<Noted | 'later' | 'refused'> {
  const stored = await readMap(id);
  if (!stored) return 'refused';
  const map = mapOf(stored, pending);
  const courier = new Courier(map, link, (method, route, body) => send(caller, method, route, body));
  try {
    await courier.pull();
    await courier.push();
    await courier.carryImages();
    return courier.noted;
  } catch (error) {
    return error instanceof ServerFault && error.passing ? 'later' : 'refused';
  }
}

// A socket is checked once, when it opens. This is how it learns that its token may no longer be good.
import type { Store } from '../storage/store.ts';

/** Call it after a player has been deleted or renamed, or has signed a device out. */
export function dismiss({ peers }: Store, playerId: string): void {
  peers.tellAll(`dismiss ${playerId}`, null);
}

/** The listener should close the socket in a way that makes its client connect again. */
export function onDismissal({ peers }: Store, playerId: string, listener: () => void): () => void {
  return peers.listen(`dismiss ${playerId}`, listener);
}

// A socket is checked once, when it opens. This is how it learns that its token may no longer be good.
import { EventEmitter } from 'node:events';
import type { Store } from '../storage/store.ts';

const here = new EventEmitter().setMaxListeners(0);

/** Call it after a player has been deleted or renamed, or has signed a device out. */
export function dismiss(store: Store, playerId: string): void {
  here.emit(playerId);
  store.peers.tell(`dismiss ${playerId}`, null);
}

/** The listener should close the socket in a way that makes its client connect again. */
export function onDismissal(store: Store, playerId: string, listener: () => void): () => void {
  here.on(playerId, listener);
  const stop = store.peers.listen(`dismiss ${playerId}`, listener);
  return () => {
    here.off(playerId, listener);
    stop();
  };
}

// What happens to a map, for whoever has it open on this process or another.
import { EventEmitter } from 'node:events';
import type { Presence } from '../../protocol/maps.ts';
import type { Store } from '../storage/store.ts';

export type MapNews =
  /** It is durable already. A large one comes without its update. `from` is the visitor who has it. */
  | { readonly type: 'edit'; readonly brings: string; readonly update?: string; readonly from?: string }
  | { readonly type: 'image' }
  /** A link, or the map, has gone. */
  | { readonly type: 'rights' }
  /** Another process has opened the map, and does not know who is there. */
  | { readonly type: 'roll-call' }
  | { readonly type: 'company'; readonly here: readonly Presence[]; readonly gone: readonly string[] };

const here = new EventEmitter().setMaxListeners(0);

export function announce(store: Store, mapId: string, news: MapNews): void {
  here.emit(`map ${mapId}`, news);
  store.peers.tell(`map ${mapId}`, news);
}

export function onNews(store: Store, mapId: string, listener: (news: MapNews) => void): () => void {
  here.on(`map ${mapId}`, listener);
  const stop = store.peers.listen(`map ${mapId}`, listener);
  return () => {
    here.off(`map ${mapId}`, listener);
    stop();
  };
}

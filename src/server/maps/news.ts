// What happens to a map, for whoever has it open on this process or another.
import type { Presence } from '../../protocol/maps.ts';
import type { Store } from '../base/storage/store.ts';

/** A `referee` is an editor who keeps their cursor from viewers. */
export type Guest = Presence & { readonly part?: 'viewer' | 'referee' | undefined };

export type MapNews =
  /** It is durable already. A large one comes without its update. `from` is the visitor who has it. */
  | { readonly type: 'edit'; readonly brings: string; readonly update?: string; readonly from?: string }
  | { readonly type: 'image' }
  /** A link, or the map, has gone. */
  | { readonly type: 'rights' }
  /** Another process has opened the map, and does not know who is there. */
  | { readonly type: 'roll-call' }
  | { readonly type: 'company'; readonly here: readonly Guest[]; readonly gone: readonly string[] };

export function announce({ peers }: Store, mapId: string, news: MapNews): void {
  peers.tellAll(`map ${mapId}`, news);
}

export function onNews({ peers }: Store, mapId: string, listener: (news: MapNews) => void): () => void {
  return peers.listen(`map ${mapId}`, listener);
}

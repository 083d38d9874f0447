// The socket of someone who has a map open.
import * as z from 'zod/mini';
import { phrase } from '../../core/language.ts';
import { parser } from '../../core/parser.ts';
import { clocksText } from '../../maps/document/clocks.ts';
import { id } from '../../protocol/fields.ts';
import { type MapDown, mapUp, type MapUp } from '../../protocol/maps.ts';
import type { Club } from '../base/club.ts';
import { type Api, INTERNAL } from '../base/http/api.ts';
import { Refused } from '../base/refused.ts';
import { type Conversation, converse, type Socket } from '../base/http/sockets.ts';
import { newId } from '../base/secrets.ts';
import { Unavailable } from '../base/storage/trouble.ts';
import { clocksOfMap } from './history.ts';
import type { MapKeeper } from './keeper.ts';
import { checkSameMap, type Rights, rightsOf } from './rights.ts';
import { Room } from './room.ts';
import { clocksFrom, editOf } from './rows.ts';
import { ViewerFeed } from './viewer-feed.ts';
import type { Views } from './views.ts';

/** Edits that wait for the database. */
const MOST_UNSAVED = 500;
const parseMessage = parser(mapUp);

export function addLiveRoute(api: Api, club: Club, keeper: MapKeeper, views: Views): void {
  const rooms = new Map<string, Room>();
  const feedOf = (map: Rights['map']): ViewerFeed =>
    new ViewerFeed(keeper, views, club.workers.resident, map);
  api.get(
    '/maps/:id/live',
    {
      websocket: true,
      schema: { ...INTERNAL, summary: 'A WebSocket for edits and cursors', params: z.object({ id }) },
    },
    (raw, { params }) =>
      converse(raw, club, parseMessage, (socket) => visit(socket, params.id, keeper, feedOf, rooms)),
  );
}

function visit(
  socket: Socket,
  mapId: string,
  keeper: MapKeeper,
  feedOf: (map: Rights['map']) => ViewerFeed,
  rooms: Map<string, Room>,
): Conversation<MapUp> {
  const { store } = keeper;
  const me = newId();
  let state: 'entering' | 'gone' | (Rights & { readonly secret: string; readonly room: Room }) = 'entering';
  let unsaved = 0;

  async function enter({ secret, origin, name }: Extract<MapUp, { type: 'hello' }>): Promise<void> {
    const rights = await rightsOf(store.read, mapId, secret, 'viewer');
    const isViewer = rights.role === 'viewer';
    if (!isViewer) checkSameMap(rights.map, origin);
    const clocks = rooms.has(mapId) ? undefined : await clocksOfMap(store.read, mapId);
    if (!store.peers.connected) throw new Unavailable(undefined);
    if (state === 'gone') return;
    const room = rooms.get(mapId) ?? new Room(store, rights.map, clocksFrom(clocks!), feedOf(rights.map));
    rooms.set(mapId, room);
    room.enter({ id: me, secret, socket, isViewer }, name, origin);
    state = { ...rights, secret, room };
  }

  async function save(
    { map, role, secret }: Rights & { secret: string },
    update: string,
    title?: string,
  ): Promise<void> {
    if (role === 'viewer') throw new Refused(403, phrase('the link is only for viewing'));
    if (++unsaved > MOST_UNSAVED) throw new Refused(429, phrase('too many edits are waiting to be saved'));
    const edit = editOf(Buffer.from(update, 'base64'), map.origin);
    await keeper.save({ map, secret, edit, title, from: me });
    unsaved--;
    socket.send(JSON.stringify({ type: 'saved', clocks: clocksText(edit.brings) } satisfies MapDown));
  }

  const fail = (error: unknown): void => socket.fail(error);
  return {
    hear(message) {
      if (message.type === 'hello') enter(message).catch(fail);
      else if (typeof state === 'string') throw new Refused(401, phrase('wait for the welcome'));
      else if (message.type === 'edit') save(state, message.update, message.title).catch(fail);
      else {
        const { name, at, variant, aside } = message;
        const part = state.role === 'viewer' ? 'viewer' : aside ? 'referee' : undefined;
        state.room.move(me, { id: me, name, at, variant, part });
      }
    },
    end() {
      if (typeof state !== 'string' && state.room.leave(me)) rooms.delete(mapId);
      state = 'gone';
    },
  };
}

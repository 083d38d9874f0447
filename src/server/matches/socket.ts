import { phrase } from '../../core/language.ts';
import type { MatchUp } from '../../protocol/matches.ts';
import type { Club } from '../base/club.ts';
import { Refused } from '../base/refused.ts';
import type { Conversation, Socket } from '../base/http/sockets.ts';
import { onDismissal, playerWith } from '../base/http/tokens.ts';
import type { Guest, Host, Message } from './referee/guest.ts';
import type { MatchRegistry } from './registry.ts';

/** One socket at a match. The token comes in a message, since an address ends up in proxies' logs. */
export function attend(
  socket: Socket,
  { store }: Club,
  registry: MatchRegistry,
  code: string,
): Conversation<MatchUp> {
  const early: Message[] = [];
  let seated: { readonly host: Host; readonly guest: Guest } | undefined;
  let entering: Promise<void> | undefined;
  let stopWatching: (() => void) | undefined;

  const enter = async (token: string | undefined): Promise<void> => {
    const player = token === undefined ? undefined : await playerWith(store.read, token);
    if (token !== undefined && !player) throw new Refused(401, phrase('this token is not known here'));
    stopWatching =
      player &&
      onDismissal(store, player.id, () => socket.fail(new Refused(503, phrase('your profile has changed'))));
    // A spread would give each guest a shape of its own, which slows every use of one.
    const guest: Guest = { send: socket.send, fail: socket.fail, player, stays: true };
    seated = { guest, host: await registry.admit(code, guest) };
    for (const message of early.splice(0)) seated.host.hear(guest, message);
  };

  return {
    hear(message) {
      if (message.type === 'hello') {
        entering = enter(message.token).catch((error: unknown) => socket.fail(error));
      } else if (message.type === 'ping') {
        socket.send(JSON.stringify({ type: 'pong', sent: message.sent, now: Date.now() }));
      } else if (seated) {
        seated.host.hear(seated.guest, message);
      } else {
        early.push(message);
      }
    },
    end() {
      void entering?.then(() => {
        stopWatching?.();
        seated?.host.release(seated.guest);
      });
    },
  };
}

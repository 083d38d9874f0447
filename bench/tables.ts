// Matches of noughts and crosses on either server, driven by equally bare clients.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { openSocket, type Player, signUp } from '../tests/drivers/club-client.ts';
import { startServer } from '../tests/drivers/served.ts';

/** Makes the nth move of a match. */
export type Mover = (nth: number) => void;

export type Tables = {
  readonly pid: number;
  /** Seats two players at a new match. `seen` is called whenever a move has reached the mover's opponent. */
  open(seen: () => void): Promise<Mover>;
  close(): Promise<unknown>;
};

export async function seatPair(players: readonly Player[], invitation: object): Promise<string> {
  const { code } = (await players[0]!.call('POST', 'matches', invitation)).body;
  await players[1]!.call('POST', `matches/${code}/actions`, { do: 'sit' });
  return code;
}

export async function ourTables(flags: readonly string[]): Promise<Tables> {
  const server = await startServer(['--rate-limit', '0', '--game', './bench/noughts.js', ...flags]);
  return {
    pid: server.pid,
    async open(seen) {
      const players = [await signUp(server.address, 'Nought'), await signUp(server.address, 'Cross')];
      const code = await seatPair(players, { game: 'noughts', level: 'only' });
      const sockets: WebSocket[] = [];
      for (const [seat, { token }] of players.entries()) {
        const socket = await openSocket(server.address, `matches/${code}/socket`);
        socket.send(JSON.stringify({ type: 'hello', token }));
        await once(socket, 'message');
        socket.on('message', (data: Buffer) => {
          const { patch, answers } = JSON.parse(data.toString());
          if (answers?.[0].refusal) throw new Error(`A move was refused: ${answers[0].refusal}`);
          if (patch?.scene?.moves?.[0] % 2 === seat) seen();
        });
        sockets.push(socket);
      }
      return (nth) =>
        sockets[nth % 2]!.send(JSON.stringify({ type: 'input', id: `move-${nth}`, input: nth % 9 }));
    },
    close: () => server.stop('SIGKILL'),
  };
}

/** Its own client would also run the game, and be what is measured. So this speaks Socket.IO's few words itself. */
export async function peerTables(): Promise<Tables> {
  const env = { ...process.env, NODE_ENV: 'production' };
  const server = spawn(process.execPath, ['bench/noughts-peer.js'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const { port } = JSON.parse(String(await once(server.stdout, 'data')));
  const event = (...parts: unknown[]): string => `42/noughts,${JSON.stringify(parts)}`;
  let matches = 0;

  const sit = (match: string, seat: number, seen: () => void): Promise<WebSocket> =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
      socket.on('error', () => {});
      socket.on('message', (data: Buffer) => {
        const text = data.toString();
        if (text.startsWith('0')) return socket.send('40/noughts,');
        if (text === '2') return socket.send('3');
        if (text.startsWith('40')) return socket.send(event('sync', match, String(seat), undefined, 2));
        const [name, , state] = JSON.parse(text.slice(text.indexOf(',') + 1));
        if (name === 'sync') resolve(socket);
        if (name === 'update' && state.G.moves % 2 === seat) seen();
      });
    });

  return {
    pid: server.pid!,
    async open(seen) {
      const match = String(matches++);
      const sockets = [await sit(match, 0, seen), await sit(match, 1, seen)];
      return (nth) => {
        const playerID = String(nth % 2);
        const action = { type: 'MAKE_MOVE', payload: { type: 'mark', args: [nth % 9], playerID } };
        sockets[nth % 2]!.send(event('update', action, nth, match, playerID));
      };
    },
    close: async () => server.kill('SIGKILL') && once(server, 'exit'),
  };
}

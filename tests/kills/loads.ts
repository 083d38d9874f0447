// Each load writes until the server goes, and remembers what was acknowledged. A write whose answer never came may or
// may not have been made.
import assert from 'node:assert/strict';
import type { Json } from '../../src/core/json.ts';
import type { Below } from '../../src/core/random.ts';
import { boundsOfSize } from '../../src/kits/hex/index.ts';
import { updateSince } from '../../src/maps/copies/updates.ts';
import { clocksText } from '../../src/maps/document/clocks.ts';
import { writeHexmap } from '../../src/maps/document/hexmap-file.ts';
import { setField } from '../../src/maps/document/patch.ts';
import { createMap } from '../../src/maps/document/plan.ts';
import { hollowPng } from '../drivers/bad-clients.ts';
import { caller, type Player } from '../drivers/club-client.ts';
import { MatchClient } from '../drivers/match-client.ts';
import { crowdedMove, crowdedTable } from '../drivers/pictured-table.ts';

export interface Load {
  readonly name: string;
  /** It starts another thread of the server's, which makes a kill cost twice as much. */
  readonly isCostly: boolean;
  /** Rejects when the server fails, and with an `AssertionError` if that answers wrongly. */
  write(address: string, acknowledged: () => void): Promise<never>;
  /** Rejects with an `AssertionError` if something is lost: of what is new since the last check, or of everything. */
  check(address: string, what: 'new' | 'all'): Promise<void>;
}

type Reply = Awaited<ReturnType<Player['call']>>;

/** A server that has lost its database says so, which is no wrong answer. */
async function bodyOf(asked: Promise<Reply>, ...statuses: number[]): Promise<Reply['body']> {
  const { status, body } = await asked;
  if (status === 503) throw new Error(body.message);
  assert.ok(statuses.includes(status), `${status}: ${body?.message}`);
  return body;
}

/** For writes that each stand alone. `make` resolves to what checks that one. */
function oneByOne(
  name: string,
  isCostly: boolean,
  make: (address: string, number: number) => Promise<(address: string) => Promise<unknown>>,
): Load {
  const checks: ((address: string) => Promise<unknown>)[] = [];
  let [tried, checked] = [0, 0];
  return {
    name,
    isCostly,
    async write(address, acknowledged) {
      for (;;) {
        checks.push(await make(address, ++tried));
        acknowledged();
      }
    },
    async check(address, what) {
      for (const check of checks.slice(what === 'all' ? 0 : checked)) await check(address);
      checked = checks.length;
    },
  };
}

function profiles(): Load {
  return oneByOne('profiles made or deleted', false, async (address, number) => {
    const name = `Player ${number}`;
    const { token } = await bodyOf(caller(address)('POST', 'players', { name }), 201);
    const isDeleted = number % 5 === 0;
    if (isDeleted) await bodyOf(caller(address, token)('DELETE', 'me'), 204);
    return (later) => bodyOf(caller(later, token)('GET', 'me'), isDeleted ? 401 : 200);
  });
}

function links({ token }: Player): Load {
  return oneByOne('short links', false, async (address, number) => {
    const target = `play/mines#challenge=${number}`;
    const { code } = await bodyOf(caller(address, token)('POST', 'links', { target }), 200);
    return async (later) =>
      assert.equal((await bodyOf(caller(later)('GET', `links/${code}`), 200)).target, target);
  });
}

function recordings({ token }: Player): Load {
  return oneByOne('recordings', true, async (address, until) => {
    const setup = { rows: ['....', '....', '...*'], start: 'safe', first: 0, finish: 'open' };
    const log = [[until, 0, { kind: 'open', cell: 0 }]];
    const sent = { format: 1, game: 'mines', version: 1, setup, log, until, assisted: false };
    const { id } = await bodyOf(caller(address, token)('POST', 'recordings', sent), 201);
    return async (later) =>
      assert.deepEqual(await bodyOf(caller(later)('GET', `recordings/${id}`), 200), sent);
  });
}

function savedGames({ token }: Player): Load {
  return oneByOne('saved games', true, async (address, number) => {
    const [key, body] = [`game${number}`, `${number} `.repeat(500)];
    const changes = [{ kind: 'note', key, after: 0, body }];
    const [revision] = (await bodyOf(caller(address, token)('POST', 'me/belongings', { changes }), 200))
      .revisions;
    return async (later) => {
      const page = await bodyOf(caller(later, token)('GET', `me/belongings?after=${revision - 1}`), 200);
      assert.deepEqual(page.belongings[0], { kind: 'note', key, revision, body });
    };
  });
}

function pictures({ token }: Player): Load {
  return oneByOne('pictures', true, async (address, number) => {
    // Some are stored in two pieces.
    const file = (): Buffer => hollowPng(number % 50 === 0 ? 1_100_000 : 20_000, number);
    const { id } = await bodyOf(caller(address, token)('POST', 'pictures', file()), 201);
    return async (later) => {
      const fetched = await fetch(`${later}api/pictures/${id}`);
      if (fetched.status === 503) throw new Error('the server is not ready');
      assert.ok(file().equals(new Uint8Array(await fetched.arrayBuffer())), `picture ${number} differs`);
    };
  });
}

async function mapEdits({ token, call }: Player, below: Below): Promise<Load> {
  const map = createMap({ title: 'Kills', bounds: boundsOfSize(8, 8) });
  const [{ id }, { origin }] = [await bodyOf(call('POST', 'maps', writeHexmap(map)), 201), map.meta];
  let known = map.clocks;
  return {
    name: 'edits of a map',
    isCostly: false,
    async write(address, acknowledged) {
      for (;;) {
        map.apply([setField('base', { x: below(8), y: below(8) }, 'depth', below(1e6))]);
        await bodyOf(
          caller(address, token)('POST', `maps/${id}/updates?origin=${origin}`, updateSince(map, known)),
          204,
        );
        known = map.clocks;
        acknowledged();
      }
    },
    async check(address) {
      const asked = caller(address, token)('POST', `maps/${id}/sync`, { origin, clocks: clocksText(known) });
      assert.equal((await bodyOf(asked, 200)).behind, clocksText(new Map()));
    },
  };
}

type Kind = {
  readonly name: string;
  readonly isCostly: boolean;
  readonly invitation: Json;
  readonly input: (move: number) => Json;
  readonly movesIn: (view: Reply['body']) => number;
};

/** A match is replayed at each start, so a new one is dealt when it has so many moves. */
const LONGEST_MATCH = 1500;

function matches(
  players: readonly [Player, Player],
  { name, isCostly, invitation, input, movesIn }: Kind,
): Load {
  const all: { code: string; moves: number; lines: string[] }[] = [];
  let [said, checked] = [0, 0];
  async function deal(address: string): Promise<void> {
    const { code } = await bodyOf(caller(address, players[0].token)('POST', 'matches', invitation), 201);
    await bodyOf(caller(address, players[1].token)('POST', `matches/${code}/actions`, { do: 'sit' }), 200);
    // Unless it has begun by itself.
    await bodyOf(
      caller(address, players[0].token)('POST', `matches/${code}/actions`, { do: 'start' }),
      200,
      409,
    );
    all.push({ code, moves: 0, lines: [] });
  }
  let hasWritten = false;
  return {
    name,
    isCostly,
    async write(address, acknowledged) {
      if ((all.at(-1)?.moves ?? Infinity) >= LONGEST_MATCH) await deal(address);
      const match = all.at(-1)!;
      const seats = await Promise.all(
        players.map(({ token }) => MatchClient.join(address, match.code, token)),
      );
      hasWritten = true;
      for (; ; acknowledged()) {
        const seat = seats[match.moves % 2];
        assert.equal(await seat.send(input(match.moves)), undefined);
        if (++match.moves % 10 > 0) continue;
        acknowledged();
        const text = `Line ${++said}`;
        assert.equal(await seat.act({ do: 'say', text }), undefined);
        match.lines.push(text);
      }
    },
    async check(address, what) {
      if (what === 'new' && !hasWritten) return;
      for (const match of all.slice(what === 'all' ? 0 : checked)) {
        const moves = movesIn(await bodyOf(caller(address)('GET', `matches/${match.code}`), 200));
        assert.ok(
          [0, 1].includes(moves - match.moves),
          `${match.code} has ${moves} moves, and ${match.moves} were acknowledged`,
        );
        match.moves = moves;
        const { lines } = await bodyOf(caller(address)('GET', `matches/${match.code}/chat`), 200);
        const kept = new Set(lines.map(({ text }: { text: string }) => text));
        assert.deepEqual(
          match.lines.filter((line) => !kept.has(line)),
          [],
        );
      }
      [checked, hasWritten] = [all.length - 1, false];
    },
  };
}

export async function loadsFor(players: readonly [Player, Player], below: Below): Promise<Load[]> {
  const noughts: Kind = {
    name: 'moves and chat',
    isCostly: false,
    invitation: { game: 'noughts', level: 'only' },
    input: (move) => move % 9,
    movesIn: ({ scene }) => scene.moves,
  };
  const table: Kind = {
    name: 'moves and chat of a heavy match',
    isCostly: true,
    invitation: { game: 'table', level: crowdedTable(100) },
    input: () => crowdedMove(100, below),
    movesIn: ({ moves }) => moves,
  };
  const [ann, bo] = players;
  return [
    ...[noughts, noughts, table].map((kind) => matches(players, kind)),
    profiles(),
    links(ann),
    await mapEdits(bo, below),
    recordings(ann),
    savedGames(bo),
    pictures(bo),
  ];
}

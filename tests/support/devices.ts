// Devices that keep in step with a profile, each with storage of its own.
import { loadGame } from '../../src/games/index.ts';
import { heldLevels } from '../../src/web/profile/sync/held-levels.ts';
import { withPlays } from '../../src/web/profile/sync/held-plays.ts';
import { makeRound } from '../../src/web/profile/sync/round.ts';
import { LevelStore } from '../../src/web/base/storage/level-store.ts';
import { PlayStore } from '../../src/web/base/storage/play-store.ts';
import { newBrowser } from './browser-storage.ts';
import { designWith, peg } from './peg-boards.ts';
import { savedPlay } from './saved.ts';

/** One profile, kept as the real server keeps it. The browser tests use the real one. */
export class Account {
  epoch = 'first';
  revision = 0;
  rows = new Map();
  scores = [];
  requests = [];
  /** May throw, or change things, before and after a request is carried out. */
  before = () => {};
  after = () => {};

  constructor(id) {
    this.id = id;
  }

  put(kind, key, body) {
    this.rows.delete(`${kind} ${key}`);
    this.rows.set(`${kind} ${key}`, { kind, key, body, revision: ++this.revision });
    return this.revision;
  }

  ask = async (method, route, body) => {
    this.requests.push(`${method} ${route.split('?')[0]}`);
    this.before(method, route, body);
    const answer = this.#answer(method, route, structuredClone(body));
    this.after(method);
    return structuredClone({ epoch: this.epoch, ...answer });
  };

  #answer(method, route, body) {
    if (route === 'recordings') return { id: String(this.scores.push(body.until)) };
    if (method === 'GET') {
      const later = [...this.rows.values()].filter(({ revision }) => revision > Number(route.split('=')[1]));
      return { belongings: later.slice(0, 3), more: later.length > 3 };
    }
    const revisions = body.changes.map(({ kind, key, after, ...change }) =>
      (this.rows.get(`${kind} ${key}`)?.revision ?? after) === after
        ? this.put(kind, key, change.body)
        : null,
    );
    return { revisions };
  }
}

let stamps = 0;

export const level = (id, pegs) => ({
  id,
  game: 'pegs',
  draft: false,
  savedAt: pegs,
  level: designWith(
    Array.from({ length: pegs }, (_, index) =>
      peg('blue', 100 + 30 * (index % 20), 900 - 30 * Math.floor(index / 20)),
    ),
  ),
});

/** Each of its methods first makes this device's storage the global one. */
export function deviceOf(owner) {
  const { storage, enter } = newBrowser();
  const site = { plays: new PlayStore() };
  function start() {
    enter();
    if (site.levels) return;
    // It opens its database a moment later, so it is not made until this device is the one in use.
    site.levels = new LevelStore();
    void site.levels.load('pegs');
  }
  const methods = {
    with: (use) => use(site, storage),
    async play(id, moves, more) {
      const stamp = `stamp${++stamps}`;
      const old = await site.plays.get(id);
      await site.plays.save({ play: savedPlay(id, moves, more), stamp, follows: [old?.stamp, stamp] });
    },
    draw: (id, pegs) => site.levels.put(level(id, pegs)),
    erase: (id) => site.levels.remove(id),
    sync: ({ account = owner, ...more } = {}) =>
      withPlays((play) =>
        makeRound({
          play,
          level: heldLevels(site.levels),
          loadGame,
          playerId: account.id,
          ask: account.ask,
          session: 's',
          release: 'r',
          thorough: false,
          ...more,
        }),
      ),
    plays: async () =>
      (await site.plays.list())
        .map(
          ({ id, moves, rank, givenUp }) =>
            `${id.length > 9 ? 'branch' : id} ${moves}${rank ? ' ranked' : ''}${givenUp ? ' given up' : ''}`,
        )
        .toSorted(),
    levels: () => site.levels.list('pegs').map((stored) => stored.level.objects.length),
  };
  return Object.fromEntries(
    Object.entries(methods).map(([name, method]) => [name, (...values) => (start(), method(...values))]),
  );
}

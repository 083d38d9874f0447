// The same game on boardgame.io's server, with its usual in-memory store. It prints its port.
import { createRequire } from 'node:module';
import { emptyBoard, mark } from './noughts.js';

// It has no entry for ES modules.
const require = createRequire(import.meta.url);
const { Server } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');

const noughts = {
  name: 'noughts',
  setup: emptyBoard,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    /**
     * @param {{ G: ReturnType<typeof emptyBoard>, playerID: string }} context
     * @param {number} cell
     */
    mark: ({ G, playerID }, cell) =>
      G.cells[cell] === null ? mark(G, Number(playerID), cell) : INVALID_MOVE,
  },
};

// It hands `port` on to Node's `listen`, which is the only way to keep it on loopback.
const port = { port: 0, host: '127.0.0.1' };
// @ts-expect-error Its types allow only a number.
const { appServer } = await Server({ games: [noughts], origins: [] }).run({ port });
console.log(JSON.stringify(appServer.address()));

// Three rounds of sealed bids, for `serve --game`. The level says how the game should misbehave.
const bid = (raw) => {
  if (Number.isInteger(raw)) return raw;
  throw Object.assign(new Error('a bid is a whole number'), { name: 'BadInput', path: [] });
};

export const game = {
  id: 'bids',
  undo: false,
  oneTry: false,
  levels: { usual: {} },
  parseLevel: (level) => level,
  deal: (level) => level,
  levelOf: (setup) => setup,
  table: () => 'all',
  rank: ({ score }) => [-score],
  turn: ({ rounds, sealed }) => ({ number: rounds.length, awaited: [0, 1].filter((seat) => !sealed[seat]) }),
  timeout: 0,
  choose: () => 5,
  rules: [
    {
      version: 1,
      parseSetup: (setup) => setup,
      parseInput: bid,
      seats: () => 2,
      start({ hangs, hoards, stalls = 0 }) {
        // Time passes with no work done, as it does on a busy host.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, stalls);
        if (hangs) for (;;);
        if (hoards) for (const hoard = []; ;) hoard.push(Array(100_000).fill(0.5));
        return { rounds: [], bids: [null, null] };
      },
      scene: ({ rounds, bids }, seat) => ({
        rounds: [...rounds],
        mine: bids[seat] ?? null,
        sealed: bids.map((one) => one !== null),
      }),
      refuse: ({ mine }) => (mine === null ? undefined : 'already-bid'),
      apply(state, seat, amount) {
        state.bids[seat] = amount;
        if (state.bids.includes(null)) return;
        state.rounds.push(state.bids);
        state.bids = [null, null];
      },
      outcome({ rounds }) {
        const [a, b] = [0, 1].map((seat) => rounds.reduce((sum, round) => sum + round[seat], 0));
        return rounds.length < 3 ? undefined : { winners: [a >= b ? 0 : 1], score: Math.max(a, b) };
      },
    },
  ],
};

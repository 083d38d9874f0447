// Runs in a page: the wargame's view on a port like a server's, which the test works by hand.
import '../../src/ui/theme.css';
import { Play } from '../../src/core/play.ts';
import { game } from '../../src/games/wargame/game.ts';
import { submission } from '../../src/games/wargame/planning/index.ts';
import { view } from '../../src/games/wargame/ui/play/view.ts';
import { addElement } from '../../src/ui/element.ts';

const [board, status, tools] = ['position: relative; height: 700px', '', ''].map((style) =>
  addElement(document.body, 'div', { style }),
);
const quiet = () => () => {};
const room = {
  status,
  tools,
  option: () => false,
  onOptions: quiet,
  offerReview: quiet,
  sound() {},
  announce() {},
};
const watchers = new Set();
const waiting = [];
let leave;

const server = {
  /** `offline`, or `slow` until `deliver` is called. */
  line: 'up',
  deliver: () => waiting.splice(0).forEach((deliver) => deliver()),
  begin(setup) {
    server.play = new Play(game, setup);
  },
  /** As if the page were opened afresh. The first scene takes a moment, and each is a new copy. */
  open(seat, seats = seat === null ? [] : [seat]) {
    leave?.();
    const port = {
      seats,
      watch(_watched, listener) {
        const show = () => listener(structuredClone(server.play.scene(seat)));
        watchers.add(show);
        setTimeout(() => watchers.has(show) && show());
        return () => watchers.delete(show);
      },
      async send(from, input) {
        if (server.line === 'offline') return 'offline';
        if (server.line === 'slow') await new Promise((deliver) => waiting.push(deliver));
        const refusal = server.play.send(from, input);
        setTimeout(server.publish);
        return refusal;
      },
    };
    leave = view(board, port, room);
  },
  publish: () => watchers.forEach((show) => show()),
  /** From another device. */
  order: (seat, orders) => server.play.send(seat, submission(server.play.scene(seat), orders)),
};
Object.assign(globalThis, { server });

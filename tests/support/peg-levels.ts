import { Play } from '../../src/core/play.ts';
import { game } from '../../src/games/pegs/game.ts';
import { Board } from '../../src/games/pegs/rules/board.ts';
import { Field } from '../../src/games/pegs/rules/field.ts';
import { parseDesign } from '../../src/games/pegs/rules/setup.ts';
import { block, designWith, peg } from './peg-boards.ts';

export const design = (objects, more) => parseDesign(designWith(objects, more));

/** Four blocks that close round a point. */
export const boxRound = (x, y) => [
  block(x, y - 35, 80, 10),
  block(x, y + 35, 80, 10),
  block(x - 35, y, 10, 60),
  block(x + 35, y, 10, 60),
];

/** Runs a play on until its ball is gone. */
export function settle(play) {
  while (play.scene(0).status === 'flying') play.advance(play.time + 500);
  return play;
}

/** Whether a report's shots win under the real rules, each accepted at its own tick. */
export function wins(level, { shots }) {
  const play = new Play(game, level);
  const accepted = shots.every(({ tick, seat = 0, ...input }) => {
    play.advance(Math.ceil((tick * 1000) / 60));
    return play.send(seat, input) === undefined;
  });
  return accepted && settle(play).scene(0).status === 'won';
}

/** The shares of games that random aim wins, and of its shots that stick. */
export function aimAtRandom(level, games, below) {
  const field = new Field(level);
  let [won, shots, stuck] = [0, 0, 0];
  for (let played = 0; played < games; played++) {
    const board = new Board(field);
    for (; board.status === 'aiming'; shots++) {
      board.wait(below(360));
      board.shoot(below(1801) - 900);
      stuck += Number(board.happenings.at(-1).kind === 'stuck');
    }
    won += Number(board.status === 'won');
  }
  return { won: won / games, stuck: stuck / shots };
}

export const countOf = ({ objects }, ...kinds) =>
  objects.filter(({ kind, colour }) => kinds.includes(colour ?? kind)).length;
export const orangeShare = (level) => countOf(level, 'orange') / countOf(level, 'blue', 'orange', 'green');

/** A shot straight down glances off a peg here and goes left. Nothing reaches the far corner. */
export const first = (kind) => peg(kind, 410, 300);
export const faraway = (kind, row = 0) => peg(kind, 780, 980 - 30 * row);
export const boardOf = (objects, more, version) => new Board(new Field(design(objects, more)), version);
export const story = ({ happenings }) =>
  happenings.map(({ kind, object }) => (object === undefined ? kind : `${kind} ${object}`)).join(', ');

/** Puts the ball somewhere in flight. */
export function drop(board, ball) {
  board.launch(0);
  Object.assign(board.flight, { vx: 0, vy: 0, markX: ball.x, markY: ball.y }, ball);
  return board;
}

export function until(board, done) {
  while (board.flight && !done(board)) board.tick();
  return board;
}

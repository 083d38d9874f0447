import { Play } from '../../src/core/play.ts';
import { game } from '../../src/games/mines/game.ts';
import { neighbours } from '../../src/games/mines/rules/grid.ts';

/** A play of exactly these rows, which may be opened anywhere unless `changes` says otherwise. */
export function playOf(rows, changes = {}) {
  return new Play(game, { rows, start: 'imported', first: null, finish: 'open', ...changes });
}

/** Makes moves written as `open 4, flag 0`, all of which must be legal. Returns the faces afterwards. */
export function move(play, moves) {
  for (const text of moves.split(', ')) {
    const refusal = refusalOf(play, text, 'send');
    if (refusal) throw new Error(`${text} was refused: ${refusal}`);
  }
  return play.scene(0).rows;
}

export function refusalOf(play, text, method = 'refusal') {
  const [kind, cell] = text.split(' ');
  return play[method](0, { kind, cell: Number(cell) });
}

export function ask(play, question) {
  return game.coach(play.recording(), { ask: question });
}

/** A play in the position drawn: `*` is a mine, `.` a covered safe cell and `o` an open one. `F` and `f` are flagged. */
export function playDrawn(drawing, changes = {}) {
  const play = playOf(
    drawing.map((row) => row.replaceAll('F', '*').replaceAll(/[of]/g, '.')),
    changes,
  );
  const cells = drawing.join('').split('');
  cells.forEach((face, cell) => /f/i.test(face) && play.send(0, { kind: 'flag', cell }));
  cells.forEach((face, cell) => face === 'o' && play.send(0, { kind: 'open', cell }));
  return play;
}

/** Deals a level and opens its first cell, and then `more` safe cells at random. */
export function playDealt(level, below, more = 0) {
  const play = new Play(game, game.deal({ start: 'safe', finish: 'open', ...level }, below));
  const cells = play.setup.rows.join('');
  play.send(0, { kind: 'open', cell: play.setup.first });
  for (let tries = 0; tries < more; tries++) {
    const cell = below(cells.length);
    if (cells[cell] === '.') play.send(0, { kind: 'open', cell });
  }
  return play;
}

/**
 * A win that ends at `ms`, made with the fewest left clicks: each opening, then each number left. So its 3BV is the
 * number of its `open` moves. Before those it sets `flags` flags, and its last move carries `wasted` clicks.
 */
export function cleanWin(level, below, ms, { flags = 0, wasted = 0 } = {}) {
  const setup = { ...game.deal({ ...level, start: 'opening' }, below), start: level.start };
  const play = new Play(game, setup);
  const cells = setup.rows.join('').split('');
  const all = [...cells.keys()];
  const safe = all.filter((cell) => cells[cell] === '.');
  const zeros = safe.filter((cell) => neighbours(level, cell).every((near) => cells[near] === '.'));
  for (const cell of all.filter((each) => cells[each] === '*').slice(0, flags))
    play.send(0, { kind: 'flag', cell });
  for (const cell of [setup.first, ...zeros, ...safe]) play.send(0, { kind: 'open', cell });
  const { log, ...recording } = play.recording();
  const { kind, cell } = log.at(-1)[2];
  const last = [ms, 0, { kind, cell, ...(wasted > 0 && { wasted }) }];
  return { ...recording, log: [...log.slice(0, -1), last], until: ms };
}

export const bbbvOfCleanWin = ({ log }) => log.filter(([, , { kind }]) => kind === 'open').length;

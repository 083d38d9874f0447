import { Play } from '../../src/core/play.ts';
import { game } from '../../src/games/mines/game.ts';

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

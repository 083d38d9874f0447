import { expect, test } from 'vitest';
import { wait } from '../../../../../tests/support/bubbles.ts';
import { Board } from '../../rules/board.ts';
import { openingOf } from '../../rules/modes.ts';
import { paintNextRow } from './ceiling.ts';

/** The share of the gauge that is filled. Its track is painted first, and is 4 units longer. */
function filled(board) {
  const lengths = [];
  const put = ({ key, width }, _x, _y, pose) => key.startsWith('gauge') && lengths.push(width * pose.across);
  paintNextRow({ put }, { scene: board.scene(), board, scenery: board.design.scenery }, board.ticks);
  return lengths[1] / (lengths[0] - 4);
}

test.each(['endless', 'duel'])('the gauge fills from empty for each new row: %s', (mode) => {
  const board = Board.dealt(openingOf(mode, 1), 2);
  for (let row = 0; row < 3; row++) {
    expect([board.descents, filled(board)]).toEqual([row, 0]);
    const halfway = filled(wait(board, Math.floor((board.nextRow.at - board.ticks) / 2)));
    expect(Math.abs(halfway - 0.5)).toBeLessThan(0.1);
    expect(filled(wait(board, board.nextRow.at - board.ticks - 1))).toBeCloseTo(1);
    wait(board, 1);
  }
});

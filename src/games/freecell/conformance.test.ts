import { expect, test } from 'vitest';
import { suggesting } from '../../../tests/support/cards.ts';
import { pinnedOf } from '../../../tests/support/pinned.ts';
import { conformance } from '../../testing/index.ts';
import { game } from './game.ts';
import { freecell } from './rules/index.ts';

const board = {
  columns: [['QS', 'KH'], ['KC'], [], [], [], [], [], []],
  cells: [null, 'KS', null, null],
  home: ['QC', 'KD', 'QH', 'JS'],
};
const tester = {
  pinned: pinnedOf('freecell'),
  levels: [{ number: 8_589_934_591 }, { board }],
  suggest: suggesting(freecell),
  twin: null,
};

test.each(conformance(game, tester))('$name', ({ run }) => {
  expect(run).not.toThrow();
});

import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { replay } from '../../src/core/replay.ts';
import { fieldsOf, shuffleOf } from '../../src/games/patience/commands/shuffles.ts';
import { game } from '../../src/games/patience/game.ts';
import { BUILT_IN } from '../../src/kits/cards/built-in/index.ts';
import { cardsOf } from '../../src/kits/cards/rule-file/rule-file.ts';
import { dealtPosition } from '../../src/kits/cards/ruled.ts';
import { linesOf, pastimery } from '../support/command.ts';

const fieldsFor = (id, cards) => fieldsOf(dealtPosition(BUILT_IN.get(id), cards));

test('solves the deals of a seed, and records each win and nothing else', () => {
  const folder = mkdtempSync(join(tmpdir(), 'patience-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const id = 'beleaguered-castle';
  const lines = linesOf(
    pastimery([
      'patience',
      'solve',
      id,
      '--seed',
      'peer',
      '--count',
      '4',
      '--seconds',
      '30',
      '--json',
      '--record',
      folder,
    ]),
  );
  expect(lines).toMatchObject(
    ['impossible', 'solved', 'impossible', 'solved'].map((verdict, index) => ({
      ...fieldsFor(id, shuffleOf(BUILT_IN.get(id), 'peer', index + 1)),
      verdict,
    })),
  );
  expect(readdirSync(folder).toSorted()).toEqual(['deal-2.json', 'deal-4.json']);
  const recording = JSON.parse(readFileSync(join(folder, 'deal-4.json'), 'utf8'));
  expect(replay(game, recording).outcome.winners).toEqual([0]);
  expect(fieldsFor(id, recording.setup.cards).columns).toEqual(lines[3].columns);
});

test('a deal is written buried card first, with the stock as it is drawn and an empty cell as null', () => {
  const inOrder = (id) => fieldsFor(id, cardsOf(BUILT_IN.get(id).pack));
  expect(inOrder('seahaven')).toMatchObject({
    columns: expect.arrayContaining(['AC AD AH AS 2C']),
    cells: ['KH', 'KS', null, null],
  });
  expect(inOrder('pyramid')).toMatchObject({
    rows: expect.arrayContaining(['AD AH']),
    stock: expect.stringMatching(/^8C 8D .* KS$/),
  });
  expect(inOrder('spider-1').columns[9]).toMatch(/^(\wS ){4}\wS$/);
});

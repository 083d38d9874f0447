import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Play } from '../../src/core/play.ts';
import { seededRandom } from '../../src/core/random.ts';
import { loadGame } from '../../src/games/index.ts';
import { BUILT_IN, substanceOf } from '../../src/kits/cards/built-in/index.ts';
import { parseRuleFile } from '../../src/kits/cards/rule-file/reader.ts';
import * as format from '../../src/kits/cards/rule-file/rule-file.ts';
import { identify } from '../../src/web/files/identify.ts';
import { readLevels } from '../../src/web/play/files/file-jobs.ts';
import { pastimery } from '../support/command.ts';
import { all } from './manual.ts';

const [guide, reference] = ['adding-a-game', 'rule-files'].map((page) =>
  readFileSync(`docs/${page}.md`, 'utf8'),
);
const jsonIn = (page) => all(page, /^```json\n([^]*?)^```/gm);
const [easthaven] = jsonIn(guide);

test('the guide’s file is the example, and its commands deal and solve it', () => {
  expect(JSON.parse(easthaven)).toEqual(JSON.parse(readFileSync('examples/easthaven.json', 'utf8')));
  const [dealt, solved] = all(guide, /^pastimery (patience .*)$/gm).map((command) => {
    const { status, stdout } = pastimery([
      ...command.replace('easthaven', 'examples/$&').split(' '),
      '--json',
    ]);
    expect(status).toBe(0);
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  });
  expect(dealt[0].columns.map((column) => column.split(' ').length)).toEqual([3, 3, 3, 3, 3, 3, 3]);
  expect(solved.map(({ verdict }) => verdict)).toContain('solved');
});

test('dropped on the site, the guide’s file is a game that the coach can win', async () => {
  const file = new File([easthaven], 'easthaven.json');
  const { found } = await identify(file, ['klondike', 'freecell', 'spider', 'patience'], loadGame);
  expect(found).toMatchObject([{ is: 'levels', game: 'patience', levels: [{ name: 'Easthaven' }] }]);
  const game = await loadGame('patience');
  expect(await readLevels(game, file)).toEqual(found[0].levels);

  const play = new Play(game, game.deal({ ...found[0].levels[0], source: 'easy' }, seededRandom(1)));
  for (const input of game.coach(play.recording(), { ask: 'line' }).inputs) play.send(0, input);
  // 52 cards home, and 14 turned up.
  expect(play.outcome).toEqual({ winners: [0], score: 52 * 10 + 14 * 5 });
});

test('the reference’s examples are what it says they are', () => {
  const [golf, shape] = jsonIn(reference).map((text) => JSON.parse(text));
  expect(substanceOf(parseRuleFile(golf))).toEqual(substanceOf(BUILT_IN.get('golf')));
  expect(parseRuleFile({ ...golf, tableau: shape }).tableau).toEqual(shape);
});

const fieldsIn = (value) =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, inner]) => [key, ...fieldsIn(inner)])
    : [];

test('the reference names every field, and every word that one may hold', () => {
  const words = [
    ...Object.values(format).filter(Array.isArray).flat(),
    ...[...BUILT_IN.values()].flatMap(fieldsIn),
  ];
  expect(words).toEqual(expect.arrayContaining(['run-by-cells', 'fillsSpaces']));
  expect(words.filter((word) => !new RegExp(`[\`."]${word}[\`"]`).test(reference))).toEqual([]);
});

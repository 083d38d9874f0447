import { describe, expect, test } from 'vitest';
import { oneOf, sample, seededRandom } from '../../../../core/random.ts';
import { BUILT_IN } from '../../../../kits/cards/built-in/index.ts';
import { arrange } from '../../../../ui/cards/layout/arrange.ts';
import { wordsFor } from '../../../../ui/cards/words/rules.ts';
import { digestToTest } from '../../../../web/designer/checks.ts';
import { History } from '../../../../web/designer/history.ts';
import { game } from '../../game.ts';
import { sampleScene } from '../sample.ts';
import { designIn, draftOf, levelIn, TRIMMINGS } from './draft.ts';
import { sectionsOf } from './sections.ts';
import { findings, problems } from './findings.ts';
import { toggled, withRows } from './shape.ts';

const fieldsOf = (draft) => sectionsOf(designIn(draft)).flatMap(({ fields }) => fields);

/** Starts from a built-in game, and sets fields by their labels. */
function edited(id, ...edits) {
  const history = new History();
  history.open(draftOf(game.levels[id]));
  for (const [name, value] of edits)
    history.commit(
      fieldsOf(history.draft.value)
        .find(({ label }) => label === name)
        .set(value),
    );
  return history.draft.value;
}

test.each([...BUILT_IN])('%s opens with no fault, and comes out as itself', (id, { name }) => {
  expect(problems(edited(id))).toEqual([]);
  expect(levelIn(edited(id), name)).toEqual(game.levels[id]);
});

test.each([
  [
    'freecell',
    'seahaven',
    ['Columns', 10],
    ['Cards in each column', Array(10).fill(5)],
    ['A card goes on', 'same-suit'],
    ['An empty column takes', 'kings'],
    ['Cells that are dealt a card', 2],
  ],
  ['spider-4', 'spider-1', ['Suits', ['S']], ['Copies of each card', 8]],
  [
    'golf',
    'black-hole',
    ['Columns', 17],
    ['Cards in each column', Array(17).fill(3)],
    ['Stock', 'none'],
    ['First card', 'AS'],
    ['Kings and aces meet', true],
    ['You win when', 'all-home'],
    ['Rows of columns', 3],
  ],
])('the form turns %s into %s', (from, to, ...edits) => {
  const { name, about } = BUILT_IN.get(to);
  expect(levelIn(edited(from, ...edits, ['A line for the gallery', about]), name)).toEqual(game.levels[to]);
});

test.each([
  [
    'freecell',
    ['Columns', 9],
    'tableau.columns',
    '“Cards in each column” takes too many cards: the deal needs 58, and the pack has 52.',
  ],
  ['golf', ['Stock', 'none'], 'stock', '“Stock” is needed, since the deal leaves 16 cards of the 52 over.'],
  ['spider-4', ['Columns build', 'up'], 'tableau.build.direction', '“Columns build” leaves no way to win'],
  ['pyramid', ['A pair', '10'], 'foundations.total', '“A pair” leaves some ranks with no partner'],
  ['pyramid', ['Shape', ['o', '...']], 'tableau.rows', 'Row 2 of “Shape” has no card in it.'],
  [
    'klondike-1',
    ['A card taken back', -5],
    'scoring.back',
    '“A card taken back” must cost what “Each card home” gives',
  ],
])('in %s, %j is a fault of %s', (id, edit, path, text) => {
  const draft = edited(id, edit);
  expect(problems(draft)).toMatchObject([
    { keys: [path], blocks: true, text: expect.stringContaining(text) },
  ]);
  // It is kept as a draft, but never dealt.
  const kept = game.parseLevel(levelIn(draft, 'Draft'));
  expect(() => game.deal(kept, seededRandom(0))).toThrow(`"${path}`);
});

function anyValue(field, below) {
  const number = () =>
    oneOf([field.least, field.most, Math.min(field.most, Math.max(field.least, below(6)))], below);
  return {
    switch: () => !field.value,
    text: () => ` \t${'🂡'.repeat(below(300))}`,
    number,
    list: () => field.value.map(number),
    choice: () => oneOf(field.choices, below)[0],
    suits: () => sample(['C', 'D', 'H', 'S'], 1 + below(4), below),
    shape: () => toggled(field.value, below(field.value.length), below(26)),
  }[field.kind]();
}

const leavesOf = (value, path) =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.entries(value).flatMap(([key, part]) => leavesOf(part, path ? `${path}.${key}` : key))
    : [path];

test('any run of edits can be kept, drawn and put into words, and each fault has its field in the form', () => {
  const below = seededRandom('edits');
  const [inFiles, inForm] = [new Set(), new Set(['format', 'name', 'stock.to'])];
  for (const id of BUILT_IN.keys()) {
    const history = new History();
    history.open(edited(id));
    for (let step = 0; step < 12; step++) {
      const field = oneOf(fieldsOf(history.draft.value), below);
      history.commit(field.set(anyValue(field, below)));
      const draft = history.draft.value;
      const level = levelIn(draft, 'A\tname');
      expect(game.parseLevel(JSON.parse(JSON.stringify(level)))).toEqual(level);

      const paths = fieldsOf(draft).map(({ path }) => path);
      expect(
        problems(draft).filter(({ keys, text }) => !paths.includes(keys[0]) || text.includes('"')),
      ).toEqual([]);
      for (const path of paths) inForm.add(path);
      for (const path of leavesOf(level.rules)) inFiles.add(path);

      const scene = sampleScene(level.rules);
      const corners = scene ? [...arrange(scene, { width: 600, height: 450 }).piles.values()] : [];
      expect(corners.flatMap(({ cards }) => cards).filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
      expect(wordsFor(level.rules).rules.join()).not.toMatch(/undefined|NaN/);
    }
  }
  expect(inFiles.size).toBeGreaterThan(45);
  expect([...inFiles].filter((path) => !inForm.has(path))).toEqual([]);
});

describe('a shape', () => {
  const middle = (rows) => rows.map((row) => row.slice(10, 16));

  test('loses a card when either half is pressed, and a new card pushes out one that it would overlap', () => {
    const rows = ['.o.', 'o.o'];
    expect([11, 12].map((x) => middle(toggled(rows, 1, x))[1])).toEqual(['...o..', '...o..']);
    expect(middle(toggled(rows, 0, 11))).toEqual(['.o....', '.o.o..']);
  });

  test('grows rows as a pyramid does', () => {
    expect(middle(withRows(['o'], 3))).toEqual(['..o...', '.o.o..', 'o.o.o.']);
  });
});

test.each([
  // Wilson's intervals for 50 of 100, 60 of 100 and 0 of 100 are 40.38 to 59.62, 50.20 to 69.06, and 0 to 3.70.
  [50, 0, 'good', '40.3% to 59.7% of deals can be won (95% interval; 100 deals tried, 0% undecided).'],
  [50, 10, 'good', '40.3% to 69.1% of deals can be won (95% interval; 100 deals tried, 10% undecided).'],
  [
    0,
    0,
    'warning',
    'No win found. 0% to 3.7% of deals can be won (95% interval; 100 deals tried, 0% undecided).',
  ],
])('%i won and %i undecided of 100 are put into words', (solved, undecided, tone, text) => {
  const report = { solved, undecided, impossible: 100 - solved - undecided, work: 1 };
  expect(findings({}, report)).toEqual([{ tone, text }]);
});

test('rules with no win say how to play them, unless they are dealt plain shuffles', () => {
  const report = { solved: 0, undecided: 0, impossible: 100, work: 1 };
  expect(findings({ source: 'easy' }, report)[0].text).toContain('“Any shuffle”');
  expect(findings({ source: 'shuffled' }, report)[0].text).not.toContain('“Any shuffle”');
});

test('the play-test goes on while a game is named and described, and starts afresh for a new rule', () => {
  const tested = (draft) => digestToTest(draft, TRIMMINGS);
  const history = new History();
  history.open(edited('canfield'));
  history.commit({ name: 'Demon', about: 'A hard one.' });
  expect(tested(history.draft.value)).toBe(tested(edited('canfield')));
  expect(tested(edited('canfield', ['Cells', 2]))).not.toBe(tested(edited('canfield')));
});

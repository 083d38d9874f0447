import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { commandFaults, linkFaults, linksIn, pathFaults, scriptFaults } from './manual.ts';

const DOCS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
const EXAMPLE = 'examples/bakers-game';
const read = (page) => readFileSync(page, 'utf8');

function faultsOf(text, page) {
  return [
    ...commandFaults(text),
    ...scriptFaults(text),
    ...pathFaults(text, page === 'docs/adding-a-game.md' ? EXAMPLE : '.'),
    ...linkFaults(text, page),
  ];
}

test.for(['README.md', `${EXAMPLE}/README.md`, ...DOCS])('all that %s shows exists', (page) => {
  expect(faultsOf(read(page), page)).toEqual([]);
});

test('the README leads to every page', () => {
  expect(linksIn(read('README.md'))).toEqual(expect.arrayContaining(DOCS));
});

test.for([
  ['```sh\npastimery map draw europe\n```', 'there is no command "map draw"'],
  ['Run `pastimery solve`.', 'there is no command "solve"'],
  ['Run `mines guess`.', 'there is no command "mines guess"'],
  ['```sh\nA=1 pastimery freecell solve 1 --seconds 2 # --short\n```', '"freecell solve" has no --seconds'],
  ['Run `npm start -- --short`.', '"serve" has no --short'],
  ['Add `--faster N`.', 'no command has --faster'],
  ['Run `npm run tidy`.', 'there is no script "tidy"'],
  ['Run `npm run bench -- weight height`.', 'there is no benchmark "height"'],
  ['See `src/core/nothing.ts`.', 'there is no src/core/nothing.ts'],
  ['See `src/toys/NAME/rules`.', 'there is no src/toys'],
  ['[A page](nothing.md)', 'the link to nothing.md is dead'],
  ['[A part](limits.md#nothing)', 'the link to limits.md#nothing is dead'],
  ['# Here\n```sh\n# There\n```\n[A](#here) [B](#there)', 'the link to #there is dead'],
])('%j is found out', ([text, fault]) => {
  expect(faultsOf(text, 'docs/limits.md')).toEqual([fault]);
});

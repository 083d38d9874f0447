import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { all, commandFaults, linkFaults, linksIn, pathFaults, scriptFaults } from './manual.ts';

const DOCS = readdirSync('docs')
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);
/** The example that each guide follows. */
const EXAMPLES = {
  'docs/adding-a-game.md': 'examples/bakers-game',
  'docs/writing-a-game.md': 'examples/nim',
};
const READMES = ['.', ...Object.values(EXAMPLES)].map((folder) => `${folder}/README.md`);
const read = (page) => readFileSync(page, 'utf8');

function faultsOf(text, page) {
  return [
    ...commandFaults(text),
    ...scriptFaults(text),
    ...pathFaults(text, EXAMPLES[page] ?? '.'),
    ...linkFaults(text, page),
  ];
}

test.for([...READMES, ...DOCS])('all that %s shows exists', (page) => {
  expect(faultsOf(read(page), page)).toEqual([]);
});

test('the code in the guide to writing a game is the example’s own', () => {
  const page = 'docs/writing-a-game.md';
  const flat = (code) => code.replaceAll(/\s+/g, ' ').trim();
  const files = ['src/rules.ts', 'src/game.ts', 'src/view.ts', 'test/game.test.js'];
  const source = flat(files.map((file) => read(`${EXAMPLES[page]}/${file}`)).join('\n'));
  const excerpts = all(read(page), /^```[jt]s\n([^]*?)^```/gm);
  expect(excerpts).not.toEqual([]);
  expect(excerpts.filter((code) => !source.includes(flat(code)))).toEqual([]);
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

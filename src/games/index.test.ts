import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gameIds, loadGame, manifests } from './index.ts';

const PLATFORM = ['core', 'ui', 'web', 'server', 'cli', 'terminal', 'protocol', 'maps', 'testing'];

/** Each line of the platform's code, without its comments. */
const lines = readdirSync('src', { recursive: true })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => !path.includes('/') || PLATFORM.includes(path.split('/')[0]))
  // The symbols of maps include a pyramid and a spider's web.
  .filter((path) => path !== 'maps/drawing/symbols/set.ts')
  .filter((path) => /(?<!\.test)\.(tsx?|css)$/.test(path))
  .flatMap((path) =>
    readFileSync(`src/${path}`, 'utf8')
      .split('\n')
      .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line))
      .map((line) => ({ path, line })),
  );

const linesWith = (isFault) => lines.filter(({ line }) => isFault(line));

test('the list holds every folder of games, once', () => {
  const folders = readdirSync('src/games', { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(gameIds.toSorted()).toEqual(folders.map(({ name }) => name).toSorted());
});

test.each(manifests)(
  'the manifest of $id is true of its folder',
  async ({ id, daily, designer, commands }) => {
    const game = await loadGame(id);
    const has = (path) => existsSync(`src/games/${id}/${path}`);
    expect(game.id).toBe(id);
    expect(Boolean(daily)).toBe('daily' in game);
    expect(Boolean(designer)).toBe(has('ui/designer'));
    expect(Boolean(commands)).toBe(has('commands/index.ts'));
    expect(has('ui/index.ts')).toBe(true);
    expect(readdirSync(`src/games/${id}/ui`).filter((name) => name.startsWith('picture.'))).toHaveLength(1);
  },
);

test.each(manifests)('the platform does not name $id', ({ id, title }) => {
  // An id may be an ordinary word too, so it counts as a whole string, in a game's address, or in a command.
  // Scores and databases have tables, so that word counts as a string only where a game's id would stand.
  const quote = id === 'table' ? `\\b(id|game|gameId|loadGame)( [=!]== |: |\\()'` : `['"\`]`;
  const named = new RegExp(`(${quote}|(games|play|design|scores|help)/|pastimery )${id}(?=['"\`/#]| \\w+ -)`);
  expect(lines.length).toBeGreaterThan(10_000);
  expect(linesWith((line) => named.test(line) || line.includes(title))).toEqual([]);
});

test('the platform picks out one game only by its id, and never by what only that game has', () => {
  expect(linesWith((line) => /\b(site\.boxes|manifests)\.find\(/.test(line) && !/\bid\b/.test(line))).toEqual(
    [],
  );
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lacking, pinnedSurface, readSurface } from '../../scripts/release/surface.ts';
import { disagreements } from '../docs/promise.ts';
import { serve } from '../server/clubs.ts';

const [pinned, present] = [pinnedSurface(), await readSurface((await serve()).address)];
const pages = Object.fromEntries(
  readdirSync('docs')
    .filter((name) => name.endsWith('.md'))
    .map((name) => [name, readFileSync(`docs/${name}`, 'utf8')]),
);

test('every export, type, flag, route and page that was promised is still as it was', () => {
  expect(lacking(pinned, present)).toEqual([]);
});

test('nothing is promised by accident', () => {
  const advice = 'If these are meant to last for good, put them in the manual and run "npm run pin"';
  expect(lacking(present, pinned), advice).toEqual([]);
  // The same lines may yet be in other places.
  expect(present.types).toBe(pinned.types);
});

test('the manual shows what is pinned, and no more', () => {
  expect(disagreements(pages, pinned)).toEqual([]);
});

test.for([
  ['exports.md', '`sine`, `cosine`', '`sine`', 'the manual does not show pastimery cosine'],
  [
    'exports.md',
    'Types: `Check`',
    'Types: `Trial`, `Check`',
    'the pin does not have pastimery/testing Trial',
  ],
  ['exports.md', '`announce`', '', 'the manual does not show Room.announce'],
  ['exports.md', '`announce`', '`announce`, `shout`', 'the pin does not have Room.shout'],
  ['map-pictures.md', /`--no-numbers`/g, '', 'the manual does not show pastimery map export --no-numbers'],
  ['api.md', '`GET /api/recordings/ID`', '', 'the manual does not show GET /api/recordings/ID'],
  ['api.md', /$/, '`GET /api/levels`', 'the pin does not have GET /api/levels'],
  ['api.md', '&limit=', '', 'the manual does not show ?limit='],
  ['hosting.md', '`/daily`', '', 'the manual does not show /daily'],
])('in %s, a change of %s to %j is found out', ([page, from, to, fault]) => {
  expect(disagreements({ ...pages, [page]: pages[page].replace(from, to) }, pinned)).toEqual([fault]);
});

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, inject, test } from 'vitest';
import { newDatabase, queryPostgres } from '../drivers/postgres.ts';
import { linesOf, pastimery, pastimeryAlone } from '../support/command.ts';
import { minesWonAt, serve } from './clubs.ts';

const danish = () =>
  newDatabase(inject('postgres'), `template template0 locale_provider icu icu_locale 'da-DK'`);

/** Text that is never sorted. */
const BODIES = /\.(value|body|feat|level|solution|target|terms|setup|ticket|input|clocks|brings)$/;

test('where "aa" sorts last, the quickest still stands first', async () => {
  const url = await danish();
  expect(await queryPostgres(url, `select 'aa' > 'z' as last`)).toEqual([{ last: true }]);
  const club = await serve('--database', url);
  for (const ms of [9000, 60_000, 3400])
    await (await club.signUp('Åse')).call('POST', 'recordings', minesWonAt(ms));
  const { entries } = (await club.call('GET', `scores/mines?table=${encodeURIComponent('4x3/1 safe open')}`))
    .body;
  expect(entries.map(({ feat }) => feat.ms)).toEqual([3400, 9000, 60_000]);
});

test('a released database is backed up as it is, and once upgraded sorts no column by its locale', async () => {
  const url = await danish();
  await queryPostgres(url, gunzipSync(readFileSync('tests/releases/0.1.0/club.postgres.sql.gz')).toString());
  const byLocale = async () =>
    (
      await queryPostgres(
        url,
        `select table_name || '.' || column_name as name from information_schema.columns
          where table_schema = 'public' and data_type = 'text' and collation_name is distinct from 'C'`,
      )
    ).flatMap(({ name }) => (BODIES.test(name) ? [] : name));
  expect(linesOf(pastimery(['players', 'list', '--database', url, '--json'])).length).toBeGreaterThan(0);
  expect(pastimeryAlone(['backup', '-', '--database', url]).status).toBe(0);
  expect(await byLocale()).toContain('recordings.standing');
  await serve('--database', url);
  expect(await byLocale()).toEqual([]);
});

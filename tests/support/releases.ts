import { readdirSync, readFileSync } from 'node:fs';

/** Each release that has left samples of what it stored. `npm run pin:release` adds one. */
export const RELEASES = readdirSync('tests/releases', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name: version }) => {
    const path = (name) => `tests/releases/${version}/${name}`;
    const bytes = (name) => readFileSync(path(name));
    return { version, path, bytes, json: (name) => JSON.parse(bytes(name).toString()) };
  });

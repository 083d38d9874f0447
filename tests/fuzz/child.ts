// Tries one reader after another, and says what it is about to try, since it may not live through it.
import { writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { attempt, inputOf } from './trial.ts';

const { table, only, seed, cases, seconds, megabytes, folder, died } = JSON.parse(process.argv[2]);
const { READERS } = await import(pathToFileURL(table).href);

function say(news) {
  const line = Buffer.from(`${JSON.stringify(news)}\n`);
  for (let at = 0; at < line.length;) at += writeSync(3, line, at);
}

const keep = (name, number, bytes) => writeFileSync(join(folder, `${name} ${number}`), bytes);

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

const chosen = READERS.filter(({ name }) => name.includes(only));
const shares = chosen.reduce((sum, { slowness = 1 }) => sum + slowness, 0);
const skipped = Math.max(
  0,
  chosen.findIndex(({ name }) => name === died?.reader),
);
// The last child could not save the input that it died of.
if (died) keep(died.reader, died.number, await inputOf(chosen[skipped], seed, died.number));
for (const reader of chosen.slice(skipped)) {
  const { name, samples, slowness = 1 } = reader;
  const last = samples.length + Math.ceil((cases ?? Infinity) / slowness);
  const stop = cpuMs() + (1000 * (seconds ?? Infinity) * slowness) / shares;
  for (let number = name === died?.reader ? died.number + 1 : 0; number < last && cpuMs() < stop; number++) {
    const bytes = await inputOf(reader, seed, number);
    say({ reader: name, number });
    const began = cpuMs();
    const result = await attempt(reader, bytes).then(
      (taken) => (taken || number >= samples.length ? { taken } : { fault: 'it refused a sample' }),
      (error) => ({ fault: String(error?.stack ?? error).slice(0, 1500) }),
    );
    if (result.fault) keep(name, number, bytes);
    // The heap's limit does not cover buffers.
    if (process.resourceUsage().maxRSS > 2 * 1024 * megabytes) throw new Error('It ran out of memory');
    say({ ...result, ms: cpuMs() - began });
  }
}
// A reader's database may still be open.
process.exit();

// npm run fuzz -- [--seconds 600] [--only NAME] [--seed S]
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz.ts';

const { seconds, only, seed } = parseArgs({
  options: {
    seconds: { type: 'string', default: '600' },
    only: { type: 'string', default: '' },
    seed: { type: 'string', default: String(randomInt(1e9)) },
  },
}).values;
const folder = mkdtempSync(join(tmpdir(), 'pastimery-fuzz-'));

console.log(`Fuzzing for ${seconds} CPU-seconds, with --seed ${seed}`);
const { findings, counts } = await fuzz({ seconds: Number(seconds), only, seed, folder, hangSeconds: 30 });
console.table(counts);

// One fault is usually met many times, with other values in its message.
const kinds = new Map();
for (const finding of findings) {
  const [message, place] = finding.fault.replaceAll(/".*"/g, '').split('\n');
  const kind = `${finding.reader} ${message.replaceAll(/\d+/g, '')} ${place}`;
  kinds.set(kind, [...(kinds.get(kind) ?? []), finding]);
}
for (const [{ reader, number, fault }, ...others] of kinds.values()) {
  console.log(`\n${join(folder, `${reader} ${number}`)}, and ${others.length} like it:`);
  console.log(fault.split('\n').slice(0, 6).join('\n'));
}

const cases = Object.values(counts).reduce((sum, count) => sum + count.cases, 0);
console.log(`\n${Object.keys(counts).length} readers, ${String(cases)} cases, ${findings.length} findings`);
if (findings.length === 0) rmSync(folder, { recursive: true });
process.exitCode = findings.length > 0 || cases === 0 ? 1 : 0;
